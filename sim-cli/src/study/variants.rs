//! The settings of `--vary`, and the scenario that each makes.

use sim_core::TeamId;

use super::lineup::{Lineup, team_named};
use crate::scenario::{Choice, Draft, Grid, Vary};
use crate::words::shell_word;
use crate::{Error, Scenario};

/// A value for each varied key.
pub(crate) type Setting = Vec<Choice>;

pub(super) struct Variants<'a> {
    pub(super) grid: Grid<'a>,
    lineup: Lineup,
}

impl<'a> Variants<'a> {
    pub(super) fn new(draft: &'a Draft, varied: &[Vary], lineup: Lineup) -> Result<Self, Error> {
        Ok(Self { grid: draft.grid(varied)?, lineup })
    }

    pub(super) fn scenario(&self, setting: &[Choice]) -> Result<Scenario, Error> {
        self.lineup.apply(self.grid.scenario(setting)?)
    }

    pub(super) fn scenarios(&self) -> impl Iterator<Item = Result<Scenario, Error>> {
        self.grid.settings.iter().map(|setting| self.scenario(setting))
    }

    /// The varied keys, as they were typed.
    pub(super) fn keys(&self) -> Vec<String> {
        self.grid.knobs.iter().map(ToString::to_string).collect()
    }

    /// The team to follow: the one that is `named`, or else the one that the `main` key belongs to,
    /// or another key, or else the first.
    pub(super) fn team(&self, named: Option<&str>, main: usize) -> Result<Option<String>, Error> {
        let (knobs, mut fallback) = (&self.grid.knobs, None);
        // A key may change the teams themselves, so one setting is not always enough.
        for scenario in self.scenarios() {
            let scenario = scenario?;
            let name = |team: TeamId| scenario.teams[team.index()].clone();
            let found = match named {
                Some(named) => team_named(&scenario, named).map(Some),
                None => {
                    Ok([&knobs[main]].into_iter().chain(knobs).find_map(|it| it.team(&scenario)))
                }
            };
            if let Ok(Some(team)) = found {
                return Ok(Some(name(team)));
            }
            fallback.get_or_insert(found.map(|_| scenario.teams.first().cloned()));
        }
        fallback.unwrap_or(Ok(None))
    }

    /// The options that make `batch` play this `setting`, with a space before each.
    pub(super) fn as_options(&self, setting: &[Choice]) -> String {
        let values = self.grid.knobs.iter().zip(setting);
        values
            .flat_map(|(key, it)| [" --vary ".into(), shell_word(&format!("{key}={it}"))])
            .collect()
    }
}

/// The key along which to compare: the last with several numbers, or else with several values.
pub(super) fn axis(varied: &[Vary]) -> usize {
    let fitness = |Vary { values, .. }: &Vary| {
        (values.len() > 1, values.iter().all(|value| value.number().is_some()))
    };
    (0..varied.len()).max_by_key(|&key| fitness(&varied[key])).unwrap_or(0)
}

/// "sniper.power=9, sniper.hp=13".
pub(crate) fn label<'a>(values: impl Iterator<Item = (&'a String, &'a Choice)>) -> String {
    values.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
}
