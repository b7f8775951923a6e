use ratatui::crossterm::event::KeyCode::{Esc, Right, Tab};
use ratatui::style::{Color, Modifier};
use rstest::rstest;

use super::{Session, TEN_THOUSAND, written};

const DUEL: &str = "units = [
    { kind = 'marine', team = 'red', at = [2, 2] },
    { kind = 'marine', team = 'blue', at = [3, 2], hp = 12 } ]";

#[rstest]
#[case(160, 48, " -6   | M0  →|━━━━┄*")]
#[case(120, 36, "M0 →|━━┄*")]
#[case(100, 30, "M0→|━╸*")]
#[case(80, 24, "M▄")]
fn a_unit_shows_its_hp_at_every_size(#[case] width: u16, #[case] height: u16, #[case] tile: &str) {
    assert_eq!(Session::new(&written(DUEL)).resize(width, height).press(Right).tile([2, 2]), tile);
}

#[test]
fn teams_have_the_colours_they_are_named_after() {
    let scenario = written(DUEL);
    let session = Session::new(&scenario);
    assert_eq!(session.cell([2, 2], "M").fg, Color::Indexed(203));
    assert_eq!(session.cell([3, 2], "M").fg, Color::Indexed(39));
}

#[test]
fn a_death_leaves_a_mark_for_one_frame() {
    let scenario = written(&DUEL.replace(" ]", ", { kind = 'turret', at = [9, 7] } ]"));
    let mut session = Session::new(&scenario);
    assert!(session.keys("g2\n").tile([3, 2]).contains('×'));
    assert!(session.press(Right).tile([3, 2]).contains('·'));
}

#[test]
fn a_shell_flies_lands_and_splashes_even_if_the_tank_dies_firing_it() {
    let scenario = written(
        "units = [{ kind = 'tank', at = [2, 2], hp = 13 }, { kind = 'turret', at = [4, 2] },
                  { kind = 'wraith', at = [2, 1] }]",
    );
    let mut session = Session::new(&scenario);
    session.keys("g2\n").shows("tank 0 dies on (2, 2)");
    assert_eq!(session.tile([3, 2]), "░░░░░░|░░→░░░|░░░░░░");
    assert_eq!(session.tile([4, 2]), " -8   | U1   |━━━━╸*");
    assert_eq!(session.tile([5, 3]), "░░░░░░|░░░░░░|░░░░░░");
    assert!(!session.tile([6, 2]).contains('░'));
}

#[test]
fn a_spell_shows_on_its_target() {
    let scenario = written(
        "units = [{ kind = 'medic', team = 'a', at = [1, 1] },
                  { kind = 'turret', team = 'a', at = [1, 2], hp = 45 },
                  { kind = 'turret', at = [9, 7] }]",
    );
    let mut session = Session::new(&scenario);
    assert_eq!(session.press(Right).tile([1, 1]), "      | H0  ↓|━━━━━ ");
    assert_eq!(session.tile([1, 2]), " +5   | U1   |━━╸┄┄+");
}

#[rstest]
#[case(2, 160, "      | UU   | ▆▆   ")]
#[case(7, 160, "      |UUUU⁷ |▆▆▆▆  ")]
#[case(3, 80, "U³")]
#[case(12, 80, "U#")]
fn a_stack_shows_its_size(#[case] count: u32, #[case] width: u16, #[case] tile: &str) {
    let scenario =
        written(&format!("units = [{{ kind = 'turret', at = [1, 1], count = {count} }}]"));
    assert_eq!(Session::new(&scenario).resize(width, 48).tile([1, 1]), tile);
}

#[test]
fn selecting_a_unit_overlays_the_vision_and_attack_area_that_its_file_gives() {
    let scenario = written(
        r#"units = [{ kind = "lancer", at = [2, 2] }]
        board = { width = 7, height = 6 }
        kinds.lancer = { symbol = "L", hp = 9, power = 1, vision = 2, attack_area = "o..\n.*o\n..." }"#,
    );
    let mut session = Session::new(&scenario);
    session.resize(24, 13).press(Tab);
    let rows = [
        ": : : : : · · ",
        ": o : : : · · ",
        ": : L▆o : · · ",
        ": : : : : · · ",
        ": : : : : · · ",
        "· · · · · · · ",
    ];
    assert_eq!(session.text_in(session.viewer.panes().view.area), rows.join("\n"));
    assert!(session.cell([2, 2], "L").modifier.contains(Modifier::REVERSED));
    assert_eq!(session.press(Esc).tile([1, 1]), "· ");
}

#[test]
fn without_colour_teams_and_shots_still_show() {
    let scenario = written(DUEL);
    let mut session = Session::new(&scenario);
    session.colour = false;
    session.resize(80, 24).press(Right);
    assert_eq!(session.tile([3, 2]), "M*");
    assert_ne!(session.cell([2, 2], "M").modifier, session.cell([3, 2], "M").modifier);
    for cell in &session.press(Tab).keys("?").screen().content {
        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    }
}

#[test]
fn a_big_board_opens_whole_and_scrolls_to_every_corner_close_up() {
    let scenario = written(TEN_THOUSAND);
    let mut session = Session::new(&scenario);
    session.resize(120, 36).shows("a symbol is 7 x 14 tiles").shows("9,998/9,998");
    assert_eq!([session.tile([0, 0]), session.tile([399, 199])], ["M", "T"]);
    session.keys("zzz").keys(&"sd".repeat(25));
    assert_eq!(session.tile([399, 199]), "T▆");
    session.keys(&"wa".repeat(50));
    assert_eq!(session.tile([0, 0]), "M▆");
    session.keys("f").shows("a symbol is 7 x 14 tiles").keys("zxxxx").shows("7 x 14 tiles");
}

#[test]
fn the_camera_follows_the_selected_unit_until_the_user_scrolls() {
    let scenario = written(
        "board = { width = 400, height = 200 }
        units = [{ kind = 'marine', at = [0, 0], advance = [399, 0] }, { kind = 'turret', at = [0, 99] }]",
    );
    let mut session = Session::new(&scenario);
    assert!(session.keys("u0\nzzzg200\n").tile([200, 0]).contains('M'));
    session.keys("sssss").press(Right);
    assert!(!session.viewer.panes().view.shows([201, 0].into()));
    assert!(session.keys("c").tile([201, 0]).contains('M'));
}
