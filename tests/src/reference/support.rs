//! Whom the medics and shamans serve, and what their spells do.

use super::think::Action;
use super::{Fury, Kind, Tile, Unit};

const FRAMES_OF_FURY: u32 = 8;

/// The tile that each unit is sent to serve, if any, in the order of `units`.
pub(super) fn assign_errands(units: &[Unit]) -> Vec<Option<Tile>> {
    let mut errands = vec![None; units.len()];
    for kind in [Kind::Medic, Kind::Shaman] {
        let casters: Vec<usize> = (0..units.len()).filter(|&i| units[i].kind == kind).collect();
        let mut needy: Vec<&Unit> = units.iter().filter(|unit| needs(unit, kind)).collect();
        needy.sort_by_key(|unit| (unit.at, state(unit)));
        for need in needy {
            let allied = casters.iter().copied().filter(|&i| units[i].is_ally_of(need));
            if allied.clone().any(|i| errands[i] == Some(need.at)) {
                continue;
            }
            let free = allied.filter(|&i| errands[i].is_none() && detects(&units[i], need));
            let nearest = free.min_by(|&a, &b| {
                let (a, b) = (&units[a], &units[b]);
                let by_distance = need.at.manhattan(a.at).cmp(&need.at.manhattan(b.at));
                by_distance.then(need.at.clockwise(a.at, b.at)).then(state(a).cmp(&state(b)))
            });
            if let Some(caster) = nearest {
                errands[caster] = Some(need.at);
            }
        }
    }
    errands
}

fn needs(unit: &Unit, caster: Kind) -> bool {
    let wants_it = match caster {
        Kind::Medic => unit.hp < unit.stats.hp,
        _ => unit.attacked && unit.fury.is_none(),
    };
    wants_it && unit.team.is_some() && !unit.kind.is_mine()
}

fn detects(caster: &Unit, need: &Unit) -> bool {
    caster.at.chebyshev(need.at) <= caster.stats.vision
}

/// What tells apart two units on one tile.
fn state(unit: &Unit) -> impl Ord + use<> {
    (unit.hp, unit.kind_order(), unit.advance, unit.countdowns())
}

/// Wears fury down, and puts this frame's spells on the survivors. Neither spell stacks.
pub(super) fn land_spells(units: &mut [Unit], actions: &[Action], frames_per_second: u32) {
    let mut casts = Vec::new();
    for (caster, action) in units.iter().zip(actions) {
        if let Action::Cast(tile) = *action {
            casts.push((*caster, tile));
        }
    }
    for unit in units.iter_mut().filter(|unit| unit.hp > 0 && !unit.kind.is_mine()) {
        let strongest = |kind| {
            let reaching =
                casts.iter().filter(|(by, tile)| *tile == unit.at && by.is_ally_of(unit));
            let spells = reaching.filter(|(by, _)| by.kind == kind);
            spells.map(|(by, _)| (by.stats.power, frames_of_fury(by, frames_per_second))).max()
        };
        let (healing, fury) = (strongest(Kind::Medic), strongest(Kind::Shaman));
        if let Some((hp, _)) = healing {
            unit.hp = unit.hp.saturating_add(hp).min(unit.stats.hp);
        }
        let worn = unit.fury.map(|fury| Fury { frames: fury.frames - 1, ..fury });
        let fresh = fury.map(|(per_cent, frames)| Fury { frames, per_cent });
        unit.fury = worn.filter(|fury| fury.frames > 0).or(fresh);
    }
}

fn frames_of_fury(shaman: &Unit, frames_per_second: u32) -> u32 {
    let in_frames = |seconds: u32| (seconds * frames_per_second).div_ceil(1000);
    shaman.stats.duration.map_or(FRAMES_OF_FURY, in_frames)
}
