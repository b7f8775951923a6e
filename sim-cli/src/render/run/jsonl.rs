//! A line of JSON for each frame.
//!
//! A line's events come before its units, so that they can be written as they happen. A crowd
//! can make more of them in one frame than memory would hold.

use std::io::{self, Write};

use serde::Serialize;
use sim_core::{Event, Impact, Observer, Outcome, Power, Side, SimulationManager, Splash};

use crate::Scenario;
use crate::render::Out;
use crate::story::Until;

pub(crate) fn write(
    out: &mut Out<'_>,
    scenario: &Scenario,
    mut battle: SimulationManager,
    until: Until,
    on_frame: &dyn Fn(u64),
) -> io::Result<()> {
    write!(out, r#"{{"frame":0,"events":["#)?;
    loop {
        write!(out, r#"],"units":["#)?;
        let mut units = List::new(out);
        for unit in battle.units() {
            let (kind, team) = (
                scenario.kinds.get(unit.kind).name(),
                unit.team.map(|it| scenario.teams[it.index()].as_str()),
            );
            units.push(&UnitJson {
                id: unit.id.0,
                kind,
                x: unit.position.x,
                y: unit.position.y,
                hp: unit.hp,
                team,
            });
        }
        units.result?;
        write!(out, "]")?;
        if let (Until::TheEnd { .. }, Some(outcome)) = (until, until.outcome(&battle)) {
            write_outcome(out, scenario, outcome, battle.length())?;
        }
        writeln!(out, "}}")?;
        if until.is_reached(&battle) {
            return Ok(());
        }
        write!(out, r#"{{"frame":{},"events":["#, battle.frame() + 1)?;
        let mut events = List::new(out);
        battle.update_with(&mut events);
        events.result?;
        on_frame(battle.frame());
    }
}

fn write_outcome(
    out: &mut Out<'_>,
    scenario: &Scenario,
    outcome: Outcome,
    length: u64,
) -> io::Result<()> {
    write!(out, r#","outcome":"{outcome}","length":{length}"#)?;
    match outcome {
        Outcome::Victory(Side::Unit(id)) => write!(out, r#","winner":{{"unit":{id}}}"#),
        Outcome::Victory(Side::Team(id)) => write!(
            out,
            r#","winner":{}"#,
            serde_json::json!({ "team": scenario.teams[id.index()] })
        ),
        Outcome::Stalemate { period } => write!(out, r#","period":{period}"#),
        Outcome::Draw | Outcome::Timeout => Ok(()),
    }
}

/// The items of a JSON array, written one by one. It keeps the first error, as an observer must.
struct List<'a, 'out> {
    out: &'a mut Out<'out>,
    separator: &'static [u8],
    result: io::Result<()>,
}

impl<'a, 'out> List<'a, 'out> {
    fn new(out: &'a mut Out<'out>) -> Self {
        Self { out, separator: b"", result: Ok(()) }
    }

    fn push(&mut self, item: &impl Serialize) {
        if self.result.is_ok() {
            let separator = std::mem::replace(&mut self.separator, b",");
            self.result = self
                .out
                .write_all(separator)
                .and_then(|()| Ok(serde_json::to_writer(&mut *self.out, item)?));
        }
    }
}

impl Observer for List<'_, '_> {
    fn on_event(&mut self, event: &Event) {
        self.push(&EventJson::from(*event));
    }
}

#[derive(Serialize)]
struct UnitJson<'a> {
    id: u32,
    kind: &'a str,
    x: i32,
    y: i32,
    hp: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
}

/// The file format, kept apart from the engine's `Event` so that either can change alone.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum EventJson {
    Spawned {
        unit: u32,
        at: [i32; 2],
    },
    Refused {
        unit: u32,
        cause: String,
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
    },
    Hit {
        attacker: u32,
        victim: u32,
        damage: u32,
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
                Self::Refused { unit: unit.0, cause: cause.to_string() }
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
                Self::Hit { attacker: hit.attacker.0, victim: hit.victim.0, damage, why }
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
