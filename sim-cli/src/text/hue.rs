//! The colour of each team.

use sim_units::plain_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Blue,
    Red,
    Green,
    Yellow,
    Magenta,
    Cyan,
}

const NAMED: [(&str, Hue); 6] = [
    ("blue", Hue::Blue),
    ("red", Hue::Red),
    ("green", Hue::Green),
    ("yellow", Hue::Yellow),
    ("magenta", Hue::Magenta),
    ("cyan", Hue::Cyan),
];

impl Hue {
    /// A team called "red" is red. The others take the unclaimed hues in turn, and then any.
    pub(crate) fn of_teams(names: &[String]) -> Vec<Self> {
        let claim = |team: &String| {
            let team = plain_name(team);
            NAMED.iter().find(|&&(name, _)| name == team).map(|&(_, hue)| hue)
        };
        let claims: Vec<_> = names.iter().map(claim).collect();
        let all = NAMED.map(|(_, hue)| hue).into_iter();
        let mut spare = all.clone().filter(|&hue| !claims.contains(&Some(hue))).chain(all.cycle());
        claims.iter().filter_map(|claim| claim.or_else(|| spare.next())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Hue::{self, *};

    #[test]
    fn a_team_named_after_a_colour_gets_it_and_no_one_else_does() {
        let names = ["Red", "north", "south", "blue"].map(String::from);
        assert_eq!(Hue::of_teams(&names), [Red, Green, Yellow, Blue]);
    }

    #[test]
    fn hues_are_shared_once_they_run_out() {
        let hues = Hue::of_teams(&vec!["team".to_owned(); 8]);
        assert_eq!(hues, [Blue, Red, Green, Yellow, Magenta, Cyan, Blue, Red]);
    }
}
