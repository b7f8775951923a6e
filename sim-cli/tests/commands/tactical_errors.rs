//! Bad maps, numbers, behaviours, waves and objectives get an error that points at the line.

use rstest::rstest;

use crate::errors::assert_refused;
use crate::support::*;

/// Each is added to a kind of its own, as line 5.
#[rstest]
#[case("speed = 3.15", "speed", "frames_per_second = 4")]
#[case("cooldown = 0.3", "cooldown", "frames_per_second = 4")]
#[case("speed = 61", "speed", "the limit of `frames_per_second` is 60")]
#[case("cooldown = 0", "`cooldown` is 0", "from 0.001")]
#[case("speed = -1", "`speed` is -1", "from 0")]
#[case("speed = 0.3333", "more than three decimal places", "at most three")]
#[case("speed = '0.5'", "not text in quotes", "take the quotes away")]
#[case("speed = nan", "no number", "must be a number")]
#[case("armor = 1", "unknown key `armor`", "did you mean `armour`?")]
#[case("range = 4", "beyond its vision of 3", "vision = 4")]
#[case("range = 2.5", "a decimal point", "a whole number")]
#[case("range = [3, 2]", "`range` is empty", "lower number first")]
#[case("range = [1, 2, 3]", "a list of 3 values", "[least, most]")]
#[case("attack_area = '@'\nrange = 1", "both `attack_area` and `range`", "keep one")]
#[case("movement = 'hold'\nbehaviour = ['wait']", "both `movement` and `behaviour`", "keep one")]
#[case("bonus = { armored = 5 }\ntags = ['armoured']", "`armored`", "did you mean `armoured`?")]
#[case("bonus = 5", "must be a table", "bonus = { armoured = 5 }")]
#[case("duration = 2", "cannot use `duration`", "remove it")]
#[case("behaviour = []", "an empty list", "\"wait\"")]
#[case("behaviour = ['atack']", "unknown action `atack`", "did you mean `attack`?")]
#[case("behaviour = [{ hp_below = 5 }]", "no `do`", "do = \"retreat\"")]
#[case("behaviour = [{ do = 'wait', hp_below = 101 }]", "`hp_below` is 101", "100")]
#[case("behaviour = [{ do = 'wait', reloading = 'true' }]", "true or false", "quotes away")]
#[case("enemy_within = 2", "unknown key `enemy_within`", "belongs in a rule")]
fn in_a_kind(#[case] line: &str, #[case] fault: &str, #[case] fix: &str) {
    let text = format!("[kinds.a]\nhp = 9\npower = 1\nvision = 3\n{line}\n{A_MARINE}");
    let line = if fault.starts_with("both") { 6 } else { 5 };
    assert_refused("a.toml", &text, line, fault, fix);
}

#[test]
fn a_rule_that_can_never_be_reached() {
    let text = "[kinds.a]\nhp = 9\npower = 1\nvision = 3\nbehaviour = [
        'attack',
        { hp_below = 50, do = [
            'wait',
            'retreat',
        ] },
    ]";
    assert_refused("a.toml", text, 9, "never", "move it up");
}

#[rstest]
#[case(
    "board.map = '''\n  ...\n  ..\n'''",
    3,
    "y = 1 has 2 tiles, but those above it have 3",
    "as long"
)]
#[case("board.map = '''\n...\n...\n.h.\n'''", 4, "`h` at (1, 2)", "[terrain.NAME] adds one")]
#[case("board.map = '''\n. .\n'''", 2, "a space at (1, 0)", "`.` for open ground")]
#[case("\nboard.map = ' '", 2, "the map is empty", "draw it")]
#[case("board.map = '...'\nboard.width = 4", 2, "`width` is 4, but the map is 3 x 1", "remove it")]
#[case(
    "board.map = '''type octile\nheight 2\nwidth 1\nmap\n.'''",
    2,
    "is 2, but it is 1",
    "cut short"
)]
#[case("board.map = '''type octile\nheight 1\n.T'''", 3, "not the header", "four lines")]
#[case("\n[terrain.forrest]\ncover = 5", 2, "no `symbol`", "did you mean `forest`?")]
#[case("[terrain.hedge]\nsymbol = 'f'", 2, "`forest` and `hedge` both have", "choose another")]
#[case("[terrain.wall]\nblocks = ['vision']", 2, "unknown thing to block", "ground, air and sight")]
#[case("[terrain.wall]\nmove_cost = 0", 2, "`move_cost` is 0", "from 1")]
#[case("\nboard.map = 'pass.map'", 2, "the name of a file", "`map_file`")]
#[case("[[units]]\nkind = 'zealot'", 2, "unknown kind `zealot`", "include = [\"smac\"]")]
#[case("[kinds.zealot]\nbase = 'zealot'", 2, "a cycle", "include = [\"smac\"]")]
#[case("[[units]]\ndamage = 5", 2, "unknown key `damage`", "`power` belongs under [kinds.NAME]")]
#[case("\nfps = 5", 2, "unknown key `fps`", "did you mean `frames_per_second`?")]
#[case("[board]\nframes_per_second = 5", 2, "unknown key", "at the top of the file")]
fn in_a_map(#[case] text: &str, #[case] line: usize, #[case] fault: &str, #[case] fix: &str) {
    assert_refused("a.toml", &format!("{text}\n{A_MARINE}"), line, fault, fix);
}

