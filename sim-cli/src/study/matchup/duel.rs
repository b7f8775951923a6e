//! Two kinds against each other, on the same seeds from both sides.

use std::sync::Arc;

use derive_more::AddAssign;
use serde::Serialize;
use sim_core::{KindId, Outcome, Side, TeamId};
use sim_units::Registry;

use super::arena::Arena;
use crate::cli::crew::{Crew, Seeds};
use crate::study::{Mean, Player};
use crate::{Error, Scenario};

/// How the battles went for the first of two kinds.
#[derive(Clone, Copy, Debug, Default, AddAssign, Serialize)]
pub(crate) struct Score {
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) draws: u64,
    pub(crate) stalemates: u64,
    pub(crate) timeouts: u64,
    /// The two battles of a seed are not independent, so their margins are added into one sample.
    #[serde(skip)]
    pub(crate) margins: Mean,
}

impl Score {
    /// The same battles, for the second kind.
    pub(crate) fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, margins: self.margins.negated(), ..self }
    }

    fn count(&mut self, outcome: Outcome, own_team: TeamId) {
        *match outcome {
            Outcome::Victory(side) if side == Side::Team(own_team) => &mut self.wins,
            Outcome::Victory(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
            Outcome::Stalemate { .. } => &mut self.stalemates,
            Outcome::Timeout => &mut self.timeouts,
        } += 1;
    }
}

pub(crate) struct Duel {
    pub(crate) pair: [KindId; 2],
    /// With the first kind in the west, and then in the east. North and east win ties, so either
    /// alone would be unfair.
    sides: [Scenario; 2],
}

impl Duel {
    pub(crate) fn new(
        arena: &Arena,
        kinds: &Arc<Registry>,
        [a, b]: [KindId; 2],
    ) -> Result<Self, Error> {
        Ok(Self {
            pair: [a, b],
            sides: [arena.scenario(kinds, [a, b])?, arena.scenario(kinds, [b, a])?],
        })
    }

    pub(crate) fn play(&self, crew: &Crew, seeds: Seeds, max_frames: u64) -> Score {
        let hire =
            || (self.sides.each_ref().map(|side| Player::new(side, max_frames)), Score::default());
        let shares = crew.share(seeds, hire, |(players, score), seed| {
            let mut margin = 0;
            for (own_team, player) in (0..).map(TeamId).zip(players) {
                let result = player.play(seed);
                score.count(result.outcome, own_team);
                margin += result.margins[own_team.index()];
            }
            score.margins.add(margin);
        });
        let mut score = Score::default();
        shares.into_iter().for_each(|(_, share)| score += share);
        score
    }
}
