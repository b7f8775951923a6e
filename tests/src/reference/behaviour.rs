//! The rules that a kind with no base follows.

use std::cmp::Reverse;

use super::think::{Action, advance, attack, chase, patrol};
use super::{Tile, Unit, World};

/// An action, and conditions that must all hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule(pub Deed, pub &'static [Condition]);

/// What a rule does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the rules describe each action")]
pub enum Deed {
    Attack,
    Chase,
    Retreat,
    Advance,
    GoHome,
    Patrol,
    Wait,
    FirstOf(&'static [Rule]),
}

/// When a rule applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the rules describe each condition")]
pub enum Condition {
    HpBelow(u8),
    Reloading(bool),
    EnemyWithin(u8),
    Outnumbered(bool),
}

impl Rule {
    /// What a kind does that names no behaviour.
    pub const CHASE: &[Self] =
        &[Self(Deed::Attack, &[]), Self(Deed::Chase, &[]), Self(Deed::Advance, &[])];
}

/// What the first of `rules` that applies decides.
pub(super) fn follow(rules: &[Rule], me: &mut Unit, world: World<'_>) -> Option<Action> {
    rules.iter().find_map(|&Rule(deed, conditions)| {
        if !conditions.iter().all(|&condition| holds(condition, me, world)) {
            return None;
        }
        match deed {
            Deed::Attack => attack(me, world),
            Deed::Chase => chase(me, world),
            Deed::Retreat => retreat(me, world),
            Deed::Advance => advance(me),
            Deed::GoHome => Some(Action::Walk(me.home)),
            Deed::Patrol => Some(patrol(me, world)),
            Deed::Wait => Some(Action::Nothing),
            Deed::FirstOf(rules) => follow(rules, me, world),
        }
    })
}

fn holds(condition: Condition, me: &Unit, world: World<'_>) -> bool {
    match condition {
        Condition::HpBelow(per_cent) => {
            u64::from(me.hp) * 100 < u64::from(me.stats.hp) * u64::from(per_cent)
        }
        Condition::Reloading(wanted) => me.is_reloading() == wanted,
        Condition::EnemyWithin(range) => {
            let enemies = world.enemies_seen_by(me);
            enemies.iter().any(|enemy| me.at.rounded_distance(enemy.at) <= range.into())
        }
        Condition::Outnumbered(wanted) => {
            (world.enemies_seen_by(me).len() > world.allies_seen_by(me).len() + 1) == wanted
        }
    }
}

fn retreat(me: &Unit, world: World<'_>) -> Option<Action> {
    let enemies = world.enemies_seen_by(me);
    let gap = |tile: Tile| enemies.iter().map(|enemy| tile.squared_distance(enemy.at)).min();
    let steps = me.at.neighbours().into_iter();
    let escapes =
        steps.filter(|&it| world.field.admits(it, me.stats.layer) && gap(it) > gap(me.at));
    escapes.min_by_key(|&it| (!world.is_free(me, it), Reverse(gap(it)))).map(Action::Walk)
}
