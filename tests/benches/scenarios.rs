//! Whole battles of a real roster, each set up from its scenario and then played.
//!
//! Each pair of rows is a ratio to read: ten times the units, or terrain against none.

mod common;

use criterion::SamplingMode;
use sim_cli::{InputFormat, Scenario, Source};
use sim_core::SimulationManager;
use sim_units::Registry;

const ROSTER: &str = "include = ['smac']\n";
const MIXED: &str = "['marine', 'zealot', 'stalker']";

/// Two armies of `count` at the two ends of a board, which both advance to its centre.
fn armies(kinds: &str, count: u32, [width, height]: [u32; 2], board: &str) -> String {
    let depth = width * 3 / 8;
    let groups = [("blue", 0), ("red", width - depth)].map(|(team, left)| {
        let area = [left, 0, left + depth - 1, height - 1];
        let centre = [width / 2, height / 2];
        format!(
            "[[units]]\nkind = {kinds}\nteam = '{team}'\ncount = {count}\n\
             area = {area:?}\nadvance = {centre:?}\n"
        )
    });
    format!("[board]\nwidth = {width}\nheight = {height}\n{board}\n{}", groups.concat())
}

fn blocking(kinds: &str, count: u32, size: [u32; 2], map: &str) -> String {
    format!("{ROSTER}{}", armies(kinds, count, size, &format!("stacking = false\n{map}")))
}

/// Allies who gather on one tile, far from their one enemy.
fn idle_stack(count: u32) -> String {
    format!(
        "[board]\nwidth = 400\nheight = 200\n[[units]]\nkind = 'tank'\nteam = 'red'\nat = [0, 0]\n\
         [[units]]\nkind = 'marine'\nteam = 'blue'\ncount = {count}\n\
         area = [150, 50, 199, 99]\nadvance = [200, 100]\n"
    )
}

/// 100,000 marines who make for the centre of a 512 x 512 board, and one mine to be their enemy.
fn march(map: &str) -> String {
    format!(
        "{ROSTER}[board]\nwidth = 512\nheight = 512\nstacking = false\n{map}\n\
         [[units]]\nkind = 'mine'\nteam = 'red'\nat = [0, 0]\nsteps = 1000\n\
         [[units]]\nkind = 'marine'\nteam = 'blue'\ncount = 100_000\nadvance = [256, 256]\n"
    )
}

fn map([width, height]: [u32; 2], tile: impl Fn(u32, u32) -> char) -> String {
    let rows = (0..height).map(|y| (0..width).map(|x| tile(x, y)).collect::<String>());
    format!("map = '''\n{}\n'''", rows.collect::<Vec<_>>().join("\n"))
}

fn main() {
    let maze = map([512, 512], |x, y| {
        let is_wall = (x % 8 == 7 && (y + x * 5) % 32 > 3) || (y % 16 == 15 && (x + y * 3) % 8 > 2);
        if is_wall { '#' } else { '.' }
    });
    let woods = map([48, 32], |x, y| {
        b"#ff........."[((x * x + 7 * y * y + x * y) % 23 % 12) as usize].into()
    });
    let support = "['marine', 'marine', 'medic', 'shaman']";
    let work = [
        ("5 marines a side", blocking("'marine'", 5, [32, 8], ""), 1000),
        ("50 marines a side", blocking("'marine'", 50, [32, 16], ""), 1000),
        ("30 a side in the open", blocking(MIXED, 30, [48, 32], ""), 1000),
        ("30 a side in woods", blocking(MIXED, 30, [48, 32], &woods), 1000),
        ("a front of 500", blocking(MIXED, 500, [48, 100], ""), 60),
        ("a front of 5000", blocking(MIXED, 5000, [48, 1000], ""), 60),
        ("a stack of 150", idle_stack(150), 200),
        ("a stack of 1500", idle_stack(1500), 200),
        ("medics among 500", armies(support, 500, [16, 100], ""), 30),
        ("medics among 5000", armies(support, 5000, [16, 1000], ""), 30),
        ("100000 in the open", march(""), 20),
        ("100000 in a maze", march(&maze), 20),
    ];
    let mut criterion = common::brisk().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("scenarios");
    group.sampling_mode(SamplingMode::Flat);
    for (name, text, frames) in work {
        let source = Source::new(name, text, InputFormat::Toml);
        let scenario = Scenario::read(&source, &Registry::built_in()).expect("it is valid");
        let mut seeds = 0..;
        group.bench_function(name, |bencher| {
            let play = |mut battle: SimulationManager| battle.play(frames, &mut ());
            bencher.iter(|| seeds.next().map(|seed| play(scenario.battle(seed))));
        });
    }
    group.finish();
    criterion.final_summary();
}
