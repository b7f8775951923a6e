//! What anyone can ask about a battle between its frames.

use crate::{Battlefield, Board, Body, Countdowns, IntVector2D, LastingEffect, Layer};
use crate::{SimulationManager, TeamId, Unit, UnitId, UnitView};

impl SimulationManager {
    /// The living units, in spawn order.
    pub fn units(&self) -> impl Iterator<Item = &UnitView> {
        (0..self.spawned()).filter_map(|id| self.unit(UnitId(id)))
    }

    /// The unit with this id, if it is alive.
    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        self.engine.living_view(id)
    }

    /// A living unit's body, with its stats and its group.
    pub fn body(&self, id: UnitId) -> Option<&Body> {
        Some(self.engine.living_unit(id)?.body())
    }

    /// A living unit's own state in a few words. See [`Unit::status`].
    pub fn status(&self, id: UnitId) -> Option<String> {
        self.engine.living_unit(id)?.status()
    }

    /// How long a living unit must still reload and rest.
    pub fn countdowns(&self, id: UnitId) -> Option<Countdowns> {
        self.engine.countdowns_of(id)
    }

    /// The effects that the battle's systems keep on a unit.
    pub fn effects_on(&self, id: UnitId) -> Vec<LastingEffect> {
        self.systems.iter().flat_map(|system| system.effects_on(id)).collect()
    }

    /// Ends the battle and gives one unit back, living or dead, with all that it remembers.
    /// Its author can turn it into its own type again through [`Any`](std::any::Any).
    pub fn into_unit(self, id: UnitId) -> Option<Box<dyn Unit>> {
        self.engine.into_unit(id)
    }

    /// How many units have been spawned, living or dead.
    pub fn spawned(&self) -> u32 {
        self.engine.spawned()
    }

    /// Whether `team` is still in the battle.
    pub fn is_unbeaten(&self, team: TeamId) -> bool {
        self.referee.sides.is_unbeaten(team)
    }

    /// The [endings](Self::add_ending) that are met now, by the order in which they were added.
    pub fn endings_met(&self) -> impl Iterator<Item = usize> {
        let endings = self.referee.endings.iter().enumerate();
        endings.filter(|(_, ending)| ending.is_met(self)).map(|(index, _)| index)
    }

    /// Whether the terrain and the other units leave room on `tile` for a unit on `layer`.
    pub fn is_free(&self, tile: IntVector2D, layer: Layer) -> bool {
        self.engine.is_free(tile, layer)
    }

    /// Where it is fought.
    pub const fn battlefield(&self) -> &Battlefield {
        self.engine.battlefield()
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.battlefield().board
    }

    /// How many frames have been played.
    pub const fn frame(&self) -> u64 {
        self.engine.frames_played()
    }

    /// The battle's length: the last frame in which any HP changed.
    pub const fn length(&self) -> u64 {
        self.engine.last_change_of_hp()
    }
}
