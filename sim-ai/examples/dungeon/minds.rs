//! What each kind of creature does, as a tree that all of that kind share.

use std::ops::RangeInclusive;

use sim_ai::tree::SharedTree;

use crate::creature::Kind;

/// A leaf of a tree. `turn.rs` carries it out.
#[derive(Clone, Debug)]
pub(crate) enum Deed {
    IsHurt,
    FoeIsAt(RangeInclusive<u32>),
    Strike,
    /// Walks until the foe is at such a distance.
    GetTo(RangeInclusive<u32>),
    Flee,
    /// Walks to where the map has this symbol.
    WalkTo(char),
    Wait,
}

pub(crate) type Mind = SharedTree<Deed>;

pub(crate) fn mind_of(kind: Kind) -> Mind {
    let attack = |name, range| {
        let in_range = Mind::condition("in range", Deed::FoeIsAt(range));
        Mind::sequence(name, [in_range, Mind::action("strike", Deed::Strike)])
    };
    let fight = attack("fight", 1..=1);
    let chase = Mind::action("chase", Deed::GetTo(1..=1));
    let flee = Mind::sequence(
        "flee",
        [Mind::condition("hurt", Deed::IsHurt), Mind::action("run", Deed::Flee)],
    );
    let keep_range = Mind::action("keep range", Deed::GetTo(3..=5));
    // A plain sequence would turn back for the first post as soon as it had left it.
    let patrol = Mind::remembering_sequence(
        "patrol",
        [Mind::action("west", Deed::WalkTo('1')), Mind::action("east", Deed::WalkTo('2'))],
    );
    let (explore, wait) =
        (Mind::action("explore", Deed::WalkTo('>')), Mind::action("wait", Deed::Wait));

    match kind {
        Kind::Hero => Mind::selector("hero", [fight, explore, wait]),
        Kind::Orc => Mind::selector("orc", [flee, fight, chase, wait]),
        Kind::Archer => Mind::selector("archer", [attack("shoot", 3..=5), keep_range, fight, wait]),
        Kind::Guard => Mind::selector("guard", [fight, chase, patrol, wait]),
    }
}
