//! Who steps where.

use super::think::Action;
use super::trip::Trip;
use super::{Tile, Unit, World, crowd};

/// The tile that each unit steps onto, if any, in the order of the world's units.
pub(super) fn steps(actions: &[Action], world: World<'_>) -> Vec<Option<Tile>> {
    let wish = |(me, action): (&Unit, &Action)| match *action {
        Action::Walk(goal) => wanted_step(me, goal, false, world),
        Action::Chase(goal) => wanted_step(me, goal, true, world),
        _ => None,
    };
    let wishes: Vec<_> = world.units.iter().zip(actions).map(wish).collect();
    let has_right_of_way = |me: &Unit, tile: Tile| {
        let has_a_claim = |from: &Tile| {
            let mut walkers = world.units.iter().zip(&wishes);
            walkers.any(|(it, wish)| it.at == *from && *wish == Some(tile) && it.blocks(me))
        };
        world.field.stacking || tile.neighbours().into_iter().find(has_a_claim) == Some(me.at)
    };
    let walkers = world.units.iter().zip(&wishes);
    walkers.map(|(me, wish)| wish.filter(|&tile| has_right_of_way(me, tile))).collect()
}

fn wanted_step(me: &Unit, goal: Tile, is_chase: bool, world: World<'_>) -> Option<Tile> {
    if goal == me.at || !me.is_rested() {
        return None;
    }
    let (trip, longer_axis_first) =
        (Trip::new(me, goal, is_chase, world.field), me.advance.is_some());
    let tile = match trip.next_after(me.at, longer_axis_first) {
        Some(usual) if world.field.stacking => usual,
        Some(usual) => crowd::step(&trip, usual, world)?,
        None => me.at.step_towards(goal, longer_axis_first),
    };
    world.is_free(me, tile).then_some(tile)
}
