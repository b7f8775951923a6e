//! Maps as they are drawn, and where units start on them.

use std::collections::BTreeSet;

use rstest::rstest;
use sim_cli::InputFormat::Toml;
use sim_core::{Event, Observer, UnitView};

use crate::support::*;

/// The map as the engine has it: `#` is shut and blind, `~` shut, and a digit a move cost.
fn as_played(map: &str) -> String {
    let battle = read(&format!("board.map = {map:?}\n{A_MARINE}"), Toml).unwrap().battle(0);
    let terrain = battle.battlefield().terrain.as_ref().unwrap();
    let symbol = |x, y| match terrain.ground([x, y].into()) {
        ground if ground.blocks_sight => "#".to_owned(),
        ground if !ground.admits(sim_core::Layer::Ground) => "~".to_owned(),
        ground => ground.move_cost.to_string(),
    };
    let row = |y| (0..battle.board().width()).map(|x| symbol(x, y)).collect::<String>();
    (0..battle.board().height()).map(row).collect::<Vec<_>>().join("/")
}

#[rstest]
#[case::plain(".#~\nf..", "1#~/211")]
#[case::indented("\n\t  .#~  \n    f..\n  ", "1#~/211")]
#[case::crlf(".#~\r\nf..\r\n", "1#~/211")]
#[case::cr(".#~\rf..", "1#~/211")]
#[case::moving_ai("type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n", "###~/1111")]
#[case::moving_ai_retyped("Type octile\r\nWidth  2\r\nHeight 1\r\nMap\r\n.T", "1#")]
fn a_map_is_read_however_it_was_saved(#[case] map: &str, #[case] played: &str) {
    assert_eq!(as_played(map), played);
}

#[test]
fn the_largest_map_is_read_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("vast.map");
    let scenario = format!("board.map_file = {path:?}\n{A_MARINE}");
    std::fs::write(
        &path,
        format!("{}\r\n", "#".repeat(8192)).repeat(8191) + &"#".repeat(8191) + ".",
    )
    .unwrap();
    let frames = sim_on_toml(&scenario, "run FILE --frames 0 --format jsonl").json_lines();
    assert_eq!([&frames[0]["units"][0]["x"], &frames[0]["units"][0]["y"]], [8191, 8191]);
}

fn tiles<'a>(units: impl Iterator<Item = &'a UnitView>) -> BTreeSet<[i32; 2]> {
    units.map(|unit| unit.position.into()).collect()
}

#[test]
fn an_area_draws_among_the_tiles_that_each_unit_can_enter() {
    let scenario = "board.map = '.#~f'
        units = [{ kind = 'marine', count = 50 }, { kind = 'wraith', count = 50 }]";
    let battle = read(scenario, Toml).unwrap().battle(0);
    assert_eq!(tiles(battle.units().take(50)), [[0, 0], [3, 0]].into());
    assert_eq!(tiles(battle.units().skip(50)).len(), 4);
}

#[test]
fn without_stacking_a_full_board_is_filled_whatever_the_seed_and_the_order_of_the_groups() {
    let scenario = "board = { map = \"..........\\n....##....\\n..........\", stacking = false }
        units = [
            { kind = 'marine', count = 21 },
            { kind = 'tank', count = 5, area = [0, 0, 1, 2] },
            { kind = 'turret', at = [0, 0] },
            { kind = 'turret', at = [9, 2] },
            { kind = 'wraith', count = 30 },
            { kind = 'mine', count = 99 },
        ]";
    let scenario = read(scenario, Toml).unwrap();
    for seed in 0..50 {
        let battle = scenario.battle(seed);
        assert_eq!(tiles(battle.units().take(28)).len(), 28);
        assert_eq!(
            tiles(battle.units().skip(21).take(5)),
            [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]].into()
        );
        assert_eq!(tiles(battle.units().skip(28).take(30)).len(), 30);
    }
}

#[test]
fn a_map_with_nothing_in_the_way_moves_no_unit() {
    let start = |board: &str| {
        let scenario = format!("{board}\n{A_MARINE}count = 9");
        sim_on_toml(&scenario, "run FILE --frames 0 --format jsonl").json_lines().remove(0)
    };
    let open = start("board = { width = 5, height = 2 }");
    assert_eq!(start("board.map = \"..f..\\nff...\"")["units"], open["units"]);
}

/// The id and x of each unit that arrives.
#[derive(Default)]
struct Arrivals(Vec<(u32, i32)>);

impl Observer for Arrivals {
    fn on_event(&mut self, event: &Event) {
        if let Event::Spawned(unit) = event {
            self.0.push((unit.id.0, unit.position.x));
        }
    }
}

#[test]
fn waves_come_in_order_of_time_and_spill_round_a_taken_tile() {
    let scenario = "frames_per_second = 2\nboard = { width = 9, height = 1, stacking = false }
        units = [
            { kind = 'turret', team = 'a', at = [0, 0], count = 2, arrives = 1.5 },
            { kind = 'turret', team = 'a', at = [8, 0], arrives = 0.7 },
            { kind = 'turret', team = 'a', at = [0, 0] },
        ]";
    let mut battle = read(scenario, Toml).unwrap().battle(0);
    let frames = [(); 3].map(|()| {
        let mut arrivals = Arrivals::default();
        battle.update_with(&mut arrivals);
        arrivals.0
    });
    assert_eq!(frames, [vec![], vec![(1, 8)], vec![(2, 1), (3, 2)]]);
}
