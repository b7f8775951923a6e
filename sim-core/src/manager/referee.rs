//! Decides when a battle is over.

use super::sides::Sides;
use crate::engine::{Engine, RepeatFinder};
use crate::{Ending, Outcome, Side, SimulationManager, System};

#[derive(Clone, Debug, Default)]
pub(super) struct Referee {
    pub(super) sides: Sides,
    pub(super) endings: Vec<Box<dyn Ending>>,
    repeats: RepeatFinder,
}

impl Referee {
    pub(super) fn clear(&mut self) {
        self.sides.clear();
        self.endings.clear();
        self.forget_the_past();
    }

    /// Once something has joined the battle, no earlier state can come round again.
    pub(super) const fn forget_the_past(&mut self) {
        self.repeats.restart();
    }

    /// Looks at the state after a frame.
    pub(super) fn review(&mut self, engine: &Engine, systems: &[Box<dyn System>]) {
        self.repeats.review(engine, systems);
    }

    /// The outcome, unless the battle goes on or only the frame limit ends it.
    pub(super) fn verdict(&self, battle: &SimulationManager) -> Option<Outcome> {
        let mut winners = battle.endings_met().map(|index| self.endings[index].team());
        if let Some(winner) = winners.next() {
            let is_alone = winners.all(|other| other == winner);
            return Some(if is_alone {
                Outcome::Victory(Side::Team(winner))
            } else {
                Outcome::Draw
            });
        }
        match self.sides.unbeaten() {
            0 => Some(Outcome::Draw),
            1 => self.sides.first_unbeaten(battle).map(Outcome::Victory),
            _ => {
                let period = self.repeats.period().filter(|_| !self.has_more_ahead(battle))?;
                Some(Outcome::Stalemate { period })
            }
        }
    }

    fn has_more_ahead(&self, battle: &SimulationManager) -> bool {
        let mut deadlines = self.endings.iter().filter_map(|ending| ending.deadline());
        battle.expected().next().is_some() || deadlines.any(|frame| frame > battle.frame())
    }
}
