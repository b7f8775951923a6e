//! Prints a frame byte for byte as the course's visualizer does.

use std::collections::BTreeMap;
use std::io::{self, Write};

use sim_core::{IntVector2D, SimulationManager, UnitView};

use super::MOST;
use crate::Error;
use crate::words::counted;

pub(crate) fn check_fits(battle: &SimulationManager) -> Result<(), Error> {
    let (units, board) = (battle.spawned() as usize + battle.expected().count(), battle.board());
    if units <= MOST && board.width().max(board.height()) as usize <= MOST {
        return Ok(());
    }
    let units = counted(units as u64, "unit");
    Err(Error::new(format!(
        "the classic format fits {MOST} units on {MOST} x {MOST}, and this battle has {units} on {board}"
    )))
}

/// `cast` is everyone who was spawned, because the dead stay in the list.
pub(crate) fn write_frame(
    out: &mut impl Write,
    battle: &SimulationManager,
    cast: &[UnitView],
) -> io::Result<()> {
    writeln!(out, "Frame: {}\n", battle.frame())?;
    for UnitView { id, symbol, .. } in cast {
        match battle.unit(*id) {
            Some(unit) => write!(out, "{:X}({symbol}){:02} ", id.0, unit.hp)?,
            None => write!(out, "{:X}({symbol})XX ", id.0)?,
        }
        if id.0 % 4 == 3 {
            writeln!(out)?;
        }
    }

    let mut tiles = BTreeMap::<_, Vec<_>>::new();
    for unit in battle.units() {
        tiles.entry(unit.position).or_default().push(format!("{:X}", unit.id.0));
    }
    let (width, height) = (battle.board().width(), battle.board().height());
    let border = "-".repeat(width as usize);
    writeln!(out, "\n\n  {}\n +{border}+", &"0123456789ABCDEF"[..width as usize])?;
    for y in 0..height {
        let mark = |x| tiles.get(&IntVector2D::new(x, y)).map_or(" ", |ids| &ids[0]);
        writeln!(out, "{y:X}|{}|", (0..width).map(mark).collect::<String>())?;
    }
    writeln!(out, " +{border}+\n")?;
    for stack in tiles.values().filter(|ids| ids.len() > 1) {
        writeln!(out, "{}", stack.join("-"))?;
    }
    writeln!(out)
}
