//! What `army` found. Every format shows this, and as JSON it is the file format.

use serde::{Serialize, Serializer};

use super::Plan;
use super::search::{Candidate, FINALISTS, Search};
use crate::study::lineup::NamedArmy;
use crate::study::trial::Seeds;
use crate::study::{Batch, EVEN, Estimate, Stalling};
use crate::words::{counted, listed, thousands};

/// The standard errors in each interval, for one to five of them to hold all at once in 95% of
/// searches (Bonferroni). Then the first one's holds too, although it is first by being highest.
const Z_TOGETHER: [f64; FINALISTS] = [1.959_964, 2.241_403, 2.393_980, 2.497_705, 2.575_829];

#[derive(Debug, Serialize)]
pub(crate) struct ArmyReport {
    pub(crate) scenario: String,
    pub(crate) headline: String,
    pub(crate) team: String,
    pub(crate) budget: u64,
    /// Those that it could buy, the dearest first.
    pub(crate) kinds: Vec<String>,
    /// The most units that the team's ground holds, if the budget buys more.
    pub(crate) room: Option<u32>,
    /// How many armies were tried, and whether that is all of them.
    pub(crate) tried: usize,
    pub(crate) exhaustive: bool,
    /// All that were played, to search and to check.
    pub(crate) battles: u64,
    #[serde(flatten)]
    pub(crate) seeds: Seeds,
    /// The best first.
    pub(crate) armies: Vec<Bought>,
    /// Why most battles of the first stall, if they do.
    pub(crate) stalling: Option<Stalling>,
    /// It plays the fresh seeds of the first again.
    pub(crate) command: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Bought {
    #[serde(serialize_with = "as_a_map")]
    pub(crate) units: Vec<(String, u32)>,
    pub(crate) cost: u64,
    pub(crate) score: Estimate,
    pub(crate) margin: Estimate,
    /// Whether the battles cannot tell its score from that of the first.
    pub(crate) as_good_as_best: bool,
}

fn as_a_map<S: Serializer>(units: &[(String, u32)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(units.iter().map(|(kind, count)| (kind, count)))
}

impl Bought {
    /// "8 marine and 2 tank".
    pub(crate) fn in_words(&self) -> String {
        listed(
            self.units.iter().map(|(kind, count)| format!("{} {kind}", thousands(count))),
            usize::MAX,
        )
    }
}

impl ArmyReport {
    /// The `finalists` have played the second of the batches, and the `search` the first.
    pub(super) fn new(
        plan: &Plan<'_>,
        search: &Search<'_>,
        mut finalists: Vec<Candidate>,
        [seeds, fresh]: [Batch; 2],
        file: &str,
    ) -> Self {
        let z = Z_TOGETHER[finalists.len() - 1];
        finalists.sort_by(|Candidate { trial: a, .. }, Candidate { trial: b, .. }| {
            let by_margin = b.margin().value.total_cmp(&a.margin().value);
            b.score(z).value.total_cmp(&a.score(z).value).then(by_margin)
        });
        let (best, registry) = (&finalists[0], plan.scenario.kinds());
        let name = |kind| registry.get(kind).name().to_owned();
        let bought = |Candidate { army, trial }: &Candidate| Bought {
            units: plan.army(army).into_iter().map(|(kind, count)| (name(kind), count)).collect(),
            cost: plan.shop.cost(army),
            score: trial.score(z),
            margin: trial.margin(),
            as_good_as_best: !best.trial.score(z).is_clearly_above(&trial.score(z)),
        };
        let team = plan.scenario.teams[plan.team.index()].clone();
        let army = NamedArmy::new(&team, &plan.army(&best.army), registry).as_option();
        let report = Self {
            scenario: plan.scenario.name.clone(),
            headline: String::new(),
            team,
            budget: plan.shop.budget,
            kinds: plan.kinds.iter().map(|&kind| name(kind)).collect(),
            room: Some(plan.shop.room).filter(|&room| room < u32::MAX),
            tried: search.tried.len(),
            exhaustive: search.is_exhaustive,
            battles: search.battles + finalists.iter().map(|it| it.trial.played()).sum::<u64>(),
            seeds: Seeds::new(seeds, fresh),
            armies: finalists.iter().map(bought).collect(),
            stalling: best.trial.stalling(),
            command: format!("sim batch {file} {army}{}", fresh.as_options()),
        };
        Self { headline: report.in_one_sentence(), ..report }
    }

    fn in_one_sentence(&self) -> String {
        let (best, budget, team) = (&self.armies[0], thousands(self.budget), &self.team);
        let (army, score) = (best.in_words(), best.score.as_percentage());
        let peers = match self.armies.iter().skip(1).filter(|it| it.as_good_as_best).count() {
            0 => String::new(),
            peers => format!(", but cannot be told apart from {}", counted(peers as u64, "other")),
        };
        let found = format!("the best army found is {army}, which scores {score}{peers}");
        match &self.stalling {
            Some(stalling) => {
                format!("{}: for {team} with {budget} to spend, {found}.", stalling.summary())
            }
            None if best.score.side_of(EVEN).is_lt() => {
                format!("No army was found that wins for {team} with {budget} to spend: {found}.")
            }
            None => format!("For {team} with {budget} to spend, {found}."),
        }
    }

    /// How the figures were come by, and what else should be known, a sentence or two each.
    pub(crate) fn notes(&self) -> Vec<String> {
        let (tried, kinds) = (thousands(self.tried), listed(&self.kinds, 12));
        let search = if self.exhaustive {
            format!("Every army that the budget buys was tried, {tried} in all, of {kinds}.")
        } else {
            format!(
                "There are too many armies to list, so a better one may exist. {tried} were tried, of {kinds}."
            )
        };
        let method = self.seeds.in_words(self.battles, self.armies[0].score.interval.is_some());
        let room = self.room.map(|room| {
            format!(
                "The team's ground holds only {}, which limits the armies.",
                counted(room.into(), "unit")
            )
        });
        let why = self.stalling.as_ref().map(|stalling| stalling.why.clone());
        why.into_iter().chain(room).chain([search, method]).collect()
    }
}
