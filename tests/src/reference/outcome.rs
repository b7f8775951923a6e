//! How a battle ends.

use std::collections::{BTreeMap, BTreeSet};

use super::{Battle, Unit};

/// Those who win or lose together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// A team.
    Team(u16),
    /// The unit with this id, which has no team.
    Unit(u32),
}

/// The four ways a battle ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One side is left unbeaten.
    Victory(Side),
    /// No side is left.
    Draw,
    /// The whole state has come round again.
    Stalemate {
        /// How many frames that took.
        period: u64,
    },
    /// The frame limit came first.
    Timeout,
}

impl Battle {
    /// Plays until the battle ends. It stops at the very first repeat of a state.
    pub fn play(&mut self, max_frames: u64) -> Outcome {
        let mut frames_by_state = BTreeMap::new();
        loop {
            if let Some(outcome) = self.victory_or_draw() {
                return outcome;
            }
            if let Some(earlier) = frames_by_state.insert(self.units.clone(), self.frame) {
                return Outcome::Stalemate { period: self.frame - earlier };
            }
            if self.frame >= max_frames {
                return Outcome::Timeout;
            }
            self.update();
        }
    }

    /// The outcome, if fewer than two sides are unbeaten.
    pub fn victory_or_draw(&self) -> Option<Outcome> {
        let sides: BTreeSet<_> = self.units.iter().filter_map(|u| self.side_kept_by(u)).collect();
        match sides.first() {
            None => Some(Outcome::Draw),
            Some(&side) if sides.len() == 1 => Some(Outcome::Victory(side)),
            Some(_) => None,
        }
    }

    /// The side that stays unbeaten while `unit` lives.
    fn side_kept_by(&self, unit: &Unit) -> Option<Side> {
        match unit.team {
            None => Some(Side::Unit(unit.id)),
            Some(team)
                if unit.kind.is_mine() && self.teams_with_more_than_mines.contains(&team) =>
            {
                None
            }
            Some(team) => Some(Side::Team(team)),
        }
    }
}
