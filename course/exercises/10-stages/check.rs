use std::cmp::Reverse;

use super::{Enemy, Rank, Stage, stage_named};

fn left_after(stages: &[Box<dyn Stage>]) -> Vec<&'static str> {
    let enemies = [("troll", 9), ("orc", 5), ("imp", 5), ("bat", 7)];
    let mut enemies = Vec::from(enemies.map(|(name, hp)| Enemy { name, hp }));
    for stage in stages {
        stage.narrow(&mut enemies);
    }
    enemies.iter().map(|enemy| enemy.name).collect()
}

#[test]
fn a_file_chooses_the_stages_and_their_order() {
    let chain = |file: &str| file.split(' ').filter_map(stage_named).collect::<Vec<_>>();
    assert_eq!(left_after(&chain("weakest")), ["orc", "imp"]);
    assert_eq!(left_after(&chain("weakest alphabetical")), ["imp"]);
    assert_eq!(left_after(&chain("alphabetical weakest")), ["bat"]);
    assert!(stage_named("tallest").is_none());
}

#[test]
fn no_enemies_leave_none() {
    let mut enemies = Vec::new();
    stage_named("weakest").unwrap().narrow(&mut enemies);
    assert_eq!(enemies, []);
}

struct Strongest;

impl Rank for Strongest {
    type Key = Reverse<u32>;

    fn key(&self, enemy: &Enemy) -> Reverse<u32> {
        Reverse(enemy.hp)
    }
}

#[test]
fn a_strangers_rank_is_a_stage_too() {
    assert_eq!(left_after(&[Box::new(Strongest)]), ["troll"]);
}
