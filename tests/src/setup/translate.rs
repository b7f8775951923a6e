//! The engine's words for the reference simulator's.

use sim_core::{Aim, Battlefield, Board, Ground, GroupId, IntVector2D, Layer, TeamId, Thousandths};
use sim_core::{Layers, Terrain};
use sim_units::{Action, Goal, KindSpec, Map, Objective, Rank, Rule, TerrainKind};

use crate::reference::{self, Condition, Deed, Field, Filter, Stats, Tile};

pub(super) const fn vector(tile: Tile) -> IntVector2D {
    IntVector2D::new(tile.x, tile.y)
}

const fn layer(layer: reference::Layer) -> Layer {
    match layer {
        reference::Layer::Ground => Layer::Ground,
        reference::Layer::Air => Layer::Air,
    }
}

fn layers(set: &[reference::Layer]) -> Layers {
    set.iter().copied().map(layer).collect()
}

pub(super) fn battlefield(field: &Field) -> Battlefield {
    let board = Board::new(field.width, field.height).expect("the board is of a lawful size");
    let kinds = reference::Terrain::ALL.map(|terrain| TerrainKind {
        name: terrain.symbol.into(),
        symbol: terrain.symbol,
        ground: Ground {
            move_cost: terrain.move_cost as u8,
            cover: terrain.cover as u8,
            blocks: layers(terrain.blocks),
            blocks_sight: terrain.blocks_sight,
        },
    });
    let terrain = field.map.clone().map(|tiles| {
        let map = Map::new(board, kinds.into(), tiles).expect("the map fits the board");
        Box::new(map) as Box<dyn Terrain>
    });
    let frames_per_second = field.frames_per_second as u8;
    Battlefield { board, frames_per_second, stacking: field.stacking, terrain }
}

pub(super) fn objective(team: u16, goal: reference::Goal) -> Objective {
    let groups = |group| vec![GroupId(group)];
    let goal = match goal {
        reference::Goal::Survive(frames) => Goal::Survive { frames },
        reference::Goal::Reach(area, group) => {
            Goal::Reach { area: area.map(vector), groups: group.map(groups) }
        }
        reference::Goal::Destroy(group) => Goal::Destroy { groups: groups(group) },
    };
    Objective { team: TeamId(team), goal }
}

/// Describes `stats` by how they differ from those of `kind`, since a base refuses some keys.
pub(super) fn spec(name: String, kind: reference::Kind, stats: Stats) -> KindSpec {
    fn changed<T: PartialEq>(value: T, usual: T) -> Option<T> {
        (value != usual).then_some(value)
    }
    let (usual, base) = (kind.stats(), kind.name());
    let aim = if stats.aims_at_units { Aim::Unit } else { Aim::Tile };
    let usual_aim = if stats.range.is_some() && !kind.is_caster() { Aim::Unit } else { Aim::Tile };
    let chain = |filters: &[Filter]| filters.iter().copied().map(rank).collect();
    KindSpec {
        base: base.map(Into::into),
        hp: Some(stats.hp),
        layer: Some(layer(stats.layer)),
        power: (base.is_none() || stats.power != usual.power).then_some(stats.power),
        vision: (base.is_none() || stats.vision != usual.vision).then_some(stats.vision as u8),
        splash: changed(stats.splash as u8, usual.splash as u8),
        targets: changed(stats.targets, usual.targets).map(layers),
        sees: changed(stats.sees, stats.targets).map(layers),
        range: stats.range.map(|(least, most)| least as u8..=most as u8),
        aim: changed(aim, usual_aim),
        cooldown: changed(stats.cooldown, usual.cooldown).map(Thousandths),
        speed: changed(stats.speed, usual.speed).map(Thousandths),
        armour: Some(stats.armour),
        shots: changed(stats.shots as u8, 1),
        duration: stats.duration.map(Thousandths),
        tags: Some(stats.tags.iter().map(|&tag| tag.into()).collect()),
        bonus: changed(stats.bonus, usual.bonus).map(owned),
        attack: changed(stats.attack, usual.attack).map(chain),
        chase: changed(stats.chase, usual.chase).map(chain),
        behaviour: changed(stats.behaviour, usual.behaviour).map(rules),
        ..KindSpec::named(name)
    }
}

fn owned<T: Copy>(by_tag: &[(&str, T)]) -> Vec<(String, T)> {
    by_tag.iter().map(|&(tag, value)| (tag.into(), value)).collect()
}

fn rank(filter: Filter) -> Rank {
    match filter {
        Filter::AirFirst => Rank::LayerFirst(Layer::Air),
        Filter::Nearest => Rank::Nearest,
        Filter::Farthest => Rank::Farthest,
        Filter::LowestHp => Rank::LowestHp,
        Filter::HighestHp => Rank::HighestHp,
        Filter::Prefer(weights) => Rank::Prefer(owned(weights)),
    }
}

/// The engine's form of a behaviour.
pub fn rules(list: &[reference::Rule]) -> Vec<Rule> {
    list.iter().copied().map(rule).collect()
}

fn rule(reference::Rule(deed, conditions): reference::Rule) -> Rule {
    let mut rule = Rule::from(match deed {
        Deed::Attack => Action::Attack,
        Deed::Chase => Action::Chase,
        Deed::Retreat => Action::Retreat,
        Deed::Advance => Action::Advance,
        Deed::GoHome => Action::GoHome,
        Deed::Patrol => Action::Patrol,
        Deed::Wait => Action::Wait,
        Deed::FirstOf(list) => Action::FirstOf(rules(list)),
    });
    for &condition in conditions {
        match condition {
            Condition::HpBelow(per_cent) => rule.hp_below = Some(per_cent),
            Condition::Reloading(wanted) => rule.reloading = Some(wanted),
            Condition::EnemyWithin(range) => rule.enemy_within = Some(range),
            Condition::Outnumbered(wanted) => rule.outnumbered = Some(wanted),
        }
    }
    rule
}
