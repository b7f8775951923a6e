//! From a file's tree to a scenario: names are looked up, and values checked against each other.
//!
//! Each reader has the typed values, and beside them the tree, which says where to point.

mod board;
mod drawing;
mod groups;
mod kinds;
mod objectives;
mod symbols;
mod terrain;
mod tiles;

use std::ops::Range;
use std::sync::Arc;

use sim_units::Registry;

use super::Scenario;
use super::input::{Node, Problem, Sources};
use super::keys::ScenarioSpec;
use groups::GroupReader;

/// The scenario is not yet [`checked`](Scenario::checked) as a whole, and so may have no units.
pub(super) fn read(
    spec: ScenarioSpec,
    tree: &Node,
    sources: &Sources,
    map_file: Option<&Range<usize>>,
    kinds: &Registry,
) -> Result<Scenario, Problem> {
    let name = spec.name.filter(|name| !name.trim().is_empty());
    let frames_per_second = spec.frames_per_second.unwrap_or(1);
    let terrains = terrain::read(spec.terrains, tree.at("terrain"))?;
    let (board, map) = board::read(&spec.board, tree.at("board"), terrains, sources, map_file)?;
    let mut kinds = kinds.clone();
    let defined = kinds::define(spec.kinds, tree.at("kinds"), frames_per_second, &mut kinds)?;
    let tables = tree.get("kinds").into_iter().flat_map(Node::entries);
    let own = tables.filter(|table| std::ptr::eq(sources.holding(&table.node), sources.first()));
    let mut scenario = Scenario {
        own: own.filter_map(|table| Some(kinds.find(&table.key)?.id())).collect(),
        name: name.unwrap_or_else(|| sources.first().title()),
        seed: spec.seed,
        frames_per_second,
        board,
        stacking: spec.board.stacking.unwrap_or(true),
        map,
        kinds: Arc::new(kinds),
        defined,
        teams: Vec::new(),
        groups: Vec::new(),
        missions: Vec::new(),
        files: sources.paths(),
    };

    let mut reader = GroupReader::new(&scenario);
    let groups = spec.groups.into_iter().zip(tree.at("units").items());
    let groups = groups.map(|(spec, node)| reader.read(spec, node)).collect::<Result<_, _>>()?;
    (scenario.teams, scenario.groups) = (reader.into_teams(), groups);
    for (spec, node) in spec.objectives.into_iter().zip(tree.at("objectives").items()) {
        scenario.missions.push(objectives::read(spec, node, &scenario)?);
    }
    Ok(scenario)
}
