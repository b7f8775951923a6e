//! The owner of a battle.

mod frame;
mod judge;
mod phases;
mod queries;
mod referee;
mod right_of_way;
mod sides;
mod spawning;

use crate::engine::Engine;
use crate::{Battlefield, Ending, Observer, Outcome, System};
use frame::{Frame, Plans};
use referee::Referee;
use spawning::Arrivals;
pub use spawning::SpawnError;

/// A battle: the units, the battlefield, and the loop that plays them.
///
/// It is an ordinary owned value. Clone it to keep a snapshot, or send it to another thread.
#[derive(Clone, Debug)]
pub struct SimulationManager {
    /// It keeps the `Box<dyn Unit>`s, and finds them quickly.
    engine: Engine,
    systems: Vec<Box<dyn System>>,
    referee: Referee,
    arrivals: Arrivals,
    plans: Plans,
}

impl SimulationManager {
    /// An empty battle on a [`Board`](crate::Board) or a [`Battlefield`].
    ///
    /// # Panics
    ///
    /// If the battlefield's terrain is not the size of its board.
    pub fn new(battlefield: impl Into<Battlefield>) -> Self {
        Self {
            engine: Engine::new(battlefield.into()),
            systems: Vec::new(),
            referee: Referee::default(),
            arrivals: Arrivals::default(),
            plans: Plans::default(),
        }
    }

    /// Empties the battlefield but keeps its memory, which makes the next battle quicker to set up.
    pub fn clear(&mut self) {
        self.engine.clear();
        self.systems.clear();
        self.referee.clear();
        self.arrivals = Arrivals::default();
        self.plans.intents.clear();
    }

    /// Adds a rule that belongs to no single unit.
    pub fn add_system(&mut self, system: Box<dyn System>) {
        crate::system::install(&mut self.systems, system);
        self.referee.forget_the_past();
    }

    /// Adds a way to win.
    pub fn add_ending(&mut self, ending: Box<dyn Ending>) {
        self.referee.endings.push(ending);
    }

    /// Plays one frame, whether or not the battle is already decided.
    pub fn update(&mut self) {
        self.update_with(&mut ());
    }

    /// Plays one frame, and tells `observer` what happens.
    pub fn update_with(&mut self, observer: &mut impl Observer) {
        self.announce_arrivals(observer);

        let mut frame = Frame::begin(self, observer);
        frame.think();
        frame.move_units();
        frame.collide();
        frame.attack();
        frame.damage();
        frame.remove_dead();
        frame.end();

        self.bring_in_waves(observer);
        observer.on_frame_end();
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
        self.referee.verdict(self).or((self.frame() >= max_frames).then_some(Outcome::Timeout))
    }
}
