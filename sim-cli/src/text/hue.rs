//! The colour of each team in a terminal.

use anstyle::AnsiColor::{self, Blue, Cyan, Green, Magenta, Red, Yellow};

const NAMED: [(&str, AnsiColor); 6] = [
    ("blue", Blue),
    ("red", Red),
    ("green", Green),
    ("yellow", Yellow),
    ("magenta", Magenta),
    ("cyan", Cyan),
];

/// A team called "red" or "Red Army" is red. The others take the unclaimed colours in turn, and then any.
pub(crate) fn team_colours(teams: &[String]) -> Vec<AnsiColor> {
    let claim = |team: &String| {
        let mut words = team.split(|c: char| !c.is_alphabetic());
        let named = |word| NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        words.find_map(named).map(|&(_, hue)| hue)
    };
    let claims: Vec<_> = teams.iter().map(claim).collect();
    let all = NAMED.map(|(_, hue)| hue).into_iter();
    let mut spare = all.clone().filter(|&hue| !claims.contains(&Some(hue))).chain(all.cycle());
    claims.iter().filter_map(|claim| claim.or_else(|| spare.next())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_named_after_a_colour_gets_it_and_no_one_else_does() {
        let teams = ["Red Army", "north", "south", "blue"].map(String::from);
        assert_eq!(team_colours(&teams), [Red, Green, Yellow, Blue]);
    }

    #[test]
    fn colours_are_shared_once_they_run_out() {
        let colours = team_colours(&vec!["team".to_owned(); 8]);
        assert_eq!(colours, [Blue, Red, Green, Yellow, Magenta, Cyan, Blue, Red]);
    }
}
