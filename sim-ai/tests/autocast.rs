//! The autocast dispatcher, through its public API.

use rstest::rstest;
use sim_ai::autocast::{Answer, Dispatcher, Event, Policy, Spellbook, Subscription, Verdict};
use sim_ai::geometry::Measure;

const HURT: Subscription<&str> =
    Subscription { topic: "hurt", detection_range: 5, casting_range: 1 };

#[derive(Default)]
struct Game {
    shielded: Vec<u32>,
    echoes: bool,
}

impl Spellbook<u32, &'static str> for Game {
    fn has_effect(&self, event: &Event<u32, &str>) -> bool {
        self.shielded.contains(&event.target)
    }

    fn answer(
        &mut self,
        event: &Event<u32, &'static str>,
        answer: Answer<u32>,
    ) -> Option<Event<u32, &'static str>> {
        self.echoes.then_some(Event { target: answer.caster, ..*event })
    }
}

fn dispatch(
    dispatcher: &mut Dispatcher<u32, &'static str>,
    game: &mut Game,
    hurt: &[(u32, [i32; 2])],
) -> Vec<String> {
    for &(target, at) in hurt {
        dispatcher.publish(Event { topic: "hurt", target, at: at.into() });
    }
    dispatcher.dispatch(game).iter().map(|report| report.verdict.to_string()).collect()
}

fn two_casters(policy: Policy) -> Dispatcher<u32, &'static str> {
    let mut dispatcher = Dispatcher::new(policy);
    dispatcher.subscribe(1, [4, 0], HURT);
    dispatcher.subscribe(2, [1, 0], HURT);
    dispatcher
}

#[rstest]
#[case(Policy::FirstSubscribed, "1 walks nearer, of 2 in range")]
#[case(Policy::Nearest, "2 casts, of 2 in range")]
fn the_policy_picks_one_caster(#[case] policy: Policy, #[case] expected: &str) {
    assert_eq!(
        dispatch(&mut two_casters(policy), &mut Game::default(), &[(9, [0, 0])]),
        [expected]
    );
}

#[test]
fn no_caster_is_spent_on_a_target_that_is_seen_to() {
    let mut game = Game { shielded: vec![7], ..Game::default() };
    let hurt = [7, 8, 8, 9, 10].map(|target| (target, [0, 0]));
    let expected = [
        "the target has the effect already",
        "2 casts, of 2 in range",
        "another caster has answered already",
        "1 walks nearer, of 2 in range",
        "no caster in range is free to answer",
    ];
    assert_eq!(dispatch(&mut two_casters(Policy::Nearest), &mut game, &hurt), expected);
}

#[test]
fn casts_that_cause_casts_come_to_an_end() {
    let mut game = Game { echoes: true, ..Game::default() };
    let mut dispatcher = two_casters(Policy::Nearest);
    assert_eq!(dispatch(&mut dispatcher, &mut game, &[(9, [0, 0])]).len(), 3);
    assert!(dispatch(&mut dispatcher, &mut game, &[]).is_empty());
}

#[test]
fn a_crowd_out_of_range_hides_no_caster_from_a_later_event() {
    let (mut dispatcher, game) = (Dispatcher::new(Policy::Nearest), &mut Game::default());
    (100..200).for_each(|id| dispatcher.subscribe(id, [15, 15], HURT));
    dispatcher.subscribe(1, [0, 0], HURT);
    let hurt = [(1, [0, 15]), (2, [0, 15]), (3, [0, 0]), (4, [0, 0]), (5, [0, 0])];
    let [far, busy] = [Verdict::<u32>::NoOneInRange, Verdict::NoOneFree].map(|it| it.to_string());
    let expected = [&far, &far, "1 casts, of 1 in range", &busy, &busy];
    assert_eq!(dispatch(&mut dispatcher, game, &hurt), expected);
    dispatcher.move_to(1, [0, 15]);
    assert_eq!(dispatch(&mut dispatcher, game, &hurt[..1]), ["1 casts, of 1 in range"]);
}

