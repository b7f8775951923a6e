//! A line of JSON for each frame.
//!
//! A line's events come before its units, so that they can be written as they happen. A crowd
//! can make more of them in one frame than memory would hold.

use std::io::{self, Write};

use serde::Serialize;
use sim_core::{Event, Observer, Outcome, Refusal, Side, SimulationManager};

use super::event_json::EventJson;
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
            write_outcome(out, scenario, outcome, &battle)?;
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
    battle: &SimulationManager,
) -> io::Result<()> {
    write!(out, r#","outcome":"{outcome}","length":{}"#, battle.length())?;
    let objective = |index: usize| {
        let mission = &scenario.missions[index];
        let team = &scenario.teams[mission.objective.team.index()];
        serde_json::json!({ "index": index, "team": team, "task": scenario.task(mission) })
    };
    let met: Vec<_> = battle.endings_met().map(objective).collect();
    if !met.is_empty() {
        write!(out, r#","objectives":{}"#, serde_json::Value::from(met))?;
    }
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
        // A slow unit rests in most frames, which is no news.
        if !matches!(event, Event::Refused { cause: Refusal::Resting, .. }) {
            self.push(&EventJson::from(*event));
        }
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
