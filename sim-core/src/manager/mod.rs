//! The owner of a battle.

mod asking;
mod phases;
mod referee;
mod sides;
mod worksheet;

use derive_more::{Display, Error};

use crate::engine::{Roster, World};
use crate::{Arrival, Board, IntVector2D, Observer, Outcome, System, Unit, UnitId, UnitView};
use referee::Referee;
use worksheet::Worksheet;

const CHANGED_BODY: &str = "a unit has changed its own body, which only the manager may do";

/// A battle: the units, the board, and the loop that plays them.
///
/// It is an ordinary owned value. Clone it to keep a snapshot, or send it to another thread.
#[derive(Clone, Debug)]
pub struct SimulationManager {
    roster: Roster,
    world: World,
    systems: Vec<Box<dyn System>>,
    referee: Referee,
    worksheet: Worksheet,
    frame: u64,
    length: u64,
}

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
    /// It has no HP, or more than its maximum.
    #[display("a starting HP of {hp} is not from 1 to {max_hp}")]
    BadHp {
        /// The HP it has.
        hp: u32,
        /// Its maximum.
        max_hp: u32,
    },
}

impl SimulationManager {
    /// An empty battle on `board`.
    pub fn new(board: Board) -> Self {
        Self {
            roster: Roster::default(),
            world: World::new(board),
            systems: Vec::new(),
            referee: Referee::default(),
            worksheet: Worksheet::default(),
            frame: 0,
            length: 0,
        }
    }

    /// Empties the battle but keeps its memory, which makes the next one quicker to set up.
    pub fn clear(&mut self) {
        self.roster.clear();
        self.world.clear();
        self.systems.clear();
        self.referee.clear();
        self.worksheet.intents.clear();
        (self.frame, self.length) = (0, 0);
    }

    /// Adds a unit, before the first frame or between two.
    pub fn spawn(&mut self, mut unit: Box<dyn Unit>) -> Result<UnitId, SpawnError> {
        let (id, board) = (UnitId(self.roster.spawned()), self.board());
        let body = unit.body_mut();
        let UnitView { position: tile, hp, max_hp, .. } = body.view;
        if !board.contains(tile) {
            return Err(SpawnError::OffBoard { tile, board });
        }
        if hp == 0 || hp > max_hp {
            return Err(SpawnError::BadHp { hp, max_hp });
        }
        body.view.id = id;
        let view = body.view;
        self.referee.on_spawn(&view);
        unit.on_spawn(&mut Arrival {
            systems: &mut self.systems,
            intents: &self.worksheet.intents,
        });
        debug_assert_eq!(unit.body().view, view, "{CHANGED_BODY}");
        self.roster.add(unit);
        Ok(id)
    }

    /// Plays one frame, whether or not the battle is already decided.
    pub fn update(&mut self) {
        self.update_with(&mut ());
    }

    /// Plays one frame, and tells `observer` what happens.
    pub fn update_with(&mut self, observer: &mut impl Observer) {
        self.begin_frame();
        self.think(observer);
        self.move_units(observer);
        self.collide(observer);
        self.attack(observer);
        self.damage(observer);
        self.remove_dead(observer);
        self.end_frame(observer);
    }

    /// Plays until the battle is decided or `max_frames` have been played in all.
    pub fn play(&mut self, max_frames: u64, observer: &mut impl Observer) -> Outcome {
        loop {
            match self.outcome(max_frames) {
                Some(outcome) => return outcome,
                None => self.update_with(observer),
            }
        }
    }

    /// How the battle has ended, if it has, under a limit of `max_frames`.
    pub fn outcome(&self, max_frames: u64) -> Option<Outcome> {
        let verdict = self.referee.verdict(self.units());
        verdict.or((self.frame >= max_frames).then_some(Outcome::Timeout))
    }

    /// The living units, in spawn order.
    pub fn units(&self) -> impl Iterator<Item = &UnitView> {
        (0..self.roster.spawned()).filter_map(|id| self.unit(UnitId(id)))
    }

    /// The unit with this id, if it is alive.
    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        let newcomer = || Some(self.roster.newcomer(id)?.body().view());
        self.world.living_view(id).or_else(newcomer)
    }

    /// A living unit's own state in a few words. See [`Unit::status`].
    pub fn status(&self, id: UnitId) -> Option<String> {
        let in_play = self.world.living_slot(id).map(|slot| self.roster.unit(slot));
        in_play.or(self.roster.newcomer(id))?.status()
    }

    /// Ends the battle and gives one unit back, living or dead, with all that it remembers.
    /// Its author can turn it into its own type again through [`Any`](std::any::Any).
    pub fn into_unit(self, id: UnitId) -> Option<Box<dyn Unit>> {
        self.roster.into_unit(id)
    }

    /// How many units have been spawned, living or dead.
    pub fn spawned(&self) -> u32 {
        self.roster.spawned()
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.world.board()
    }

    /// How many frames have been played.
    pub const fn frame(&self) -> u64 {
        self.frame
    }

    /// The battle's length: the last frame in which any HP changed.
    pub const fn length(&self) -> u64 {
        self.length
    }
}
