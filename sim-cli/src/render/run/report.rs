//! A short account of one battle.

use std::io::{self, Write};

use sim_core::{SimulationManager, UnitView};

use super::highlights::{FEW_UNITS, Highlights};
use super::map;
use crate::Scenario;
use crate::render::{Out, Table};
use crate::story::{Muster, Narrator, Until, prospects, stall};
use crate::words::{and_more, counted, printable, thousands};

const MOST_ROWS: usize = 30;

pub(crate) fn write(
    out: &mut Out<'_>,
    scenario: &Scenario,
    mut battle: SimulationManager,
    until: Until,
    colour: bool,
    on_frame: &dyn Fn(u64),
) -> io::Result<()> {
    let narrator = Narrator::new(scenario, &battle);
    writeln!(out, "{}: {}\n\nFrame 0", printable(&scenario.name), setting(scenario, &battle))?;
    map::write(out, scenario, &battle, colour)?;
    map::write_legend(out, scenario)?;
    writeln!(out)?;
    write_prospects(out, scenario, &battle)?;
    if narrator.cast.len() <= FEW_UNITS && battle.spawned() > 0 {
        each_unit(&narrator, &battle).write(out, colour)?;
        writeln!(out)?;
    }
    out.flush()?;

    let mut highlights = Highlights::new(&narrator);
    while !until.is_reached(&battle) {
        battle.update_with(&mut highlights);
        on_frame(battle.frame());
    }
    highlights.write(out, colour)?;
    writeln!(out, "\n{}", narrator.frame(battle.frame()))?;
    map::write(out, scenario, &battle, colour)?;

    writeln!(out, "\n{}", verdict(&narrator, &battle, until))?;
    match battle.units().count() {
        0 => writeln!(out, "\nNo one survived."),
        survivors => {
            writeln!(out, "\n{}", counted(survivors as u64, "survivor"))?;
            let table = if narrator.cast.len() <= FEW_UNITS {
                each_unit(&narrator, &battle)
            } else {
                each_cohort(&narrator, &battle)
            };
            table.write(out, colour)
        }
    }
}

/// The objectives and the waves, if there are any.
fn write_prospects(
    out: &mut Out<'_>,
    scenario: &Scenario,
    opening: &SimulationManager,
) -> io::Result<()> {
    let aims = prospects::Aim::all_of(scenario, opening);
    let missions = aims.iter().map(|aim| format!("Objective for {}", aim.words));
    let waves = prospects::waves(scenario).into_iter().map(|wave| wave.words);
    let lines: Vec<_> = missions.chain(waves).collect();
    let more = and_more(lines.len().saturating_sub(MOST_ROWS) as u64);
    lines.iter().take(MOST_ROWS).chain(&more).try_for_each(|line| writeln!(out, "{line}"))?;
    if lines.is_empty() { Ok(()) } else { writeln!(out) }
}

/// "16 units on 16 x 8, seed 3".
pub(crate) fn setting(scenario: &Scenario, battle: &SimulationManager) -> String {
    let units = counted(u64::from(battle.spawned()) + battle.expected().count() as u64, "unit");
    let rate = match scenario.frames_per_second {
        1 => String::new(),
        rate => format!(", {rate} frames a second"),
    };
    format!("{units} on {}{rate}{}", scenario.board, scenario.seed_in_words())
}

/// A line on how the battle stands, and after a stalemate or a timeout a line or two on why.
pub(crate) fn verdict(narrator: &Narrator<'_>, battle: &SimulationManager, until: Until) -> String {
    match until.outcome(battle) {
        Some(outcome) => {
            let why = stall::diagnose(narrator, battle, outcome).map(|stall| format!("\n{stall}"));
            narrator.outcome(outcome, battle) + &why.unwrap_or_default()
        }
        None => format!("Undecided after {}.", narrator.frames(battle.frame())),
    }
}

/// Empty if no group has a name, so that the table leaves the column out.
fn group_heading(scenario: &Scenario) -> &'static str {
    if scenario.groups.iter().any(|group| group.name.is_some()) { "group" } else { "" }
}

fn each_unit(narrator: &Narrator<'_>, battle: &SimulationManager) -> Table {
    let scenario = narrator.scenario;
    let groups: Vec<_> = scenario.group_of_each_unit().collect();
    let mut table =
        Table::new().words(["", "unit", group_heading(scenario), "on"]).numbers(["HP"]).words([""]);
    for unit in battle.units() {
        table.row([
            unit.symbol.to_string(),
            narrator.name(unit.id),
            groups[unit.id.index()].name.clone().unwrap_or_default(),
            unit.position.to_string(),
            format!("{}/{}", unit.hp, unit.max_hp),
            battle.status(unit.id).unwrap_or_default(),
        ]);
    }
    table
}

fn each_cohort(narrator: &Narrator<'_>, battle: &SimulationManager) -> Table {
    let scenario = narrator.scenario;
    let groups: Vec<_> = scenario.group_of_each_unit().collect();
    let group_of = |unit: &UnitView| groups[unit.id.index()].name.as_deref().unwrap_or_default();
    let cohorts =
        narrator.muster(battle, |unit| (unit.team, group_of(unit), unit.kind, unit.symbol));
    let mut table = (Table::new().words(["", "units", group_heading(scenario)]))
        .numbers(["spawned", "survived", "HP left"]);
    for &Muster { first, spawned, alive, hp, .. } in cohorts.iter().take(MOST_ROWS) {
        let name = scenario.cohort_name(first.team, first.kind);
        let names = [first.symbol.to_string(), name, group_of(first).to_owned()];
        table.row(names.into_iter().chain([spawned, alive, hp].map(thousands)));
    }
    if let Some(more) = and_more(cohorts.len().saturating_sub(MOST_ROWS) as u64) {
        table.row([String::new(), more]);
    }
    table
}
