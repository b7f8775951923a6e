//! Frame dumps: the text that the course's visualizer and grader print.
//!
//! ```text
//! Frame: 0
//!
//! 0(N)01 1(M)35 2(T)85        id(symbol)HP, with XX for the dead
//!
//!   0123
//!  +----+
//! 0|0 1 |                      the lowest id on each tile
//!  +----+
//!
//! 1-2                          2 is on 1's tile
//!
//! [0] # steps: 2               a mine's settings
//! ```

mod block;
mod guess;
mod lines;
mod opening;
mod parse;
mod print;
mod reading;

use std::ops::Range;

use sim_core::{Board, IntVector2D, SimulationManager, UnitId, UnitView};

use crate::scenario::input::Problem;
pub(crate) use opening::is_left_open;
pub(crate) use parse::parse;
pub(crate) use print::{check_fits, write_frame};
pub(crate) use reading::{Certainty, tree};

/// Ids and coordinates are single hexadecimal digits.
const MOST: usize = 16;
const NO_OPENING: &str = "there is no `Frame: 0` block to start from";

/// Pasted text. Places in it are counted in bytes.
#[derive(Debug)]
pub(crate) struct Dump {
    pub(crate) battles: Vec<PastedBattle>,
    /// The lines that have `Frame:` in them but start no block.
    pub(crate) mentions: Vec<usize>,
    /// A mine's line that is above every battle, and so belongs to none.
    pub(crate) stray_setting: Option<usize>,
}

/// The blocks and the mine lines of one battle.
#[derive(Debug, Default)]
pub(crate) struct PastedBattle {
    /// Where it starts.
    pub(crate) at: usize,
    pub(crate) blocks: Vec<Block>,
    pub(crate) unreadable: Vec<Unreadable>,
    settings: Vec<Setting>,
    /// The first mine's line that cannot be read.
    bad_setting: Option<Problem>,
}

/// A block that is cut off, or has something else in it.
#[derive(Debug)]
pub(crate) struct Unreadable {
    pub(crate) frame: Option<u64>,
    pub(crate) at: usize,
    pub(crate) problem: Problem,
}

/// One frame as it was printed, right or wrong.
#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) frame: u64,
    pub(crate) span: Range<usize>,
    pub(crate) board: Board,
    /// By id.
    pub(crate) units: Vec<Listed>,
    /// Ids drawn where they cannot be. In a starting block that is an error, and elsewhere a mistake.
    pub(crate) misplaced: Vec<Problem>,
}

#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) symbol: char,
    /// 0 for the dead. A faulty program may print less.
    pub(crate) hp: i64,
    pub(crate) tile: Option<IntVector2D>,
    span: Range<usize>,
}

/// One `# steps: 2` of a mine's line.
#[derive(Debug)]
struct Setting {
    id: usize,
    name: String,
    value: i128,
    span: Range<usize>,
}

impl Dump {
    pub(crate) fn first_battle(&self) -> Result<&PastedBattle, Problem> {
        let has_start = |it: &&PastedBattle| {
            it.opening_block().is_some() || it.unreadable.iter().any(|block| block.frame == Some(0))
        };
        self.battles.iter().find(has_start).or(self.battles.first()).ok_or_else(|| {
            let help = "paste the `Frame: 0` block too; for TOML or JSON in a .txt file, give --input-format";
            Problem::at(None, NO_OPENING).help(help)
        })
    }
}

impl PastedBattle {
    /// The block that the battle starts from.
    pub(crate) fn opening_block(&self) -> Option<&Block> {
        self.blocks.iter().find(|block| block.frame == 0)
    }

    pub(crate) fn last_frame(&self) -> u64 {
        self.blocks.iter().map(|block| block.frame).max().unwrap_or(0)
    }

    fn why_no_opening(&self) -> Problem {
        let suspect = self.unreadable.iter().find(|it| it.frame.is_none_or(|frame| frame == 0));
        suspect.map(|it| it.problem.clone()).unwrap_or_else(|| {
            Problem::at(self.blocks.first().map(|block| block.span.clone()), NO_OPENING)
                .help("paste that block too, or give --scenario to `sim check`")
        })
    }
}

impl Block {
    /// Whether it has the units of `battle`, in their places.
    pub(crate) fn is_opening_of(&self, battle: &SimulationManager) -> bool {
        let shown = self.units.iter().map(|unit| (unit.symbol.to_ascii_uppercase(), unit.tile));
        shown.eq(battle.units().map(|unit| (unit.symbol.to_ascii_uppercase(), Some(unit.position))))
    }

    /// How many of its units are not as they are in `battle`.
    pub(crate) fn units_amiss(&self, battle: &SimulationManager) -> usize {
        (0..).zip(&self.units).filter(|&(id, unit)| !unit.shows(battle.unit(UnitId(id)))).count()
    }
}

impl Listed {
    /// Whether it has the HP and the tile of `unit`, which is `None` if it is dead.
    pub(crate) fn shows(&self, unit: Option<&UnitView>) -> bool {
        (self.hp, self.tile) == unit.map_or((0, None), |it| (it.hp.into(), Some(it.position)))
    }
}
