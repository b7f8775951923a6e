//! From a file's tree to a scenario: names are looked up, and values checked against each other.
//!
//! Each reader has the typed values, and beside them the tree, which says where to point.

mod groups;
mod kinds;
mod symbols;
mod tiles;

use std::sync::Arc;

use sim_core::Board;
use sim_units::Registry;

use super::Scenario;
use super::input::{Node, Problem, Sources};
use super::keys::{BoardSpec, ScenarioSpec};
use groups::GroupReader;

/// The scenario is not yet [`checked`](Scenario::checked) as a whole, and so may have no units.
pub(super) fn read(
    spec: ScenarioSpec,
    tree: &Node,
    sources: &Sources,
    kinds: &Registry,
) -> Result<Scenario, Problem> {
    let name = spec.name.filter(|name| !name.trim().is_empty());
    let board = board(&spec.board, tree.at("board"))?;
    let mut kinds = kinds.clone();
    let defined = kinds::define(spec.kinds, tree.at("kinds"), &mut kinds)?;

    let mut reader = GroupReader::new(board, &kinds);
    let groups = spec.groups.into_iter().zip(tree.at("units").items());
    let groups = groups.map(|(spec, node)| reader.read(spec, node)).collect::<Result<_, _>>()?;
    Ok(Scenario {
        name: name.unwrap_or_else(|| sources.first().title()),
        seed: spec.seed,
        board,
        teams: reader.into_teams(),
        kinds: Arc::new(kinds),
        defined,
        groups,
        files: sources.paths(),
    })
}

fn board(spec: &BoardSpec, node: &Node) -> Result<Board, Problem> {
    let width = spec.width.unwrap_or(Board::CLASSIC.width());
    let height = spec.height.unwrap_or(Board::CLASSIC.height());
    Board::new(width, height).map_err(|error| node.problem(error))
}
