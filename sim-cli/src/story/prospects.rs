//! What lies ahead in a battle: its objectives, and the units that are still to come.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::SimulationManager;
use sim_units::{Goal, Objective, Progress};

use crate::Scenario;
use crate::scenario::Mission;
use crate::words::{counted, listed, thousands};

const MOST_TEAMS_NAMED: usize = 3;

/// An objective, as the viewers follow it.
pub(crate) struct Aim<'a> {
    scenario: &'a Scenario,
    pub(crate) objective: &'a Objective,
    /// "blue: survive for 60 s".
    pub(crate) words: String,
    /// The frames, steps or units that were left at the opening.
    pub(crate) whole: u64,
}

impl<'a> Aim<'a> {
    pub(crate) fn all_of(scenario: &'a Scenario, opening: &SimulationManager) -> Vec<Self> {
        let aim = |mission: &'a Mission| {
            let objective = &mission.objective;
            let whole = match objective.progress(opening) {
                Progress::Left(left) => left,
                // Those who can reach the place are yet to come, and may have the board to cross.
                Progress::NoOne => (scenario.board.width() + scenario.board.height()) as u64,
            };
            let words =
                format!("{}: {}", scenario.team_name(objective.team), scenario.task(mission));
            Self { scenario, objective, words, whole: whole.max(1) }
        };
        scenario.missions.iter().map(aim).collect()
    }

    /// How much of the `whole` is done, and what is left in a few words.
    pub(crate) fn progress(&self, battle: &SimulationManager) -> (u64, String) {
        let Progress::Left(left) = self.objective.progress(battle) else {
            return (0, "no one to do it".to_owned());
        };
        let words = match self.objective.goal {
            _ if left == 0 => "met".to_owned(),
            Goal::Survive { .. } => format!("{} s left", self.scenario.seconds_in(left)),
            Goal::Reach { .. } => format!("{} away", counted(left, "tile")),
            Goal::Destroy { .. } => format!("{} left", counted(left, "unit")),
        };
        (self.whole.saturating_sub(left), words)
    }
}

/// All who arrive in one frame.
#[derive(Serialize)]
pub(crate) struct Wave {
    pub(crate) frame: u64,
    /// "Arriving at 20 s: 4 for blue and 6 for red".
    pub(crate) words: String,
}

/// The waves after the opening, in order.
pub(crate) fn waves(scenario: &Scenario) -> Vec<Wave> {
    let mut arrivals = BTreeMap::<_, BTreeMap<_, u64>>::new();
    for group in scenario.groups.iter().filter(|group| group.arrives > 0 && group.count > 0) {
        let count = arrivals.entry(group.arrives).or_default().entry(group.team).or_default();
        *count += u64::from(group.count);
    }
    let wave = |(frame, teams): (u64, BTreeMap<_, u64>)| {
        let parties = teams.into_iter().map(|(team, count)| match team {
            Some(team) => format!("{} for {}", thousands(count), scenario.team_name(team)),
            None => format!("{} with no team", thousands(count)),
        });
        let (when, who) = (scenario.seconds_in(frame), listed(parties, MOST_TEAMS_NAMED));
        Wave { frame, words: format!("Arriving at {when} s: {who}") }
    };
    arrivals.into_iter().map(wave).collect()
}
