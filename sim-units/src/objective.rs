//! Ways to win other than by outlasting everyone.

use sim_core::{Body, Ending, GroupId, IntVector2D, SimulationManager, TeamId};

/// A goal that wins the battle for one team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objective {
    /// Who wins by it.
    pub team: TeamId,
    /// What they must do.
    pub goal: Goal,
}

/// What a team must do to meet an [`Objective`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Be unbeaten after this many frames.
    Survive {
        /// That many.
        frames: u64,
    },
    /// Have a unit in a rectangle.
    Reach {
        /// Its top left and bottom right tiles.
        area: [IntVector2D; 2],
        /// The groups whose units count, unless all do.
        groups: Option<Vec<GroupId>>,
    },
    /// See every unit of some groups dead, those still to come included.
    Destroy {
        /// Those groups.
        groups: Vec<GroupId>,
    },
}

/// How far an [`Objective`] is from being met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// This many frames, steps on an empty board or units are left. At 0 it is met.
    Left(u64),
    /// No one is there who could meet it.
    NoOne,
}

impl Objective {
    /// How far it is from being met now.
    pub fn progress(&self, battle: &SimulationManager) -> Progress {
        let bodies = || battle.units().filter_map(|unit| battle.body(unit.id));
        let left = match &self.goal {
            Goal::Survive { frames } => {
                battle.is_unbeaten(self.team).then(|| frames.saturating_sub(battle.frame()))
            }
            Goal::Reach { area: [first, last], groups } => {
                let counts = |body: &&Body| {
                    body.view().team == Some(self.team)
                        && groups.as_ref().is_none_or(|groups| groups.contains(&body.group()))
                };
                let steps = |IntVector2D { x, y }| {
                    let nearest = [x.max(first.x).min(last.x), y.max(first.y).min(last.y)];
                    u64::from(IntVector2D { x, y }.manhattan_distance(nearest.into()))
                };
                bodies().filter(counts).map(|body| steps(body.view().position)).min()
            }
            Goal::Destroy { groups } => {
                let everyone = bodies().chain(battle.expected().map(|(_, body)| body));
                Some(everyone.filter(|body| groups.contains(&body.group())).count() as u64)
            }
        };
        left.map_or(Progress::NoOne, Progress::Left)
    }
}

impl Ending for Objective {
    fn team(&self) -> TeamId {
        self.team
    }

    fn is_met(&self, battle: &SimulationManager) -> bool {
        self.progress(battle) == Progress::Left(0)
    }

    fn deadline(&self) -> Option<u64> {
        match self.goal {
            Goal::Survive { frames } => Some(frames),
            Goal::Reach { .. } | Goal::Destroy { .. } => None,
        }
    }
}
