//! Reads the top level of a scenario.

use std::sync::Arc;

use sim_core::Board;
use sim_units::Registry;

use super::input::{Node, Problem};
use super::read_group::GroupReader;
use super::read_kinds::define_kinds;
use super::{Scenario, schema};
use crate::{Error, Source};

/// The scenario is not yet [`checked`](Scenario::checked) as a whole, and so may have no units.
pub(crate) fn read_unchecked(source: &Source, kinds: &Registry) -> Result<Scenario, Error> {
    read_tree(&source.tree(kinds)?, source.title(), kinds).map_err(|problem| source.error(problem))
}

pub(crate) fn read_tree(
    tree: &Node,
    default_name: String,
    kinds: &Registry,
) -> Result<Scenario, Problem> {
    let fields = tree.fields("scenario", &schema::names(schema::SCENARIO), schema::proper_place)?;
    let name = fields.read("name", Node::text)?.filter(|name| !name.trim().is_empty());
    let name = name.map_or(default_name, str::to_owned);
    let seed = fields.number("seed", 0..=u64::MAX)?.unwrap_or(0);
    let board = fields.read("board", read_board)?.unwrap_or(Board::CLASSIC);
    let mut kinds = kinds.clone();
    fields.read("kinds", |node, key| define_kinds(node, key, &mut kinds))?;

    let mut reader = GroupReader::new(board, &kinds);
    let groups = fields.get("units").map(Node::items).unwrap_or_default();
    let groups = groups.iter().map(|node| reader.read(node)).collect::<Result<_, _>>()?;
    let teams = reader.into_teams();
    Ok(Scenario { name, seed, board, kinds: Arc::new(kinds), teams, groups })
}

fn read_board(node: &Node, key: &str) -> Result<Board, Problem> {
    let fields = node.fields(key, &schema::names(schema::BOARD), schema::proper_place)?;
    let width = fields.number("width", 1..=Board::MAX_SIDE)?.unwrap_or(Board::CLASSIC.width());
    let height = fields.number("height", 1..=Board::MAX_SIDE)?.unwrap_or(Board::CLASSIC.height());
    Board::new(width, height).map_err(|error| node.problem(error))
}
