//! However a file is damaged, the answer is a battle or an error, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sim_cli::{InputFormat, Status};

use crate::support::*;

const SCRAPS: &[&str] = &[
    "",
    "\n",
    "\r",
    " ",
    "\t",
    "\0",
    "\u{1b}",
    "é",
    "빨",
    "\u{feff}",
    "0",
    "1",
    "9",
    "F",
    "-",
    "-1",
    "8192",
    "4294967296",
    "18446744073709551616",
    "1e9",
    ".",
    ",",
    ":",
    "=",
    "#",
    "\"",
    "\"\"\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "|",
    "+",
    "*",
    "@",
    "o",
    "XX",
    "null",
    "Frame: 0\n",
    "0-1\n",
    "[[units]]\n",
    "base = \"sniper\"\n",
    "[kinds.a]\n",
];

/// `text` with a few stretches replaced, by scraps or by other stretches of itself.
fn damaged(text: &str) -> impl Strategy<Value = String> + use<> {
    let text: Vec<_> = text.chars().collect();
    let length = prop_oneof![3 => 0..3_usize, 1 => 0..60_usize];
    let edit = (any::<Index>(), length, select(SCRAPS), proptest::option::of(any::<Index>()));
    proptest::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut damaged = text.clone();
        for (at, length, scrap, copied_from) in edits {
            let at = at.index(damaged.len());
            let new: Vec<_> = match copied_from {
                Some(from) => {
                    text.iter().copied().skip(from.index(text.len())).take(length).collect()
                }
                None => scrap.chars().collect(),
            };
            damaged.splice(at..damaged.len().min(at + length), new);
        }
        damaged.into_iter().collect()
    })
}

fn plays_or_is_refused(text: &str, format: InputFormat) -> Result<(), TestCaseError> {
    match read(text, format) {
        Ok(scenario) => {
            let mut battle = scenario.battle(0);
            prop_assert!(battle.spawned() > 0);
            // A digit more in a count can make a battle that is sound, but slow.
            if battle.spawned() < 200 {
                battle.play(5, &mut ());
            }
        }
        Err(error) => {
            let text = error.to_string();
            prop_assert!(text.contains("battle:"), "it should name the file: {text}");
            prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn toml(text in damaged(&sim("scenarios sniper").text())) {
        plays_or_is_refused(&text, InputFormat::Toml)?;
    }

    #[test]
    fn json(text in damaged(&as_json("sniper"))) {
        plays_or_is_refused(&text, InputFormat::Json)?;
    }

    #[test]
    fn a_dump_to_play(text in damaged(&dump("late-detection.txt"))) {
        plays_or_is_refused(&text, InputFormat::Dump)?;
    }

    #[test]
    fn a_dump_to_check(text in damaged(&dump("mine-under-turret.txt"))) {
        let ran = sim_on("a.txt", text, "check FILE");
        let says_all_is_checked = !ran.output.is_empty() && !ran.output.contains("could not be checked");
        match ran.result {
            Ok(Status::Done) => prop_assert!(says_all_is_checked, "{}", ran.output),
            Ok(Status::Differs) => prop_assert!(ran.output.contains("is wrong")),
            Err(_) => prop_assert!(!says_all_is_checked && !ran.output.contains("is wrong")),
        }
    }
}
