//! sim-ai beside the crates that a game would otherwise take, as ratios in one run.
//!
//! `cargo bench -p sim-ai --bench peers [-- FILE.map...]` uses generated maps, or the Moving AI
//! maps that it is given. Their problems come from `FILE.map.scen`, if there is one.

mod fields;
mod maps;
#[path = "../../examples/paths/moving_ai.rs"]
mod moving_ai;
mod paths;
mod race;
mod sight;

use std::{env, path::PathBuf};

use maps::Course;

fn main() -> Result<(), String> {
    // Cargo passes `--bench`, and starts a benchmark one folder below the workspace's.
    let given = env::args_os().skip(1).filter(|argument| argument != "--bench");
    let files: Vec<_> = given.map(|file| PathBuf::from("..").join(file)).collect();
    let courses = if files.is_empty() {
        maps::generated()
    } else {
        files.iter().map(|file| Course::read(file)).collect::<Result<_, _>>()?
    };
    for course in courses.iter().filter(|course| !course.problems.is_empty()) {
        race::heading(course);
        paths::with_tile_costs(course);
        paths::on_uniform_ground(course);
        fields::whole(course);
        sight::field_of_view(course);
        paths::preparation(course);
    }
    Ok(())
}
