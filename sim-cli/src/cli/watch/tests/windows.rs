use ratatui::crossterm::event::KeyCode::Tab;
use rstest::rstest;
use sim_units::Registry;

use super::{Session, built_in, written};
use crate::cli::watch::keys::HELP;

#[rstest]
#[case::classic("units = [{ kind = ['marine', 'tank', 'destroyer'], count = 30 }]")]
#[case::one_tile("board = { width = 1, height = 1 }\nunits = [{ kind = 'marine', count = 2 }]")]
#[case::largest("board = { width = 8192, height = 8192 }\nunits = [{ kind = 'tank', count = 9 }]")]
fn a_window_of_any_size_is_survived(#[case] toml: &str) {
    let scenario = written(toml);
    let mut session = Session::new(&scenario);
    let before = session.keys(".").press(Tab).screen().clone();
    for width in [0, 1, 2, 3, 5, 6, 8, 9, 12, 20, 40, 71, 72, 250] {
        for height in [0, 1, 2, 3, 4, 5, 6, 7, 8, 13, 14, 15] {
            session.resize(width, height).keys("?.zsdzppxfg\n");
            if width >= 20 && height >= 4 {
                session.shows("Frame 1").shows("q quit");
            }
        }
    }
    assert_eq!(session.resize(160, 48).screen(), &before);
}

#[test]
fn a_narrow_window_has_the_explanation_in_place_of_the_log() {
    let scenario = built_in("first-contact");
    let mut session = Session::new(&scenario);
    session.resize(50, 24).shows("Events").keys("u3\n").shows("Frame 0: tank 3").hides("Events");
    session.keys("p").hides("tank 3").resize(30, 5).shows("Window too small");
}

#[test]
fn help_lists_every_key_in_a_standard_window() {
    let scenario = built_in("first-contact");
    let mut session = Session::new(&scenario);
    session.resize(80, 24).keys("?");
    for (_, action) in HELP {
        session.shows(action);
    }
    session.shows("its attack area").keys(".").hides("Help").shows("Frame 0");
}

#[rstest]
#[case("sim watch siege", "`sim run` plays the same battle")]
#[case("sim watch siege --unit 999", "this scenario has no unit 999")]
fn it_refuses_to_start(#[case] command: &str, #[case] message: &str) {
    let mut out = Vec::new();
    let error = crate::execute(command.split(' '), &Registry::built_in(), &mut out).unwrap_err();
    assert!(error.to_string().contains(message), "{error}");
    assert!(out.is_empty());
}

#[rstest]
#[case::log_under_the_board(32, 32, [150, 45])]
#[case::log_beside_the_board(32, 32, [150, 38])]
#[case::narrower_panels(50, 38, [150, 45])]
fn the_panels_make_room_for_every_tile(
    #[case] width: i32,
    #[case] height: i32,
    #[case] window: [u16; 2],
) {
    let corner = [width - 1, height - 1];
    let scenario = written(&format!(
        "board = {{ width = {width}, height = {height} }}
        units = [{{ kind = 'marine', at = [0, 0] }}, {{ kind = 'tank', at = {corner:?} }}]"
    ));
    let mut session = Session::new(&scenario);
    session.resize(window[0], window[1]).shows("No one has been hit yet").shows("tank 1");
    assert_eq!([session.tile([0, 0]), session.tile(corner)], ["M▆", "T▆"]);
}
