use ratatui::crossterm::event::KeyCode::{End, Home, Right};
use sim_core::{IntVector2D, UnitId};

use super::{Session, built_in, written};
use crate::story::outlook::field_of_view;

/// The scout must go round the wall to reach the far corner.
const PASS: &str = r#"
    frames_per_second = 4
    board.map = """
        ..#..~
        ..#.ff
        ......"""
    kinds.scout = { hp = 9, power = 1, vision = 4, range = 1, speed = 2, behaviour = ["advance"] }
    units = [
        { kind = "scout", team = "blue", at = [0, 0], advance = [3, 0] },
        { kind = "turret", team = "red", at = [5, 2] },
        { kind = "scout", team = "green", at = [0, 1], arrives = 1.5 },
    ]
    objectives = [{ team = "blue", reach = [3, 0, 4, 0] }, { team = "red", survive = 10 }]"#;

/// The board at two cells a tile.
fn board(session: &mut Session<'_>) -> Vec<String> {
    session.resize(18, 10);
    let text = session.text_in(session.viewer.panes().view.area);
    session.resize(160, 48);
    text.lines().map(String::from).collect()
}

#[test]
fn terrain_and_a_place_to_reach_are_drawn_and_help_explains_them() {
    let scenario = written(PASS);
    let mut session = Session::new(&scenario);
    assert_eq!(board(&mut session), ["S▆· ##◇ ◇ ~~", "· · ##· ffff", "· · · · · U▆"]);
    session.keys("?").shows("# wall (blocks ground, sight)").shows("f forest (cost 2; cover 25%)");
}

#[test]
fn the_selected_unit_shows_what_it_really_sees_and_the_way_it_means_to_walk() {
    let scenario = written(PASS);
    let mut session = Session::new(&scenario);
    assert_eq!(board(session.keys("u0\n")), ["S▆o ##◇ ◇ ~~", "o o ##· ffff", ": : : · · U▆"]);
    assert_eq!(board(session.press(Right)), ["o S▆##• ◇ ~~", "o • ##• ffff", ": • • • · U▆"]);
}

#[test]
fn the_field_of_view_is_what_the_engine_lets_a_unit_see() {
    let rows = ["..#....#.", ".....#...", "#..#.....", "......##.", ".#..#....", "...#...#."];
    let scenario = written(&format!(
        "board.map = '''\n{}'''\nunits = [{{ kind = 'marine' }}]\nkinds.marine = {{ base = 'marine', vision = 8 }}",
        rows.join("\n")
    ));
    let (battle, field) = (scenario.battle(0), scenario.battlefield());
    let tiles = || (0..6).flat_map(|y| (0..9).map(move |x| IntVector2D::new(x, y)));
    let mut unit = *battle.unit(UnitId(0)).unwrap();
    for position in tiles().filter(|&tile| field.admits(tile, unit.layer)).collect::<Vec<_>>() {
        unit.position = position;
        let seen = field_of_view(&scenario, &unit).unwrap();
        for tile in tiles().filter(|&tile| field.admits(tile, unit.layer)) {
            assert_eq!(seen.contains(&tile), !field.hides_tile(&unit, tile), "{position}, {tile}");
        }
    }
}

#[test]
fn time_objectives_and_arrivals_are_told_and_can_be_rewound() {
    let scenario = written(PASS);
    let mut session = Session::new(&scenario);
    session.shows("4 fps").shows("Arriving at 1.5 s: 1 for green").shows("red: survive for 10 s");
    session.keys("u2\n").shows("It arrives in frame 6.").keys("g6\n").shows("Frame 6  1.50 s");
    session
        .shows("Frame 6 (1.5 s): green scout 2")
        .shows("8.5 s left")
        .shows("Everyone has arrived");
    assert!(session.tile([0, 1]).contains('▼'));
    assert!(!session.press(Right).tile([0, 1]).contains('▼'));
    session.press(End).shows("Victory for team blue").press(Home).shows("10 s left");
    assert!(!session.tile([0, 1]).contains('S'));
}

#[test]
fn the_reload_and_the_rule_that_fired_head_the_explanation() {
    let scenario = written(
        "frames_per_second = 2
        units = [{ kind = 'archer', at = [2, 2] }, { kind = 'turret', at = [4, 2] }]
        [kinds.archer]
        hp = 9
        power = 1
        vision = 5
        range = 4
        cooldown = 2
        behaviour = [{ do = 'retreat', reloading = true }, 'attack']",
    );
    let mut session = Session::new(&scenario);
    let fired = |session: &Session<'_>| -> String {
        let cells = session.viewer.panes().detail.positions().map(|at| &session.screen()[at]);
        let reversed = ratatui::style::Modifier::REVERSED;
        cells.filter(|cell| cell.modifier.contains(reversed)).map(|cell| cell.symbol()).collect()
    };
    session.keys("u0\n").shows("━━━━━━━━━━ loaded");
    assert_eq!(fired(session.press(Right).shows("┄┄┄┄┄┄┄┄┄┄ reloads for 1.5 s")), "2 attack");
    assert!(fired(session.press(Right).shows("reloads for 1 s")).starts_with("1 retreat"));
}

#[test]
fn a_caster_shows_its_range_and_fury_marks_its_holder() {
    let scenario = built_in("field-hospital");
    let mut session = Session::new(&scenario);
    session.keys("u4\n").shows("c casting range");
    assert!(session.tile([1, 1]).contains('c') && !session.tile([1, 0]).contains('c'));
    session.keys("u0\ng5\n").hides("Has fury").press(Right).shows("Has fury.");
}
