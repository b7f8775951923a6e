//! How units join a battle: now, or in a later wave.

use std::collections::BTreeMap;

use derive_more::{Display, Error};

use super::frame::Audience;
use crate::engine::RoomFinder;
use crate::{Arrival, Board, Body, Event, IntVector2D, Observer, SimulationManager};
use crate::{StatsError, Unit, UnitId, UnitView};

/// Why a unit could not join a battle.
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
pub enum SpawnError {
    /// It stands outside the board.
    #[display("{tile} is off the {board} board")]
    OffBoard {
        /// Where it stands.
        tile: IntVector2D,
        /// The board.
        board: Board,
    },
    /// It stands on terrain that it cannot enter.
    #[display("the terrain on {tile} does not let it in")]
    Impassable {
        /// Where it stands.
        tile: IntVector2D,
    },
    /// Units do not stack, and another is there.
    #[display("{tile} is occupied")]
    Occupied {
        /// Where it stands.
        tile: IntVector2D,
    },
    /// It has no HP, or more than its maximum.
    #[display("a starting HP of {hp} is not from 1 to {max_hp}")]
    BadHp {
        /// The HP it has.
        hp: u32,
        /// Its maximum.
        max_hp: u32,
    },
    /// Its numbers do not fit each other, or the battle's frame rate.
    BadStats(StatsError),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Arrivals {
    /// Those still to come, by frame.
    waves: BTreeMap<u64, Vec<Box<dyn Unit>>>,
    /// Those who joined when no observer was listening.
    unannounced: Vec<UnitView>,
}

impl SimulationManager {
    /// Adds a unit, before the first frame or between two.
    pub fn spawn(&mut self, unit: Box<dyn Unit>) -> Result<UnitId, SpawnError> {
        let UnitView { position: tile, layer, hidden, .. } = self.check_body(unit.body())?;
        if !hidden && !self.is_free(tile, layer) {
            return Err(SpawnError::Occupied { tile });
        }
        Ok(self.admit(unit))
    }

    /// Adds a unit at the end of `frame`, or of the next one if that is past. If its tile is taken
    /// by then, it gets the nearest free one. Ids go by frame, and then by the order of the calls.
    pub fn schedule(&mut self, frame: u64, unit: Box<dyn Unit>) -> Result<(), SpawnError> {
        let view = self.check_body(unit.body())?;
        self.referee.sides.expect(&view, 1);
        self.arrivals.waves.entry(frame).or_default().push(unit);
        Ok(())
    }

    /// The units that are still to come, each with its frame, in the order of their arrival.
    pub fn expected(&self) -> impl Iterator<Item = (u64, &Body)> {
        let waves = self.arrivals.waves.iter();
        waves.flat_map(|(&frame, units)| units.iter().map(move |unit| (frame, unit.body())))
    }

    fn check_body(&mut self, body: &Body) -> Result<UnitView, SpawnError> {
        let (UnitView { position: tile, hp, max_hp, layer, .. }, board) = (body.view, self.board());
        if !board.contains(tile) {
            return Err(SpawnError::OffBoard { tile, board });
        }
        if !self.battlefield().admits(tile, layer) {
            return Err(SpawnError::Impassable { tile });
        }
        if hp == 0 || hp > max_hp {
            return Err(SpawnError::BadHp { hp, max_hp });
        }
        self.engine.learn_kind(body).map_err(SpawnError::BadStats)?;
        Ok(body.view)
    }

    fn admit(&mut self, unit: Box<dyn Unit>) -> UnitId {
        let mut arrival = Arrival {
            systems: &mut self.systems,
            intents: &self.plans.intents,
            frames_per_second: self.engine.battlefield().frames_per_second,
        };
        let view = self.engine.add(unit, &mut arrival);
        self.referee.sides.join(&view);
        self.referee.forget_the_past();
        if self.frame() > 0 {
            self.arrivals.unannounced.push(view);
        }
        view.id
    }

    /// Spawns those whose frame has ended. One that finds the whole board full waits.
    pub(super) fn bring_in_waves(&mut self, observer: &mut impl Observer) {
        let now = self.frame();
        if self.arrivals.waves.first_key_value().is_none_or(|(&frame, _)| frame > now) {
            return;
        }
        let later = self.arrivals.waves.split_off(&(now + 1));
        let due = std::mem::replace(&mut self.arrivals.waves, later);
        let mut rooms = RoomFinder::default();
        for mut unit in due.into_values().flatten() {
            let view = unit.body().view;
            if let Some(tile) = rooms.nearest(&self.engine, &view) {
                unit.body_mut().start_on(tile);
                self.referee.sides.expect(&view, -1);
                self.admit(unit);
            } else {
                self.arrivals.waves.entry(now).or_default().push(unit);
            }
        }
        self.announce_arrivals(observer);
    }

    pub(super) fn announce_arrivals(&mut self, observer: &mut impl Observer) {
        let mut audience = Audience { systems: &mut self.systems, observer };
        self.arrivals.unannounced.drain(..).for_each(|unit| audience.hears(Event::Spawned(unit)));
    }
}
