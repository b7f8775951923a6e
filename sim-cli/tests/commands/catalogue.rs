//! The built-in scenarios and kinds, and help.

use rstest::rstest;

use crate::support::*;

#[rstest]
#[case("mine-under-turret", &["smart-mine 12 goes off", "hits turret 8 for 15"])]
#[case("stacked-mines", &["3 mine 12 goes off on (6, 3)", "mine 7 is killed by mine 12"])]
#[case("late-detection", &["6 tank 15 becomes sieged", "smart-mine 5 hits tank 15 for 14"])]
#[case("clockwise", &["2 is killed", "4 is killed", "3 is killed", "1 is killed", "Victory"])]
#[case("siege", &["becomes sieged", "turret 2 for 4", "becomes mobile", "goes off", "Victory for tank"])]
#[case("wraith-raid", &["shield absorbs", "wraith 2 is killed", "marine 1 is killed", "wraith 0 (2, 2)"])]
#[case("minefield", &["mine 3 goes off", "mine 4 goes off", "smart-mine 5 goes off", "Victory"])]
#[case("destroyer", &["shield absorbs", "2 destroyer 0 hits wraith 1 for 80", "Victory for destroyer"])]
#[case("field-hospital", &["gets healing", "gets fury", "Victory for team blue"])]
#[case("sniper", &["Victory for team blue"])]
#[case("grand-melee", &["1,000 units", "Victory"])]
fn a_built_in_scenario_shows_what_its_comment_says(#[case] name: &str, #[case] story: &[&str]) {
    assert_says(&sim(&format!("run {name}")).text(), story);
}

#[test]
fn the_field_hospital_is_not_won_without_its_medic_and_shaman() {
    let scenario = sim("scenarios field-hospital").text();
    let without = scenario
        .replace("\"medic\"", "'medic'\ncount = 0")
        .replace("\"shaman\"", "'shaman'\ncount = 0");
    assert_says(&sim_on_toml(&without, "run FILE").text(), &["Draw"]);
}

#[test]
fn every_scenario_file_is_listed_and_printed_as_it_is() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios");
    let names = built_in_names();
    assert_eq!(names.len(), std::fs::read_dir(folder).unwrap().count());
    for name in names {
        let text = std::fs::read_to_string(format!("{folder}/{name}.toml")).unwrap();
        assert!(text.starts_with("# "), "{name} should say what it shows");
        assert_eq!(sim(&format!("scenarios {name}")).text(), text);
    }
}

#[test]
fn kinds_lists_numbers_and_chains_and_those_of_a_scenario() {
    let rows = [
        "tank T ground 85 3 8 1 ground yes",
        "smart-mine A ground, hidden 1 1 15 1 ground no steps, enemies",
        "sniper S ground 20 4 12 0 ground, air yes",
        "wraith chase in vision, air first, nearest, lowest HP, clockwise",
    ];
    assert_says(&sim("kinds --scenario sniper").text(), &rows);
}

#[rstest]
fn completions_know_the_commands(#[values("bash", "zsh", "fish", "powershell")] shell: &str) {
    assert_says(&sim(&format!("completions {shell}")).text(), &["matchup", "max-frames"]);
}

#[rstest]
#[case("run skirmis", "did you mean `skirmish`?")]
#[case("run skirmish.toml", "the built-in scenario is just `skirmish`")]
#[case("scenarios snipe", "did you mean `sniper`?")]
#[case("matchup marine wrath", "did you mean `wraith`?")]
fn a_mistyped_name_gets_the_nearest(#[case] line: &str, #[case] help: &str) {
    assert_says(&sim(line).error(), &[help]);
}

#[test]
fn printing_a_scenario_never_replaces_an_edited_copy() {
    let print_over = |old: &str| sim_on_toml(old, "scenarios sniper -o FILE");
    assert_says(&print_over("# my own").error(), &["already holds something else"]);
    assert_eq!(print_over(&sim("scenarios sniper").text()).text(), "");
}

#[test]
fn kinds_lists_damage_a_second_and_behaviours() {
    let rows = [
        "tank [2, 2] tile 1 1 - 1 0 - - - 8.0",
        "stalker 7 unit 1 1.34 - 4.13 1 175 armoured armoured +5 9.7",
        "zealot 1 unit 2 0.86 - 3.15 1 100 light - 18.6",
        "tank sieges and attacks while it sees an enemy",
        "stalker retreat if reloading and an enemy within 5; attack; chase; advance",
    ];
    assert_says(&sim("kinds --scenario hit-and-run").text(), &rows);
}
