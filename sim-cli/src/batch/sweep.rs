//! What a batch found for each setting of `--vary`, and where the balance tips.

use std::collections::BTreeSet;

use serde::Serialize;

use super::report::BatchReport;
use super::vary::{Choice, Vary};

#[derive(Debug, Serialize)]
pub(crate) struct Sweep {
    /// The varied keys, such as `sniper.power`.
    pub(crate) vary: Vec<String>,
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

/// Two neighbouring values of the last key, between which the first team's margin changes sign.
#[derive(Debug, Serialize)]
pub(crate) struct Crossing {
    pub(crate) team: String,
    pub(crate) from: Vec<Choice>,
    pub(crate) to: Vec<Choice>,
    /// Where a straight line between the two is even, if the values are numbers.
    pub(crate) at: Option<f64>,
}

impl Sweep {
    pub(super) fn new(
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
        let crossings = (lines(&rows).iter())
            .flat_map(|line| line.windows(2))
            .filter_map(|pair| crossing(pair[0], pair[1]))
            .collect();
        Self { vary: varied.iter().map(Vary::to_string).collect(), rows, crossings }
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
        self.vary
            .iter()
            .zip(setting)
            .map(|(key, value)| format!("{key}={value}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What the sweep says about balance, a sentence each.
    pub(crate) fn findings(&self) -> Vec<String> {
        let Some(team) = self.rows[0].report.teams.first() else {
            return vec!["There are no teams, so there is no margin to balance.".to_owned()];
        };
        let sentence = |it: &Crossing| {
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
                team.team,
                self.vary[self.vary.len() - 1]
            ));
        }
        findings
    }
}

impl Crossing {
    /// "near 6.2".
    pub(super) fn near(&self) -> Option<String> {
        self.at.map(|at| format!("near {at:.1}"))
    }
}

impl Row {
    /// The values of every key but the last.
    pub(super) fn fixed_values(&self) -> &[Choice] {
        self.setting.split_last().map_or(&[], |(_, others)| others)
    }

    /// The value of the last key, if it is a number.
    pub(super) fn position(&self) -> Option<i64> {
        if let Choice::Number(number) = self.setting.last()? { Some(*number) } else { None }
    }
}

/// The runs of rows in which only the last key changes. Its numbers may be listed in any order,
/// and are sorted here so that neighbours in a line are neighbours on the scale.
pub(super) fn lines(rows: &[Row]) -> Vec<Vec<&Row>> {
    let runs = rows.chunk_by(|a, b| a.fixed_values() == b.fixed_values());
    let mut lines: Vec<_> = runs.map(Vec::from_iter).collect();
    for line in &mut lines {
        line.sort_by_key(|row| row.position());
    }
    lines
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}

fn crossing(from: &Row, to: &Row) -> Option<Crossing> {
    let team = from.report.teams.first()?;
    let (before, after) = (team.margin.value, to.report.team(&team.team)?.margin.value);
    // A margin of exactly 0 counts as crossed on the way in, not again on the way out.
    let crosses = (before < 0.0 && after >= 0.0) || (before > 0.0 && after <= 0.0);
    let even_at = |(a, b)| a as f64 + (b as f64 - a as f64) * before / (before - after);
    crosses.then(|| Crossing {
        team: team.team.clone(),
        from: from.setting.clone(),
        to: to.setting.clone(),
        at: from.position().zip(to.position()).map(even_at),
    })
}
