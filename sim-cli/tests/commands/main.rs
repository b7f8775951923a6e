//! The `sim` command, as its users meet it.

mod batch;
mod catalogue;
mod check;
mod damaged_input;
mod errors;
mod explain;
mod html;
mod include;
mod keys;
mod limits;
mod maps;
mod matchup;
mod names;
mod pasted;
mod process;
mod released;
mod run;
mod saved_files;
mod schema;
mod stalemates;
mod support;
mod tactical_errors;
mod tactics;
mod telling;
mod vary;
