use ratatui::crossterm::event::KeyCode::{
    BackTab, Down, End, Home, PageDown, PageUp, Right, Tab, Up,
};
use ratatui::layout::Margin;
use rstest::rstest;
use sim_core::{Decision, Notepad, Thinkable, Unit, WorldView, capabilities};
use sim_units::{Fighter, Kind, Registry, Stats};

use super::{Session, built_in, written};
use crate::{InputFormat, Scenario, Source};

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[rstest]
fn the_explanation_is_the_one_that_explain_gives(
    #[values("first-contact", "field-hospital", "sniper", "stacked-mines")] name: &str,
) {
    let (scenario, kinds) = (built_in(name), Registry::built_in());
    let mut session = Session::new(&scenario);
    session.resize(120, 90);
    for frame in [1, 2, 7] {
        let alive: Vec<_> =
            session.keys(&format!("g{frame}\n")).viewer.battle().units().map(|it| it.id).collect();
        let frame = session.viewer.timeline.frame();
        for unit in alive {
            let (command, mut out) =
                (format!("sim explain {name} --frame {frame} --unit {unit}"), Vec::new());
            crate::execute(words(&command), &kinds, &mut out).unwrap();
            let explanation = String::from_utf8(out).unwrap();
            let (title, story) = explanation.split_once('\n').unwrap();
            session.keys(&format!("u{unit}\n")).shows(title);
            let shown = session.text_in(session.viewer.panes().detail.inner(Margin::new(1, 1)));
            assert!(words(&shown).ends_with(&words(story)), "{shown}\nlacks\n{story}");
        }
    }
}

#[test]
fn tab_and_clicks_go_round_the_units() {
    let scenario = built_in("first-contact");
    let mut session = Session::new(&scenario);
    session.press(Tab).shows("Frame 0: mine 0").press(Tab).shows("Frame 0: marine 1");
    session.press(BackTab).press(BackTab).shows("Frame 0: wraith 5").shows("80 of 80 HP");
    session.click([2, 4]).shows("Frame 0: tank 3").click([2, 4]).shows("Frame 0: marine 4");
    session.click([2, 4]).shows("Frame 0: tank 3").click([9, 0]).shows(" Units ─");
}

#[test]
fn a_unit_stays_selected_through_its_death() {
    let scenario = written(
        "units = [{ kind = 'marine', at = [0, 0], hp = 1 }, { kind = 'marine', at = [0, 1] },
                  { kind = 'turret', at = [9, 7] }]",
    );
    let mut session = Session::new(&scenario);
    session.press(Tab).press(Right).shows("Frame 1: marine 0").shows("dead");
    session.press(Right).shows("It died in an earlier frame.").press(Home).shows("1 of 35 HP");
}

#[test]
fn the_log_and_the_explanation_scroll_and_stop_at_their_ends() {
    let scenario = built_in("first-contact");
    let mut session = Session::new(&scenario);
    session
        .resize(80, 20)
        .shows("No one has been hit yet.")
        .keys("g2\nu3\n")
        .shows("Began")
        .hides("Ended");
    (0..99).for_each(|_| _ = session.press(Down));
    let bottom = session.shows("Ended").hides("Began").text();
    assert_ne!(session.press(Up).text(), bottom);

    let newest = session.press(End).text();
    session.press(PageUp).shows("3 newer");
    assert_eq!(session.press(PageDown).press(PageDown).text(), newest);
}

#[test]
fn control_characters_in_names_are_spelled_out() {
    let scenario = written(
        r#"name = "n\u001b[2J"
        kinds."k\u0007" = { base = "marine" }
        units = [{ kind = "k\u0007", team = "t\u202e\n.", at = [0, 0] }, { kind = "marine", at = [0, 1] }]"#,
    );
    let mut session = Session::new(&scenario);
    session.press(Right).shows(r"n\u{1b}[2J").shows(r"t\u{202e}\n. k\u{7} 0 hits marine 1");
    for keys in ["", "u0\n", "g99\n"] {
        let mut cells = session.keys(keys).screen().content.iter();
        assert!(
            cells.all(|cell| !cell.symbol().contains(|c: char| c.is_control() || c == '\u{202e}'))
        );
    }
}

#[derive(Clone, Debug, Hash)]
struct Bard(Fighter);

impl Thinkable for Bard {
    fn think(&mut self, _: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        notepad.remark(format_args!("It has a song."));
        Decision::ChangeMode("loud\u{7}")
    }
}

impl Unit for Bard {
    capabilities!(thinks: self, moves: no, feels: no);

    fn body(&self) -> &sim_core::Body {
        &self.0.body
    }

    fn body_mut(&mut self) -> &mut sim_core::Body {
        &mut self.0.body
    }
}

#[rstest]
#[case('B', "B0")]
#[case('한', "?0")]
#[case('\u{1b}', "?0")]
fn a_strangers_kind_is_drawn_and_explained(#[case] symbol: char, #[case] label: &str) {
    let mut kinds = Registry::built_in();
    kinds.register(Kind::new("bard", Stats::new(symbol, 9), Bard)).unwrap();
    let toml = "units = [{ kind = 'bard', at = [1, 1] }, { kind = 'turret', at = [9, 7] }]";
    let scenario = Scenario::read(&Source::new("test", toml, InputFormat::Toml), &kinds).unwrap();
    let mut session = Session::new(&scenario);
    session.press(Right).press(Tab).shows("It has a song.").shows(r"bard 0 becomes loud\u{7}");
    assert!(session.tile([1, 1]).contains(label));
}

#[test]
fn with_more_teams_than_rows_the_strongest_are_listed() {
    let team = |hp| format!("[[units]]\nkind = 'turret'\nteam = 'team{hp}'\nhp = {hp}\n");
    let scenario = written(&(1..=50).map(team).collect::<String>());
    Session::new(&scenario).shows("■ team50").hides("■ team44").shows("and 44 weaker");
}
