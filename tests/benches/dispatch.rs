//! The same three ranking stages behind `dyn`, an enum and generics, for chapter 10 of the guide.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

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

fn narrow_by((a, b, c): &(impl Stage, impl Stage, impl Stage), enemies: &mut Vec<Enemy>) {
    a.narrow(enemies);
    b.narrow(enemies);
    c.narrow(enemies);
}

/// Times one pick. There are too many lists for the processor to learn their branches by heart.
fn measure(criterion: &mut Criterion, name: &str, narrow: impl Fn(&mut Vec<Enemy>)) {
    for length in [4, 1000] {
        let mut dice = Pcg64::seed_from_u64(0);
        let mut below = |bound| dice.next_u32() % bound;
        let enemy = |_| Enemy { on_ground: below(2) == 0, distance: below(8), hp: below(99) };
        let enemies: Vec<_> = (0..200_000).map(enemy).collect();
        let (mut lists, mut left) = (enemies.chunks(length).cycle(), Vec::new());
        criterion.bench_with_input(BenchmarkId::new(name, length), &(), |bencher, ()| {
            bencher.iter(|| {
                lists.next().unwrap().clone_into(&mut left);
                narrow(&mut left);
                left[0]
            });
        });
    }
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    // `black_box` keeps the compiler from seeing which stages they are, as a scenario file would.
    let objects: [&dyn Stage; 3] = black_box([&AirFirst, &Nearest, &LowestHp]);
    let cases = black_box([AnyStage::AirFirst, AnyStage::Nearest, AnyStage::LowestHp]);

    measure(criterion, "generic", |left| narrow_by(&(AirFirst, Nearest, LowestHp), left));
    measure(criterion, "enum", |left| cases.iter().for_each(|stage| stage.narrow(left)));
    measure(criterion, "dyn a stage", |left| objects.iter().for_each(|stage| stage.narrow(left)));
    measure(criterion, "dyn a candidate", |left| {
        objects.iter().for_each(|stage| keep_lowest(left, |enemy| stage.key(enemy)));
    });
    criterion.final_summary();
}
