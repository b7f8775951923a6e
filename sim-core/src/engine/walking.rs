//! Turns a wish to walk into a step, and takes it.

use super::grid::Search;
use super::ways::{OpenGround, Pursuit, Surveyed, Walker, Ways};
use super::world::World;
use super::{Engine, Slot};
use crate::{Decision, Direction, IntVector2D, Layers, Refusal, Trip, Unit, UnitId, UnitView};

/// Up to this distance it is quicker to try the straight way than to survey all ways.
const WORTH_TRYING_STRAIGHT: u32 = 24;
/// How much of its way an observer is told.
const TILES_FORESEEN: usize = 64;

/// The step that a walker takes, and the one that it would take if no one were in its way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub(crate) taken: Direction,
    pub(crate) usual: Direction,
}

impl Stride {
    const fn straight(usual: Direction) -> Self {
        Self { taken: usual, usual }
    }
}

impl Engine {
    /// The step that carries out `decision`, for a unit that would take `usual` on an empty board.
    #[inline(always)]
    pub(crate) fn find_step(
        &mut self,
        slot: Slot,
        decision: Decision,
        usual: Direction,
    ) -> Result<Stride, Refusal> {
        let World { field, crowd, .. } = &self.world;
        if field.terrain.is_none() && crowd.is_none() {
            let to = self.view(slot).position + usual.offset();
            return field
                .board
                .contains(to)
                .then_some(Stride::straight(usual))
                .ok_or(Refusal::NoWay);
        }
        self.world.find_step(slot, *self.view(slot), decision, usual)
    }

    /// The unit that keeps this one off `tile`, if any.
    #[inline(always)]
    pub(crate) fn blocker(&self, slot: Slot, tile: IntVector2D) -> Option<UnitId> {
        self.world.blocker(self.view(slot), tile)
    }

    #[inline(always)]
    pub(crate) fn step_to(&mut self, slot: Slot, tile: IntVector2D) {
        let world = &mut self.world;
        world.grid.step(slot, tile);
        let view = &mut world.grid.item_mut(slot).view;
        if let Some(crowd) = &mut world.crowd {
            crowd.leave(view);
            crowd.enter(&UnitView { position: tile, ..*view });
        }
        view.position = tile;
        if world.clocks.are_kept() {
            let move_cost = world.field.ground(tile, world.view(slot).layer).move_cost;
            let (speed, rate) = (world.stats(slot).speed, world.field.frames_per_second);
            world.clocks.start_rest(slot, move_cost, speed, rate);
        }
        self.roster.unit_mut(slot).body_mut().view.position = tile;
    }

    /// The tiles that `copy` would walk if it kept to its decision and no one else moved.
    pub(super) fn foresee_way(
        &mut self,
        slot: Slot,
        mut copy: Box<dyn Unit>,
        decision: Decision,
    ) -> Vec<IntVector2D> {
        let mut way = Vec::new();
        let Some(goal) = decision.goal().filter(|_| self.stats(slot).speed.0 > 0) else {
            return way;
        };
        while copy.position() != goal && way.len() < TILES_FORESEEN {
            let me = copy.body().view;
            let Some(usual) = copy.as_movable().map(|mover| mover.step_towards(goal)) else {
                break;
            };
            let Ok(step) = self.world.find_step(slot, me, decision, usual) else { break };
            let tile = me.position + step.taken.offset();
            way.push(tile);
            copy.body_mut().view.position = tile;
            if matches!(decision, Decision::Chase(_)) && self.world.has_in_reach(slot, tile, goal) {
                break;
            }
        }
        way
    }
}

impl World {
    fn find_step(
        &mut self,
        slot: Slot,
        me: UnitView,
        decision: Decision,
        usual: Direction,
    ) -> Result<Stride, Refusal> {
        let within = matches!(decision, Decision::Chase(_)).then(|| self.grid.item(slot).vision);
        let goal = decision.goal().unwrap_or(me.position);
        let trip = Trip { from: me.position, goal, layer: me.layer, within };
        let is_in_bounds = self.field.board.contains(goal)
            && within.is_none_or(|vision| trip.from.chebyshev_distance(goal) <= vision.into());
        let step = match self.field.terrain {
            _ if !is_in_bounds => None,
            None => Some(Stride { taken: self.steer(slot, &me, &trip, usual), usual }),
            Some(_) if self.can_go_straight(slot, &me, &trip, usual) => {
                Some(Stride::straight(usual))
            }
            Some(_) => self.steer_on_terrain(slot, &me, &trip, usual),
        };
        let step = step.unwrap_or(Stride::straight(usual));
        let tile = me.position + step.taken.offset();
        match self.blocker(&me, tile) {
            Some(by) => Err(Refusal::Blocked { by }),
            None if self.field.admits(tile, me.layer) => Ok(step),
            None => Err(Refusal::NoWay),
        }
    }

