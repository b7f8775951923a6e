//! What a team should buy against the rest of a scenario.

mod report;
mod search;
mod shop;

use std::cmp::Reverse;

use sim_core::{KindId, TeamId};

use super::crew::each;
use super::lineup::{cost_of, team_named};
use super::trial::{Trial, check_effort, effort};
use super::{Batch, Crew};
use crate::scenario::limits;
use crate::words::thousands;
use crate::{Error, Scenario};
pub(crate) use report::{ArmyReport, Bought};
use search::{Candidate, FINALISTS, Search};
use shop::Shop;

pub(crate) struct Plan<'a> {
    scenario: &'a Scenario,
    team: TeamId,
    /// In the order of the shop's costs.
    kinds: Vec<KindId>,
    shop: Shop,
}

impl<'a> Plan<'a> {
    /// It may buy the `kinds`, each of which must have a cost.
    pub(crate) fn new(
        scenario: &'a Scenario,
        team: &str,
        kinds: &[KindId],
        budget: u64,
    ) -> Result<Self, Error> {
        let team = team_named(scenario, team)?;
        if scenario.groups.iter().all(|group| group.team == Some(team) || group.count == 0) {
            return Err(Error::new(format!("team {} has no enemy", scenario.team_name(team)))
                .help("add the groups that it is to fight"));
        }
        let priced =
            kinds.iter().map(|&kind| Ok((kind, u64::from(cost_of(&scenario.kinds, kind)?))));
        let mut wares = priced.collect::<Result<Vec<_>, Error>>()?;
        wares.sort_by_key(|&(_, cost)| Reverse(cost));
        if let Some(&(kind, cost)) = wares.last().filter(|&&(_, cost)| cost > budget) {
            let (budget, name) = (thousands(budget), scenario.kinds.get(kind).name());
            return Err(Error::new(format!("a budget of {budget} buys nothing"))
                .help(format!("the cheapest kind is `{name}`, at {}", thousands(cost))));
        }
        wares.retain(|&(_, cost)| cost <= budget);

        // A kind that cannot stand on the team's ground is left out, unless none can.
        let fits = |kind, count| scenario.with_army(team, &[(kind, count)]).map(drop);
        if wares.iter().all(|&(kind, _)| fits(kind, 1).is_err()) {
            wares.iter().try_for_each(|&(kind, _)| fits(kind, 1))?;
        }
        wares.retain(|&(kind, _)| fits(kind, 1).is_ok());
        let room_for = |&(kind, cost): &(KindId, u64)| {
            let affordable = (budget / cost).min(limits::UNITS.into()) as u32;
            let fitting = most_that(affordable, |count| fits(kind, count).is_ok());
            (fitting < affordable).then_some(fitting)
        };
        let room = wares.iter().filter_map(room_for).min().unwrap_or(u32::MAX);
        let (kinds, costs) = wares.into_iter().unzip();
        Ok(Self { scenario, team, kinds, shop: Shop { costs, budget, room } })
    }

    /// Searches on the first seeds of `batch`, and measures the best on as many as it has, after
    /// those. `file` is how a command line names the scenario.
    pub(crate) fn solve(
        &self,
        batch: Batch,
        file: &str,
        crew: &dyn Crew,
    ) -> Result<ArmyReport, Error> {
        let both = Batch::new(batch.seed, search::SEEDS + batch.battles)?
            .with_max_frames(batch.max_frames);
        let (seeds, fresh) = (both.part(0..search::SEEDS), both.part(search::SEEDS..u64::MAX));
        let battles = search::BATTLES + FINALISTS as u64 * fresh.battles;
        let largest = self.shop.costs.last().map_or(0, |cheapest| self.shop.budget / cheapest);
        let units = self.scenario.units() + largest.min(self.shop.room.into());
        check_effort(effort(battles, units), "lower --budget or --battles, or use fewer enemies")?;
        crew.expect(battles);

        let trial_of = |army: &[u32]| {
            let scenario = self.scenario.with_army(self.team, &self.army(army)).ok()?;
            Some(Trial::new(scenario, self.team, seeds))
        };
        let search = Search::run(&self.shop, &trial_of, batch.seed, crew);
        let finalists = each(crew, search.field.iter(), |Candidate { army, trial }| Candidate {
            army: army.clone(),
            trial: trial.again(fresh, crew),
        });
        if finalists.is_empty() {
            return Err(Error::new("no army that the budget buys fits on the team's ground")
                .help("give its groups a larger `area`, or lower --budget"));
        }
        Ok(ArmyReport::new(self, &search, finalists, [seeds, fresh], file))
    }

    /// The kinds that a purchase has any of, and how many.
    fn army(&self, purchase: &[u32]) -> Vec<(KindId, u32)> {
        let units = self.kinds.iter().copied().zip(purchase.iter().copied());
        units.filter(|&(_, count)| count > 0).collect()
    }
}

/// The highest count up to `most` that `fits`, if 1 does and all below it do.
fn most_that(most: u32, fits: impl Fn(u32) -> bool) -> u32 {
    let (mut fitting, mut too_many) = (1, most + 1);
    while too_many - fitting > 1 {
        let middle = fitting.midpoint(too_many);
        *if fits(middle) { &mut fitting } else { &mut too_many } = middle;
    }
    fitting
}
