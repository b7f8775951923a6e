//! Estimates how many pairs of enemies will be within range of each other, without a seed.

use std::collections::BTreeMap;

use sim_core::{Board, IntVector2D, Splash, TeamId};
use sim_units::Kind;

use crate::scenario::input::Problem;
use crate::scenario::{Area, Group, Scenario, limits};
use crate::words::thousands;

/// Comparing every crowd with every other takes a moment up to this many.
const MOST_CROWDS: usize = 1500;
const MOST_TEAMS: f64 = 50.0;

/// Units with one range and team, spread evenly over one area.
#[derive(Clone, Copy)]
struct Crowd {
    area: Area,
    range: i32,
    team: Option<TeamId>,
    units: f64,
}

/// Refuses too many: as the units start, or once they have advanced.
pub(super) fn check(scenario: &Scenario) -> Result<(), Problem> {
    let units = scenario.units();
    if units * (units - 1) / 2 <= limits::PAIRS {
        return Ok(());
    }
    // Without stacking, those who advance to one tile do not pile up on it.
    let pile_up = scenario.stacking && scenario.groups.iter().any(|group| group.advance.is_some());
    let at_the_end = if pile_up { between_sides(crowds(scenario, true)) } else { 0.0 };
    let pairs = between_sides(crowds(scenario, false)).max(at_the_end).round() as u64;
    if pairs <= limits::PAIRS {
        return Ok(());
    }
    let (pairs, limit) = (thousands(pairs), thousands(limits::PAIRS));
    let message = format!(
        "about {pairs} pairs of enemies would be within range of each other, and the limit is {limit}"
    );
    let help = "use fewer units, or spread them over a larger area; units that advance to one tile all meet, unless stacking = false, and a destroyer has everyone in range";
    Err(Problem::at(None, message).help(help))
}

fn crowds(scenario: &Scenario, advanced: bool) -> Vec<Crowd> {
    let kinds: Vec<_> =
        scenario.kinds.kinds().iter().map(|it| (range_of(it), it.can_move())).collect();
    let mut crowds = Vec::new();
    for group @ &Group { team, .. } in &scenario.groups {
        for kind in &group.kinds {
            let (range, can_move) = kinds[kind.index()];
            let area =
                group.advance.filter(|_| advanced && can_move).map_or(group.area, Area::tile);
            let units = f64::from(group.count) / group.kinds.len() as f64;
            crowds.push(Crowd { area, range, team, units });
        }
    }
    crowds
}

/// Allies who stand together cost nothing. A team with a small share of the units is taken for
/// no team, so that blurring can merge its crowds with those of others.
fn between_sides(mut crowds: Vec<Crowd>) -> f64 {
    let mut sizes = BTreeMap::new();
    crowds.iter().for_each(|crowd| *sizes.entry(crowd.team).or_insert(0.0) += crowd.units);
    let few = sizes.values().sum::<f64>() / MOST_TEAMS;
    crowds.iter_mut().filter(|crowd| sizes[&crowd.team] < few).for_each(|crowd| crowd.team = None);
    estimate(crowds)
}

/// As far as it can see or hurt.
fn range_of(kind: &Kind) -> i32 {
    let stats = kind.stats();
    let hurts = stats.weapon.map_or(0, |weapon| match weapon.splash {
        Splash::Radius(radius) => stats.attack_area.reach() as i32 + i32::from(radius),
        Splash::WholeBoard => Board::MAX_SIDE,
    });
    hurts.max(stats.vision.into())
}

fn estimate(mut crowds: Vec<Crowd>) -> f64 {
    merge(&mut crowds);
    // Blurring, below, would thin out tall stacks, so they are counted first.
    let within_crowds: f64 = crowds.iter().map(pairs_within).sum();
    let few = crowds.iter().map(|crowd| crowd.units).sum::<f64>() / 500.0;
    let mut cell = 1;
    while crowds.len() > MOST_CROWDS && cell < Board::MAX_SIDE {
        cell *= 2;
        for Crowd { area, .. } in crowds.iter_mut().filter(|crowd| crowd.units < few) {
            area.first = IntVector2D::new(area.first.x & -cell, area.first.y & -cell);
            area.last = IntVector2D::new(area.last.x | (cell - 1), area.last.y | (cell - 1));
        }
        merge(&mut crowds);
    }
    let with_earlier = |(index, a): (usize, &Crowd)| -> f64 {
        let between = crowds[..index].iter().map(|b| a.units * b.units * chance_in_range(a, b));
        pairs_within(a) + between.sum::<f64>()
    };
    crowds.iter().enumerate().map(with_earlier).sum::<f64>().max(within_crowds)
}

fn merge(crowds: &mut Vec<Crowd>) {
    crowds.sort_by_key(|crowd| (crowd.area, crowd.range, crowd.team));
    crowds.dedup_by(|next, kept| {
        let same = (next.area, next.range, next.team) == (kept.area, kept.range, kept.team);
        kept.units += if same { next.units } else { 0.0 };
        same
    });
}

fn pairs_within(crowd: &Crowd) -> f64 {
    (crowd.units * (crowd.units - 1.0) / 2.0).max(0.0) * chance_in_range(crowd, crowd)
}

/// The chance that one of each are enemies within range.
fn chance_in_range(a: &Crowd, b: &Crowd) -> f64 {
    if a.team.is_some() && a.team == b.team {
        return 0.0;
    }
    let range = a.range.max(b.range);
    let (gap, a, b) = (b.area.last - a.area.first, a.area.size(), b.area.size());
    chance_on_axis(gap.x, a.x, b.x, range) * chance_on_axis(gap.y, a.y, b.y, range)
}

/// The chance that `u + v` is within `range` of `gap`, for `u` below `m` and `v` below `n`.
/// Here `u` counts from the start of one stretch, and `v` back from the end of the other.
fn chance_on_axis(gap: i32, m: i32, n: i32, range: i32) -> f64 {
    let triangle = |side: i32| f64::from(side.max(0)) * f64::from(side + 1) / 2.0;
    let sums_below = |s| triangle(s) - triangle(s - m) - triangle(s - n) + triangle(s - m - n);
    (sums_below(gap + range + 1) - sums_below(gap - range)) / f64::from(m * n)
}

#[cfg(test)]
mod tests {
    use approx::assert_relative_eq;
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn the_formula_agrees_with_counting(
        #[values(0..1, 0..9, 4..7, 20..30)] a: std::ops::Range<i32>,
        #[values(0..1, 3..12)] b: std::ops::Range<i32>,
        #[values(0, 2, 50)] range: i32,
    ) {
        let near = |i: i32| b.clone().filter(|j| (i - j).abs() <= range).count();
        let counted = a.clone().map(near).sum::<usize>() as f64 / (a.len() * b.len()) as f64;
        let chance = chance_on_axis(b.end - 1 - a.start, a.len() as i32, b.len() as i32, range);
        assert_relative_eq!(chance, counted);
    }
}
