//! Every combination of the values of several keys.

use super::{Choice, Knob, Vary};
use crate::Error;
use crate::scenario::{Draft, Scenario, limits};
use crate::words::thousands;

/// The settings of a sweep. Each has been found to make a good scenario.
pub(crate) struct Grid<'a> {
    draft: &'a Draft,
    pub(crate) knobs: Vec<Knob>,
    /// A value for each knob. The last changes fastest.
    pub(crate) settings: Vec<Vec<Choice>>,
}

impl Draft {
    /// A bad setting is refused now, and not after all the others have been played.
    pub(crate) fn grid(&self, varied: &[Vary]) -> Result<Grid<'_>, Error> {
        let mut knobs = Vec::new();
        for vary in varied {
            let knob = self.knob(&vary.key)?;
            if knobs.contains(&knob) {
                return Err(Error::new(format!("--vary names {knob} twice"))
                    .help("list its values once, with commas"));
            }
            knobs.push(knob);
        }
        let grid = Grid { draft: self, knobs, settings: combinations(varied)? };
        // One key may bring in the kind that another changes, so one use in the sweep is enough.
        let mut unused: Vec<_> = grid.knobs.iter().collect();
        for (index, setting) in grid.settings.iter().enumerate() {
            let scenario = grid.scenario(setting)?;
            unused.retain(|knob| knob.check_used(&scenario).is_err());
            if index + 1 == grid.settings.len() {
                unused.iter().try_for_each(|knob| knob.check_used(&scenario))?;
            }
        }
        Ok(grid)
    }
}

impl Grid<'_> {
    pub(crate) fn scenario(&self, setting: &[Choice]) -> Result<Scenario, Error> {
        self.draft.with(&self.knobs.iter().zip(setting).collect::<Vec<_>>())
    }
}

fn combinations(varied: &[Vary]) -> Result<Vec<Vec<Choice>>, Error> {
    varied.iter().try_fold(vec![Vec::new()], |starts, Vary { values, .. }| {
        if starts.len() * values.len() > limits::SETTINGS {
            let limit = thousands(limits::SETTINGS);
            return Err(Error::new(format!(
                "--vary makes more than the limit of {limit} settings"
            ))
            .help("list a few values far apart, such as 10,100,1000, and then look closer"));
        }
        let pairs = starts.iter().flat_map(|start| values.iter().map(move |value| (start, value)));
        Ok(pairs.map(|(start, value)| start.iter().chain([value]).cloned().collect()).collect())
    })
}
