//! `--vary` reaches every number that a file can give.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

fn scenario() -> Value {
    json!({
        "include": ["smac"],
        "board": { "map": "....f.......\n..ff...h....\n....f..h....", "stacking": false },
        "terrain": { "hedge": { "symbol": "h", "move_cost": 3 }, "forest": {} },
        "kinds": {
            "kiter": { "base": "stalker", "range": [2, 6], "behaviour": [
                { "do": "go-home", "hp_below": 10 },
                { "reloading": true, "do": [{ "do": "retreat", "enemy_within": 3, "hp_below": 99 }] },
                "attack", "chase", "advance",
            ] },
            "marauder": { "base": "marauder" },
            "tank": { "base": "tank" },
            "shaman": { "base": "shaman" },
        },
        "units": [
            { "kind": ["kiter", "shaman", "tank"], "team": "blue", "count": 4, "area": [0, 0, 3, 2] },
            { "kind": "marauder", "team": "red", "name": "late", "count": 3, "area": [9, 0, 11, 2], "advance": [0, 1] },
        ],
        "objectives": [{ "team": "blue", "survive": 30 }],
    })
}

fn batch(scenario: &Value, options: &str) -> Ran {
    sim_on("a.json", scenario.to_string(), &format!("batch FILE --battles 20 --jobs 1 {options}"))
}

/// What the battles came to, without the names and commands around it.
fn figures(report: &Value) -> [&Value; 3] {
    [&report["outcomes"], &report["length"], &report["teams"][0]["margin"]]
}

/// The key at `table` is set to `value`, in the file or by `--vary`.
#[rstest]
#[case("marauder.cooldown=0.415", "/kinds/marauder", "cooldown", json!(0.415))]
#[case("marauder.speed=0.5", "/kinds/marauder", "speed", json!(0.5))]
#[case("marauder.armour=9", "/kinds/marauder", "armour", json!(9))]
#[case("marauder.shots=3", "/kinds/marauder", "shots", json!(3))]
#[case("marauder.range=2", "/kinds/marauder", "range", json!(2))]
#[case("marauder.movement=hold", "/kinds/marauder", "movement", json!("hold"))]
#[case("marauder.bonus.tank=40", "/kinds/marauder", "bonus", json!({ "armoured": 10, "tank": 40 }))]
#[case("kiter.bonus.Armoured=30", "/kinds/kiter", "bonus", json!({ "armoured": 30 }))]
#[case("kiter.range=3", "/kinds/kiter", "range", json!([2, 3]))]
#[case("kiter.enemy_within=8", "/kinds/kiter/behaviour/1/do/0", "enemy_within", json!(8))]
#[case("kiter.behaviour.1.hp_below=90", "/kinds/kiter/behaviour/0", "hp_below", json!(90))]
#[case("tank.hp=900", "/kinds/tank", "hp", json!(900))]
#[case("shaman.power=400", "/kinds/shaman", "power", json!(400))]
#[case("forest.cover=90", "/terrain/forest", "cover", json!(90))]
#[case("ground.move_cost=4", "/terrain", "ground", json!({ "move_cost": 4 }))]
#[case("late.arrives=2.4", "/units/1", "arrives", json!(2.4))]
#[case("blue.survive=2", "/objectives/0", "survive", json!(2))]
#[case("board.stacking=true", "/board", "stacking", json!(true))]
#[case("frames_per_second=12", "", "frames_per_second", json!(12))]
fn a_row_is_the_batch_of_the_file_that_says_so(
    #[case] vary: &str,
    #[case] table: &str,
    #[case] key: &str,
    #[case] value: Value,
) {
    let mut edited = scenario();
    edited.pointer_mut(table).unwrap()[key] = value;
    let sweep = batch(&scenario(), &format!("--vary {vary} --format json")).json();
    let [before, after] = [scenario(), edited].map(|file| batch(&file, "--format json").json());
    assert_eq!(figures(&sweep["rows"][0]), figures(&after));
    assert_ne!(figures(&before), figures(&after));
}

#[test]
fn a_built_in_kind_can_vary_with_no_table_of_its_own() {
    let sweep = sim("batch sniper --battles 20 --vary marine.hp=1,900 --format json").json();
    let margin = |row: usize| sweep["rows"][row]["teams"][0]["margin"]["value"].as_f64().unwrap();
    assert!(margin(0) > 0.5 && margin(1) < -0.5, "{sweep:#}");
}

#[rstest]
#[case("1..3", json!([1, 2, 3]))]
#[case("0.8..1.1", json!([0.8, 0.9, 1, 1.1]))]
#[case("0.98..1.00", json!([0.98, 0.99, 1]))]
#[case("1..2:0.4,3.125", json!([1, 1.4, 1.8, 3.125]))]
fn a_range_steps_by_its_last_place(#[case] values: &str, #[case] settings: Value) {
    let sweep = batch(&scenario(), &format!("--vary kiter.speed={values} --format json")).json();
    let rows = sweep["rows"].as_array().unwrap();
    assert_eq!(rows.iter().map(|row| row["setting"][0].clone()).collect::<Value>(), settings);
}

#[rstest]
#[case("zealot.hp=1,2", "no group uses kind `zealot`")]
#[case("stalker.range=1,2", "no group uses kind `stalker`, or a kind that takes `range` from it")]
#[case("water.cover=1,2", "the map has no water")]
#[case("kiter.bonus=1", "name one tag")]
#[case("kiter.bonus.heavy=1", "`heavy`")]
#[case("kiter.hp_below=5", "kiter.behaviour.1.hp_below and kiter.behaviour.2.1.hp_below")]
#[case("marauder.enemy_within=5", "no rule of `marauder` has `enemy_within`")]
#[case("kiter.speed=4..6", "frames_per_second = 6")]
#[case("kiter.speed=0.0001", "more than three decimal places")]
#[case("late.count=9,10", "does not fit")]
#[case("board.map_file=a.map", "cannot vary")]
#[case("kiter.damage=1", "did you mean `power`?")]
fn a_sweep_that_means_nothing_is_refused(#[case] vary: &str, #[case] message: &str) {
    assert_says(&batch(&scenario(), &format!("--vary {vary}")).error(), &[message]);
}
