//! A batch for each setting of `--vary`, and where the balance tips.

mod crossings;
mod findings;

use std::collections::BTreeSet;

use serde::Serialize;

use super::crew::each;
use super::lineup::Lineup;
use super::variants::{Setting, Variants, axis, label};
use super::{Batch, BatchReport, Crew, TeamRow};
use crate::Error;
use crate::scenario::{Choice, Decimal, Draft, Scale, Vary};
pub(crate) use crossings::{Crossing, Standing};

#[derive(Debug, Serialize)]
pub(crate) struct Sweep {
    /// The varied keys, such as `sniper.power`.
    pub(crate) vary: Vec<String>,
    /// The index of the key along which scores are compared.
    #[serde(skip)]
    pub(crate) axis: usize,
    /// Two values on the axis are neighbours if they are no farther apart than this.
    #[serde(skip)]
    step: Decimal,
    /// The team whose score is followed.
    pub(crate) team: Option<String>,
    /// What the sweep says about balance, a sentence or two each.
    pub(crate) findings: Vec<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) crossings: Vec<Crossing>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Row {
    pub(crate) setting: Setting,
    #[serde(flatten)]
    pub(crate) report: BatchReport,
}

/// A sweep of which every setting is known to be good.
pub(crate) struct Plan<'a> {
    variants: Variants<'a>,
    axis: usize,
    team: Option<String>,
    /// The seed that the file gives.
    pub(crate) seed: u64,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(
        draft: &'a Draft,
        varied: &[Vary],
        lineup: Lineup,
        team: Option<&str>,
    ) -> Result<Self, Error> {
        let (variants, axis) = (Variants::new(draft, varied, lineup)?, axis(varied));
        let seed = variants.scenario(&variants.grid.settings[0])?.seed;
        Ok(Self { team: variants.team(team, axis)?, variants, axis, seed })
    }

    pub(crate) fn play(self, batch: Batch, crew: &dyn Crew) -> Result<Sweep, Error> {
        let Self { variants, axis, team, .. } = self;
        crew.expect(batch.battles * variants.grid.settings.len() as u64);
        let rows = each(crew, variants.grid.settings.iter(), |setting| {
            let scenario = variants.scenario(setting)?;
            let report = BatchReport::new(&scenario, batch, &batch.totals(&scenario, crew));
            Ok(Row { setting: setting.clone(), report })
        });
        let is_decimal = variants.grid.knobs[axis].scale() == Scale::Decimal;
        let mut sweep = Sweep {
            vary: variants.keys(),
            axis,
            step: if is_decimal { Decimal(Decimal::ONE.0 / 10) } else { Decimal::ONE },
            team,
            findings: Vec::new(),
            rows: rows.into_iter().collect::<Result<_, Error>>()?,
            crossings: Vec::new(),
        };
        sweep.crossings = sweep.lines().iter().flat_map(|line| sweep.crossings_of(line)).collect();
        sweep.findings = sweep.find();
        Ok(sweep)
    }
}

impl Sweep {
    /// The rows that differ only along the axis, each value once. Numbers may be listed in any
    /// order, and are sorted here so that neighbours in a line are neighbours on the scale.
    pub(crate) fn lines(&self) -> Vec<Vec<&Row>> {
        let mut lines: Vec<Vec<&Row>> = Vec::new();
        for row in &self.rows {
            match lines.iter_mut().find(|line| self.in_one_line(&line[0].setting, &row.setting)) {
                Some(line) if line.iter().any(|other| other.setting == row.setting) => {}
                Some(line) => line.push(row),
                None => lines.push(vec![row]),
            }
        }
        lines.iter_mut().for_each(|line| line.sort_by_key(|row| self.position(row)));
        lines
    }

    pub(crate) fn in_one_line(&self, a: &[Choice], b: &[Choice]) -> bool {
        (0..a.len()).all(|key| key == self.axis || a[key] == b[key])
    }

    /// Its value on the axis, if that is a number.
    pub(crate) fn position(&self, row: &Row) -> Option<Decimal> {
        row.setting[self.axis].number()
    }

    /// Whether the axis is a scale. Nothing lies between two words.
    pub(crate) fn is_numeric(&self) -> bool {
        self.rows.iter().all(|row| self.position(row).is_some())
    }

    /// How the team that is followed did in `row`, if it took part.
    pub(crate) fn followed<'a>(&self, row: &'a Row) -> Option<&'a TeamRow> {
        row.report.team(self.team.as_ref()?)
    }

    /// Every team of any setting, in the order in which they first appear.
    pub(crate) fn teams(&self) -> Vec<&str> {
        distinct(self.rows.iter().flat_map(|row| &row.report.teams).map(|it| it.team.as_str()))
    }

    /// The same for kinds.
    pub(crate) fn kinds(&self) -> Vec<&str> {
        distinct(self.rows.iter().flat_map(|row| &row.report.kinds).map(|it| it.kind.as_str()))
    }

    /// The same for kinds that have units with no team.
    pub(crate) fn loners(&self) -> Vec<&str> {
        distinct(self.rows.iter().flat_map(|row| &row.report.loners).map(|it| it.kind.as_str()))
    }

    /// A setting as it would be typed.
    pub(crate) fn label(&self, setting: &[Choice]) -> String {
        label(self.vary.iter().zip(setting))
    }

    /// The same for what the settings of a line have in common.
    pub(crate) fn line_label(&self, line: &[&Row]) -> String {
        let values = self.vary.iter().zip(&line[0].setting).enumerate();
        label(values.filter(|&(key, _)| key != self.axis).map(|(_, value)| value))
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}
