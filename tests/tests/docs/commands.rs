//! Each `console` block does what it shows.

use std::fs::{self, File};
use std::io::Write;

use sim_units::Registry;

use crate::page::{Page, contains_excerpt, root};

/// This is one test because it changes the working directory, which all threads share.
#[test]
fn the_commands_on_each_page_work_from_a_new_folder() {
    for page in Page::all() {
        let folder = tempfile::tempdir().unwrap();
        std::env::set_current_dir(&folder).unwrap();
        let pasted = root().join("sim-cli/tests/dumps/mine-under-turret.txt");
        fs::copy(pasted, "grader-report.txt").unwrap();
        for section in &page.sections {
            match section.language.as_str() {
                "toml" => save(&section.code),
                "console" => format!("\n{}", section.code).split("\n$ ").skip(1).for_each(run),
                _ => {}
            }
        }
        std::env::set_current_dir(root()).unwrap();
    }
}

#[test]
fn the_readme_begins_with_a_battle_that_plays() {
    let readme = Page::read(root().join("README.md"));
    let first = readme.sections[0].code.lines().next().unwrap();
    let command = first.replace("cargo run --release --", "sim");
    run(&format!("{command}\nFirst contact: 6 units on 16 x 8"));
}

/// A block that begins `# NAME.toml` is that file, or more of it.
fn save(code: &str) {
    if let Some((name, _)) = code.strip_prefix("# ").and_then(|rest| rest.split_once(".toml")) {
        let mut file =
            File::options().create(true).append(true).open(format!("{name}.toml")).unwrap();
        writeln!(file, "{code}").unwrap();
    }
}

/// Runs the first line, and looks for the rest in what it prints.
fn run(transcript: &str) {
    let (command, shown) = transcript.split_once('\n').unwrap_or((transcript, ""));
    let mut kinds = Registry::built_in();
    // `cargo run` is in the crate that the unit tutorial has the reader make.
    if command.starts_with("cargo run") {
        kinds.register(crate::ranger::kind()).unwrap();
    }
    let (command, mut printed) = (command.replace("cargo run --", "sim"), Vec::new());
    if let Err(error) = sim_cli::execute(command.split_whitespace(), &kinds, &mut printed) {
        panic!("`{command}` fails: {error}");
    }
    let printed = String::from_utf8(printed).unwrap();
    assert!(contains_excerpt(&printed, shown, "..."), "`{command}` now prints:\n{printed}");
}
