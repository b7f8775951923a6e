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

mod parse;
mod print;
mod scenario;

use std::ops::Range;

use sim_core::{Board, IntVector2D};

use super::input::Problem;
pub(crate) use parse::parse;
pub(crate) use print::{check_fits, write_frame};

/// Ids and coordinates are single hexadecimal digits.
const MOST: usize = 16;

#[derive(Debug)]
pub(crate) struct Dump {
    pub(crate) blocks: Vec<Block>,
    settings: Vec<Setting>,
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
