#![doc = include_str!("../README.md")]

mod attack;
mod board;
mod body;
mod capabilities;
mod engine;
mod event;
mod ids;
mod layer;
mod manager;
mod notepad;
mod outcome;
mod state;
mod system;
mod unit;
mod vector;
mod view;

pub use attack::{AttackIntent, Hit, Impact, Power, Splash, Weapon};
pub use board::{Board, BoardSizeError};
pub use body::{Body, Profile};
pub use capabilities::{CollisionListener, Decision, Movable, Reaction, Thinkable};
pub use event::{Event, Observer};
pub use ids::{KindId, TeamId, UnitId};
pub use layer::{Layer, Layers};
pub use manager::{SimulationManager, SpawnError};
pub use notepad::{Note, Notepad, Shortlist, Thought};
pub use outcome::{Outcome, Side};
pub use state::State;
pub use system::{Arrival, BattleView, Effect, Order, System};
pub use unit::Unit;
pub use vector::{Direction, IntVector2D};
pub use view::{UnitView, WorldView};
