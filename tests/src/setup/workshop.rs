//! Builds the engine's units from the reference simulator's.

use std::collections::BTreeMap;
use std::sync::Arc;

use sim_ai::geometry::AttackArea;
use sim_core::{IntVector2D, Layer, Layers, SimulationManager, TeamId};
use sim_units::{Kind, KindSpec, Movement, Rank, Recruit, Registry};

use crate::reference::{self, Stats, Tile};

/// The engine's kind for each of the reference's, defined when it is first needed.
#[derive(Debug, Default)]
pub struct Workshop {
    kinds: BTreeMap<(reference::Kind, Stats), Arc<Kind>>,
}

impl Workshop {
    /// A workshop that uses the built-in kinds.
    pub fn new() -> Self {
        Self::default()
    }

    /// A workshop whose marines and turrets are written as data, with no base.
    pub fn with_marine_and_turret_as_data() -> Self {
        let marine = KindSpec {
            hp: Some(35),
            power: Some(6),
            vision: Some(2),
            targets: Some(Layers::BOTH),
            movement: Some(Movement::Chase),
            attack: Some(vec![Rank::LowestHp, Rank::Clockwise]),
            chase: Some(vec![Rank::Nearest, Rank::LowestHp, Rank::Clockwise]),
            attack_area: Some(AttackArea::drawn(".o.\no@o\n.o.")),
            ..KindSpec::named("rifleman")
        };
        let turret = KindSpec {
            hp: Some(99),
            power: Some(7),
            vision: Some(2),
            targets: Some(Layers::AIR),
            movement: Some(Movement::Hold),
            attack: Some(vec![Rank::LowestHp]),
            attack_area: Some(AttackArea::drawn("ooo\no@o\nooo")),
            ..KindSpec::named("flak")
        };
        let rewritten = [(reference::Kind::Marine, marine), (reference::Kind::Turret, turret)];
        Self { kinds: rewritten.map(|(kind, spec)| ((kind, kind.stats()), define(spec))).into() }
    }

    /// Spawns the engine's counterpart of each of `units`.
    ///
    /// # Panics
    ///
    /// If the engine refuses one.
    pub fn spawn(&mut self, units: &[reference::Unit], manager: &mut SimulationManager) {
        let vector = |tile: Tile| IntVector2D::new(tile.x, tile.y);
        for unit in units {
            let entry = self.kinds.entry((unit.kind, unit.stats));
            let kind = entry.or_insert_with(|| counterpart(unit.kind, unit.stats));
            let arguments = [("steps", unit.steps), ("enemies", unit.enemies)];
            let recruit = Recruit {
                team: unit.team.map(TeamId),
                hp: Some(unit.hp),
                advance: unit.advance.map(vector),
                arguments: &arguments[..kind.parameters().len()],
                ..Recruit::at(vector(unit.at))
            };
            manager.spawn(kind.build(&recruit)).expect("the unit is on the board and alive");
        }
    }
}

/// The built-in kind, or one based on it if `stats` are not its own.
fn counterpart(kind: reference::Kind, stats: Stats) -> Arc<Kind> {
    // A kind's name ignores case and dashes, so `SmartMine` finds `smart-mine`.
    let (name, usual) = (format!("{kind:?}"), kind.stats());
    if stats == usual {
        return Arc::clone(Registry::built_in().find(&name).expect("it is built in"));
    }
    let layer = |layer: reference::Layer| match layer {
        reference::Layer::Ground => Layer::Ground,
        reference::Layer::Air => Layer::Air,
    };
    let layers = |set: &[reference::Layer]| set.iter().copied().map(layer).collect();
    define(KindSpec {
        base: Some(name),
        hp: Some(stats.hp),
        layer: Some(layer(stats.layer)),
        power: (stats.power != usual.power).then_some(stats.power),
        vision: (stats.vision != usual.vision).then_some(stats.vision as u8),
        splash: (stats.splash != usual.splash).then_some(stats.splash as u8),
        targets: (stats.targets != usual.targets).then(|| layers(stats.targets)),
        sees: (stats.sees != stats.targets).then(|| layers(stats.sees)),
        ..KindSpec::named("variant")
    })
}

fn define(spec: KindSpec) -> Arc<Kind> {
    let (mut registry, name) = (Registry::built_in(), spec.name.clone());
    registry.define(&[spec]).unwrap_or_else(|error| panic!("{error}"));
    Arc::clone(registry.find(&name).expect("it was defined above"))
}
