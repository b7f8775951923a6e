//! The capstone's check. Each test is a row of the rubric in `docs/guide/capstone.md`.

use capstone::kinds_with;
use capstone::raider::{self, COUNT, PRICE};
use serde_json::Value;
use sim_ai::chain::{LowestHp, Nearest};
use sim_core::{Decision, Layer, Notepad, Thinkable, Unit, WorldView, capabilities};
use sim_units::{Chain, Fighter, Kind, delegate_to_fighter};

const BUDGET: u32 = 600;
const BATTLES: u64 = 200;
const WINS_NEEDED: u64 = 160;
const MOST_WINS_WITHOUT_BEHAVIOUR: u64 = 60;
/// How far `PRICE` may be from the measured price, as a share of that.
const TOLERANCE: f64 = 0.1;

#[test]
fn it_keeps_to_the_limits() {
    let kind = raider::kind();
    let stats = kind.stats();
    assert!(stats.layer == Layer::Ground && !stats.hidden, "a raider walks, and can be seen");
    assert!(stats.vision <= 7, "it may see 7 tiles at most");
    let is_near = |tile| sim_core::IntVector2D::ZERO.rounded_distance(tile) <= 3;
    assert!(stats.attack_area.offsets().all(is_near), "its range may be 3 at most, like a tower's");
}

#[test]
fn its_price_is_fair_and_the_squad_is_within_the_budget() {
    let (own, plain) = (price_of(raider::kind()), price_of(plain_raider()));
    let fair = own.max(plain);
    println!("It is worth {own:.0}, and {plain:.0} with a plain behaviour. You pay the higher.");
    assert!((f64::from(PRICE) - fair).abs() <= TOLERANCE * fair, "PRICE should be about {fair:.0}");
    let cost = PRICE * COUNT;
    assert!(cost <= BUDGET, "{COUNT} raiders cost {cost}, and the budget is {BUDGET}");
}

#[test]
fn it_wins_the_mission() {
    let wins = wins_of(raider::kind());
    println!("It wins {wins} of {BATTLES}.");
    assert!(wins >= WINS_NEEDED, "it must win {WINS_NEEDED}");
}

#[test]
fn its_numbers_alone_do_not_win() {
    let wins = wins_of(plain_raider());
    println!("With a plain behaviour it wins {wins} of {BATTLES}.");
    assert!(
        wins <= MOST_WINS_WITHOUT_BEHAVIOUR,
        "that may be {MOST_WINS_WITHOUT_BEHAVIOUR} at most"
    );
}

fn wins_of(raider: Kind) -> u64 {
    let command = format!("batch mission.toml --army blue=raider:{COUNT} --battles {BATTLES}");
    row(&sim(raider, &command)["teams"], "team", "blue")["wins"].as_u64().unwrap()
}

fn price_of(raider: Kind) -> f64 {
    let report = sim(raider, "price raider guard hound --scenario mission.toml");
    let price = row(&report["prices"], "kind", "raider")["price"]["value"].as_f64();
    price.unwrap_or_else(|| panic!("the raider has no price: {}", report["headline"]))
}

/// The report of a `sim` command that knows this `raider`.
fn sim(raider: Kind, command: &str) -> Value {
    let (command, mut report) = (format!("sim {command} --format json"), Vec::new());
    if let Err(error) = sim_cli::execute(command.split(' '), &kinds_with(raider), &mut report) {
        panic!("`{command}` fails: {error}");
    }
    serde_json::from_slice(&report).unwrap()
}

fn row<'a>(table: &'a Value, key: &str, name: &str) -> &'a Value {
    table.as_array().unwrap().iter().find(|row| row[key] == name).unwrap()
}

/// Your raider's numbers, with a marine's behaviour.
fn plain_raider() -> Kind {
    Kind::new("raider", raider::kind().stats().clone(), |fighter| Plain { fighter })
        .attacking(Chain::new().then(LowestHp))
        .chasing(Chain::new().then(Nearest).then(LowestHp))
}

#[derive(Clone, Debug, Hash)]
struct Plain {
    fighter: Fighter,
}

impl Thinkable for Plain {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or(Decision::Wait)
    }
}

impl Unit for Plain {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);
}
