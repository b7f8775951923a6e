use rstest::rstest;
use sim_units::Registry;

use crate::campaign::{Lessons, ROUNDS, compare};
use crate::parse_seed;
use crate::report::{fixed_records, next_choice, table, wins};

fn lessons(seed: u64) -> Lessons {
    compare(&Registry::built_in(), seed, |_| Ok(())).unwrap()
}

#[test]
fn it_settles_on_the_best_strategy_for_each_opponent() {
    let best = [("a tank", "charge"), ("three marines", "kite"), ("a minelayer", "hold")];
    for seed in 0..20 {
        let lessons = lessons(seed);
        for (opponent, best) in best {
            let alone = fixed_records(&lessons, opponent);
            let most = alone.iter().map(|(_, record)| record.wins).max().unwrap();
            let winners: Vec<_> = alone.iter().filter(|(_, record)| record.wins == most).collect();
            assert_eq!((winners.len(), winners[0].0), (1, best), "seed {seed}, {opponent}");

            let picked = next_choice(&lessons.learner, opponent).unwrap().picked;
            assert_eq!(picked.name, best, "seed {seed}, {opponent}");
            assert!(picked.record.rounds() > u64::from(ROUNDS) / 2, "seed {seed}, {opponent}");
        }
        assert!(lessons.fixed.iter().all(|fixed| wins(fixed) < wins(&lessons.learner)));
    }
}

#[test]
fn the_statistics_count_every_frame_and_every_hit_of_the_real_battles() {
    let (mut frames, mut damage, mut hp) = (0, 0, 0);
    let lessons = compare(&Registry::built_in(), 1, |scene| {
        let before = if scene.battle.frame() == 1 { crate::veteran::HP } else { hp };
        hp = scene.battle.unit(scene.veteran).map_or(0, |veteran| veteran.hp);
        (frames, damage) = (frames + 1, damage + u64::from(before - hp));
        Ok(())
    });
    let learner = lessons.unwrap().learner;
    let records = || learner.statistics().records(None).map(|(_, record)| record);
    assert_eq!(records().map(|record| record.frames).sum::<u64>(), frames);
    assert_eq!(records().map(|record| record.damage).sum::<u64>(), damage);
}

#[test]
fn the_seed_decides_the_whole_report() {
    let [first, again, other] = [7, 7, 8].map(|seed| table(&lessons(seed)));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[rstest]
#[case("fast")]
#[case("1 2")]
fn a_bad_argument_is_named(#[case] line: &str) {
    let error = parse_seed(line.split(' ').map(str::to_owned)).unwrap_err();
    assert!(error.to_string().contains(&format!("not {line:?}")));
}
