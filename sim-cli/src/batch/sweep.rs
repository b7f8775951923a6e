//! What a batch found for each setting of `--vary`, and where the balance tips.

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
        let crossings = rows.windows(2).filter_map(|pair| crossing(&pair[0], &pair[1])).collect();
        Self { vary: varied.iter().map(Vary::to_string).collect(), rows, crossings }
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
            let near = it.at.map(|at| format!(", near {at:.1}")).unwrap_or_default();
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

fn crossing(from: &Row, to: &Row) -> Option<Crossing> {
    let ((first, others), (second, others_too)) =
        (from.setting.split_last()?, to.setting.split_last()?);
    let team = from.report.teams.first()?;
    let (before, after) = (team.margin.value, to.report.teams.first()?.margin.value);
    // A margin of exactly 0 counts as crossed on the way in, not again on the way out.
    let crosses = (before < 0.0 && after >= 0.0) || (before > 0.0 && after <= 0.0);
    let at = match (first, second) {
        (&Choice::Number(a), &Choice::Number(b)) => {
            Some(a as f64 + (b as f64 - a as f64) * before / (before - after))
        }
        _ => None,
    };
    (crosses && others == others_too).then(|| Crossing {
        team: team.team.clone(),
        from: from.setting.clone(),
        to: to.setting.clone(),
        at,
    })
}
