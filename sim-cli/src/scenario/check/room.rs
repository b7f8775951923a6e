//! Whether every unit will find a tile, whatever the seed.

use std::collections::BTreeMap;

use sim_core::Layer;

use crate::scenario::input::Problem;
use crate::scenario::{Area, Group, Scenario, limits};
use crate::words::{counted, thousands};

/// The units of one layer that arrive together in one area, and need a tile each.
struct Party<'a> {
    units: usize,
    /// The last of its groups, at which an error points.
    group: &'a Group,
}

pub(super) fn check(scenario: &Scenario) -> Result<(), Problem> {
    let mut waves: BTreeMap<_, BTreeMap<_, Party<'_>>> = BTreeMap::new();
    for group in scenario.groups.iter().filter(|group| group.count > 0) {
        for layer in [Layer::Ground, Layer::Air] {
            let kinds = group.kinds.iter().map(|&id| scenario.kinds.get(id));
            let mut kinds = kinds.filter(|kind| kind.stats().layer == layer).peekable();
            if let Some(kind) =
                kinds.peek().filter(|_| open_tiles(scenario, group.area, layer, 1) == 0)
            {
                return Err(shut_out(scenario, group, kind.name()));
            }
            // Every unit of a mixed group may draw this layer.
            if kinds.any(|kind| scenario.blocks(kind.stats())) {
                let wave = waves.entry((group.arrives, layer)).or_default();
                let party = wave.entry(group.turn_to_draw()).or_insert(Party { units: 0, group });
                *party = Party { units: party.units + group.count as usize, group };
            }
        }
    }
    waves.into_iter().try_for_each(|((_, layer), parties)| {
        check_wave(scenario, layer, &parties.into_values().collect::<Vec<_>>())
    })
}

/// Each party must fit even if those who draw before it take all that they can of its area.
fn check_wave(scenario: &Scenario, layer: Layer, parties: &[Party<'_>]) -> Result<(), Problem> {
    let on_one_tile = parties.partition_point(|party| party.group.area.tile_count() == 1);
    if let Some(Party { group, .. }) = parties.get(on_one_tile + limits::AREAS) {
        let limit = thousands(limits::AREAS);
        return Err(
            group.problem(format!("without stacking, the limit is {limit} different areas"))
        );
    }
    for (index, party) in parties.iter().enumerate().filter(|(_, it)| !it.group.spills()) {
        let area = party.group.area;
        let earlier = if index < on_one_tile { &[] } else { &parties[..index] };
        let taken_by = |other: &Party<'_>| {
            Some(open_tiles(scenario, area.shared_with(other.group.area)?, layer, other.units))
        };
        let taken: usize = earlier.iter().filter_map(taken_by).sum();
        let open = open_tiles(scenario, area, layer, party.units + taken);
        if open < party.units + taken {
            return Err(crowded(party, layer, open, taken));
        }
    }
    Ok(())
}

/// How many tiles of `area` a unit on `layer` can enter, counting no further than `enough`.
fn open_tiles(scenario: &Scenario, area: Area, layer: Layer, enough: usize) -> usize {
    area.tiles().filter(|&tile| scenario.admits(tile, layer)).take(enough).count()
}

fn shut_out(scenario: &Scenario, group: &Group, kind: &str) -> Problem {
    let tile = group.area.first;
    let message = match &scenario.map {
        Some(map) if group.area.tile_count() == 1 => {
            format!("{tile} is {}, which a {kind} cannot enter", map.kind_at(tile).name)
        }
        _ => format!("a {kind} can enter no tile of this area"),
    };
    group
        .problem(message)
        .help("move the group; (0, 0) is the top left of the map, and x comes first")
}

fn crowded(
    &Party { units, group }: &Party<'_>,
    layer: Layer,
    open: usize,
    taken: usize,
) -> Problem {
    let units = counted(units as u64, &format!("{layer} unit"));
    if group.area.tile_count() == 1 {
        let message =
            format!("{units} start on {}, and without stacking it holds one", group.area.first);
        return group.problem(message).help("give them an `area`, or a tile each");
    }
    let others = match taken {
        0 => String::new(),
        _ => format!(", and other groups may take {} of them", thousands(taken)),
    };
    let open = counted(open as u64, "open tile");
    group
        .problem(format!("an army of {units} does not fit in its area, which has {open}{others}"))
        .help(
            "without stacking each needs a tile of its own; widen the `area`, or lower the `count`",
        )
}
