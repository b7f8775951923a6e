use std::fs;

use ratatui::crossterm::event::KeyCode::{Esc, Right};
use sim_units::Registry;

use super::{Session, written};
use crate::cli::watch::follow::Follower;
use crate::{InputFormat, Scenario, Source};

/// The blue marine lasts for one frame for every 6 HP.
fn duel(hp: u32) -> String {
    format!(
        "units = [{{ kind = 'marine', team = 'red', at = [2, 2] }},
                  {{ kind = 'marine', team = 'blue', at = [3, 2], hp = {hp} }}]"
    )
}

fn resumed<'a>(earlier: &Session<'_>, scenario: &'a Scenario) -> Session<'a> {
    let mut session = Session::new(scenario);
    session.viewer.resume(&earlier.viewer.bookmark());
    session.settle();
    session
}

#[test]
fn a_new_version_opens_on_the_same_frame_and_unit() {
    let (before, after) = (written(&duel(30)), written(&duel(33)));
    let mut session = Session::new(&before);
    session.keys("+g3\nu1\n").shows("with 12 of 35 HP");
    let mut session = resumed(&session, &after);
    session.shows("Frame 3  paused   8 fps").shows("Frame 3: blue marine 1");
    session.shows("with 15 of 35 HP").shows("reloaded 1 time");
}

#[test]
fn a_version_that_ends_early_does_not_lose_the_frame_unless_the_user_moves() {
    let (long, short) = (written(&duel(30)), written(&duel(12)));
    let mut session = resumed(Session::new(&long).keys("g4\n"), &short);
    resumed(session.shows("Frame 2 of 2"), &long).shows("Frame 4 ");
    resumed(session.keys(","), &long).shows("Frame 1 ");
}

#[test]
fn a_version_without_the_selected_unit_or_its_ground_shows_its_whole_board() {
    let big =
        written("board = { width = 400, height = 200 }\nunits = [{ kind = 'tank', count = 9 }]");
    let small = written(&duel(30));
    let mut session = resumed(Session::new(&big).keys("u8\nzzz"), &small);
    assert!(session.shows("tab or a click asks why").tile([2, 2]).contains("M0"));
}

#[test]
fn an_error_is_shown_over_a_battle_that_still_plays() {
    let scenario = written(&duel(30));
    let broken = Source::new("duel.toml", duel(30).replace("hp", "hq"), InputFormat::Toml);
    let error = Scenario::read(&broken, &Registry::built_in()).unwrap_err();
    let mut session = Session::new(&scenario);
    assert!(session.viewer.report(&error));
    for line in error.to_string().lines() {
        session.draw().shows(line);
    }
    session.press(Right).shows("Frame 1 ").press(Esc).hides("duel.toml").shows("last good battle");
    assert!(!session.viewer.report(&error));
    session.draw().hides("duel.toml");
}

#[test]
fn a_file_is_read_again_once_it_is_saved_however_that_is_done() {
    let folder = tempfile::tempdir().unwrap();
    let [path, spare] = ["duel.toml", "spare"].map(|name| folder.path().join(name));
    let load = || Scenario::read(&Source::open(&path, None)?, &Registry::built_in());
    let named = |name: &str| format!("name = '{name}'\n{}", duel(30));
    fs::write(&path, named("first")).unwrap();
    let mut follower = Follower::new(load().unwrap().files(), &load);
    let mut news = || (0..2).find_map(|_| follower.look()).map(|read| read.map(|it| it.name));

    assert!(news().is_none());
    fs::write(&path, named("written over")).unwrap();
    assert_eq!(news().unwrap().unwrap(), "written over");
    assert!(news().is_none());
    fs::remove_file(&path).unwrap();
    assert!(news().unwrap().unwrap_err().to_string().contains("cannot read"));
    fs::write(&spare, named("put in its place")).unwrap();
    fs::rename(&spare, &path).unwrap();
    assert_eq!(news().unwrap().unwrap(), "put in its place");
    assert!((0..20).all(|_| news().is_none()));
}

#[test]
fn an_include_is_followed_from_when_it_is_named_even_if_it_does_not_exist_yet() {
    let folder = tempfile::tempdir().unwrap();
    let [path, roster] = ["duel.toml", "roster.toml"].map(|name| folder.path().join(name));
    let load = || Scenario::read(&Source::open(&path, None)?, &Registry::built_in());
    fs::write(&path, duel(30)).unwrap();
    let mut follower = Follower::new(load().unwrap().files(), &load);
    let mut red_hp = || {
        let scenario = (0..20).find_map(|_| follower.look()).expect("there is news").ok()?;
        scenario.battle(0).units().next().map(|unit| unit.hp)
    };

    fs::write(
        &path,
        format!("include = ['roster.toml']\n{}", duel(30).replacen("marine", "ogre", 1)),
    )
    .unwrap();
    assert_eq!(red_hp(), None);
    for hp in [70, 700] {
        fs::write(&roster, format!("kinds.ogre = {{ base = 'marine', hp = {hp} }}")).unwrap();
        assert_eq!(red_hp(), Some(hp));
    }
}
