//! Which branch fires on a drawn board.

use rstest::rstest;
use sim_ai::IntVector2D;
use sim_ai::tree::Status;

use crate::arena::{Arena, BUBBLE_TICKS, Ground};
use crate::{bomb::Bomb, brain::Brain, player::State, turn::Turn};

/// `A` is the bot, `F` a free opponent and `T` a trapped one. `b` is a box, `#` a wall, and a
/// digit an opponent's bomb with that fuse. Spaces part the rows.
fn board(drawing: &str) -> Turn {
    let row = |(y, row): (i32, &str)| -> Vec<_> {
        (0..).zip(row.chars()).map(|(x, mark)| (IntVector2D::new(x, y), mark)).collect()
    };
    let marks: Vec<_> = (0..).zip(drawing.split(' ')).flat_map(row).collect();
    let find = |wanted| marks.iter().find(|&&(_, mark)| mark == wanted).map(|&(tile, _)| tile);
    let ground_at = |tile| match marks.iter().find(|&&(at, _)| at == tile) {
        None | Some((_, '#')) => Ground::Wall,
        Some((_, 'b')) => Ground::Box,
        Some(_) => Ground::Floor,
    };

    let starts: Vec<_> = "AFT".chars().filter_map(find).collect();
    let mut arena = Arena::new(ground_at, &starts);
    if let Some(index) = find('T').and_then(|tile| arena.player_at(tile)) {
        arena.players[index].state = State::Trapped { ticks_left: 3 };
    }
    for &(tile, mark) in &marks {
        if let Some(fuse) = mark.to_digit(10) {
            arena.place(Bomb { tile, fuse, owner: 1 });
        }
    }
    Turn::new(arena)
}

#[rstest]
#[case::nothing_to_gain("5A.. #.##", Some("flee"), [1, 1])]
#[case::a_box_to_gain("5A.. #b.#", Some("bomb here"), [1, 0])]
#[case::no_time_for_the_box("2A.. #b.#", Some("flee"), [2, 0])]
#[case::no_way_out_after_the_box("5A## #.## #b##", Some("flee"), [1, 1])]
#[case::a_box_one_step_away("5A.. #.b#", Some("step to better"), [2, 0])]
#[case::no_time_for_that_step("3A.. ##b.", Some("flee"), [2, 0])]
#[case::danger_before_a_bubble("5A..T #.###", Some("flee"), [1, 1])]
#[case::a_bubble_before_a_free_opponent("F....A..T", Some("close in"), [6, 0])]
#[case::close_enough_to_the_bubble("AT", Some("close in"), [0, 0])]
#[case::an_opponent_before_a_box("b.A...F ##.####", Some("follow"), [3, 0])]
#[case::close_enough_to_the_opponent("A..F", None, [0, 0])]
#[case::not_through_danger("A....F ##5###", None, [0, 0])]
#[case::a_box_to_walk_to("A....b #.####", Some("go bomb a box"), [1, 0])]
#[case::a_box_in_a_dead_end("A.b", None, [0, 0])]
fn movement_follows_its_priorities(
    #[case] drawing: &str,
    #[case] leaf: Option<&str>,
    #[case] tile: [i32; 2],
) {
    let (mut turn, mut brain) = (board(drawing), Brain::new());
    brain.movement.tick(&mut turn);
    let outcome = (brain.movement.fired().last(), turn.me().tile);
    assert_eq!(outcome, (leaf, tile.into()), "\n{}", brain.movement);
}

#[rstest]
#[case::undisturbed(None, "finish the move")]
#[case::interrupted_by_a_bomb(Some([0, 0]), "flee")]
fn a_move_is_finished_unless_danger_comes(#[case] bomb: Option<[i32; 2]>, #[case] leaf: &str) {
    let (mut turn, mut brain) = (board("A.......F #.#######"), Brain::new());
    brain.tick(&mut turn);
    if let Some(tile) = bomb {
        turn.arena.place(Bomb { tile: tile.into(), fuse: 5, owner: 1 });
    }
    brain.tick(&mut turn);
    assert_eq!(brain.movement.fired().last(), Some(leaf));
}

#[test]
fn a_follower_pauses_before_it_turns_back() {
    let (mut turn, mut brain) = (board("A.....F"), Brain::new());
    turn.arena.players[0].came_from = [1, 0].into();
    let columns = [(); 2].map(|()| {
        brain.tick(&mut turn);
        turn.me().tile.x
    });
    assert_eq!(columns, [0, 1]);
}

#[rstest]
#[case::at_the_offensive_distance("..AF #.##", true)]
#[case::at_the_defensive_distance("A..F #.##", true)]
#[case::beyond_it("A...F #.###", false)]
#[case::trapped_already("A..T #.##", false)]
#[case::no_way_out("A..F", false)]
fn a_bomb_is_dropped_on_a_free_opponent_in_range(#[case] drawing: &str, #[case] drops: bool) {
    let mut turn = board(drawing);
    assert_eq!(Brain::new().action.tick(&mut turn), Status::from(drops));
    assert_eq!(turn.arena.bomb_at(turn.me().tile).is_some(), drops);
}

#[rstest]
#[case::water_traps("1.A", 0, 1, State::Trapped { ticks_left: BUBBLE_TICKS })]
#[case::a_box_shelters("1bA", 0, 1, State::Free)]
#[case::a_chain_reaches_further("1..9..A", 0, 1, State::Trapped { ticks_left: BUBBLE_TICKS })]
#[case::a_touch_bursts_a_bubble("AT", 1, 1, State::Out)]
#[case::a_bubble_holds("A.T", 1, 2, State::Trapped { ticks_left: 1 })]
#[case::a_bubble_wears_off("A.T", 1, 3, State::Free)]
fn the_rules_decide_who_is_trapped(
    #[case] drawing: &str,
    #[case] player: usize,
    #[case] ticks: u32,
    #[case] state: State,
) {
    let mut arena = board(drawing).arena;
    (0..ticks).for_each(|_| arena.advance());
    assert_eq!(arena.players[player].state, state);
}
