//! The terrains: the built-in ones, as the `[terrain.NAME]` tables change and add to them.

use sim_core::Ground;
use sim_units::{TerrainKind, plain_name};

use crate::scenario::input::{Node, Problem};
use crate::scenario::keys::{Blocked, TerrainSpec};
use crate::scenario::limits;
use crate::words::suggestion;

pub(super) fn read(
    specs: Vec<(String, TerrainSpec)>,
    tables: &Node,
) -> Result<Vec<TerrainKind>, Problem> {
    let mut terrains = TerrainKind::built_in();
    for (name, spec) in specs {
        let table = tables.at(&name);
        match terrains.iter_mut().find(|it| plain_name(&it.name) == plain_name(&name)) {
            Some(terrain) => {
                terrain.symbol = spec.symbol.unwrap_or(terrain.symbol);
                terrain.ground = changed(terrain.ground, spec);
            }
            None => {
                let symbol = spec.symbol.ok_or_else(|| no_symbol(&name, table))?;
                terrains.push(TerrainKind { name, symbol, ground: changed(Ground::OPEN, spec) });
            }
        }
        if terrains.len() > limits::TERRAINS {
            let limit = limits::TERRAINS;
            return Err(table.problem(format!(
                "this is past the limit of {limit} terrains, the built-in ones included"
            )));
        }
    }
    check_symbols(&terrains, tables)?;
    Ok(terrains)
}

fn changed(old: Ground, spec: TerrainSpec) -> Ground {
    let layer = |blocked: &Blocked| if let Blocked::Layer(it) = blocked { Some(*it) } else { None };
    let blocks = spec.blocks.as_deref();
    Ground {
        move_cost: spec.move_cost.unwrap_or(old.move_cost),
        cover: spec.cover.unwrap_or(old.cover),
        blocks: blocks.map_or(old.blocks, |all| all.iter().filter_map(layer).collect()),
        blocks_sight: blocks.map_or(old.blocks_sight, |all| all.contains(&Blocked::Sight)),
    }
}

fn no_symbol(name: &str, table: &Node) -> Problem {
    let built_in = TerrainKind::built_in();
    let nearest = suggestion(name, built_in.iter().map(|it| it.name.as_str()));
    table.problem(format!("the new terrain `{name}` has no `symbol`")).help(format!(
        "add one, such as symbol = \"h\"; or, to change a built-in terrain, {nearest}"
    ))
}

fn check_symbols(terrains: &[TerrainKind], tables: &Node) -> Result<(), Problem> {
    for (index, later) in terrains.iter().enumerate() {
        if let Some(earlier) = terrains[..index].iter().find(|it| it.symbol == later.symbol) {
            let written = |terrain: &TerrainKind| tables.get(&terrain.name)?.get("symbol");
            let (first, second, symbol) = (&earlier.name, &later.name, later.symbol);
            return Err((written(later).or(written(earlier)).unwrap_or(tables))
                .problem(format!("`{first}` and `{second}` both have the symbol `{symbol}`"))
                .help(format!("choose another; or change the first, under [terrain.{first}]")));
        }
    }
    Ok(())
}
