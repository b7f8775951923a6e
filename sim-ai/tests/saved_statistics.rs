//! What users have saved must open in every later release. So never edit a fixture: a new format
//! gets a new one beside it.
#![cfg(feature = "serde")]

use rstest::rstest;
use sim_ai::strategy::{Record, RoundResult, Statistics, Strategy, StrategyManager};

const VERSION_1: &str = include_str!("fixtures/statistics-v1.json");
const RETIRED: Record =
    Record { wins: 0, losses: 3, draws: 0, frames: u64::MAX, damage: (1 << 53) + 1 };

fn in_the_fixture() -> Statistics {
    let mut statistics = Statistics::default();
    let charge = Record { wins: 4, losses: 2, draws: 1, frames: 310, damage: 95 };
    statistics.add("charge", Some("Ørjan \"the wall\""), charge);
    statistics.add("retired", None, RETIRED);
    statistics
}

#[test]
fn version_1_loads() {
    assert_eq!(serde_json::from_str::<Statistics>(VERSION_1).unwrap(), in_the_fixture());
}

#[test]
fn version_1_is_what_is_saved() {
    assert_eq!(serde_json::to_string_pretty(&in_the_fixture()).unwrap(), VERSION_1.trim_end());
}

#[test]
fn a_manager_goes_on_from_what_it_loads_and_keeps_what_it_does_not_know() {
    #[derive(Clone)]
    struct Charge;

    impl Strategy<()> for Charge {
        fn name(&self) -> &str {
            "charge"
        }

        fn is_valid(&self, (): &()) -> bool {
            true
        }

        fn execute(&mut self, (): &mut ()) {}
    }

    let loaded = serde_json::from_str(VERSION_1).unwrap();
    let mut manager = StrategyManager::new().with(Charge).unwrap().with_statistics(loaded);
    manager.execute(&mut ());
    manager.end_round(RoundResult::Win, &mut ());
    let saved = serde_json::to_string(manager.statistics()).unwrap();

    let mut expected = in_the_fixture();
    expected.add("charge", None, Record { wins: 1, frames: 1, ..Record::default() });
    assert_eq!(serde_json::from_str::<Statistics>(&saved).unwrap(), expected);
}

#[rstest]
#[case::newer(
    "\"format_version\": 1",
    "\"format_version\": 2",
    "newer release, in format version 2"
)]
#[case::newer_shape(": 1,\n  \"overall\"", ": 7, \"overall\": [], \"elo\"", "format version 7")]
#[case::version_0("\"format_version\": 1", "\"format_version\": 0", "no format version 0")]
#[case::no_version("\"format_version\": 1,", "", "missing field `format_version`")]
#[case::unknown_section("\"opponents\"", "\"notes\": 1, \"opponents\"", "unknown field `notes`")]
#[case::unknown_count("\"draws\"", "\"elo\": 1, \"draws\"", "unknown field `elo`")]
#[case::missing_count("\"draws\": 1,", "", "missing field `draws`")]
#[case::negative_count("\"wins\": 4", "\"wins\": -4", "invalid value: integer `-4`")]
#[case::something_else(VERSION_1, "3", "expected saved strategy statistics")]
fn a_file_it_cannot_keep_whole_is_refused(#[case] old: &str, #[case] new: &str, #[case] why: &str) {
    let error = serde_json::from_str::<Statistics>(&VERSION_1.replace(old, new)).unwrap_err();
    assert!(error.to_string().contains(why), "{error}");
}
