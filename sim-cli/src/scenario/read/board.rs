//! Reads `[board]`: its size, and its map if it has one.

use std::ops::Range;

use sim_core::{Board, Ground};
use sim_units::{Map, TerrainKind};

use super::drawing::{self, Flaw};
use crate::scenario::input::{Node, Problem, Sources, span_of};
use crate::scenario::keys::BoardSpec;

pub(super) fn read(
    spec: &BoardSpec,
    table: &Node,
    terrains: Vec<TerrainKind>,
    sources: &Sources,
    map_file: Option<&Range<usize>>,
) -> Result<(Board, Option<Map>), Problem> {
    let (board, tiles) = if let Some(file) = map_file {
        let text = sources.text_at(file);
        let locate = |part| Some(shifted(span_of(part, text), file.start));
        drawing::parse(text, &terrains).map_err(|flaw| problem(flaw, locate))?
    } else if let Some((node, text)) = table.get("map").and_then(|it| Some((it, it.text()?))) {
        if is_a_file_name(text) {
            let problem =
                node.problem("`map` is a drawing, and this looks like the name of a file");
            return Err(problem.help("write `map_file` instead"));
        }
        let locate = |part| locate_in_string(part, text, node, sources).or(node.span.clone());
        drawing::parse(text, &terrains).map_err(|flaw| problem(flaw, locate))?
    } else {
        let width = spec.width.unwrap_or(Board::CLASSIC.width());
        let height = spec.height.unwrap_or(Board::CLASSIC.height());
        let board = Board::new(width, height).map_err(|error| table.problem(error))?;
        // With no map every tile is the first terrain, `ground`, which the file may have changed.
        if terrains[0].ground == Ground::OPEN {
            return Ok((board, None));
        }
        (board, vec![0; (width * height) as usize])
    };
    for (key, given, drawn) in
        [("width", spec.width, board.width()), ("height", spec.height, board.height())]
    {
        if let Some(given) = given.filter(|&given| given != drawn) {
            let problem =
                table.at(key).problem(format!("`{key}` is {given}, but the map is {board}"));
            return Err(problem.help("remove it; the map gives the board's size"));
        }
    }
    let map = Map::new(board, terrains, tiles).map_err(|error| table.problem(error))?;
    Ok((board, Some(map)))
}

fn is_a_file_name(text: &str) -> bool {
    !text.contains('\n') && (text.ends_with(".map") || text.ends_with(".txt"))
}

fn problem<'a>(flaw: Flaw<'a>, locate: impl Fn(&'a str) -> Option<Range<usize>>) -> Problem {
    Problem::at(locate(flaw.part), flaw.message).help(flaw.help)
}

/// Where a `part` of the string `text` was written. Escapes such as `\n` stand between the rows
/// there, so the rows are looked for one by one.
fn locate_in_string(
    part: &str,
    text: &str,
    node: &Node,
    sources: &Sources,
) -> Option<Range<usize>> {
    let (span, part) = (node.span.as_ref()?, span_of(part, text));
    let written = sources.text_at(span);
    let mut at = written.find(['=', ':'])?;
    for row in drawing::rows(text) {
        at += written[at..].find(row)?;
        let in_text = span_of(row, text);
        if in_text.contains(&part.start) {
            return Some(shifted(
                part.start - in_text.start..part.end - in_text.start,
                span.start + at,
            ));
        }
        at += row.len();
    }
    None
}

const fn shifted(span: Range<usize>, by: usize) -> Range<usize> {
    span.start + by..span.end + by
}
