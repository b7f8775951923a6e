//! What `balance` found. Every format shows this, and as JSON it is the file format.

use serde::Serialize;

use super::{Answer, Question};
use crate::scenario::Choice;
use crate::study::variants::label;
use crate::words::counted;

impl Question {
    /// How the `answers` were come by.
    pub(crate) fn method(&self, answers: &[Answer]) -> String {
        let battles = answers.iter().map(|answer| answer.battles).sum();
        let is_random = answers.iter().any(|answer| answer.score.interval.is_some());
        format!("{}: {}", self.scenario, self.seeds.in_words(battles, is_random))
    }
}

/// The answer when nothing is varied.
#[derive(Debug, Serialize)]
pub(crate) struct Balance {
    #[serde(flatten)]
    pub(crate) question: Question,
    #[serde(flatten)]
    pub(crate) answer: Answer,
}

/// The answer for each setting of `--vary`.
#[derive(Debug, Serialize)]
pub(crate) struct BalanceCurve {
    #[serde(flatten)]
    pub(crate) question: Question,
    pub(crate) headline: String,
    pub(crate) vary: Vec<String>,
    /// The index of the varied key to draw the curve along.
    #[serde(skip)]
    pub(crate) axis: usize,
    pub(crate) rows: Vec<Answer>,
    pub(crate) battles: u64,
    /// That of the row whose score is nearest the target.
    pub(crate) command: String,
}

impl BalanceCurve {
    pub(super) fn new(
        question: Question,
        vary: Vec<String>,
        axis: usize,
        rows: Vec<Answer>,
    ) -> Self {
        let miss = |row: &Answer| (row.score.value - question.target).abs();
        let nearest = rows.iter().min_by(|a, b| {
            (a.value.is_none().cmp(&b.value.is_none())).then(miss(a).total_cmp(&miss(b)))
        });
        let curve = Self {
            headline: String::new(),
            battles: rows.iter().map(|row| row.battles).sum(),
            command: nearest.map(|row| row.command.clone()).unwrap_or_default(),
            question,
            vary,
            axis,
            rows,
        };
        Self { headline: curve.in_one_sentence(), ..curve }
    }

    /// A setting as it would be typed.
    pub(crate) fn label(&self, setting: &[Choice]) -> String {
        label(self.vary.iter().zip(setting))
    }

    fn in_one_sentence(&self) -> String {
        let Question { tune: key, team, range: [low, high], .. } = &self.question;
        let goal = self.question.goal();
        let mut found = self
            .rows
            .iter()
            .filter_map(|row| Some(format!("{} with {}", row.value?, self.label(&row.setting))));
        let span = match (found.next(), found.next_back()) {
            (None, _) => {
                return format!(
                    "No value of {key} from {low} to {high} was found to give {team} {goal}, in any setting."
                );
            }
            (Some(only), None) => format!("is {only}"),
            (Some(first), Some(last)) => format!("goes from {first} to {last}"),
        };
        let lacking = match self.rows.iter().filter(|row| row.value.is_none()).count() {
            0 => String::new(),
            count => format!(", and none was found for {}", counted(count as u64, "setting")),
        };
        format!("The {key} that comes nearest to {goal} for {team} {span}{lacking}.")
    }
}
