//! What a saved game must keep comes back as it was.
#![cfg(feature = "serde")]

use sim_ai::danger::{Escape, Step};
use sim_ai::geometry::{AttackArea, Bounds, Measure, Neighbourhood};
use sim_ai::strategy::StrategyManager;
use sim_ai::tree::{Progress, SharedTree, Status};
use sim_ai::weighted::{Lock, Target};
use sim_ai::{Direction, IntVector2D, Layers, path::PathSearch, sight::Vision};

macro_rules! assert_come_back {
    ($($value:expr),+ $(,)?) => {$(
        let saved = serde_json::to_string(&$value).unwrap();
        assert_eq!(Some($value), serde_json::from_str(&saved).ok(), "{saved}");
    )+};
}

#[test]
fn values_come_back() {
    let tile = IntVector2D::new(3, -4);
    let mut manager = StrategyManager::<()>::new();
    manager.set_opponent(Some("Ada"));
    assert_come_back!(
        (tile, Direction::West, Layers::AIR, Layers::NONE),
        (AttackArea::ring(2, 3), AttackArea::drawn("o\n*").y_up(), Bounds::around(tile, 2)),
        (Neighbourhood::Octile, Vision::new(Measure::Hex, 4)),
        PathSearch::new(Neighbourhood::Octile, 9).find([0, 0], tile, |_| Some(1)),
        Escape { steps: vec![Step { to: tile, departs: 1, arrives: 2 }] },
        (Lock::<u32, char>::new('x', 5), Target::<u32>::Slot(tile)),
        manager.round(),
    );
}

#[test]
fn a_tree_carries_on_from_loaded_progress() {
    let leaves =
        [Status::Success, Status::Running].map(|answer| SharedTree::action("leaf", answer));
    let (tree, mut progress) =
        (SharedTree::remembering_sequence("both", leaves), Progress::default());
    tree.tick(&mut progress, |&answer| answer);

    let mut loaded = serde_json::from_str(&serde_json::to_string(&progress).unwrap()).unwrap();
    let mut ticked = Vec::new();
    tree.tick(&mut loaded, |&answer| {
        ticked.push(answer);
        answer
    });
    assert_eq!(ticked, [Status::Running]);
}

#[test]
fn a_damaged_value_is_refused() {
    assert!(serde_json::from_str::<AttackArea>(r#""ooo""#).is_err());
    assert!(
        serde_json::from_str::<PathSearch>(r#"{"neighbourhood":"Four","budget":9,"cheapest":0}"#)
            .is_err()
    );
}
