//! The text of a map: a drawing, or a file of the Moving AI benchmarks.
//!
//! ```text
//! ..##..        type octile
//! .f..~~        height 2
//!               width 6
//!               map
//!               ..TT..
//!               .S..WW
//! ```

use std::collections::BTreeMap;

use sim_core::Board;
use sim_units::TerrainKind;

use crate::words::{counted, listed, thousands};

/// What is wrong with a map, and the `part` of its text that is.
pub(super) struct Flaw<'a> {
    pub(super) part: &'a str,
    pub(super) message: String,
    pub(super) help: String,
}

fn flaw<'a>(part: &'a str, message: String, help: &str) -> Flaw<'a> {
    Flaw { part, message, help: help.to_owned() }
}

/// The terrain that each letter of a Moving AI map stands for.
const MOVING_AI: [(&str, &str); 3] = [("wall", "@OT"), ("water", "W"), ("ground", ".GS")];

/// The lines that have anything on them, whatever their indentation and ending.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|row| !row.is_empty())
}

/// The board, and for each tile, row by row, an index into `terrains`.
pub(super) fn parse<'a>(
    text: &'a str,
    terrains: &[TerrainKind],
) -> Result<(Board, Vec<u8>), Flaw<'a>> {
    let numbered = || terrains.iter().zip(0..=u8::MAX);
    let mut legend: BTreeMap<_, _> = numbered().map(|(it, index)| (it.symbol, index)).collect();
    let mut rows = rows(text);
    let header = header(&mut rows)?;
    for (name, letters) in MOVING_AI.iter().filter(|_| !header.is_empty()) {
        let index = numbered().find(|(it, _)| it.name == *name).map(|(_, index)| index);
        legend.extend(letters.chars().filter_map(|letter| Some((letter, index?))));
    }
    let (board, tiles) = tiles(rows, text, &legend, terrains)?;
    for (line, side, stated) in header {
        let drawn = if side == "width" { board.width() } else { board.height() };
        if stated != drawn {
            let message = format!("the map says that its {side} is {stated}, but it is {drawn}");
            return Err(flaw(line, message, "the file may have been cut short or edited"));
        }
    }
    Ok((board, tiles))
}

/// Takes the lines up to `map` from a Moving AI file, and gives those that state a side.
/// A drawing has none.
fn header<'a>(
    rows: &mut (impl Iterator<Item = &'a str> + Clone),
) -> Result<Vec<(&'a str, &'static str, i32)>, Flaw<'a>> {
    let words =
        |line: &str| line.to_lowercase().split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let mut sides = Vec::new();
    let Some(mut last) = rows
        .clone()
        .next()
        .filter(|line| matches!(&words(line)[..], [first, _] if first == "type"))
    else {
        return Ok(sides);
    };
    for line in rows.skip(1) {
        last = line;
        let words = words(line);
        let side = ["width", "height"].into_iter().find(|side| *side == words[0]);
        match (side, &words[1..]) {
            (None, []) if words[0] == "map" && sides.len() == 2 => return Ok(sides),
            (Some(side), [number]) if sides.len() < 2 => match number.parse() {
                Ok(tiles) => sides.push((line, side, tiles)),
                Err(_) => break,
            },
            _ => break,
        }
    }
    let help = "it has four lines: `type octile`, `height 49`, `width 49` and `map`";
    Err(flaw(last, "this is not the header of a Moving AI map".to_owned(), help))
}

fn tiles<'a>(
    rows: impl Iterator<Item = &'a str>,
    text: &'a str,
    legend: &BTreeMap<char, u8>,
    terrains: &[TerrainKind],
) -> Result<(Board, Vec<u8>), Flaw<'a>> {
    // A large map has millions of tiles, and nearly every symbol is ASCII.
    let ascii: Vec<_> = ('\0'..='\x7f').map(|symbol| legend.get(&symbol)).collect();
    let index_of =
        |symbol| ascii.get(symbol as usize).copied().unwrap_or_else(|| legend.get(&symbol));
    let most = Board::MAX_SIDE as usize;
    let (mut tiles, mut width, mut height) =
        (Vec::with_capacity(text.len().min(most * most)), 0, 0);
    for (y, row) in rows.enumerate() {
        for (x, (at, symbol)) in row.char_indices().enumerate() {
            let part = || &row[at..at + symbol.len_utf8()];
            if x == most || y == most {
                let message =
                    format!("the map is past the limit of {} tiles a side", thousands(most));
                return Err(flaw(part(), message, "crop it, or draw it at a smaller scale"));
            }
            tiles.push(*index_of(symbol).ok_or_else(|| unknown(part(), [x, y], terrains))?);
        }
        let length = tiles.len() - width * y;
        if y > 0 && length != width {
            let length = counted(length as u64, "tile");
            let message =
                format!("the map's row at y = {y} has {length}, but those above it have {width}");
            return Err(flaw(
                row,
                message,
                "make every row as long as the first; `.` is open ground",
            ));
        }
        (width, height) = (length, y + 1);
    }
    let empty = |_| flaw(text, "the map is empty".to_owned(), "draw it in rows, such as ..##..");
    Ok((Board::new(width as i32, height as i32).map_err(empty)?, tiles))
}

fn unknown<'a>(part: &'a str, [x, y]: [usize; 2], terrains: &[TerrainKind]) -> Flaw<'a> {
    let known = listed(terrains.iter().map(|it| format!("{} ({})", it.symbol, it.name)), 20);
    let (symbol, help) = match part.trim() {
        "" => (
            "a space".to_owned(),
            "write `.` for open ground, and nothing between the tiles".to_owned(),
        ),
        _ => (format!("`{part}`"), format!("the symbols are {known}; [terrain.NAME] adds one")),
    };
    flaw(part, format!("the map has {symbol} at ({x}, {y}), which is no terrain's symbol"), &help)
}
