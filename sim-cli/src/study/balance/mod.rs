//! The value of a key that gives a team the score that is asked for.

mod answer;
mod question;
mod report;
mod search;

use std::str::FromStr;

use super::crew::each;
use super::lineup::{Lineup, team_named};
use super::trial::{Seeds, Trial, check_effort, effort};
use super::variants::{Variants, axis};
use super::{Batch, Crew};
use crate::scenario::{Choice, Decimal, Draft, Vary};
use crate::words::shell_word;
use crate::{Error, Scenario};
pub(crate) use answer::{Answer, Verdict};
pub(crate) use question::Question;
pub(crate) use report::{Balance, BalanceCurve};
use search::{Range, Search};

/// A search and its check usually take about this many times `--battles`.
const USUAL_BATCHES: u64 = 5;

/// One `NAME.KEY=LOW..HIGH`.
#[derive(Clone, Debug)]
pub(crate) struct Tune {
    key: String,
    ends: [Decimal; 2],
}

impl FromStr for Tune {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('=').and_then(|(key, range)| Some((key, range.split_once("..")?)));
        let (key, (low, high)) =
            parts.ok_or("write NAME.KEY=LOW..HIGH, such as sniper.power=1..100")?;
        let [low, high] = [low, high.trim_start_matches('=')].map(|end| {
            end.trim()
                .parse::<Decimal>()
                .map_err(|_| format!("`{end}` is not a number with at most three decimals"))
        });
        let (low, high) = (low?, high?);
        if low > high {
            return Err(format!("the range {low}..{high} is empty; put the lower number first"));
        }
        Ok(Self { key: key.trim().to_owned(), ends: [low, high] })
    }
}

/// A search of which both ends are known to be playable, in every setting.
pub(crate) struct Plan<'a> {
    /// The last key is the one that is tuned, and its two values are the ends.
    variants: Variants<'a>,
    /// The key along which to draw the answers.
    axis: usize,
    range: Range,
    team: String,
    target: f64,
    /// At the low end of the first setting.
    pub(crate) first: Scenario,
}

impl<'a> Plan<'a> {
    /// The `target` is from 0 to 1.
    pub(crate) fn new(
        draft: &'a Draft,
        (tune, target): (&Tune, f64),
        varied: &[Vary],
        lineup: Lineup,
        team: Option<&str>,
    ) -> Result<Self, Error> {
        let step = draft.knob(&tune.key)?.scale().step().ok_or_else(|| {
            Error::new(format!("{} is not a number, so it cannot be tuned", tune.key))
                .help("compare words with `sim batch --vary`")
        })?;
        let ends = Vary { key: tune.key.clone(), values: tune.ends.map(Choice::Number).to_vec() };
        let variants = Variants::new(draft, &[varied, &[ends]].concat(), lineup)?;
        let team = variants.team(team, varied.len())?.ok_or_else(|| {
            Error::new("there are no teams, so there is no score to balance")
                .help("give the groups a `team`")
        })?;
        let first = variants.scenario(&variants.grid.settings[0])?;
        let range = Range { ends: tune.ends, step };
        Ok(Self { variants, axis: axis(varied), range, team, target, first })
    }

    /// Refuses a search that would take too long, if each value in doubt may have this `batch`.
    fn check(&self, batch: Batch) -> Result<(), Error> {
        let units = self.variants.scenarios().map(|scenario| Ok(scenario?.units()));
        let units = units.collect::<Result<Vec<_>, Error>>()?;
        // The far end of a range is soon settled, however many units it has.
        let of_a_setting = |ends: &[u64]| {
            effort(USUAL_BATCHES * batch.battles, ends[0].min(ends[1]))
                + effort(64, ends[0].max(ends[1]))
        };
        let remedy = "lower --battles, narrow the range, or use fewer units or settings";
        check_effort(units.chunks(2).map(of_a_setting).sum(), remedy)
    }

    /// The answer when nothing is varied. `file` is how a command line names the scenario.
    pub(crate) fn solve(
        &self,
        batch: Batch,
        file: &str,
        crew: &dyn Crew,
    ) -> Result<Balance, Error> {
        let BalanceCurve { question, mut rows, .. } = self.solve_each(batch, file, crew)?;
        Ok(Balance { question, answer: rows.remove(0) })
    }

    /// The answer for each setting.
    pub(crate) fn solve_each(
        &self,
        batch: Batch,
        file: &str,
        crew: &dyn Crew,
    ) -> Result<BalanceCurve, Error> {
        self.check(batch)?;
        let (fresh, mut vary) = (batch.following()?, self.variants.keys());
        let question = Question {
            scenario: self.first.name.clone(),
            tune: vary.pop().unwrap_or_default(),
            range: self.range.ends,
            team: self.team.clone(),
            target: self.target,
            seeds: Seeds::new(batch, fresh),
        };
        let settings = self.variants.grid.settings.iter().step_by(2).map(|it| &it[..vary.len()]);
        crew.expect(USUAL_BATCHES * batch.battles * settings.len() as u64);
        let answers = each(crew, settings, |setting| {
            let with = |value| [setting, &[Choice::Number(value)]].concat();
            let trial = |value| {
                let scenario = self.variants.scenario(&with(value))?;
                let team = team_named(&scenario, &self.team)?;
                Ok(Trial::new(scenario, team, batch))
            };
            let found = Search::new(&trial, self.range, self.target, crew).run()?;
            let (changes, team) =
                (self.variants.as_options(&with(found.nearest)), shell_word(&self.team));
            let command = format!("sim batch {file}{changes} --team {team}{}", fresh.as_options());
            Ok(Answer::new(&question, setting.to_vec(), &found, fresh, command, crew))
        });
        let rows = answers.into_iter().collect::<Result<_, Error>>()?;
        Ok(BalanceCurve::new(question, vary, self.axis, rows))
    }
}
