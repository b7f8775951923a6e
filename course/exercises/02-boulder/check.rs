use exercises::{HERO, battle, built_in};
use sim_core::{Body, Event, Layers, Note, Observer, Stats, Thought, Unit, UnitId, Weapon};
use sim_units::Recruit;

use super::Boulder;

fn boulder(from: [i32; 2], goal: [i32; 2]) -> Box<dyn Unit> {
    let stats = Stats { weapon: Some(Weapon::new(20, 0, Layers::BOTH)), ..Stats::new('O', 200) };
    Box::new(Boulder { body: Body::new(stats, from), goal: goal.into() })
}

fn track(from: [i32; 2], goal: [i32; 2]) -> [[i32; 2]; 4] {
    let mut battle = battle([boulder(from, goal)]);
    std::array::from_fn(|_| {
        battle.update();
        let tile = battle.unit(HERO).unwrap().position;
        [tile.x, tile.y]
    })
}

#[test]
fn it_rolls_along_its_row_first() {
    assert_eq!(track([0, 0], [1, 2]), [[1, 0], [1, 1], [1, 2], [1, 2]]);
    assert_eq!(track([5, 5], [3, 3]), [[4, 5], [3, 5], [3, 4], [3, 3]]);
}

#[test]
fn it_crushes_a_turret_on_its_way() {
    let mut battle = battle([boulder([0, 0], [9, 0]), built_in("turret", Recruit::at([2, 0]))]);
    battle.play(9, &mut ());
    assert_eq!(battle.unit(UnitId(1)).unwrap().hp, 99 - 20);
}

#[test]
fn it_does_not_feel_a_flier() {
    let mut battle = battle([boulder([0, 0], [9, 0]), built_in("wraith", Recruit::at([1, 0]))]);
    battle.update();
    assert_eq!(battle.status(UnitId(1)).unwrap(), "shield ready");
}

/// It reads notepads, as `sim explain` does.
struct Reader(Vec<Note>);

impl Observer for Reader {
    fn on_event(&mut self, _: &Event) {}

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }

    fn on_thought(&mut self, thought: Thought) {
        self.0.extend(thought.notes);
    }
}

#[test]
fn it_gives_its_reason() {
    let mut reader = Reader(Vec::new());
    battle([boulder([0, 0], [9, 3])]).update_with(&mut reader);
    assert_eq!(reader.0, [Note::Remark("It rolls to (9, 3).".to_owned())]);
}
