//! How a battle ends.

use std::collections::{BTreeMap, BTreeSet};

use super::{Battle, Tile, Unit};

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
    /// One team has met an objective, or one side is left unbeaten.
    Victory(Side),
    /// Several teams have met one at once, or no side is left.
    Draw,
    /// The whole state has come round again.
    Stalemate {
        /// How many frames that took.
        period: u64,
    },
    /// The frame limit came first.
    Timeout,
}

/// What a team must do to win by an objective.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Be unbeaten after this many frames.
    Survive(u64),
    /// Have a unit between these corners, and one of this group if it names one.
    Reach([Tile; 2], Option<u32>),
    /// See all of this group dead.
    Destroy(u32),
}

impl Battle {
    /// Plays until the battle ends. It stops at the very first repeat of a state that counts.
    pub fn play(&mut self, max_frames: u64) -> Outcome {
        let mut frames_by_state = BTreeMap::new();
        loop {
            if let Some(outcome) = self.victory_or_draw() {
                return outcome;
            }
            let earlier = frames_by_state.insert((self.spawned, self.units.clone()), self.frame);
            if let Some(earlier) = earlier.filter(|_| !self.has_more_ahead()) {
                return Outcome::Stalemate { period: self.frame - earlier };
            }
            if self.frame >= max_frames {
                return Outcome::Timeout;
            }
            self.update();
        }
    }

    fn has_more_ahead(&self) -> bool {
        let is_ahead = |&(_, goal): &_| matches!(goal, Goal::Survive(end) if end > self.frame);
        !self.expected.is_empty() || self.objectives.iter().any(is_ahead)
    }

    /// The outcome, if an objective is met or fewer than two sides are unbeaten.
    pub fn victory_or_draw(&self) -> Option<Outcome> {
        let met = self.objectives.iter().filter(|&&(team, goal)| self.is_met(team, goal));
        let winners: BTreeSet<_> = met.map(|&(team, _)| Side::Team(team)).collect();
        if let Some(&winner) = winners.first() {
            return Some(if winners.len() == 1 { Outcome::Victory(winner) } else { Outcome::Draw });
        }
        let sides = self.unbeaten_sides();
        match sides.first() {
            None => Some(Outcome::Draw),
            Some(&side) if sides.len() == 1 => Some(Outcome::Victory(side)),
            Some(_) => None,
        }
    }

    fn is_met(&self, team: u16, goal: Goal) -> bool {
        match goal {
            Goal::Survive(frames) => {
                self.frame >= frames && self.unbeaten_sides().contains(&Side::Team(team))
            }
            Goal::Reach([first, last], group) => self.units.iter().any(|unit| {
                unit.team == Some(team)
                    && group.is_none_or(|group| group == unit.group)
                    && (first.x..=last.x).contains(&unit.at.x)
                    && (first.y..=last.y).contains(&unit.at.y)
            }),
            Goal::Destroy(group) => self.everyone().all(|unit| unit.group != group),
        }
    }

    /// Those still to come too, with the ids that they will have.
    fn everyone(&self) -> impl Iterator<Item = Unit> {
        let expected = (self.spawned..).zip(&self.expected).map(|(id, &unit)| Unit { id, ..unit });
        self.units.iter().copied().chain(expected)
    }

    fn unbeaten_sides(&self) -> BTreeSet<Side> {
        self.everyone().filter_map(|unit| self.side_kept_by(&unit)).collect()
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
