//! A board as text, scaled down if it is too big for a screen.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use sim_core::{SimulationManager, TeamId};

use crate::Scenario;
use crate::render::hues_for;

const MOST_COLUMNS: u32 = 36;
const MOST_ROWS: u32 = 18;

pub(crate) fn write(
    out: &mut impl Write,
    scenario: &Scenario,
    battle: &SimulationManager,
    colour: bool,
) -> io::Result<()> {
    let (width, height) =
        (battle.board().width().unsigned_abs(), battle.board().height().unsigned_abs());
    let (across, down) = (width.div_ceil(MOST_COLUMNS), height.div_ceil(MOST_ROWS));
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
        for cell in cells {
            let Some((&(symbol, team), _)) = cell.iter().max_by_key(|&(_, count)| count) else {
                line += ". ";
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
