//! The two trees that steer a bot.

use sim_ai::tree::Tree;

use crate::turn::Turn;

#[derive(Clone)]
pub(crate) struct Brain {
    pub(crate) movement: Tree<Turn>,
    pub(crate) action: Tree<Turn>,
}

impl Brain {
    pub(crate) fn new() -> Self {
        Self { movement: movement(), action: action() }
    }

    pub(crate) fn tick(&mut self, turn: &mut Turn) {
        for tree in [&mut self.movement, &mut self.action] {
            if turn.me().is_free() {
                tree.tick(turn);
            } else {
                tree.reset();
            }
        }
    }
}

/// Only the first branch ever steps onto a threatened tile, and it runs only when already on one.
/// So no branch walks back into the danger that fleeing has just left.
fn movement() -> Tree<Turn> {
    let survive = [
        Tree::condition("in danger", Turn::is_in_danger),
        Tree::selector("respond", [exploit(), Tree::action("flee", Turn::flee)]),
    ];
    let finish_off = [
        Tree::condition("one is trapped", Turn::sees_trapped_opponent),
        Tree::action("close in", Turn::close_in),
    ];
    let keep_up =
        [Tree::inverter("all far", opponent_in_range()), Tree::action("follow", Turn::follow)];
    let dig = [has_ammunition(), Tree::action("go bomb a box", Turn::go_bomb_a_box)];
    Tree::selector(
        "movement",
        [
            Tree::sequence("survive", survive),
            Tree::action("finish the move", Turn::finish_move),
            Tree::sequence("finish off", finish_off),
            Tree::sequence("keep up", keep_up),
            Tree::sequence("dig", dig),
        ],
    )
}

/// A bot that has to run anyway may as well leave a bomb behind. Fleeing knows nothing of this.
fn exploit() -> Tree<Turn> {
    let here = Tree::action("bomb here", Turn::bomb_here_if_worth_it);
    let nearby = Tree::action("step to better", Turn::step_to_better_tile);
    Tree::sequence("exploit", [has_ammunition(), Tree::selector("pick a tile", [here, nearby])])
}

fn action() -> Tree<Turn> {
    Tree::sequence(
        "action",
        [
            opponent_in_range(),
            has_ammunition(),
            Tree::condition("can get away", Turn::can_get_away),
            Tree::action("drop a bomb", Turn::drop_bomb),
        ],
    )
}

fn opponent_in_range() -> Tree<Turn> {
    Tree::condition("one in range", Turn::has_opponent_in_range)
}

fn has_ammunition() -> Tree<Turn> {
    Tree::condition("has a bomb", Turn::has_ammunition)
}
