use rstest::rstest;
use sim_ai::IntVector2D;

use crate::game::{Game, LEVEL, MOVES};
use crate::grid::{Grid, Kind};
use crate::missile::Missiles;
use crate::screen;
use crate::targeting::Purpose::{self, Destroy, SpreadJelly};

/// A board, and missiles that have flown one step from its top left corner.
fn launch(drawing: &str, purposes: &[Purpose]) -> (Grid, Missiles) {
    let (mut grid, mut missiles) = (Grid::new(drawing), Missiles::new());
    purposes.iter().for_each(|&purpose| missiles.launch(IntVector2D::ZERO, purpose));
    missiles.fly(&mut grid, || 0);
    (grid, missiles)
}

fn land(grid: &mut Grid, missiles: &mut Missiles) {
    (0..20).for_each(|_| missiles.fly(grid, || 0));
    assert!(missiles.flying.is_empty());
}

/// The board in the marks that `Grid::new` reads, with `c` for a cracked crate.
fn drawing(grid: &Grid) -> String {
    let mark = |&slot: &IntVector2D| match grid.kind_on(slot) {
        _ if !grid.is_bare(slot) => "~".into(),
        Some(Kind::Gem { colour }) => colour.to_string(),
        Some(Kind::Crate { hp }) => if hp == 1 { "c" } else { "C" }.into(),
        Some(Kind::Stone) => "#".into(),
        None => ".".into(),
    };
    grid.slots.iter().map(mark).collect()
}

fn played(seed: u64) -> Game {
    let mut game = Game::new(LEVEL, seed);
    for _ in 0..10_000 {
        if game.is_over() {
            return game;
        }
        game.tick();
    }
    panic!("game {seed} did not end")
}

#[rstest]
#[case::prefers_a_goal("..12C", &[Destroy], "..12c")]
#[case::falls_back_to_a_gem("..#1", &[Destroy], "..#.")]
#[case::never_takes_a_stone("..#", &[Destroy], "..#")]
#[case::only_two_go_for_a_crate("..12C", &[Destroy; 3], "...2.")]
#[case::jelly_reaches_an_empty_slot("~~#~.", &[SpreadJelly], "~~#~~")]
#[case::jelly_takes_a_stone_last("~~#", &[SpreadJelly], "~~~")]
#[case::jelly_missiles_spread_out("~~1~.", &[SpreadJelly; 2], "~~~~~")]
fn missiles_land_where_they_are_wanted(
    #[case] before: &str,
    #[case] purposes: &[Purpose],
    #[case] after: &str,
) {
    let (mut grid, mut missiles) = launch(before, purposes);
    land(&mut grid, &mut missiles);
    assert_eq!(drawing(&grid), after);
}

#[rstest]
#[case::piece_moved(Destroy, |g: &mut Grid| g.swap([3, 0].into(), [5, 0].into()), "~~~.1c", 0)]
#[case::piece_gone(Destroy, |g: &mut Grid| _ = g.pieces.remove(&[3, 0].into()), "~~~...", 1)]
#[case::slot_got_jelly(
    SpreadJelly, |g: &mut Grid| _ = g.jelly.insert([4, 0].into()), "~~~~~.", 1
)]
fn a_missile_copes_with_a_change_in_flight(
    #[case] purpose: Purpose,
    #[case] change: fn(&mut Grid),
    #[case] after: &str,
    #[case] retargeted: u32,
) {
    let (mut grid, mut missiles) = launch("~~~C1.", &[purpose]);
    change(&mut grid);
    land(&mut grid, &mut missiles);
    assert_eq!((drawing(&grid).as_str(), missiles.retargeted), (after, retargeted));
}

#[rstest]
#[case::three("111232C", false, &[])]
#[case::four("111123C", false, &[Destroy])]
#[case::four_on_jelly("111123C", true, &[SpreadJelly])]
fn matching_four_launches_a_missile(
    #[case] level: &str,
    #[case] on_jelly: bool,
    #[case] expected: &[Purpose],
) {
    let mut game = Game::new(level, 1);
    game.grid.jelly.extend(on_jelly.then_some(IntVector2D::ZERO));
    game.tick();
    let purposes: Vec<_> = game.missiles.flying.iter().map(|m| *m.lock.purpose()).collect();
    assert_eq!(purposes, expected);
}

#[test]
fn a_level_with_no_swap_runs_out_of_moves() {
    let mut game = Game::new("1C", 1);
    (0..3 * MOVES).for_each(|_| game.tick());
    assert!(game.is_over() && !game.is_won());
}

#[test]
fn every_game_ends_and_most_are_won() {
    let games: Vec<_> = (0..30).map(played).collect();
    assert!(games.iter().filter(|game| game.is_won()).count() > 15);
    assert!(games.iter().any(|game| game.missiles.retargeted > 0));
}

#[test]
fn the_seed_decides_the_whole_game() {
    let [first, again, other] = [7, 7, 8].map(played);
    assert_eq!(first.missiles.log, again.missiles.log);
    assert_eq!(screen::frame(&first), screen::frame(&again));
    assert_ne!(first.missiles.log, other.missiles.log);
}
