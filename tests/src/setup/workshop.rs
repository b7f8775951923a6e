//! Builds the engine's units from the reference simulator's.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sim_ai::geometry::AttackArea;
use sim_core::{GroupId, Layers, SimulationManager, TeamId};
use sim_units::{Kind, KindSpec, Movement, Rank, Recruit, Registry};

use super::roster::TAGS;
use super::translate::{self, vector};
use crate::reference::{self, Stats};

/// See [`reference::Unit::kind_order`].
type Key = (bool, reference::Kind, Stats);

/// The engine's kind for each of the reference's, defined when it is first needed.
#[derive(Debug, Default)]
pub struct Workshop {
    /// Descriptions to use in place of built-in kinds.
    specs: BTreeMap<Key, KindSpec>,
    kinds: BTreeMap<Key, Arc<Kind>>,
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
        let specs = rewritten.map(|(kind, spec)| ((false, kind, kind.stats()), spec)).into();
        Self { specs, ..Self::default() }
    }

    /// Spawns or schedules the engine's counterpart of each of `units`.
    ///
    /// # Panics
    ///
    /// If the engine refuses one.
    pub fn spawn(&mut self, units: &[reference::Unit], manager: &mut SimulationManager) {
        if units.iter().any(|unit| !self.kinds.contains_key(&unit.kind_order())) {
            self.define(units);
        }
        for unit in units {
            let kind = &self.kinds[&unit.kind_order()];
            let arguments = [("steps", unit.steps), ("enemies", unit.enemies)];
            let built = kind.build(&Recruit {
                position: vector(unit.at),
                team: unit.team.map(TeamId),
                group: GroupId(unit.group),
                hp: Some(unit.hp),
                advance: unit.advance.map(vector),
                arguments: &arguments[..kind.parameters().len()],
            });
            let joined = match unit.arrives {
                0 => manager.spawn(built).map(drop),
                frame => manager.schedule(frame, built),
            };
            joined.unwrap_or_else(|error| panic!("{error}"));
        }
    }

    /// Defines the kinds of `units` in one registry, with ids in the reference simulator's order.
    pub fn define(&mut self, units: &[reference::Unit]) {
        let wanted: BTreeSet<_> = units.iter().map(reference::Unit::kind_order).collect();
        let tags = Some(TAGS.iter().map(|&tag| tag.into()).collect());
        // A registry refuses a bonus against a tag that no kind has.
        let mut specs =
            vec![KindSpec { base: Some("mine".into()), tags, ..KindSpec::named("tagged") }];
        let mut names = Vec::new();
        for (place, key @ &(is_variant, kind, stats)) in wanted.iter().enumerate() {
            let variant = || translate::spec(format!("variant {place:05}"), kind, stats);
            let spec = self.specs.get(key).cloned().or_else(|| is_variant.then(variant));
            names.extend(spec.as_ref().map(|it| it.name.clone()).or(kind.name().map(Into::into)));
            specs.extend(spec);
        }
        let mut registry = Registry::built_in();
        registry.define(&specs).unwrap_or_else(|error| panic!("{error}"));
        let found = names.iter().map(|name| registry.find(name).expect("it was defined above"));
        self.kinds = wanted.into_iter().zip(found.cloned()).collect();
    }
}