#[test]
fn one_call_ends_every_subscription() {
    let mut dispatcher = two_casters(Policy::FirstSubscribed);
    dispatcher.subscribe(1, [4, 0], Subscription { topic: "cursed", ..HURT });
    dispatcher.unsubscribe(1);
    dispatcher.subscribe(3, [0, 0], HURT);
    dispatcher.publish(Event { topic: "cursed", target: 9, at: [4, 0].into() });
    let verdicts = dispatch(&mut dispatcher, &mut Game::default(), &[(9, [0, 0])]);
    assert_eq!(verdicts, ["no caster is in range", "2 casts, of 2 in range"]);
}

#[test]
fn a_walking_caster_has_no_blind_spot() {
    let mut dispatcher = Dispatcher::new(Policy::Nearest);
    dispatcher.subscribe(1, [0, 0], HURT);
    for step in -40..40 {
        dispatcher.move_to(1, [step, -step]);
        for (dx, dy) in (-7..=7).flat_map(|dx| (-7..=7).map(move |dy| (dx, dy))) {
            dispatcher.publish(Event {
                topic: "hurt",
                target: 9,
                at: [step + dx, dy - step].into(),
            });
            let heard =
                dispatcher.dispatch(&mut Game::default())[0].verdict != Verdict::NoOneInRange;
            assert_eq!(heard, dx.abs() <= 5 && dy.abs() <= 5);
        }
    }
}

#[rstest]
#[case::y_down(Dispatcher::new(Policy::Nearest), "2 casts, of 2 in range")]
#[case::y_up(Dispatcher::new(Policy::Nearest).y_up(), "1 casts, of 2 in range")]
fn a_tie_goes_to_the_caster_higher_on_the_screen(
    #[case] mut dispatcher: Dispatcher<u32, &'static str>,
    #[case] expected: &str,
) {
    dispatcher.subscribe(1, [0, 1], HURT);
    dispatcher.subscribe(2, [0, -1], HURT);
    assert_eq!(dispatch(&mut dispatcher, &mut Game::default(), &[(9, [0, 0])]), [expected]);
}

#[rstest]
#[case(Measure::Chebyshev, "1 walks nearer, of 2 in range")]
#[case(Measure::Euclidean, "2 walks nearer, of 1 in range")]
#[case(Measure::Hex, "1 walks nearer, of 2 in range")]
fn a_measure_sets_both_the_range_and_the_nearest(#[case] measure: Measure, #[case] expected: &str) {
    let mut dispatcher = Dispatcher::new(Policy::Nearest).measuring(measure);
    dispatcher.subscribe(1, [4, -4], HURT);
    dispatcher.subscribe(2, [5, 0], HURT);
    assert_eq!(dispatch(&mut dispatcher, &mut Game::default(), &[(9, [0, 0])]), [expected]);
}

#[cfg(feature = "serde")]
#[test]
fn a_loaded_dispatcher_keeps_its_rules_seniority_and_waiting_events() {
    let mut dispatcher = two_casters(Policy::FirstSubscribed).measuring(Measure::Manhattan);
    dispatcher.subscribe(3, [3, 3], HURT);
    dispatcher.subscribe(5, [0, 0], HURT);
    dispatcher.unsubscribe(1);
    dispatcher.subscribe(4, [0, 1], HURT);
    dispatcher.unsubscribe(5);
    dispatcher.publish(Event { topic: "hurt", target: 8, at: [0, 0].into() });

    let saved = serde_json::to_string(&dispatcher).unwrap().leak();
    for mut dispatcher in [dispatcher, serde_json::from_str(saved).unwrap()] {
        let verdicts = dispatch(&mut dispatcher, &mut Game::default(), &[(9, [0, 0])]);
        assert_eq!(verdicts, ["2 casts, of 2 in range", "4 casts, of 2 in range"]);
    }
}
