//! A round that is under way, as a plain value.

use super::statistics::Records;
use super::{Choice, Strategy, StrategyManager};

/// What a manager knows of the round that it is playing, for a game saved in the middle of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Round {
    opponent: Option<String>,
    active: Option<Choice>,
    played: Records,
}

impl<C: ?Sized, E> StrategyManager<C, E> {
    /// The round so far. What earlier rounds taught is in the [`statistics`](Self::statistics).
    pub fn round(&self) -> Round {
        let named =
            |(&place, &record): (&usize, _)| (self.strategies[place].name().to_owned(), record);
        let played = self.this_round.iter().map(named).collect();
        Round { opponent: self.opponent.clone(), active: self.active().cloned(), played }
    }

    /// Abandons any round that it is in, and carries on with `round`. The strategy that was active
    /// is [enabled](Strategy::enable) again. One that the manager no longer has is left out.
    pub fn resume(&mut self, round: Round, context: &mut C) {
        self.abandon_round(context);
        let place_of = |name: &String| self.places.get(name).copied();
        let placed = |(name, &record)| Some((place_of(name)?, record));
        self.this_round = round.played.iter().filter_map(placed).collect();
        self.active =
            round.active.and_then(|choice| Some((place_of(&choice.picked.name)?, choice)));
        self.opponent = round.opponent;
        if let Some((place, _)) = self.active {
            Strategy::enable(self.strategies[place].as_mut(), context);
        }
    }
}
