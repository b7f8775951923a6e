//! Solves the problems of a Moving AI benchmark, and prints the length of each path on a line.
//!
//! Run it with `cargo run -p sim-ai --example paths -- FILE.map FILE.scen`. A diagonal costs √2 and
//! cuts no corner. A problem that has no path gets `none`.

mod moving_ai;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Write};
use std::{env, path::PathBuf, process::ExitCode};

use moving_ai::{Map, Problem};
use sim_ai::{geometry::Neighbourhood, path::PreparedMap};

fn main() -> ExitCode {
    let files: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match run(&files) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::from(2)
        }
    }
}

fn run(files: &[PathBuf]) -> Result<(), String> {
    let [map, problems] = files else {
        return Err(
            "give two files: cargo run -p sim-ai --example paths -- FILE.map FILE.scen".into()
        );
    };
    let map = moving_ai::read(map, Map::parse)?;
    let problems = moving_ai::read(problems, moving_ai::parse_problems)?;
    match solve(&map, &problems, &mut io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot print: {error}"))
        }
        _ => Ok(()),
    }
}

fn solve(map: &Map, problems: &[Problem], out: &mut impl Write) -> io::Result<()> {
    let cost_of = |tile| map.is_open(tile).then_some(1);
    let mut prepared = PreparedMap::new(Neighbourhood::Octile, map.bounds, cost_of);
    problems.iter().try_for_each(|&[from, to]| match prepared.find(from, to) {
        Ok(path) => writeln!(out, "{:.8}", path.exact_cost()),
        Err(_) => writeln!(out, "none"),
    })
}
