//! The `sim` command, with the built-in kinds.

fn main() -> std::process::ExitCode {
    sim_cli::main(&sim_units::Registry::built_in())
}
