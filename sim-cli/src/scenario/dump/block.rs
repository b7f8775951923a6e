//! Reads one block: its units, its board and its stacks.

use std::iter::{Copied, Peekable};
use std::slice;

use sim_core::{Board, IntVector2D};

use super::lines::{digit, frame_number, is_border, is_stack, is_unit_line, split_unit};
use super::{Block, Listed, MOST};
use crate::scenario::input::{Problem, span_of};

pub(super) const WHOLE_BLOCK: &str =
    "paste the whole block, from `Frame:` to the lines under its board";

pub(super) struct BlockReader<'a> {
    /// The whole dump, of which the lines are slices.
    pub(super) text: &'a str,
    /// From the line after the heading to the next heading.
    pub(super) lines: Peekable<Copied<slice::Iter<'a, &'a str>>>,
}

impl<'a> BlockReader<'a> {
    fn problem(&self, part: &str, message: impl std::fmt::Display) -> Problem {
        Problem::at(span_of(part, self.text), message)
    }

    pub(super) fn block(&mut self, heading: &'a str) -> Result<Block, Problem> {
        let frame = frame_number(heading).ok_or_else(|| {
            self.problem(heading, "this frame's number cannot be read")
                .help("write it as in `Frame: 3`")
        })?;
        let mut units = Vec::new();
        while let Some(line) = self.lines.next_if(|line| is_unit_line(line)) {
            for word in line.split_whitespace() {
                units.push(self.listed(word, units.len())?);
            }
        }
        if units.is_empty() {
            let message = "a list of units, such as `0(M)35`, should follow the `Frame:` line";
            return Err(self.problem(heading, message).help(WHOLE_BLOCK));
        }
        let mut misplaced = Vec::new();
        let board = self.board(heading, &mut units, &mut misplaced)?;
        while let Some(line) = self.lines.next_if(|line| is_stack(line)) {
            misplaced.extend(self.stack(line, &mut units).err());
        }
        // A program's own messages may come between a board and its stacks. So may a line that
        // only looks like a stack, which is why a fault in one of these is no fault.
        let rest = self.lines.clone().take_while(|line| !is_border(line));
        rest.filter(|line| is_stack(line)).for_each(|line| drop(self.stack(line, &mut units)));
        Ok(Block { frame, span: span_of(heading, self.text), board, units, misplaced })
    }

    fn listed(&self, word: &str, expected_id: usize) -> Result<Listed, Problem> {
        let parts = split_unit(word).and_then(|(id, symbol, hp)| {
            Some((id, symbol, if hp.eq_ignore_ascii_case("XX") { 0 } else { hp.parse().ok()? }))
        });
        let Some((id, symbol, hp)) = parts else {
            return Err(self
                .problem(word, "this is not a unit")
                .help("a unit is its id, symbol and HP, such as `0(M)35`"));
        };
        if id != expected_id {
            let help = format!("a dump lists up to {MOST} units, with ids counting up from 0");
            return Err(self
                .problem(word, format!("unit {expected_id:X} should come here, not {id:X}"))
                .help(help));
        }
        Ok(Listed { symbol, hp, tile: None, span: span_of(word, self.text) })
    }

    fn board(
        &mut self,
        heading: &'a str,
        units: &mut [Listed],
        misplaced: &mut Vec<Problem>,
    ) -> Result<Board, Problem> {
        self.lines
            .next_if(|line| line.starts_with('0') && line.chars().all(|c| c.is_ascii_hexdigit()));
        let top = self.lines.next().unwrap_or(heading);
        if !is_border(top) {
            let message = "a board should follow the units, starting with `+---`";
            return Err(self.problem(top, message).help(WHOLE_BLOCK));
        }
        let (width, mut height) = (top.len() - 2, 0);
        while self.lines.next_if(|line| is_border(line)).is_none() {
            let line = self.lines.next().ok_or_else(|| {
                self.problem(top, "this board has no bottom border").help(WHOLE_BLOCK)
            })?;
            let row = line.split_once('|').filter(|(label, _)| digit(label) == Some(height));
            let Some(row) = row.and_then(|(_, row)| row.strip_suffix('|')) else {
                return Err(self.problem(
                    line,
                    format!("row {height:X} of the board should come here, between `|` and `|`"),
                ));
            };
            if row.chars().count() != width {
                let message =
                    format!("this row is {} wide, and its border {width}", row.chars().count());
                return Err(self
                    .problem(line, message)
                    .help("spaces were lost or became tabs; copy it again as plain text"));
            }
            for (x, (at, mark)) in
                row.char_indices().enumerate().filter(|(_, (_, c))| !c.is_whitespace())
            {
                let (id, tile) =
                    (&row[at..at + mark.len_utf8()], IntVector2D::new(x as i32, height as i32));
                misplaced.extend(self.place(id, tile, units).err());
            }
            height += 1;
        }
        let board = Board::new(width as i32, height as i32).ok().filter(|_| width <= MOST);
        board.ok_or_else(|| {
            self.problem(top, format!("a dump's board must be from 1 x 1 to {MOST} x {MOST}"))
        })
    }

    fn stack(&self, line: &str, units: &mut [Listed]) -> Result<(), Problem> {
        let mut ids = line.split('-').map(str::trim);
        let bottom = ids.next().unwrap_or(line);
        let tile = digit(bottom).and_then(|id| units.get(id)?.tile);
        let tile = tile.ok_or_else(|| {
            self.problem(
                bottom,
                format!("this stack starts with {bottom}, which is not on the board"),
            )
            .help("start it with the id that the board shows")
        })?;
        ids.try_for_each(|id| self.place(id, tile, units))
    }

    fn place(&self, id: &str, tile: IntVector2D, units: &mut [Listed]) -> Result<(), Problem> {
        let unit = digit(id).and_then(|id| units.get_mut(id));
        let unit = unit.ok_or_else(|| {
            self.problem(id, format!("`{id}` is not the id of a unit in this frame's list"))
                .help("a board shows ids, from 0 to F, and not symbols")
        })?;
        match *unit.tile.get_or_insert(tile) {
            other if other != tile => Err(self
                .problem(id, format!("unit {id} is on both {other} and {tile}"))
                .help("keep one of its places")),
            _ => Ok(()),
        }
    }
}
