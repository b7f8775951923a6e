//! Two armies against each other, on the same seeds from both sides.

use derive_more::AddAssign;
use sim_core::{KindId, Outcome, Side, TeamId};

use super::arena::Arena;
use super::intervals::{Mean, Z};
use super::outcomes::{Outcomes, why_it_stalls};
use super::player::{BattleResult, MILLION, Player};
use super::{Batch, Crew, Estimate};
use crate::story::stall::Stall;
use crate::{Error, Scenario};

/// A seed's two battles score from 0 to 4 halves.
const HALVES: i64 = 4;

/// One side of a duel.
#[derive(Clone, Debug)]
pub(super) struct Force {
    pub(super) army: Vec<(KindId, u32)>,
    /// The share of the seeds in which it has one more of its first kind.
    pub(super) spare: f64,
}

impl Force {
    pub(super) fn of(kind: KindId, count: u32) -> Self {
        Self { army: vec![(kind, count)], spare: 0.0 }
    }

    pub(super) fn army_with(&self, luck: f64) -> Vec<(KindId, u32)> {
        let mut army = self.army.clone();
        army[0].1 += u32::from(luck < self.spare);
        army
    }
}

/// From 0 up to 1. Steps of the golden ratio spread any run of seeds evenly over that range.
pub(super) fn luck_of(seed: u64) -> f64 {
    (seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 11) as f64 / (1_u64 << 53) as f64
}

/// How the battles went for the first of two forces.
#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(super) struct Record {
    pub(super) outcomes: Outcomes,
    pub(super) wins: u64,
    /// The battles in which it hurt the other.
    pub(super) hurt_the_other: u64,
    pub(super) was_hurt: u64,
    /// The two battles of a seed are not independent, so they are added into one sample.
    scores: Mean,
    margins: Mean,
}

impl Record {
    pub(super) const fn losses(&self) -> u64 {
        self.outcomes.victory.battles - self.wins
    }

    /// Whether anyone was hurt in any battle.
    pub(super) const fn has_fighting(&self) -> bool {
        self.hurt_the_other + self.was_hurt > 0
    }

    pub(super) fn score(&self) -> Estimate {
        self.scores.sample(HALVES).share(Z)
    }

    pub(super) fn margin(&self) -> Estimate {
        self.margins.margin(2 * MILLION)
    }

    /// Counts a battle, and returns its score in halves.
    fn count(&mut self, seed: u64, result: &BattleResult<'_>, own: TeamId) -> i64 {
        self.outcomes.add(seed, result.outcome);
        let is_hurt = |is_own: bool| {
            let mut cohorts = result.cohorts.iter().zip(result.counts);
            cohorts.any(|(it, counts)| (it.team == Some(own)) == is_own && counts.damage_taken > 0)
        };
        self.was_hurt += u64::from(is_hurt(true));
        self.hurt_the_other += u64::from(is_hurt(false));
        let Outcome::Victory(winner) = result.outcome else { return 1 };
        let has_won = winner == Side::Team(own);
        self.wins += u64::from(has_won);
        2 * i64::from(has_won)
    }
}

pub(super) struct Duel {
    /// For each luck from which on the armies differ, the first force in the west, and then in the
    /// east. North and east win ties, so either alone would be unfair.
    meetings: Vec<(f64, [Scenario; 2])>,
}

impl Duel {
    pub(super) fn new(
        arena: &Arena,
        roster: &Scenario,
        forces: [&Force; 2],
    ) -> Result<Self, Error> {
        let mut lucks = vec![0.0, forces[0].spare, forces[1].spare];
        lucks.sort_by(f64::total_cmp);
        lucks.dedup();
        let meeting = |luck| {
            let [a, b] = forces.map(|force| force.army_with(luck));
            Ok((luck, [arena.scenario(roster, [&a, &b])?, arena.scenario(roster, [&b, &a])?]))
        };
        Ok(Self { meetings: lucks.into_iter().map(meeting).collect::<Result<_, Error>>()? })
    }

    fn meeting_for(&self, seed: u64) -> usize {
        self.meetings.partition_point(|&(least, _)| least <= luck_of(seed)) - 1
    }

    pub(super) fn play(&self, batch: Batch, crew: &dyn Crew) -> Record {
        let hire = || {
            let sides = self.meetings.iter().map(|(_, sides)| sides.each_ref());
            let players = sides.map(|sides| sides.map(|side| Player::new(side, batch.max_frames)));
            (players.collect::<Vec<_>>(), Record::default())
        };
        let shares = batch.share(crew, hire, |(players, record), seed| {
            let (mut score, mut margin) = (0, 0);
            for (own, player) in (0..).map(TeamId).zip(&mut players[self.meeting_for(seed)]) {
                let result = player.play(seed, crew);
                score += record.count(seed, &result, own);
                margin += result.margins[own.index()];
            }
            record.scores.add(score);
            record.margins.add(margin);
        });
        let mut record = Record::default();
        shares.into_iter().for_each(|(_, share)| record += share);
        record
    }

    /// Why most of the battles of `record` stall, if they do.
    pub(super) fn stall(&self, record: &Record, max_frames: u64) -> Option<Stall> {
        let seed = record.outcomes.typical_stall()?;
        let sides = &self.meetings[self.meeting_for(seed)].1;
        sides.iter().find_map(|side| why_it_stalls(side, seed, max_frames))
    }
}
