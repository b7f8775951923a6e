//! What a hit does.

use super::{Field, Kind, Stats, Tile, Unit};

/// How hard each shot of an attack on `tile` hits `victim`, if it does.
pub(super) fn hit(attacker: &Unit, victim: &Unit, tile: Tile, field: &Field) -> Option<u32> {
    let Stats { power, splash, targets, bonus, .. } = attacker.stats;
    if !attacker.is_enemy_of(victim) || !targets.contains(&victim.stats.layer) {
        return None;
    }
    if attacker.kind == Kind::Destroyer {
        return Some(u32::MAX);
    }
    let share = u32::try_from(splash + 1 - tile.chebyshev(victim.at)).ok()?;
    let fury = attacker.fury.map_or(0, |fury| power * fury.per_cent / 100);
    let bonus: u32 = bonus.iter().filter(|(tag, _)| victim.has_tag(tag)).map(|it| it.1).sum();
    let splashed = (power + fury + bonus) * share / (splash + 1) as u32;
    let covered = splashed * (100 - field.cover(victim.at, victim.stats.layer)) / 100;
    (splashed > 0).then(|| covered.saturating_sub(victim.stats.armour).max(1))
}

/// The HP that `hit` costs `victim`.
pub(super) const fn damage(victim: &Unit, hit: u32) -> u32 {
    match victim.kind {
        Kind::Wraith if victim.shield => 0,
        Kind::Tank if victim.sieged => hit.saturating_mul(2),
        Kind::Destroyer => 1,
        _ => hit,
    }
}
