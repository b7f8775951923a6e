//! What a search found, measured again on seeds that it never saw.

use serde::Serialize;

use super::Question;
use super::search::Found;
use crate::scenario::Decimal;
use crate::study::intervals::{Z, Z_OF_A_SEARCH};
use crate::study::trial::Trial;
use crate::study::variants::Setting;
use crate::study::{Batch, Crew, Estimate, Stalling};
use crate::words::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    /// The interval of the value's score includes the target.
    Meets,
    /// The same, but it is too wide to mean much.
    Unsure,
    /// The score is clearly below the target at one value, and clearly above it at the next.
    Jumps,
    /// The score passes the target nearby, but on fresh seeds the value falls short of it.
    Near,
    /// The score passes the target at no value that was tried.
    Never,
    /// Most battles stall, so a score of a half says nothing.
    Stalls,
}

/// The score at one value.
#[derive(Debug, Serialize)]
pub(crate) struct Point {
    pub(crate) value: Decimal,
    pub(crate) battles: u64,
    pub(crate) score: Estimate,
}

impl Point {
    fn new(value: Decimal, trial: &Trial) -> Self {
        Self { value, battles: trial.played(), score: trial.score(Z) }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Answer {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) setting: Setting,
    pub(crate) headline: String,
    /// The nearest, unless the score never crosses the target.
    pub(crate) value: Option<Decimal>,
    /// The value at which `score` and `margin` were measured, on fresh seeds.
    pub(crate) measured_at: Decimal,
    pub(crate) score: Estimate,
    pub(crate) margin: Estimate,
    pub(crate) verdict: Verdict,
    /// The next value across the target, on the same fresh seeds, if this one misses it.
    pub(crate) neighbour: Option<Point>,
    /// Whether the score moves one way with the key, as far as was seen.
    pub(crate) monotonic: bool,
    pub(crate) stalling: Option<Stalling>,
    /// What else should be known, a sentence or two each.
    pub(crate) notes: Vec<String>,
    /// The search's own figures, by value.
    pub(crate) tried: Vec<Point>,
    /// All that were played, to search and to check.
    pub(crate) battles: u64,
    /// It plays the fresh seeds again.
    pub(crate) command: String,
}

impl Answer {
    pub(super) fn new(
        question: &Question,
        setting: Setting,
        found: &Found,
        fresh: Batch,
        command: String,
        crew: &dyn Crew,
    ) -> Self {
        let check = found.tried[&found.nearest].again(fresh, crew);
        let (score, stalling) = (check.score(Z), check.stalling());
        let (side, has_crossed) = (score.side_of(question.target), !found.crossings.is_empty());
        let neighbour = (found.neighbour.filter(|_| side.is_ne()))
            .map(|value| Point::new(value, &found.tried[&value].again(fresh, crew)));
        let verdict = match &neighbour {
            _ if side.is_eq() && stalling.is_some() => Verdict::Stalls,
            _ if side.is_eq() && score.is_vague() => Verdict::Unsure,
            _ if side.is_eq() => Verdict::Meets,
            _ if !has_crossed => Verdict::Never,
            Some(other) if other.score.side_of(question.target) == side.reverse() => Verdict::Jumps,
            _ => Verdict::Near,
        };
        let tried: Vec<_> = found.tried.iter().map(|(&value, it)| Point::new(value, it)).collect();
        let searched: u64 = tried.iter().chain(&neighbour).map(|point| point.battles).sum();
        let turn = turn(question, found);
        let answer = Self {
            setting,
            headline: String::new(),
            value: (has_crossed || matches!(verdict, Verdict::Meets | Verdict::Unsure))
                .then_some(found.nearest),
            measured_at: found.nearest,
            score,
            margin: check.margin(),
            verdict,
            neighbour,
            monotonic: turn.is_none(),
            notes: [
                stall_note(verdict, stalling.as_ref()),
                turn,
                other_crossings(found),
                flat(question, found),
            ]
            .into_iter()
            .flatten()
            .collect(),
            stalling,
            tried,
            battles: searched + check.played(),
            command,
        };
        Self { headline: answer.in_one_sentence(question, found), ..answer }
    }

    fn in_one_sentence(&self, question: &Question, found: &Found) -> String {
        let (Question { tune: key, team, range: [low, high], .. }, at) =
            (question, self.measured_at);
        let (goal, score) = (question.goal(), self.score.as_percentage());
        match (self.verdict, &self.neighbour, &self.stalling) {
            (Verdict::Meets, ..) => format!("{key}={at} gives {team} {goal}: it scores {score}."),
            (Verdict::Unsure, ..) => format!(
                "{key}={at} could give {team} {goal}, with {score}, but there are too few battles to tell; raise --battles."
            ),
            (Verdict::Jumps, Some(other), _) => format!(
                "{key}={at} comes nearest to {goal} for {team}, with {score}, but no value gives it: the score jumps to {} at {}.",
                other.score.as_percentage(),
                other.value
            ),
            (Verdict::Stalls, _, Some(stalling)) => format!(
                "{} with {key}={at}, and no value from {low} to {high} was found that gives {team} {goal} in a real fight.",
                stalling.summary()
            ),
            (Verdict::Never, ..) => {
                let sampled = format!(", of the {} tried,", found.tried.len());
                let sampled = if found.is_exhaustive { "" } else { &sampled };
                format!(
                    "No value of {key} from {low} to {high}{sampled} gives {team} {goal}: the nearest is {at}, with {score}."
                )
            }
            _ => format!(
                "{key}={at} comes nearest to {goal} for {team}, and just misses it, with {score}."
            ),
        }
    }
}

fn stall_note(verdict: Verdict, stalling: Option<&Stalling>) -> Option<String> {
    let stalling = stalling?;
    Some(match verdict {
        Verdict::Stalls => stalling.why.clone(),
        _ => format!("{} at that value. {}", stalling.summary(), stalling.why),
    })
}

/// Three values at which the score clearly goes one way and then the other.
fn turn(question: &Question, found: &Found) -> Option<String> {
    let scores: Vec<_> = found.tried.iter().map(|(at, it)| (at, it.score(Z_OF_A_SEARCH))).collect();
    let turn_at = |middle: usize, is_peak: bool| {
        let (at, score) = scores[middle];
        let differs = |(_, other): &&(_, Estimate)| {
            if is_peak { score.is_clearly_above(other) } else { other.is_clearly_above(&score) }
        };
        let before = scores[..middle].iter().rfind(differs)?.0;
        let after = scores[middle..].iter().find(differs)?.0;
        let (way, key) = (if is_peak { "higher" } else { "lower" }, &question.tune);
        Some(format!(
            "The score does not move one way with {key}: it is {way} at {at} than at both {before} and {after}."
        ))
    };
    (0..scores.len()).find_map(|middle| turn_at(middle, true).or_else(|| turn_at(middle, false)))
}

fn other_crossings(found: &Found) -> Option<String> {
    let others = (found.crossings.iter())
        .filter(|[low, high]| !(low..=high).contains(&&found.nearest))
        .map(|[low, high]| format!("between {low} and {high}"));
    others.clone().next().map(|_| format!("It also passes the target {}.", listed(others, 5)))
}

fn flat(question: &Question, found: &Found) -> Option<String> {
    let sides = found.tried.values().map(|it| it.score(Z_OF_A_SEARCH).side_of(question.target));
    let is_flat = found.tried.len() > 1 && sides.clone().all(|side| side.is_eq());
    is_flat.then(|| {
        format!("The battles tell no value of {} that was tried from the target.", question.tune)
    })
}
