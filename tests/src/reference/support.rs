//! Whom the medics and shamans serve, and what their spells do.

use super::think::Action;
use super::{Kind, Tile, Unit};

const HEALING: u32 = 5;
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
        _ => unit.attacked && unit.frames_of_fury == 0,
    };
    wants_it && unit.team.is_some() && !unit.kind.is_mine()
}

fn detects(caster: &Unit, need: &Unit) -> bool {
    caster.at.chebyshev(need.at) <= caster.stats.vision
}

/// What tells apart two units on one tile. A kind with changed numbers follows the built-in ones.
fn state(unit: &Unit) -> (u32, bool, Kind, Option<Tile>) {
    (unit.hp, unit.stats != unit.kind.stats(), unit.kind, unit.advance)
}

/// Wears fury down, and puts this frame's spells on the survivors. Neither spell stacks.
pub(super) fn land_spells(units: &mut [Unit], actions: &[Action]) {
    let mut casts = Vec::new();
    for (caster, action) in units.iter().zip(actions) {
        if let Action::Cast(tile) = *action {
            casts.push((*caster, tile));
        }
    }
    for unit in units.iter_mut().filter(|unit| unit.hp > 0 && !unit.kind.is_mine()) {
        let is_reached_by = |kind| {
            casts
                .iter()
                .any(|(by, tile)| by.kind == kind && *tile == unit.at && by.is_ally_of(unit))
        };
        let (healed, enraged) = (is_reached_by(Kind::Medic), is_reached_by(Kind::Shaman));
        if healed {
            unit.hp = (unit.hp + HEALING).min(unit.stats.hp);
        }
        unit.frames_of_fury = unit.frames_of_fury.saturating_sub(1);
        if enraged && unit.frames_of_fury == 0 {
            unit.frames_of_fury = FRAMES_OF_FURY;
        }
    }
}
