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

// TODO: make every `Rank` a `Stage`, those that other people will write included.

// TODO: this does not compile, even then.
fn stage_named(name: &str) -> Option<impl Stage> {
    match name {
        "weakest" => Some(Weakest),
        "alphabetical" => Some(Alphabetical),
        _ => None,
    }
}