#[test]
fn a_tile_of_a_map_in_json_is_pointed_at_past_the_escapes() {
    let error = sim_on("a.json", r#"{"board": {"map": "...\n...\n.x."}}"#, "run FILE").error();
    assert_says(&error, &["`x` at (1, 2)", "a.json:1:31"]);
}

/// Each is added to a marine's group on a small map without stacking, as line 4.
#[rstest]
#[case("at = [1, 0]", "(1, 0) is wall, which a marine cannot enter", "move the group")]
#[case("at = [2, 0]\narrives = 5", "(2, 0) is water", "move the group")]
#[case("area = [1, 0, 2, 0]", "can enter no tile of this area", "move the group")]
#[case("at = [0, 0]\ncount = 2", "2 ground units start on (0, 0)", "an `area`")]
#[case(
    "area = [0, 0, 4, 0]\ncount = 4",
    "does not fit in its area, which has 3 open tiles",
    "widen"
)]
#[case("area = [3, 0, 4, 0]\ncount = 3\narrives = 9", "does not fit", "widen")]
#[case(
    "area = [3, 0, 4, 0]\ncount = 2\n[[units]]\nkind = 'tank'\nat = [4, 0]",
    "may take 1",
    "widen"
)]
#[case("arrives = -1", "`arrives` is -1", "from 0")]
fn in_a_group(#[case] line: &str, #[case] fault: &str, #[case] fix: &str) {
    let text = format!("board = {{ map = '.#~..', stacking = false }}\n{A_MARINE}{line}");
    assert_refused("a.toml", &text, 4, fault, fix);
}

/// Each is an objective's keys, from line 3.
#[rstest]
#[case("survive = 5", 2, "no `team`", "team = \"blue\"")]
#[case("team = 'blue'", 2, "nothing to do", "survive = SECONDS")]
#[case("team = 'bleu'\nsurvive = 5", 3, "no group is on team `bleu`", "did you mean `blue`?")]
#[case("team = 'blue'\nsurvive = 0", 4, "`survive` is 0", "from 0.001")]
#[case("team = 'blue'\ndestroy = 'bsae'", 4, "no group is named `bsae`", "did you mean `base`?")]
#[case(
    "team = 'blue'\nreach = [0, 0, 1, 1]\ngroup = 'base'",
    5,
    "no group of this team",
    "`party`"
)]
#[case("team = 'blue'\nreach = [0, 0, 16, 1]", 4, "off the 16 x 8 board", "(15, 7)")]
#[case(
    "team = 'blue'\nsurvive = 5\ndestroy = 'base'",
    5,
    "both `survive` and `destroy`",
    "keep one"
)]
#[case("team = 'blue'\nsurvive = 5\ngroup = 'party'", 5, "both `survive` and `group`", "keep one")]
fn in_an_objective(
    #[case] keys: &str,
    #[case] line: usize,
    #[case] fault: &str,
    #[case] fix: &str,
) {
    let blue = "{ kind = 'tank', team = 'blue', name = 'party' }";
    let red = "{ kind = 'turret', team = 'red', name = 'base' }";
    let text = format!("units = [{blue}, {red}]\n[[objectives]]\n{keys}");
    assert_refused("a.toml", &text, line, fault, fix);
}
