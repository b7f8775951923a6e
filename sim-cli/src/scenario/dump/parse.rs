//! Finds the blocks in pasted text.

use sim_core::{Board, IntVector2D};

use super::{Block, Dump, Listed, MOST, Setting};
use crate::scenario::input::{Problem, span_of};

const WHOLE_BLOCK: &str = "paste the whole block, from `Frame:` to the lines under its board";

pub(crate) fn parse(text: &str) -> Result<Dump, Problem> {
    // A `>` is how mail and forums quote.
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.trim_start_matches(|c: char| c == '>' || c.is_whitespace()).trim_end());
    let mut parser = Parser { text, lines: lines.filter(|line| !line.is_empty()).peekable() };
    let mut dump = Dump { blocks: Vec::new(), settings: Vec::new() };
    while let Some(line) = parser.lines.next() {
        let units_follow = parser.lines.peek().is_some_and(|next| is_unit_line(next));
        if let Some((frame, _)) = frame_number(line).filter(|&(_, alone)| alone || units_follow) {
            dump.blocks.push(parser.block(frame, line)?);
        } else if is_border(line) && parser.lines.peek().is_some_and(|next| next.starts_with("0|"))
        {
            return Err(parser
                .problem(line, "this board has no `Frame:` line and units above it")
                .help(WHOLE_BLOCK));
        } else {
            dump.settings.extend(parser.settings(line)?);
        }
    }
    Ok(dump)
}

struct Parser<'a, Lines: Iterator<Item = &'a str>> {
    text: &'a str,
    lines: std::iter::Peekable<Lines>,
}

impl<'a, Lines: Iterator<Item = &'a str>> Parser<'a, Lines> {
    fn problem(&self, part: &str, message: impl std::fmt::Display) -> Problem {
        Problem::at(span_of(part, self.text), message)
    }

    fn block(&mut self, frame: u64, heading: &'a str) -> Result<Block, Problem> {
        let mut units = Vec::new();
        while let Some(line) = self.lines.next_if(|line| is_unit_line(line)) {
            for word in line.split_whitespace() {
                units.push(self.listed(word, units.len())?);
            }
        }
        if units.is_empty() {
            return Err(self.problem(heading, "this frame has no list of units, such as `0(M)35`"));
        }
        let mut misplaced = Vec::new();
        let board = self.board(heading, &mut units, &mut misplaced)?;
        while let Some(line) = self.lines.next_if(|line| is_stack(line)) {
            misplaced.extend(self.stack(line, &mut units).err());
        }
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
            return Err(self.problem(top, "a board should follow the units, starting with `+---`"));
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

    /// The settings on a line such as `[2] # steps: 2, # enemies: 2`. Any other line has none.
    fn settings(&self, line: &str) -> Result<Vec<Setting>, Problem> {
        let parts = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let parts =
            parts.and_then(|(id, rest)| Some((digit(id)?, rest.trim_start().strip_prefix('#')?)));
        let Some((id, rest)) = parts else { return Ok(Vec::new()) };
        let setting = |part: &str| {
            let part = part.trim_matches(|c: char| matches!(c, '#' | '`') || c.is_whitespace());
            let parsed = part
                .split_once(':')
                .and_then(|(name, value)| Some((name, value.trim().parse().ok()?)));
            let (name, value) = parsed
                .ok_or_else(|| self.problem(part, "this is not a setting, such as `# steps: 2`"))?;
            Ok(Setting {
                id,
                name: name.trim().to_lowercase(),
                value,
                span: span_of(part, self.text),
            })
        };
        rest.split(',').map(setting).collect()
    }
}

fn digit(text: &str) -> Option<usize> {
    Some(text.parse::<char>().ok()?.to_digit(16)? as usize)
}

/// The number on a line that ends in `Frame: 3`, and whether that is all of the line.
fn frame_number(line: &str) -> Option<(u64, bool)> {
    let (before, number) = line.rsplit_once(':')?;
    let before = before.trim_end().to_ascii_lowercase();
    Some((number.trim().parse().ok()?, before.strip_suffix("frame")?.is_empty()))
}

/// `0(M)35` as its id, symbol and HP.
fn split_unit(word: &str) -> Option<(usize, char, &str)> {
    let (id, rest) = word.split_once('(')?;
    let (symbol, hp) = rest.rsplit_once(')')?;
    Some((digit(id)?, symbol.parse().ok()?, hp))
}

fn is_unit_line(line: &str) -> bool {
    line.split_whitespace().next().and_then(split_unit).is_some()
}

fn is_border(line: &str) -> bool {
    let inside = line.strip_prefix('+').and_then(|rest| rest.strip_suffix('+'));
    inside.is_some_and(|inside| inside.chars().all(|c| c == '-'))
}

fn is_stack(line: &str) -> bool {
    line.contains('-') && line.split('-').all(|id| digit(id.trim()).is_some())
}
