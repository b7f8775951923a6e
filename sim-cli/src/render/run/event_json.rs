//! An event as a line of JSON has it.

use serde::Serialize;
use sim_core::{Event, Impact, Power, Refusal, Splash};

/// The file format, kept apart from the engine's `Event` so that either can change alone.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum EventJson {
    Spawned {
        unit: u32,
        at: [i32; 2],
    },
    Refused {
        unit: u32,
        cause: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<u32>,
    },
    ChangedMode {
        unit: u32,
        mode: &'static str,
    },
    Cast {
        unit: u32,
        spell: &'static str,
        tile: [i32; 2],
    },
    Moved {
        unit: u32,
        from: [i32; 2],
        to: [i32; 2],
    },
    Collided {
        unit: u32,
        other: u32,
    },
    Attacked {
        unit: u32,
        tile: [i32; 2],
        power: Option<u32>,
        splash: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<u32>,
    },
    Hit {
        attacker: u32,
        victim: u32,
        damage: u32,
        #[serde(skip_serializing_if = "is_zero")]
        bonus: u32,
        #[serde(skip_serializing_if = "is_zero")]
        cover: u8,
        #[serde(skip_serializing_if = "is_zero")]
        armour: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        why: Option<&'static str>,
    },
    Absorbed {
        attacker: u32,
        victim: u32,
        by: &'static str,
    },
    Affected {
        source: u32,
        target: u32,
        effect: &'static str,
        hp: u32,
    },
    Died {
        unit: u32,
        at: [i32; 2],
    },
}

impl From<Event> for EventJson {
    fn from(event: Event) -> Self {
        match event {
            Event::Spawned(unit) => Self::Spawned { unit: unit.id.0, at: unit.position.into() },
            Event::Refused { unit, cause, .. } => {
                let (cause, by) = refusal(cause);
                Self::Refused { unit: unit.0, cause, by }
            }
            Event::ChangedMode { unit, mode } => Self::ChangedMode { unit: unit.0, mode },
            Event::Cast { unit, spell, tile } => {
                Self::Cast { unit: unit.0, spell, tile: tile.into() }
            }
            Event::Moved { unit, from, to } => {
                Self::Moved { unit: unit.0, from: from.into(), to: to.into() }
            }
            Event::Collided { unit, other } => Self::Collided { unit: unit.0, other: other.0 },
            Event::Attacked(intent) => Self::Attacked {
                unit: intent.attacker.0,
                tile: intent.tile.into(),
                target: intent.target.map(|target| target.0),
                power: if let Power::Points(power) = intent.weapon.power {
                    Some(power)
                } else {
                    None
                },
                splash: if let Splash::Radius(radius) = intent.weapon.splash {
                    Some(radius)
                } else {
                    None
                },
            },
            Event::Hit { hit, damage, impact } => {
                let why = if let Impact::Changed { why, .. } = impact { Some(why) } else { None };
                Self::Hit {
                    attacker: hit.attacker.0,
                    victim: hit.victim.0,
                    damage,
                    bonus: hit.bonus,
                    cover: hit.cover,
                    armour: hit.armour,
                    why,
                }
            }
            Event::Absorbed { hit, by } => {
                Self::Absorbed { attacker: hit.attacker.0, victim: hit.victim.0, by }
            }
            Event::Affected(it) => Self::Affected {
                source: it.source.0,
                target: it.target.0,
                effect: it.name,
                hp: it.hp,
            },
            Event::Died { unit, at } => Self::Died { unit: unit.0, at: at.into() },
        }
    }
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

/// The cause's name, and the unit that is to blame.
const fn refusal(cause: Refusal) -> (&'static str, Option<u32>) {
    match cause {
        Refusal::CannotMove => ("cannot-move", None),
        Refusal::Resting => ("resting", None),
        Refusal::NoWay => ("no-way", None),
        Refusal::Blocked { by } => ("blocked", Some(by.0)),
        Refusal::Taken { by } => ("taken", Some(by.0)),
        Refusal::Unarmed => ("unarmed", None),
        Refusal::Reloading => ("reloading", None),
        Refusal::OutOfReach => ("out-of-reach", None),
        Refusal::OutOfSight => ("out-of-sight", None),
        Refusal::NoSystem => ("no-system", None),
    }
}
