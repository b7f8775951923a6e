//! What a unit chooses to do, and why it may not get to.

use derive_more::Display;

use crate::{IntVector2D, UnitId};

/// The one thing that a unit wants to do in a frame. The manager checks it, and carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Attack this tile.
    Attack(IntVector2D),
    /// Attack this enemy, wherever it moves to in this frame.
    ///
    /// Enemies of one kind with the same HP on one tile look alike, so among those the manager
    /// makes the choice, in a way that spawn order has no part in.
    AttackUnit(UnitId),
    /// Take a step on a cheapest way to this tile.
    MoveTowards(IntVector2D),
    /// The same, by ways inside its vision only. In a crowd, any tile that has this one in reach
    /// will do.
    Chase(IntVector2D),
    /// Spend the frame going into the mode with this name.
    ChangeMode(&'static str),
    /// Cast a spell on a tile. What it does is up to a [`System`](crate::System).
    Cast {
        /// The spell's name.
        spell: &'static str,
        /// Where it lands.
        tile: IntVector2D,
    },
    /// Do nothing.
    Wait,
}

impl Decision {
    /// Where it wants to walk, if it does.
    pub const fn goal(self) -> Option<IntVector2D> {
        match self {
            Self::MoveTowards(goal) | Self::Chase(goal) => Some(goal),
            _ => None,
        }
    }
}

/// Why a [`Decision`] was not carried out.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Refusal {
    /// It is not [`Movable`](crate::Movable), or its speed is 0.
    #[display("it cannot move")]
    CannotMove,
    /// Its rest since its last step is not over.
    #[display("it is resting")]
    Resting,
    /// The terrain or the edge of the board stops it.
    #[display("there is no way there")]
    NoWay,
    /// A unit stands in its way, and it has no way round.
    #[display("unit {by} is in its way")]
    Blocked {
        /// That unit.
        by: UnitId,
    },
    /// A unit with the right of way stepped onto the tile that it chose.
    #[display("unit {by} took the tile")]
    Taken {
        /// That unit.
        by: UnitId,
    },
    /// Its stats have no weapon.
    #[display("it has no weapon")]
    Unarmed,
    /// Its reload is not over.
    #[display("it is reloading")]
    Reloading,
    /// The target is outside its attack area, or on a layer that its weapon does not hurt.
    #[display("the target is out of its reach")]
    OutOfReach,
    /// The target is behind a wall, or is not an enemy that it can see.
    #[display("the target is out of its sight")]
    OutOfSight,
    /// No [`System`](crate::System) of the battle would carry out the spell.
    #[display("no system carries out that spell")]
    NoSystem,
}