    /// The best step on open ground, which may be onto a tile that is shut.
    fn steer(&self, slot: Slot, me: &UnitView, trip: &Trip, usual: Direction) -> Direction {
        let ways = OpenGround(trip.goal);
        let hindered = self.walker(slot, me, trip).filter(|it| !it.has_a_clear_run(&ways, usual));
        hindered.and_then(|walker| walker.step_round(&ways, usual)).unwrap_or(usual)
    }

    /// The same on terrain, or `None` if there is no way.
    fn steer_on_terrain(
        &mut self,
        slot: Slot,
        me: &UnitView,
        trip: &Trip,
        usual: Direction,
    ) -> Option<Stride> {
        let is_sketched = self.sketches.of(trip).is_some();
        if !is_sketched {
            self.field.terrain.as_mut()?.survey(trip, false);
        }
        let ways = self.surveyed(trip)?;
        let cheapest = ways.cheapest_step(trip.from, usual);
        if let Some(cheapest) = cheapest
            && self.walker(slot, me, trip).is_none_or(|it| it.has_a_clear_run(&ways, cheapest))
        {
            return Some(Stride::straight(cheapest));
        }
        if !is_sketched {
            let terrain = self.field.terrain.as_mut()?;
            if cheapest.is_some() {
                terrain.survey(trip, true);
            }
            self.sketches.draw(trip, |tile| terrain.cost_from(tile));
        }
        let (ways, cheapest) = (self.surveyed(trip)?, cheapest?);
        let step = self.walker(slot, me, trip)?.step_round(&ways, cheapest);
        Some(Stride { taken: step.unwrap_or(cheapest), usual: cheapest })
    }

    fn surveyed<'a>(&'a self, trip: &'a Trip) -> Option<Surveyed<'a>> {
        let terrain = self.field.terrain.as_deref()?;
        Some(Surveyed { terrain, trip, sketch: self.sketches.of(trip) })
    }

    /// The unit as a part of the crowd, unless no one can block it.
    #[inline(always)]
    fn walker(
        &self,
        slot: Slot,
        me: &UnitView,
        trip: &Trip,
    ) -> Option<Walker<'_, impl Fn(IntVector2D) -> bool>> {
        let floor = self.crowd.as_ref().filter(|_| !me.hidden)?.on(me.layer);
        let kind = self.kinds.get(self.grid.item(slot).kind);
        let (me, goal, area) = (*me, trip.goal, &kind.stats.attack_area);
        let (offset, reach) = (goal - trip.from, kind.reach);
        let pursuit = trip.within.filter(|_| !area.contains(offset)).map(|vision| Pursuit {
            offset,
            reach,
            vision,
        });
        let will_do = move |position| {
            pursuit.is_some()
                && area.contains(goal - position)
                && !self.field.hides_tile(&UnitView { position, ..me }, goal)
        };
        Some(Walker { from: trip.from, floor, will_do, pursuit })
    }

    /// Whether the way that it would take on an empty board is over plain ground, and free.
    /// No way is cheaper than that.
    fn can_go_straight(&self, slot: Slot, me: &UnitView, trip: &Trip, usual: Direction) -> bool {
        let Trip { from, goal, layer, .. } = *trip;
        let (mut tile, distance) = (from + usual.offset(), from.manhattan_distance(goal));
        if distance > WORTH_TRYING_STRAIGHT || tile.manhattan_distance(goal) > distance {
            return false;
        }
        while tile != goal {
            let ground = self.field.ground(tile, layer);
            if !ground.admits(layer) || ground.move_cost > 1 {
                return false;
            }
            tile += Direction::along_longer_axis(goal - tile).offset();
        }
        self.walker(slot, me, trip).is_none_or(|it| it.has_a_clear_run(&OpenGround(goal), usual))
    }

    fn has_in_reach(&self, slot: Slot, from: IntVector2D, tile: IntVector2D) -> bool {
        self.stats(slot).attack_area.contains(tile - from)
    }

    #[inline(always)]
    fn blocker(&self, me: &UnitView, tile: IntVector2D) -> Option<UnitId> {
        self.crowd.as_ref().filter(|crowd| !me.hidden && crowd.on(me.layer).is_shut(tile))?;
        let mut there = self.grid.on(tile, Search::visible(Layers::only(me.layer)));
        there.next().map(|(_, record)| record.view.id)
    }
}
