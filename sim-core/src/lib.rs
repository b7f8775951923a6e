#![cfg_attr(feature = "engine", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "engine"),
    doc = "The plain values of a grid battle: tiles, layers, ids."
)]

mod area;
mod ids;
mod layer;
mod unit_view;
mod vector;

pub use area::{AreaError, AttackArea};
pub use ids::{GroupId, KindId, TeamId, UnitId};
pub use layer::{Layer, Layers};
pub use unit_view::UnitView;
pub use vector::{Direction, IntVector2D};

// The rest is the battle engine, which a game that takes only `sim-ai` does not compile.
#[cfg(feature = "engine")]
mod attack;
#[cfg(feature = "engine")]
mod battlefield;
#[cfg(feature = "engine")]
mod board;
#[cfg(feature = "engine")]
mod body;
#[cfg(feature = "engine")]
mod capabilities;
#[cfg(feature = "engine")]
mod decision;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "engine")]
mod event;
#[cfg(feature = "engine")]
mod hit;
#[cfg(feature = "engine")]
mod manager;
#[cfg(feature = "engine")]
mod notepad;
#[cfg(feature = "engine")]
mod outcome;
#[cfg(feature = "engine")]
mod state;
#[cfg(feature = "engine")]
mod stats;
#[cfg(feature = "engine")]
mod system;
#[cfg(feature = "engine")]
mod terrain;
#[cfg(feature = "engine")]
mod time;
#[cfg(feature = "engine")]
mod unit;
#[cfg(feature = "engine")]
mod view;

#[cfg(feature = "engine")]
pub use {
    attack::{Aim, AttackIntent, Power, Splash, Weapon},
    battlefield::Battlefield,
    board::{Board, BoardSizeError},
    body::Body,
    capabilities::{CollisionListener, Movable, Reaction, Thinkable},
    decision::{Decision, Refusal},
    event::{Event, Observer},
    hit::{Hit, Impact},
    manager::{SimulationManager, SpawnError},
    notepad::{Note, Notepad, Shortlist, Thought},
    outcome::{Ending, Outcome, Side},
    state::SaveState,
    stats::{Stats, StatsError},
    system::{Arrival, BattleView, Effect, LastingEffect, Order, System},
    terrain::{Ground, Terrain, Trip},
    time::{Countdowns, DecimalError, Thousandths},
    unit::Unit,
    view::WorldView,
};
