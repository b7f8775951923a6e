//! What each kind decides.

use super::{Kind, Layer, Tile, Unit};

/// The one thing that a unit does in a frame.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Nothing,
    Step(Tile),
    Attack(Tile),
    Cast(Tile),
}

/// Decides from `picture`, the world as the frame began. `errand` is the tile a caster must serve.
pub(super) fn decide(me: &mut Unit, errand: Option<Tile>, picture: &[Unit], width: i32) -> Action {
    let seen: Vec<&Unit> = picture.iter().filter(|other| me.sees_enemy(other)).collect();
    match me.kind {
        Kind::Marine => attack(me, &seen).or(chase(me, &seen)).unwrap_or(idle_at(me, me.at)),
        Kind::Wraith => attack(me, &seen).or(chase(me, &seen)).unwrap_or(idle_at(me, me.home)),
        Kind::Turret => attack(me, &seen).unwrap_or(Action::Nothing),
        Kind::Tank => tank(me, &seen, width),
        Kind::SmartMine if seen.len() >= me.enemies as usize => Action::Attack(me.at),
        Kind::Mine | Kind::SmartMine => Action::Nothing,
        Kind::Destroyer => Action::Attack(me.at),
        Kind::Medic => serve(me, errand, 1),
        Kind::Shaman => serve(me, errand, 2),
    }
}

fn attack(me: &Unit, seen: &[&Unit]) -> Option<Action> {
    let in_reach = seen.iter().filter(|enemy| {
        me.kind.reaches(me.at, enemy.at) && me.stats.targets.contains(&enemy.stats.layer)
    });
    let rank = |enemy: &Unit| (is_second_choice(me, enemy), enemy.hp);
    let target = in_reach.min_by(|a, b| rank(a).cmp(&rank(b)).then(me.at.clockwise(a.at, b.at)))?;
    Some(Action::Attack(target.at))
}

fn chase(me: &Unit, seen: &[&Unit]) -> Option<Action> {
    let rank = |enemy: &Unit| (is_second_choice(me, enemy), me.at.manhattan(enemy.at), enemy.hp);
    let prey =
        seen.iter().min_by(|a, b| rank(a).cmp(&rank(b)).then(me.at.clockwise(a.at, b.at)))?;
    Some(walk(me, prey.at))
}

/// A wraith takes air units first.
fn is_second_choice(me: &Unit, enemy: &Unit) -> bool {
    me.kind == Kind::Wraith && enemy.stats.layer == Layer::Ground
}

fn walk(me: &Unit, goal: Tile) -> Action {
    Action::Step(me.at.step_towards(goal, me.advance.is_some()))
}

/// With nothing to do, a unit walks to its `advance` tile, or else to `post`.
fn idle_at(me: &Unit, post: Tile) -> Action {
    walk(me, me.advance.unwrap_or(post))
}

fn tank(me: &mut Unit, seen: &[&Unit], width: i32) -> Action {
    let sees_an_enemy = !seen.is_empty();
    if me.sieged != sees_an_enemy {
        me.sieged = sees_an_enemy;
        Action::Nothing
    } else if me.sieged {
        attack(me, seen).unwrap_or(Action::Nothing)
    } else if let Some(goal) = me.advance {
        walk(me, goal)
    } else if width == 1 {
        Action::Nothing
    } else {
        if !(0..width).contains(&(me.at.x + me.heading)) {
            me.heading = -me.heading;
        }
        Action::Step(Tile::new(me.at.x + me.heading, me.at.y))
    }
}

fn serve(me: &Unit, errand: Option<Tile>, casting_range: i32) -> Action {
    match errand {
        Some(tile) if me.at.chebyshev(tile) <= casting_range => Action::Cast(tile),
        Some(tile) => walk(me, tile),
        None => idle_at(me, me.at),
    }
}
