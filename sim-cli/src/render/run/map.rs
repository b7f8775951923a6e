//! A board as text, scaled down if it is too big for a screen.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use sim_core::{SimulationManager, TeamId, Terrain};
use sim_units::Map;

use crate::Scenario;
use crate::render::hues_for;
use crate::story::scenery;

/// Columns and rows.
const ROOM: (u32, u32) = (36, 18);
/// A gap in a wall is lost when a map is scaled, so a map gets more.
const ROOM_FOR_A_MAP: (u32, u32) = (48, 40);

pub(crate) fn write(
    out: &mut impl Write,
    scenario: &Scenario,
    battle: &SimulationManager,
    colour: bool,
) -> io::Result<()> {
    let (width, height) =
        (battle.board().width().unsigned_abs(), battle.board().height().unsigned_abs());
    let room = if scenario.map.is_some() { ROOM_FOR_A_MAP } else { ROOM };
    let (across, down) = (width.div_ceil(room.0), height.div_ceil(room.1));
    let (columns, rows) = (width.div_ceil(across), height.div_ceil(down));
    let scaled = across * down > 1;

    let mut cells = vec![BTreeMap::<(char, Option<TeamId>), u32>::new(); (columns * rows) as usize];
    for unit in battle.units() {
        let (column, row) =
            (unit.position.x.unsigned_abs() / across, unit.position.y.unsigned_abs() / down);
        *cells[(row * columns + column) as usize].entry((unit.symbol, unit.team)).or_default() += 1;
    }

    let labels: String =
        (0..columns).step_by(5).map(|column| format!("{:<10}", column * across)).collect();
    writeln!(out, "      {}", labels.trim_end())?;
    let hues = hues_for(&scenario.teams);
    let mut any_stack = false;
    for (row, cells) in (0..).zip(cells.chunks(columns as usize)) {
        let mut line = format!("{:>4}  ", row * down);
        let ground =
            scenario.map.as_ref().map(|map| commonest_terrain(map, row * down, (across, down)));
        for (column, cell) in cells.iter().enumerate() {
            let Some((&(symbol, team), _)) = cell.iter().max_by_key(|&(_, count)| count) else {
                let symbol = ground.as_ref().map_or('.', |symbols| symbols[column]);
                let style =
                    if colour && ground.is_some() { Style::new().dimmed() } else { Style::new() };
                line += &format!("{style}{symbol}{style:#} ");
                continue;
            };
            let hue = team.filter(|_| colour).map(|team| hues[team.index()].in_a_terminal());
            let hue = hue.map(|shade| Ansi256Color(shade).into());
            let (style, stack) =
                (Style::new().fg_color(hue), !scaled && cell.values().sum::<u32>() > 1);
            any_stack |= stack;
            line += &format!("{style}{symbol}{style:#}{}", if stack { '+' } else { ' ' });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    if scaled {
        writeln!(out, "      Each symbol is the commonest in {across} x {down} tiles.")?;
    } else if any_stack {
        writeln!(out, "      + marks a tile with more than one unit.")?;
    }
    Ok(())
}

/// The symbols of one row of cells, each of `across` x `down` tiles, whose top row of tiles is `top`.
fn commonest_terrain(map: &Map, top: u32, (across, down): (u32, u32)) -> Vec<char> {
    let (width, across) = (map.board().width() as usize, across as usize);
    let mut counts = vec![vec![0_u32; map.kinds().len()]; width.div_ceil(across)];
    for row in map.tiles().chunks(width).skip(top as usize).take(down as usize) {
        for (counts, tiles) in counts.iter_mut().zip(row.chunks(across)) {
            tiles.iter().for_each(|&kind| counts[usize::from(kind)] += 1);
        }
    }
    let commonest = |counts: &Vec<u32>| {
        let best = map.kinds().iter().zip(counts).max_by_key(|&(_, count)| count);
        best.map_or('.', |(kind, _)| kind.symbol)
    };
    counts.iter().map(commonest).collect()
}

/// A line for each terrain that is on the map.
pub(crate) fn write_legend(out: &mut impl Write, scenario: &Scenario) -> io::Result<()> {
    let Some(map) = &scenario.map else { return Ok(()) };
    let mut is_used = vec![false; map.kinds().len()];
    map.tiles().iter().for_each(|&kind| is_used[usize::from(kind)] = true);
    let mut used = map
        .kinds()
        .iter()
        .zip(is_used)
        .filter(|&(kind, is_used)| is_used && !scenery::is_bare(kind));
    used.try_for_each(|(kind, _)| writeln!(out, "      {} {}", kind.symbol, scenery::caption(kind)))
}
