//! Who steps where.

use super::think::Action;
use super::trip::Trip;
use super::{Tile, Unit, World, crowd};

/// A step that a unit wants to take.
#[derive(Clone, Copy)]
struct Wish<'a> {
    me: &'a Unit,
    to: Tile,
    /// Where it would step if no one were in its way.
    usual: Tile,
}

/// The tile that each unit steps onto, if any, in the order of the world's units.
pub(super) fn steps(actions: &[Action], world: World<'_>) -> Vec<Option<Tile>> {
    let wishes = world.units.iter().zip(actions).map(|(me, action)| match *action {
        Action::Walk(goal) => wish(me, goal, false, world),
        Action::Chase(goal) => wish(me, goal, true, world),
        _ => None,
    });
    let mut wishes: Vec<_> = wishes.collect();
    if !world.field.stacking {
        for must_stay in [gives_way, loses_the_tile] {
            let all: Vec<_> = wishes.iter().flatten().copied().collect();
            for wish in &mut wishes {
                wish.take_if(|wish| must_stay(*wish, &all));
            }
        }
    }
    wishes.into_iter().map(|wish| Some(wish?.to)).collect()
}

fn wish<'a>(me: &'a Unit, goal: Tile, is_chase: bool, world: World<'_>) -> Option<Wish<'a>> {
    if goal == me.at || !me.is_rested() {
        return None;
    }
    let (trip, longer_axis_first) =
        (Trip::new(me, goal, is_chase, world.field), me.advance.is_some());
    let cheapest = trip.next_after(me.at, longer_axis_first);
    let usual = cheapest.unwrap_or(me.at.step_towards(goal, longer_axis_first));
    let looks_ahead = cheapest.is_some() && !world.field.stacking;
    let to = if looks_ahead { crowd::step(&trip, usual, world)? } else { usual };
    world.is_free(me, to).then_some(Wish { me, to, usual })
}

/// Whether it would dodge to its left, and the one who faces it would dodge the same way.
fn gives_way(Wish { me, to, usual }: Wish<'_>, all: &[Wish<'_>]) -> bool {
    let [_, left, _] = me.at.right_left_and_behind(usual);
    let faces_it = |other: &&Wish<'_>| (other.me.at, other.usual) == (usual, me.at);
    let mut opposite = all.iter().filter(faces_it).filter(|other| other.me.blocks(me));
    to == left && opposite.any(|other| other.to.manhattan(to) == 1)
}

fn loses_the_tile(Wish { me, to, .. }: Wish<'_>, all: &[Wish<'_>]) -> bool {
    let has_a_claim = |from: &Tile| {
        all.iter().any(|other| (other.me.at, other.to) == (*from, to) && other.me.blocks(me))
    };
    to.neighbours().into_iter().find(has_a_claim) != Some(me.at)
}
