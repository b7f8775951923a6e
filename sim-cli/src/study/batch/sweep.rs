//! What a batch found for each setting of `--vary`, and where the balance tips.

use std::collections::BTreeSet;

use serde::Serialize;

use super::report::BatchReport;
use super::vary;
use super::vary::{Choice, Vary};

#[derive(Debug, Serialize)]
pub(crate) struct Sweep {
    /// The varied keys, such as `sniper.power`.
    pub(crate) vary: Vec<String>,
    /// The index of the key along which margins are compared.
    #[serde(skip)]
    pub(crate) axis: usize,
    pub(crate) rows: Vec<Row>,
    pub(crate) crossings: Vec<Crossing>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Row {
    /// A value for each varied key.
    pub(crate) setting: Vec<Choice>,
    #[serde(flatten)]
    pub(crate) report: BatchReport,
}

/// Two neighbours on the axis, between which the first team's margin changes sign. A line that
/// starts exactly even has its first setting as both.
#[derive(Debug, Serialize)]
pub(crate) struct Crossing {
    pub(crate) team: String,
    pub(crate) from: Vec<Choice>,
    pub(crate) to: Vec<Choice>,
    /// Where a straight line between the two is even, if the values are numbers.
    pub(crate) at: Option<f64>,
}

impl Sweep {
    pub(crate) fn new(
        varied: &[Vary],
        settings: &[Vec<Choice>],
        reports: Vec<BatchReport>,
    ) -> Self {
        let rows: Vec<_> = settings
            .iter()
            .cloned()
            .zip(reports)
            .map(|(setting, report)| Row { setting, report })
            .collect();
        let vary = varied.iter().map(Vary::to_string).collect();
        let mut sweep = Self { vary, axis: vary::axis(varied), rows, crossings: Vec::new() };
        sweep.crossings = sweep.lines().iter().flat_map(|line| sweep.crossings_of(line)).collect();
        sweep
    }

    /// The rows that differ only along the axis. Its numbers may be listed in any order, and are
    /// sorted here so that neighbours in a line are neighbours on the scale.
    pub(crate) fn lines(&self) -> Vec<Vec<&Row>> {
        let mut lines: Vec<Vec<&Row>> = Vec::new();
        for row in &self.rows {
            match lines.iter_mut().find(|line| self.in_one_line(&line[0].setting, &row.setting)) {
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
    pub(crate) fn position(&self, row: &Row) -> Option<i64> {
        row.setting[self.axis].number()?.whole()?.try_into().ok()
    }

    fn crossings_of(&self, line: &[&Row]) -> Vec<Crossing> {
        let crossing = |place: usize| {
            let (from, to) = (line[place.saturating_sub(1)], line[place]);
            let team = from.report.teams.first()?;
            let (before, after) = (team.margin.value, to.report.team(&team.team)?.margin.value);
            // A margin of exactly 0 counts as crossed on the way in, not again on the way out.
            let way_along = match place {
                0 => (before == 0.0).then_some(0.0),
                _ => (before != 0.0 && before * after <= 0.0).then(|| before / (before - after)),
            }?;
            let even_at = |(a, b)| a as f64 + (b as f64 - a as f64) * way_along;
            Some(Crossing {
                team: team.team.clone(),
                from: from.setting.clone(),
                to: to.setting.clone(),
                at: self.position(from).zip(self.position(to)).map(even_at),
            })
        };
        (0..line.len()).filter_map(crossing).collect()
    }

    /// Every team of any setting, in the order in which they first appear.
    pub(crate) fn teams(&self) -> Vec<&str> {
        distinct(self.rows.iter().flat_map(|row| &row.report.teams).map(|it| it.team.as_str()))
    }

    /// The same for kinds.
    pub(crate) fn kinds(&self) -> Vec<&str> {
        distinct(self.rows.iter().flat_map(|row| &row.report.kinds).map(|it| it.kind.as_str()))
    }

    /// A setting as it would be typed.
    pub(crate) fn label(&self, setting: &[Choice]) -> String {
        vary::label(self.vary.iter().zip(setting))
    }

    /// The same for what the settings of a line have in common.
    pub(crate) fn line_label(&self, line: &[&Row]) -> String {
        let values = self.vary.iter().zip(&line[0].setting).enumerate();
        vary::label(values.filter(|&(key, _)| key != self.axis).map(|(_, value)| value))
    }

    /// What the sweep says about balance, a sentence each.
    pub(crate) fn findings(&self) -> Vec<String> {
        let Some(team) = self.rows[0].report.teams.first() else {
            return vec!["There are no teams, so there is no margin to balance.".to_owned()];
        };
        let sentence = |it: &Crossing| {
            if it.from == it.to {
                return format!("The margin of {} is even at {}.", it.team, self.label(&it.from));
            }
            let near = it.near().map(|near| format!(", {near}")).unwrap_or_default();
            format!(
                "The margin of {} crosses even between {} and {}{near}.",
                it.team,
                self.label(&it.from),
                self.label(&it.to)
            )
        };
        let mut findings: Vec<_> = self.crossings.iter().map(sentence).collect();
        if findings.is_empty() {
            findings.push(format!(
                "The margin of {} does not cross even along {}.",
                team.team, self.vary[self.axis]
            ));
        }
        findings
    }
}

impl Crossing {
    /// "near 6.2".
    pub(crate) fn near(&self) -> Option<String> {
        self.at.map(|at| format!("near {at:.1}"))
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}
