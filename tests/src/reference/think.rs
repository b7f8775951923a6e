//! What each kind decides.

use super::{Kind, Tile, Unit, World, behaviour, target};

/// The one thing that a unit does in a frame.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Nothing,
    Walk(Tile),
    Chase(Tile),
    Attack(Tile),
    AttackUnit(u32),
    Cast(Tile),
}

/// Decides for `me`. `errand` is the tile that a caster must serve.
pub(super) fn decide(me: &mut Unit, errand: Option<Tile>, world: World<'_>) -> Action {
    let fight = |me: &Unit| attack(me, world).or_else(|| chase(me, world)).or(advance(me));
    let choice = match me.kind {
        Kind::Marine => fight(me),
        Kind::Wraith => fight(me).or(Some(Action::Walk(me.home))),
        Kind::Turret => attack(me, world),
        Kind::Tank => tank(me, world),
        Kind::Mine => None,
        Kind::SmartMine => {
            let is_set_off = world.enemies_seen_by(me).len() >= me.enemies as usize;
            is_set_off.then_some(Action::Attack(me.at))
        }
        Kind::Destroyer => Some(once_loaded(me, Action::Attack(me.at))),
        Kind::Medic | Kind::Shaman => errand.map(|tile| serve(me, tile)).or(advance(me)),
        Kind::Custom => behaviour::follow(me.stats.behaviour, me, world),
    };
    choice.unwrap_or(Action::Nothing)
}

const fn once_loaded(me: &Unit, action: Action) -> Action {
    if me.is_reloading() { Action::Nothing } else { action }
}

pub(super) fn attack(me: &Unit, world: World<'_>) -> Option<Action> {
    let mut enemies = world.enemies_seen_by(me);
    enemies.retain(|it| me.reaches(me.at, it.at) && me.stats.targets.contains(&it.stats.layer));
    let target = target::choose(me, me.stats.attack, enemies)?;
    let shot = if me.stats.aims_at_units {
        Action::AttackUnit(target.id)
    } else {
        Action::Attack(target.at)
    };
    Some(once_loaded(me, shot))
}

pub(super) fn chase(me: &Unit, world: World<'_>) -> Option<Action> {
    Some(Action::Chase(target::choose(me, me.stats.chase, world.enemies_seen_by(me))?.at))
}

pub(super) fn advance(me: &Unit) -> Option<Action> {
    me.advance.map(Action::Walk)
}

pub(super) fn patrol(me: &mut Unit, world: World<'_>) -> Action {
    for heading in [me.heading, -me.heading] {
        let next = Tile::new(me.at.x + heading, me.at.y);
        if world.is_free(me, next) {
            me.heading = heading;
            return Action::Walk(next);
        }
    }
    Action::Nothing
}

fn tank(me: &mut Unit, world: World<'_>) -> Option<Action> {
    let sees_an_enemy = !world.enemies_seen_by(me).is_empty();
    if me.sieged != sees_an_enemy {
        me.sieged = sees_an_enemy;
        None
    } else if me.sieged {
        attack(me, world)
    } else {
        advance(me).or_else(|| Some(patrol(me, world)))
    }
}

fn serve(me: &Unit, tile: Tile) -> Action {
    if me.reaches(me.at, tile) { once_loaded(me, Action::Cast(tile)) } else { Action::Chase(tile) }
}
