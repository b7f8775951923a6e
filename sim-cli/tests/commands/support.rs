//! Ways to run a command line in this process.

use std::fs;

use serde_json::Value;
use sim_cli::{Error, InputFormat, Scenario, Source, Status};
use sim_units::Registry;

/// A group to complete a scenario that is about something else.
pub(crate) const A_MARINE: &str = "[[units]]\nkind = 'marine'\n";

/// What a command line came to.
pub(crate) struct Ran {
    pub(crate) result: Result<Status, Error>,
    pub(crate) output: String,
}

impl Ran {
    /// The output of a command that must succeed.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        match self.result {
            Ok(status) => assert_eq!(status, Status::Done, "{}", self.output),
            Err(error) => panic!("{error}"),
        }
        self.output
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub(crate) fn json_lines(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn csv(self) -> Vec<Vec<String>> {
        let text = self.text();
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.into_deserialize().map(Result::unwrap).collect()
    }

    /// The error of a command that must fail before it prints anything.
    #[track_caller]
    pub(crate) fn error(self) -> String {
        assert_eq!(self.output, "");
        self.result.expect_err("it should be refused").to_string()
    }
}

fn execute<'a>(words: impl Iterator<Item = &'a str>) -> Ran {
    let mut output = Vec::new();
    let result =
        sim_cli::execute(["sim"].into_iter().chain(words), &Registry::built_in(), &mut output);
    Ran { result, output: String::from_utf8(output).unwrap() }
}

pub(crate) fn sim(line: &str) -> Ran {
    execute(line.split_whitespace())
}

/// Saves `content` under `name`, and runs `line` with that file in place of the word `FILE`.
pub(crate) fn sim_on(name: &str, content: impl AsRef<[u8]>, line: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    let path = path.to_str().unwrap();
    execute(line.split_whitespace().map(|word| if word == "FILE" { path } else { word }))
}

pub(crate) fn sim_on_toml(text: &str, line: &str) -> Ran {
    sim_on("battle.toml", text, line)
}

/// Reads a scenario without playing it.
pub(crate) fn read(text: &str, format: InputFormat) -> Result<Scenario, Error> {
    Scenario::read(&Source::new("battle", text, format), &Registry::built_in())
}

/// The text of a file in `tests/dumps`.
pub(crate) fn dump(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/dumps/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn built_in_names() -> Vec<String> {
    let first_word = |line: &str| line.split(' ').next().unwrap().to_owned();
    sim("scenarios").text().lines().skip(1).map(first_word).collect()
}

/// A built-in scenario, written as JSON.
pub(crate) fn as_json(name: &str) -> String {
    let scenario: Value = toml::from_str(&sim(&format!("scenarios {name}")).text()).unwrap();
    format!("{scenario:#}")
}

/// Asserts that `text` has the `parts` in this order. A run of spaces counts as one.
#[track_caller]
pub(crate) fn assert_says(text: &str, parts: &[&str]) {
    let squeezed = text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    parts.iter().fold(squeezed.as_str(), |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{text}")).1
    });
}

/// The ends of an estimate's interval.
#[track_caller]
pub(crate) fn ends(estimate: &Value) -> [f64; 2] {
    serde_json::from_value(estimate["interval"].clone()).unwrap()
}

pub(crate) fn covers(estimate: &Value, truth: f64) -> bool {
    let [low, high] = ends(estimate);
    (low..=high).contains(&truth)
}

/// The command with which a report on the file `text` ends, run on that text again.
pub(crate) fn follow(text: &str, report: &Value) -> Ran {
    let words: Vec<_> = report["command"].as_str().unwrap().split(' ').collect();
    sim_on_toml(text, &format!("{} FILE {} --format json", words[1], words[3..].join(" ")))
}
