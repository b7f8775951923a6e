//! Running one strategy at a time, and keeping score.

use std::collections::BTreeMap;
use std::{fmt, mem};

use derive_more::{Display, Error};

use super::{Choice, Record, RoundResult, Standing, Statistics, Strategy};

/// Picks a [`Strategy`] by its record, runs it, and learns from how the round ends.
///
/// Each frame, call [`execute`](Self::execute), then [`notify`](Self::notify) and
/// [`record_damage`](Self::record_damage) for what followed. Finish with
/// [`end_round`](Self::end_round). [`Reason`](super::Reason) says how it picks.
pub struct StrategyManager<C: ?Sized, E = ()> {
    pub(super) strategies: Vec<Box<dyn Strategy<C, E>>>,
    /// Each strategy's place in `strategies`, by name.
    pub(super) places: BTreeMap<String, usize>,
    statistics: Statistics,
    pub(super) opponent: Option<String>,
    /// The active strategy's place, and why it was picked.
    pub(super) active: Option<(usize, Choice)>,
    /// The frames and damage of those that have played in this round, by place.
    pub(super) this_round: BTreeMap<usize, Record>,
}

/// Two strategies have one name, and would share one record.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("there is already a strategy named `{name}`: each needs a name of its own")]
pub struct DuplicateName {
    /// That name.
    pub name: String,
}

impl<C: ?Sized, E> StrategyManager<C, E> {
    /// A manager with no strategies, which has learned nothing.
    pub fn new() -> Self {
        Self {
            strategies: Vec::new(),
            places: BTreeMap::new(),
            statistics: Statistics::default(),
            opponent: None,
            active: None,
            this_round: BTreeMap::new(),
        }
    }

    /// Adds a strategy, unless its name is taken.
    pub fn with(mut self, strategy: impl Strategy<C, E> + 'static) -> Result<Self, DuplicateName> {
        let name = strategy.name();
        if self.places.insert(name.to_owned(), self.strategies.len()).is_some() {
            return Err(DuplicateName { name: name.to_owned() });
        }
        self.strategies.push(Box::new(strategy));
        Ok(self)
    }

    /// Replaces what it has learned with `statistics`, such as those of an earlier game.
    #[must_use]
    pub fn with_statistics(self, statistics: Statistics) -> Self {
        Self { statistics, ..self }
    }

    /// What it has learned from the rounds that have ended.
    pub const fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Makes it pick by the records against `opponent` alone, or by the overall ones for `None`.
    ///
    /// Call it between rounds. In mid-round the active strategy carries on, and the whole round
    /// counts against the opponent that was named last.
    pub fn set_opponent(&mut self, opponent: Option<&str>) {
        self.opponent = opponent.map(str::to_owned);
    }

    /// What it would pick now, or `None` if no strategy is valid. Asking changes nothing.
    pub fn choose(&self, context: &C) -> Option<Choice> {
        let valid = self.strategies.iter().filter(|strategy| strategy.is_valid(context));
        let standings = valid.map(|strategy| Standing {
            name: strategy.name().to_owned(),
            record: self.statistics.record(strategy.name(), self.opponent.as_deref()),
        });
        Choice::among(standings.collect())
    }

    /// The active strategy, and why it was picked.
    pub fn active(&self) -> Option<&Choice> {
        self.active.as_ref().map(|(_, choice)| choice)
    }

    /// Plays one frame, and says why that strategy played it. With none valid, nothing is played.
    ///
    /// It picks at the start of a round, and again only when the active strategy stops being valid.
    pub fn execute(&mut self, context: &mut C) -> Option<&Choice> {
        if !self.active_strategy().is_some_and(|strategy| strategy.is_valid(context)) {
            self.disable_active(context);
            let choice = self.choose(context)?;
            self.active = Some((*self.places.get(&choice.picked.name)?, choice));
            self.active_strategy()?.enable(context);
        }
        self.active_strategy()?.execute(context);
        self.charge_active(Record { frames: 1, ..Record::default() });
        self.active()
    }

    /// Passes `event` to the active strategy, if there is one and it subscribes to it.
    pub fn notify(&mut self, event: &E, context: &mut C) {
        if let Some(strategy) = self.active_strategy().filter(|active| active.subscribes_to(event))
        {
            strategy.hear(event, context);
        }
    }

    /// Counts `damage` against the active strategy. With none active, it counts against no one.
    pub fn record_damage(&mut self, damage: u32) {
        self.charge_active(Record { damage: damage.into(), ..Record::default() });
    }

    /// Disables the active strategy, and adds the round to the statistics.
    ///
    /// Every strategy that played in the round shares its result. Were it only the last, one for
    /// crowds could never win, as it always hands over before the last opponent falls.
    pub fn end_round(&mut self, result: RoundResult, context: &mut C) {
        self.disable_active(context);
        for (place, mut record) in mem::take(&mut self.this_round) {
            record.add(Record::one_round(result));
            self.statistics.add(self.strategies[place].name(), self.opponent.as_deref(), record);
        }
    }

    /// Disables the active strategy and forgets the round, as when a player quits in the middle.
    pub fn abandon_round(&mut self, context: &mut C) {
        self.disable_active(context);
        self.this_round.clear();
    }

    fn active_strategy(&mut self) -> Option<&mut Box<dyn Strategy<C, E>>> {
        self.active.as_ref().map(|&(place, _)| &mut self.strategies[place])
    }

    fn charge_active(&mut self, more: Record) {
        if let Some((place, _)) = self.active {
            self.this_round.entry(place).or_default().add(more);
        }
    }

    fn disable_active(&mut self, context: &mut C) {
        if let Some((place, _)) = self.active.take() {
            self.strategies[place].disable(context);
        }
    }
}

// Deriving these three would demand that `C` and `E` have the trait too.

impl<C: ?Sized, E> Clone for StrategyManager<C, E> {
    fn clone(&self) -> Self {
        Self {
            strategies: self.strategies.clone(),
            places: self.places.clone(),
            statistics: self.statistics.clone(),
            opponent: self.opponent.clone(),
            active: self.active.clone(),
            this_round: self.this_round.clone(),
        }
    }
}

impl<C: ?Sized, E> Default for StrategyManager<C, E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: ?Sized, E> fmt::Debug for StrategyManager<C, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StrategyManager")
            .field("strategies", &self.places.keys())
            .field("opponent", &self.opponent)
            .field("active", &self.active())
            .finish_non_exhaustive()
    }
}
