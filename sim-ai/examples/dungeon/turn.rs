//! One creature's turn: the leaves of its tree, carried out.

use std::ops::RangeInclusive;

use glam::IVec2;
use sim_ai::field::FieldSearch;
use sim_ai::geometry::{Measure, Neighbourhood};
use sim_ai::path::PathSearch;
use sim_ai::tree::Status;

use crate::creature::Body;
use crate::{level, minds::Deed};

const MOVES: Neighbourhood = Neighbourhood::Octile;
const PATHS: PathSearch = PathSearch::new(MOVES, level::BOUNDS.area() as u32);

/// It borrows from the world for one tick, which a stored tree has no need to know.
pub(crate) struct Turn<'a> {
    pub(crate) me: &'a mut Body,
    /// The enemy that it has its eye on.
    pub(crate) foe: Option<&'a mut Body>,
    pub(crate) occupied: &'a [IVec2],
    /// A random number, for the strength of a blow.
    pub(crate) roll: u32,
}

impl Turn<'_> {
    pub(crate) fn carry_out(&mut self, deed: &Deed) -> Status {
        self.attempt(deed).unwrap_or(Status::Failure)
    }

    /// `None` if the deed needs a foe or a way, and there is none.
    fn attempt(&mut self, deed: &Deed) -> Option<Status> {
        let (here, foe) = (self.me.tile, self.foe.as_ref().map(|foe| foe.tile));
        match deed {
            Deed::IsHurt => Some((2 * self.me.hp <= self.me.kind.full_hp()).into()),
            Deed::FoeIsAt(range) => Some(Measure::Euclidean.is_in(range, here, foe?).into()),
            Deed::Strike => {
                let foe = self.foe.as_mut()?;
                foe.hp = foe.hp.saturating_sub(1 + self.roll % self.me.kind.power());
                Some(Status::Success)
            }
            Deed::GetTo(range) => self.approach(foe?, range.clone()),
            Deed::Flee => {
                let fear = FieldSearch::new(MOVES, level::BOUNDS)
                    .up_to(12)
                    .towards([foe?], level::cost_of);
                self.step(fear.step_away(here, |tile| self.cost_of(tile))?)
            }
            Deed::WalkTo(symbol) => self.approach(level::tiles_of(*symbol).next()?, 0..=0),
            Deed::Wait => Some(Status::Success),
        }
    }

    fn approach(&mut self, goal: IVec2, range: RangeInclusive<u32>) -> Option<Status> {
        // A tile that someone stands on is dear, not closed: they may have gone by then.
        let cost_of = |tile| self.cost_of(tile).or(level::cost_of(tile).map(|cost| cost + 8));
        let path =
            PATHS.find_within(self.me.tile, goal, Measure::Euclidean, range, cost_of).ok()?;
        path.steps.first().map_or(Some(Status::Success), |&next| self.step(next))
    }

    fn step(&mut self, to: impl Into<IVec2>) -> Option<Status> {
        self.me.tile = Some(to.into()).filter(|to| !self.occupied.contains(to))?;
        Some(Status::Running)
    }

    fn cost_of(&self, tile: impl Into<IVec2>) -> Option<u32> {
        Some(tile.into()).filter(|tile| !self.occupied.contains(tile)).and_then(level::cost_of)
    }
}
