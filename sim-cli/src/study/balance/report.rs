//! What `balance` found. Every format shows this, and as JSON it is the file format.

use serde::Serialize;

use super::Answer;
use crate::scenario::{Choice, Decimal};
use crate::study::variants::label;
use crate::study::{Batch, EVEN};
use crate::words::counted;

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub(crate) scenario: String,
    /// The key, such as `sniper.power`.
    pub(crate) tune: String,
    pub(crate) range: [Decimal; 2],
    pub(crate) team: String,
    /// A score, from 0 to 1.
    pub(crate) target: f64,
    /// The first of the search's seeds.
    pub(crate) seed: u64,
    /// The first of the seeds on which answers are measured.
    pub(crate) fresh_seed: u64,
    pub(crate) fresh_battles: u64,
    pub(crate) max_frames: u64,
}

impl Question {
    /// "an even score", or "a score of 70%".
    pub(crate) fn goal(&self) -> String {
        if self.target == EVEN {
            return "an even score".to_owned();
        }
        format!("a score of {}%", (self.target * 1e5).round() / 1e3)
    }

    /// How answers were come by, in this many `battles`.
    pub(crate) fn method(&self, battles: u64) -> String {
        let fresh = Batch {
            seed: self.fresh_seed,
            battles: self.fresh_battles,
            max_frames: self.max_frames,
        };
        format!(
            "{} in all. Answers are measured on {}, which the search never saw. Brackets hold 95% intervals.",
            counted(battles, "battle"),
            fresh.seeds_in_words()
        )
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
