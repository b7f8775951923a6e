//! Each rank has a key of its own type, and a file chooses the ranks by name. Put them in one list,
//! with one dynamic call for each stage and none for each enemy. Leave `Rank` as it is.

mod check;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Enemy {
    name: &'static str,
    hp: u32,
}

/// Generic code: the lowest key is the best.
trait Rank {
    type Key: Ord;

    fn key(&self, enemy: &Enemy) -> Self::Key;
}

struct Weakest;
struct Alphabetical;

impl Rank for Weakest {
    type Key = u32;

    fn key(&self, enemy: &Enemy) -> u32 {
        enemy.hp
    }
}

impl Rank for Alphabetical {
    type Key = &'static str;

    fn key(&self, enemy: &Enemy) -> &'static str {
        enemy.name
    }
}

/// What a list holds.
trait Stage {
    /// Keeps the enemies that tie for the best.
    fn narrow(&self, enemies: &mut Vec<Enemy>);
}

impl<R: Rank> Stage for R {
    fn narrow(&self, enemies: &mut Vec<Enemy>) {
        let best = enemies.iter().map(|enemy| self.key(enemy)).min();
        enemies.retain(|enemy| Some(self.key(enemy)) == best);
    }
}

fn stage_named(name: &str) -> Option<Box<dyn Stage>> {
    match name {
        "weakest" => Some(Box::new(Weakest)),
        "alphabetical" => Some(Box::new(Alphabetical)),
        _ => None,
    }
}
