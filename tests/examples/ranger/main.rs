//! The `sim` command, with one more kind of unit.

mod ranger;

fn main() -> std::process::ExitCode {
    let mut kinds = sim_units::Registry::built_in();
    kinds.register(ranger::kind()).expect("no built-in kind is named ranger");
    sim_cli::main(&kinds)
}
