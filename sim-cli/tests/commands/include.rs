//! Files that name other files: `include` and `map_file`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use rstest::rstest;
use sim_cli::{Error, Files, InputFormat, Scenario, Source};
use sim_units::Registry;
use tempfile::TempDir;

use crate::support::*;

const OGRE: &str = "[kinds.ogre]\nhp = 90\npower = 7\nvision = 3\nrange = 2\n";
const AN_OGRE: &str = "\n[[units]]\nkind = 'ogre'\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn open(folder: &TempDir) -> Result<Scenario, Error> {
    Scenario::read(&Source::open(&folder.path().join("main.toml"), None)?, &Registry::built_in())
}

/// The HP and power of `kind` in the scenario `main.toml`.
#[track_caller]
fn numbers(kind: &str, files: &[(&str, &str)]) -> String {
    let scenario = open(&folder_with(files)).unwrap_or_else(|error| panic!("{error}"));
    let stats = scenario.kinds().find(kind).unwrap().stats();
    format!("{} HP, power {}", stats.hp, stats.weapon.unwrap().power)
}

#[rstest]
#[case::taken("", "90 HP, power 7")]
#[case::changed("[kinds.Ogre]\nbase = 'ogre'\nhp = 5", "5 HP, power 7")]
#[case::a_rival_key("[kinds.ogre]\nbase = 'ogre'\nattack_area = 'o*o'", "90 HP, power 7")]
#[case::replaced("[kinds.ogre]\nbase = 'tank'\nhp = 5", "5 HP, power 8")]
fn a_files_own_definition_wins(#[case] own: &str, #[case] expected: &str) {
    let main = format!("include = ['lib/roster.toml']\n{own}{AN_OGRE}");
    assert_eq!(numbers("ogre", &[("main.toml", &main), ("lib/roster.toml", OGRE)]), expected);
}

#[test]
fn changes_pile_up_from_a_built_in_kind() {
    let files = [
        (
            "main.toml",
            &format!(
                "include = 'a.json'\nkinds.marine = {{ base = 'marine', hp = 50 }}\n{A_MARINE}"
            )[..],
        ),
        ("a.json", r#"{ "kinds": { "marine": { "base": "marine", "hp": 40, "power": 9 } } }"#),
    ];
    assert_eq!(numbers("marine", &files), "50 HP, power 9");
}

#[rstest]
#[case::reached_twice("include = ['../lib/c.toml']", "")]
#[case::said_twice("[kinds.OGRE]\nrange = 2.0\nvision = 3\npower = 7\nhp = 90", "")]
#[case::settled("kinds.ogre.base = 'tank'", OGRE)]
fn two_includes_may_have_one_name(#[case] second: &str, #[case] own: &str) {
    let main = format!("include = ['lib\\a.toml', 'lib/b.toml']\n{own}{AN_OGRE}");
    let files = [
        ("main.toml", &main[..]),
        ("lib/a.toml", "include = ['c.toml']"),
        ("lib/b.toml", second),
        ("lib/c.toml", OGRE),
    ];
    assert_eq!(numbers("ogre", &files), "90 HP, power 7");
}

#[test]
fn an_include_lends_its_kinds_terrain_and_time_and_nothing_else() {
    let roster = "frames_per_second = 4\nseed = 9\nboard.stacking = false
        terrain.bog = { symbol = 'b', move_cost = 3, cover = 10 }\nunits = [{ kind = 'tank' }]";
    let main =
        format!("include = ['a.toml']\nterrain.bog.cover = 60\nboard.map = 'b.'\n{A_MARINE}");
    let scenario = open(&folder_with(&[("main.toml", &main), ("a.toml", roster)])).unwrap();
    let battle = scenario.battle(0);
    let field = battle.battlefield();
    let bog = field.terrain.as_ref().unwrap().ground([0, 0].into());
    assert_eq!((field.frames_per_second, bog.move_cost, bog.cover), (4, 3, 60));
    assert_eq!((scenario.seed(), field.stacking, battle.units().count()), (0, true, 1));
}

/// `main.toml` includes `a.toml` and `b.toml`.
#[rstest]
#[case("\n[kinds.ogre\n", "#", &["not valid TOML", "a.toml:2:"])]
#[case("#", "[kinds.x]\nbase = 'tank'\npwr = 1", &["unknown key `pwr`", "b.toml:3:", "`power`"])]
#[case("#", "\nkinds.x.base = 'tnak'", &["no kind `tnak`", "b.toml:2:", "`tank`"])]
#[case("[kinds.x]\nbase = 'tank'\nspeed = 3", "#", &["frames_per_second", "a.toml:3:"])]
#[case("\nterrain.moat.symbol = '~'", "#", &["`water` and `moat`", "a.toml:2:"])]
#[case("\ninclude = ['gone.toml']", "#", &["cannot read", "gone.toml", "a.toml:2:"])]
#[case("include = ['c.toml']", "#", &["c.toml: it is empty", "a.toml:1:"])]
#[case("include = ['.']", "#", &["not a regular file", "a.toml:1:"])]
#[case("include = ['smac.toml']", "#", &["cannot read", "is just `smac`"])]
#[case("include = ['smak']", "#", &["cannot read", "did you mean `smac`?"])]
#[case("include = ['b.toml']", "\ninclude = ['./a.toml']", &["cycle", "a.toml ->", "b.toml ->", "b.toml:2:"])]
#[case("include = ['main.toml']", "#", &["cycle", "main.toml ->", "a.toml ->", "a.toml:1:"])]
#[case(OGRE, "\nkinds.ogre.base = 'tank'", &["a.toml and", "b.toml define `ogre` differently", "b.toml:2:"])]
#[case("frames_per_second = 5", "frames_per_second = 6", &["`frames_per_second` differently"])]
fn an_error_points_into_the_file_that_has_it(
    #[case] a: &str,
    #[case] b: &str,
    #[case] says: &[&str],
) {
    let main = format!("include = ['a.toml', 'b.toml']\n{A_MARINE}");
    let folder =
        folder_with(&[("main.toml", &main), ("a.toml", a), ("b.toml", b), ("c.toml", "\n")]);
    assert_says(&open(&folder).unwrap_err().to_string(), says);
}

#[test]
fn an_error_in_a_map_file_points_at_its_tile() {
    let main = format!("board.map_file = 'maps/a.map'\n{A_MARINE}");
    let folder = folder_with(&[("main.toml", &main), ("maps/a.map", "....\n..x.\n")]);
    assert_says(&open(&folder).unwrap_err().to_string(), &["`x` at (2, 1)", "a.map:2:3"]);
}

#[rstest]
fn no_result_replaces_a_file_that_was_read(
    #[values(
        "run",
        "batch --battles 1",
        "batch --battles 1 --vary ogre.hp=1,2",
        "kinds --scenario",
        "matchup --battles 1 --scenario"
    )]
    command: &str,
    #[values("roster", "map")] name: &str,
) {
    let main = format!("include = ['roster']\nboard.map_file = 'map'{AN_OGRE}");
    let folder = folder_with(&[("main.toml", &main), ("roster", OGRE), ("map", "..")]);
    let [main, target] = ["main.toml", name].map(|name| folder.path().join(name));
    let before = fs::read(&target).unwrap();
    sim(&format!("{command} {} -o {}", main.display(), target.display())).error();
    assert_eq!(fs::read(&target).unwrap(), before);
}

