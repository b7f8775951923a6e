//! The `sim` command, with your raider in it.

fn main() -> std::process::ExitCode {
    sim_cli::main(&capstone::kinds_with(capstone::raider::kind()))
}
