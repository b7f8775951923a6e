//! The same three ranking stages, called in four ways, for chapter 10 of the guide. It makes 1,000
//! picks in each way, among as many enemies as its argument says. A profiler does the counting.

use std::hint::black_box;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Enemy {
    on_ground: bool,
    distance: u32,
    hp: u32,
}

trait Stage {
    fn key(&self, enemy: &Enemy) -> u32;

    /// Each type gets its own copy of this loop, so only the call to it is dynamic.
    fn narrow(&self, enemies: &mut Vec<Enemy>) {
        keep_lowest(enemies, |enemy| self.key(enemy));
    }
}

fn keep_lowest(enemies: &mut Vec<Enemy>, key: impl Fn(&Enemy) -> u32) {
    let lowest = enemies.iter().map(&key).min();
    enemies.retain(|enemy| Some(key(enemy)) == lowest);
}

struct AirFirst;
struct Nearest;
struct LowestHp;

impl Stage for AirFirst {
    fn key(&self, enemy: &Enemy) -> u32 {
        enemy.on_ground.into()
    }
}

impl Stage for Nearest {
    fn key(&self, enemy: &Enemy) -> u32 {
        enemy.distance
    }
}

impl Stage for LowestHp {
    fn key(&self, enemy: &Enemy) -> u32 {
        enemy.hp
    }
}

enum AnyStage {
    AirFirst,
    Nearest,
    LowestHp,
}

impl AnyStage {
    fn narrow(&self, enemies: &mut Vec<Enemy>) {
        match self {
            Self::AirFirst => AirFirst.narrow(enemies),
            Self::Nearest => Nearest.narrow(enemies),
            Self::LowestHp => LowestHp.narrow(enemies),
        }
    }
}

// `inline(never)` keeps each way a function of its own, which the profiler can then name.

#[inline(never)]
fn by_generics(stages: &(impl Stage, impl Stage, impl Stage), enemies: &mut Vec<Enemy>) {
    stages.0.narrow(enemies);
    stages.1.narrow(enemies);
    stages.2.narrow(enemies);
}

#[inline(never)]
fn by_enum(stages: &[AnyStage], enemies: &mut Vec<Enemy>) {
    for stage in stages {
        stage.narrow(enemies);
    }
}

#[inline(never)]
fn by_dyn_for_each_stage(stages: &[&dyn Stage], enemies: &mut Vec<Enemy>) {
    for stage in stages {
        stage.narrow(enemies);
    }
}

#[inline(never)]
fn by_dyn_for_each_enemy(stages: &[&dyn Stage], enemies: &mut Vec<Enemy>) {
    for stage in stages {
        keep_lowest(enemies, |enemy| stage.key(enemy));
    }
}

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let count: usize = count.expect("the argument is a number of enemies");
    // `black_box` keeps the compiler from seeing which stages they are, as a scenario file would.
    let objects: &[&dyn Stage] = black_box(&[&AirFirst, &Nearest, &LowestHp]);
    let cases: &[_] = black_box(&[AnyStage::AirFirst, AnyStage::Nearest, AnyStage::LowestHp]);

    let mut dice = 1_u32;
    let mut below = |bound| {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (dice >> 16) % bound
    };
    for _ in 0..1000 {
        let enemy = |_| Enemy { on_ground: below(2) == 0, distance: below(8), hp: below(99) };
        let mut lists = vec![(0..count).map(enemy).collect::<Vec<_>>(); 4];
        by_generics(&(AirFirst, Nearest, LowestHp), &mut lists[0]);
        by_enum(cases, &mut lists[1]);
        by_dyn_for_each_stage(objects, &mut lists[2]);
        by_dyn_for_each_enemy(objects, &mut lists[3]);
        assert!(lists.iter().all(|left| *left == lists[0]), "the four ways agree");
    }
}