/// Files that exist only in memory.
#[derive(Debug)]
struct Shelf(BTreeMap<PathBuf, String>);

impl Files for Shelf {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        self.0.get(path).map(|_| path.to_owned()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn read(&self, path: &Path, _most: u64) -> io::Result<Vec<u8>> {
        Ok(self.0[path].clone().into())
    }
}

/// Reads a scenario that includes `0`, from files that are named by their numbers.
fn read_from(files: impl Iterator<Item = String>) -> Result<Scenario, Error> {
    let shelf = files.enumerate().map(|(name, text)| (name.to_string().into(), text)).collect();
    let source = Source::new("main", format!("include = '0'\n{A_MARINE}"), InputFormat::Toml);
    Scenario::read(&source.with_files(Arc::new(Shelf(shelf)), ""), &Registry::built_in())
}

/// `files` takes a size, and `most` is the largest that is allowed.
#[rstest]
#[case::depth(|n| (1..n).map(|next| format!("include = '{next}'")).chain(["#".to_owned()]).collect(), 100, "100")]
#[case::count(|n| vec![format!("include = [{}]", "'1',".repeat(n - 1)), "#".to_owned()], 1000, "1,000")]
#[case::size(|n| vec!["include = ['1', '2']".to_owned(), "#".repeat(32 << 20), "#".repeat((n - 32) << 20)], 63, "64 MiB")]
fn includes_have_limits(
    #[case] files: fn(usize) -> Vec<String>,
    #[case] most: usize,
    #[case] limit: &str,
) {
    read_from(files(most).into_iter()).unwrap();
    assert_says(
        &read_from(files(most + 1).into_iter()).unwrap_err().to_string(),
        &["limit of", limit],
    );
}

#[test]
fn text_in_memory_reads_no_file_unless_it_is_given_a_way() {
    let including = |name| read(&format!("include = ['{name}']\n{A_MARINE}"), InputFormat::Toml);
    assert_eq!(including("smac").unwrap().kinds().find("marine").unwrap().stats().hp, 45);
    assert_says(&including("Cargo.toml").unwrap_err().to_string(), &["no way to read files"]);
}
