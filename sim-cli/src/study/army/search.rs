//! Finds the few best armies. All play the same seeds, and the better one does, the more it plays.

use std::collections::BTreeSet;

use super::shop::{Purchase, Shop};
use crate::scenario::Dice;
use crate::study::Crew;
use crate::study::crew::each;
use crate::study::intervals::Z_OF_A_SEARCH;
use crate::study::trial::Trial;

/// With more armies than this, they are bred instead of listed.
const MOST_LISTED: usize = 1000;
pub(super) const FINALISTS: usize = 5;
/// The battles that each army has had by the end of a round, and how many go on from it.
const ROUNDS: [(u64, usize); 5] = [(6, 240), (20, 72), (60, 24), (150, 10), (SEEDS, FINALISTS)];
/// The most battles that one army is given.
pub(super) const SEEDS: u64 = 300;
/// About how many battles a search takes at most.
pub(super) const BATTLES: u64 = 16_000;

const FOUNDERS: usize = 120;
const GENERATIONS: usize = 16;
const PARENTS: usize = 8;
const CHILDREN: usize = 48;
/// The battles of a new army, and of one that looks fit to be a parent.
const FIRST_BATTLES: u64 = 6;
const PARENTS_BATTLES: u64 = 24;

pub(super) struct Candidate {
    pub(super) army: Purchase,
    pub(super) trial: Trial,
}

pub(super) struct Search<'a> {
    shop: &'a Shop,
    /// `None` if the army cannot be fielded.
    trial_of: &'a (dyn Fn(&[u32]) -> Option<Trial> + Sync),
    crew: &'a dyn Crew,
    /// Those still in the race, the best first.
    pub(super) field: Vec<Candidate>,
    pub(super) tried: BTreeSet<Purchase>,
    pub(super) is_exhaustive: bool,
    pub(super) battles: u64,
}

impl<'a> Search<'a> {
    pub(super) fn run(
        shop: &'a Shop,
        trial_of: &'a (dyn Fn(&[u32]) -> Option<Trial> + Sync),
        seed: u64,
        crew: &'a dyn Crew,
    ) -> Self {
        let (all, field, tried) = (shop.list(MOST_LISTED), Vec::new(), BTreeSet::new());
        let mut search =
            Self { shop, trial_of, crew, field, tried, is_exhaustive: all.is_some(), battles: 0 };
        match all {
            Some(all) => search.enter(all),
            None => search.breed(&mut Dice::new(seed, u64::MAX)),
        }
        search.race();
        search
    }

    fn enter(&mut self, armies: Vec<Purchase>) {
        for army in armies {
            if self.tried.insert(army.clone()) {
                self.field.extend((self.trial_of)(&army).map(|trial| Candidate { army, trial }));
            }
        }
    }

    /// Brings the first `count` of the field up to this many `battles`, and ranks them all.
    fn play(&mut self, count: usize, battles: u64) {
        let played =
            each(self.crew, self.field.iter_mut().take(count), |Candidate { trial, .. }| {
                let before = trial.played();
                trial.play_up_to(battles, self.crew);
                trial.played() - before
            });
        self.battles += played.iter().sum::<u64>();
        // In a few battles the margin says more than the score. In many it only breaks ties.
        let weight = 2.0 / (battles as f64).sqrt();
        let merit = |it: &Candidate| it.trial.score(0.0).value + weight * it.trial.margin().value;
        self.field.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    }

    fn breed(&mut self, dice: &mut Dice) {
        let shop = self.shop;
        self.enter((0..shop.costs.len()).map(|kind| shop.mostly(kind, dice)).collect());
        self.enter((0..FOUNDERS).map(|_| shop.at_random(dice)).collect());
        for _ in 0..GENERATIONS {
            self.play(usize::MAX, FIRST_BATTLES);
            self.play(2 * PARENTS, PARENTS_BATTLES);
            let proven = self
                .field
                .iter()
                .filter(|it| it.trial.played() >= PARENTS_BATTLES || it.trial.is_spent());
            let parents: Vec<_> = proven.take(PARENTS).map(|it| &it.army[..]).collect();
            if parents.is_empty() {
                return;
            }
            let child = |turn: usize| match turn % 4 {
                0 => shop.blended([dice.one_of(&parents), dice.one_of(&parents)], dice),
                _ => shop.traded(dice.one_of(&parents), dice),
            };
            let is_new = |army: &Purchase| !self.tried.contains(army);
            let children = (0..10 * CHILDREN).map(child).filter(is_new).take(CHILDREN).collect();
            self.enter(children);
        }
    }

    fn race(&mut self) {
        for (battles, survivors) in ROUNDS {
            if self.field.len() <= FINALISTS {
                return;
            }
            self.play(usize::MAX, battles);
            self.field.truncate(survivors);
            // One that is clearly worse than the last of the finalists is out of doubt.
            let bar = self.field[FINALISTS - 1].trial.score(Z_OF_A_SEARCH);
            let mut others = self.field.split_off(FINALISTS);
            others.retain(|it| !bar.is_clearly_above(&it.trial.score(Z_OF_A_SEARCH)));
            self.field.extend(others);
        }
    }
}
