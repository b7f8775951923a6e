//! What needs a real process: exit statuses, pipes, and the file that `-o` replaces.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use rstest::{fixture, rstest};
use tempfile::TempDir;

use crate::support::*;

const SIM: &str = env!("CARGO_BIN_EXE_sim");

/// A folder with a scenario, a dump, a bad file and some results that are worth keeping.
#[fixture]
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("good.toml", A_MARINE),
        ("bad.toml", "cuont = 1\n[[units]]"),
        ("pasted.txt", &dump("mine-under-turret.txt")),
        ("old.out", "precious"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn command(folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(SIM);
    command.current_dir(folder).args(line.split_whitespace());
    command
}

fn contents(folder: &TempDir) -> std::collections::BTreeMap<std::path::PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The command must exit with 2, say `message`, and leave every file as it was.
#[track_caller]
fn assert_fails_harmlessly(folder: &TempDir, mut command: Command, message: &str) {
    let before = contents(folder);
    let outcome = command.assert().code(2).stdout("");
    assert_says(&String::from_utf8_lossy(&outcome.get_output().stderr), &["error", message]);
    assert_eq!(contents(folder), before);
}

#[rstest]
#[case("run good.toml", 0)]
#[case("batch skirmish --battles 300", 0)]
#[case("matchup marine tank --battles 5", 0)]
#[case("--help", 0)]
#[case("check pasted.txt", 1)]
fn results_go_to_standard_output_with_no_colour_or_progress(
    folder: TempDir,
    #[case] line: &str,
    #[case] status: i32,
) {
    let outcome = command(&folder, line).assert().code(status).stderr("");
    let output = &outcome.get_output().stdout;
    assert!(!output.is_empty() && !output.contains(&0x1b));
}

#[rstest]
#[case("run bad.toml", "unknown key")]
#[case("run missing.toml", "cannot read missing.toml")]
#[case("run .", "cannot read .")]
#[case("check good.toml", "no `Frame:` block")]
#[case("run good.toml --frames many", "--frames")]
#[case("run good.toml --frames 1 --max-frames 2", "cannot be used with")]
#[case("batch good.toml --jobs 0", "--jobs")]
#[case("run bad.toml -o old.out", "unknown key")]
#[case("run grand-melee --format classic -o old.out", "fits 16 units")]
#[case("run grand-melee --format classic -o new.out", "fits 16 units")]
#[case("run good.toml -o good.toml", "it is the input file")]
#[case("batch good.toml -o ./good.toml", "it is the input file")]
#[case("explain good.toml --frame 1 --unit 0 -o good.toml", "it is the input file")]
#[case("matchup --scenario good.toml -o good.toml", "it is the input file")]
#[case("kinds --scenario good.toml -o good.toml", "it is the input file")]
#[case("check pasted.txt -o pasted.txt", "it is the input file")]
#[case("check pasted.txt --scenario good.toml -o good.toml", "it is the input file")]
#[case("run siege -o good.toml", "it holds a scenario")]
#[case("batch siege -o bad.toml", "it holds a scenario")]
#[case("kinds -o pasted.txt", "it holds a scenario")]
#[case("run destroyer --format classic -o pasted.txt", "it holds a scenario")]
#[case("run good.toml -o nowhere/new.out", "there is no folder")]
#[case("run good.toml -o .", "cannot write .")]
fn a_failure_exits_with_2_and_changes_no_file(
    folder: TempDir,
    #[case] line: &str,
    #[case] message: &str,
) {
    assert_fails_harmlessly(&folder, command(&folder, line), message);
}

#[rstest]
#[case("run destroyer -o old.out", "old.out", "run destroyer")]
#[case("run destroyer -o new.JSONL", "new.JSONL", "run destroyer --format jsonl")]
#[case("batch siege -o new.csv", "new.csv", "batch siege --format csv")]
#[case("batch siege -o new.csv --format json", "new.csv", "batch siege --format json")]
fn a_file_gets_what_standard_output_would(
    folder: TempDir,
    #[case] line: &str,
    #[case] file: &str,
    #[case] same_as: &str,
) {
    let mut expected = contents(&folder);
    expected.insert(folder.path().join(file), sim(same_as).text().into());
    command(&folder, line).assert().success().stdout("");
    assert_eq!(contents(&folder), expected);
}

#[rstest]
#[case::as_printed("mine.toml", sim("scenarios skirmish").text())]
#[case::edited("mine", sim("scenarios skirmish").text() + "\n# mine")]
#[case::a_roster("roster.txt", "\u{feff}[Kinds.Ox]\r\nbase = 'tank'".to_owned())]
#[case::json("mine.json", as_json("sniper"))]
#[case::a_programs_output("out.txt", dump("first-contact.out"))]
fn no_result_replaces_a_scenario(folder: TempDir, #[case] name: &str, #[case] text: String) {
    fs::write(folder.path().join(name), text).unwrap();
    let line = format!("run skirmish --format report -o {name}");
    assert_fails_harmlessly(&folder, command(&folder, &line), "it holds a scenario");
}

#[rstest]
#[case("run destroyer --format classic")]
#[case("run destroyer --format jsonl --frames 0")]
#[case("run destroyer --format html")]
#[case("run skirmish")]
#[case("check pasted.txt --scenario mine-under-turret")]
#[case("batch siege --battles 5 --format json")]
#[case("batch sniper --battles 5 --vary sniper.hp=5,6 --format json")]
#[case("matchup marine --battles 2 --format json")]
#[case("scenarios skirmish")]
#[case("schema")]
fn a_result_replaces_an_earlier_one(folder: TempDir, #[case] line: &str) {
    for _ in 0..2 {
        command(&folder, &format!("{line} -o result")).assert().stderr("");
    }
}

#[rstest]
#[case("빨강", true)]
#[case("red", false)]
fn a_csv_file_has_a_byte_order_mark_if_it_needs_one(
    folder: TempDir,
    #[case] team: &str,
    #[case] marked: bool,
) {
    fs::write(folder.path().join("a.toml"), format!("{A_MARINE}team = '{team}'")).unwrap();
    let piped = command(&folder, "batch a.toml --format csv").output().unwrap().stdout;
    command(&folder, "batch a.toml -o a.csv").assert().success();
    let mark = if marked { "\u{feff}" } else { "" };
    assert_eq!(fs::read(folder.path().join("a.csv")).unwrap(), [mark.as_bytes(), &piped].concat());
}

#[rstest]
fn colour_can_be_asked_for_and_refused(folder: TempDir) {
    let coloured = |variables: &[(&str, &str)]| {
        let mut command = command(&folder, "kinds");
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[rstest]
fn a_read_only_file_is_not_replaced(folder: TempDir) {
    let path = folder.path().join("old.out");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    assert_fails_harmlessly(&folder, command(&folder, "run siege -o old.out"), "read-only");
}

#[rstest]
#[case(sim("scenarios first-contact").text(), "")]
#[case(as_json("first-contact"), "--input-format json")]
#[case(dump("first-contact.txt"), "--input-format dump")]
fn a_dash_reads_standard_input(folder: TempDir, #[case] input: String, #[case] options: &str) {
    let mut command = command(&folder, &format!("run - --frames 8 --format classic {options}"));
    command.write_stdin(input).assert().success().stdout(dump("first-contact.out"));
}

#[rstest]
fn a_closed_pipe_ends_quietly(#[values("classic", "jsonl")] format: &str) {
    let mut child = std::process::Command::new(SIM)
        .args(["run", "first-contact", "--frames", "1000000000000", "--format", format])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let outcome = child.wait_with_output().unwrap();
    assert_eq!((outcome.status.code(), outcome.stderr), (Some(0), Vec::new()));
}

#[rstest]
#[case("pasted.txt", 1)]
#[case("right.txt", 0)]
fn the_exit_status_of_check_is_its_verdict_though_no_one_reads_it(
    folder: TempDir,
    #[case] file: &str,
    #[case] status: i32,
) {
    fs::write(folder.path().join("right.txt"), dump("first-contact.out")).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = std::process::Command::new(SIM);
    let outcome = check.current_dir(&folder).args(["check", file]).stdout(writer).output().unwrap();
    assert_eq!((outcome.status.code(), outcome.stderr), (Some(status), Vec::new()));
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;

    /// A shell script, in which `$0` is the program.
    fn shell(folder: &TempDir, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.current_dir(folder).args(["-c", script, SIM]);
        command
    }

    #[rstest]
    #[case("\"$0\" run siege >/dev/full", "No space left")]
    #[case("\"$0\" batch siege --format csv >/dev/full", "No space left")]
    #[case("\"$0\" completions bash >/dev/full", "No space left")]
    #[case("\"$0\" run siege -o /dev/full", "cannot write /dev/full")]
    #[case("trap '' XFSZ; ulimit -f 1; \"$0\" run skirmish -o old.out", "cannot write old.out")]
    #[case("\"$0\" run - -o good.toml <good.toml", "it is the input file")]
    fn a_failed_write_is_an_error_and_the_old_file_survives(
        folder: TempDir,
        #[case] script: &str,
        #[case] message: &str,
    ) {
        assert_fails_harmlessly(&folder, shell(&folder, script), message);
    }

    #[rstest]
    #[case("-o /dev/stdout >>old.out")]
    #[case("-o /dev/stderr 2>>old.out")]
    #[case("-o /dev/fd/3 3>>old.out")]
    fn a_log_that_the_shell_appends_to_keeps_its_lines(folder: TempDir, #[case] ending: &str) {
        shell(&folder, &format!("\"$0\" kinds {ending}")).assert().success();
        let log = fs::read_to_string(folder.path().join("old.out")).unwrap();
        assert_eq!(log, format!("precious{}", sim("kinds").text()));
    }

    #[rstest]
    fn a_file_with_two_names_keeps_both(folder: TempDir, #[values(3, 100_000)] old_length: usize) {
        let [one, other] = ["one", "other"].map(|name| folder.path().join(name));
        fs::write(&one, "x".repeat(old_length)).unwrap();
        fs::hard_link(&one, &other).unwrap();
        command(&folder, "kinds -o one").assert().success();
        assert_eq!(fs::read_to_string(other).unwrap(), sim("kinds").text());
    }

    /// Only root can give a file away, so for anyone else the file stays their own.
    #[rstest]
    fn a_file_keeps_its_owner_and_mode(folder: TempDir) {
        let script = "chown 4321:4321 old.out 2>/dev/null; chmod 640 old.out
            before=$(stat -c '%u %g %a' old.out)
            \"$0\" kinds -o old.out && test \"$before\" = \"$(stat -c '%u %g %a' old.out)\"";
        shell(&folder, script).assert().success();
    }

    #[rstest]
    fn an_interruption_at_the_last_moment_leaves_no_stray_file(folder: TempDir) {
        let line = "run first-contact --frames 100000 --format classic -o big.out";
        let mut child = std::process::Command::new(SIM)
            .current_dir(&folder)
            .args(line.split(' '))
            .spawn()
            .unwrap();
        let strays = || {
            let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
            names.filter(|name| name.to_string_lossy().starts_with('.')).count()
        };
        while child.try_wait().unwrap().is_none() {
            if strays() > 0 {
                shell(&folder, &format!("kill -INT {}", child.id())).assert().success();
                child.wait().unwrap();
            }
        }
        assert_eq!(strays(), 0);
    }

    #[rstest]
    fn the_input_is_known_through_a_link(folder: TempDir) {
        std::os::unix::fs::symlink("good.toml", folder.path().join("link")).unwrap();
        assert_fails_harmlessly(&folder, command(&folder, "run good.toml -o link"), "input file");
    }

    #[rstest]
    fn a_link_that_leads_nowhere_stays_a_link(folder: TempDir) {
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("nowhere.txt", &link).unwrap();
        command(&folder, "run good.toml -o link").assert().code(2);
        assert!(link.is_symlink());
    }

    #[rstest]
    fn a_few_units_on_the_largest_board_need_little_memory(folder: TempDir) {
        let scenario = format!("board = {{ width = 8192, height = 8192 }}\n{A_MARINE}count = 16");
        let mut command = shell(&folder, "ulimit -d 65536; \"$0\" run -");
        command.write_stdin(scenario).assert().success();
    }
}
