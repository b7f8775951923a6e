use ratatui::crossterm::event::KeyCode::{End, Esc, Home, Left, Right};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use rstest::rstest;

use super::{Session, TEN_THOUSAND, built_in, written};
use crate::scenario::built_in::names;

/// Nothing happens but a mine counting, so it lasts as long as it is allowed to.
const ENDLESS: &str = "units = [
    { kind = 'turret', at = [1, 1] }, { kind = 'mine', at = [1, 1], steps = 1000000 } ]";

#[test]
fn every_built_in_scenario_looks_the_same_backwards_as_forwards() {
    for name in names() {
        let scenario = built_in(name);
        let mut session = Session::limited(&scenario, 100);
        // The first visit to the end puts "of N" in the header.
        session.resize(100, 30).keys("u0\n").press(End).press(Home);
        let mut forwards = vec![session.screen().clone()];
        while session.viewer.timeline.outcome().is_none() {
            forwards.push(session.press(Right).screen().clone());
        }
        for (frame, screen) in forwards.iter().enumerate().rev() {
            assert_eq!(session.screen(), screen, "{name}, frame {frame}");
            session.press(Left);
        }
        let middle = forwards.len() / 2;
        assert_eq!(session.keys(&format!("g{middle}\n")).screen(), &forwards[middle], "{name}");
    }
}

#[test]
fn every_built_in_scenario_ends_as_it_does_in_a_report() {
    for name in names() {
        let mut report = Vec::new();
        crate::execute(["sim", "run", name], &sim_units::Registry::built_in(), &mut report)
            .unwrap();
        let report = String::from_utf8(report).unwrap();
        let is_outcome =
            |line: &&str| ["Victory", "Draw", "Stalemate"].iter().any(|it| line.starts_with(it));
        let outcome = report.lines().find(is_outcome).unwrap();
        Session::new(&built_in(name)).hides(outcome).press(End).shows(outcome).shows("ended");
    }
}

#[test]
fn playing_stops_at_the_end_and_space_starts_again() {
    let scenario = written(ENDLESS);
    let mut session = Session::limited(&scenario, 5);
    session.keys(" ").shows("playing  4 fps").tick().shows("Frame 1 ");
    session.keys("+++++").shows("128 fps").tick().shows("Frame 5 of 5").shows("Timeout");
    assert!(!session.viewer.playing);
    session.press(Right).shows("Frame 5 of 5").keys(" ").shows("Frame 0 of 5  playing");
    session.keys("---------- ").shows("paused   1 fps");
}

#[rstest]
#[case("g25\n", "Frame 25 ")]
#[case("g25\n<", "Frame 15 ")]
#[case("g5\n<", "Frame 0 ")]
#[case(">>,", "Frame 19 ")]
#[case("g2x5", "Go to frame: 25_")]
#[case(">g\n", "Frame 10 ")]
#[case("g99999999999999999999999999\n", "Frame 50 of 50")]
#[case("u2\n", "There is no unit 2: the ids are 0 to 1.")]
fn keys_lead_to_a_frame(#[case] keys: &str, #[case] text: &str) {
    Session::limited(&written(ENDLESS), 50).keys(keys).shows(text);
}

#[test]
fn a_battle_that_is_over_before_it_starts_has_only_frame_0() {
    let scenario = written("units = [{ kind = 'marine' }]");
    let mut session = Session::new(&scenario);
    session.press(Right).keys(" ").tick().shows("Frame 0 of 0").shows("Victory for marine 0");
    assert!(!session.viewer.playing);
}

#[test]
fn a_far_jump_shows_its_progress_and_can_be_stopped() {
    let scenario = written(ENDLESS);
    let mut session = Session::limited(&scenario, u64::MAX);
    session.viewer.handle(&Event::Key(End.into()));
    (0..1234).for_each(|_| session.viewer.work());
    session.draw().shows("Frame 0 ").shows("Jumping, now at frame 1,234. Esc stops here.");
    session.press(Esc).shows("Frame 1,235 ").hides("Jumping");
}

#[rstest]
#[case::small(ENDLESS, 10_000, 64)]
#[case::big(TEN_THOUSAND, 50, 41)]
fn snapshots_stay_within_their_bound(#[case] toml: &str, #[case] frames: u64, #[case] most: usize) {
    let scenario = written(toml);
    let viewer = &mut Session::new(&scenario).viewer;
    let mut most_seen = 0;
    for frame in (1..=frames).chain([1, frames, frames / 2]) {
        viewer.timeline.go_to(frame);
        while viewer.timeline.is_seeking() {
            viewer.timeline.work();
            most_seen = most_seen.max(viewer.timeline.snapshots());
        }
        assert_eq!(viewer.battle().frame(), frame);
    }
    assert_eq!(most_seen, most);
}

#[test]
fn walking_back_through_a_long_battle_replays_few_frames_for_each_step() {
    let scenario = written(ENDLESS);
    let mut session = Session::new(&scenario);
    let timeline = &mut session.press(End).viewer.timeline;
    let mut replayed = 0;
    for frame in (0..10_000).rev() {
        timeline.go_to(frame);
        while timeline.is_seeking() {
            timeline.work();
            replayed += 1;
        }
    }
    assert!(replayed < 8 * 10_000, "{replayed}");
}

#[rstest]
fn ctrl_c_quits_whatever_is_open(#[values("", "g1", "?")] keys: &str) {
    let scenario = written(ENDLESS);
    let mut session = Session::new(&scenario);
    assert!(!session.keys(keys).viewer.has_quit);
    session.send(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(session.viewer.has_quit);
}
