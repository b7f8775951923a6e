//! The colour of each team or curve, which is the same in a terminal and on a page.

use serde::{Serialize, Serializer};

/// A colour's names, its shade on a page, and its number among a terminal's 256.
///
/// A page's shade is dark enough to carry white. A terminal's own blue may be too dark for the
/// board, so its shades are fixed too, and even its black is a grey.
const NAMED: [(&[&str], &str, u8); 11] = [
    (&["blue"], "#1f66d0", 39),
    (&["red"], "#d6382b", 203),
    (&["green"], "#178a4c", 41),
    (&["purple", "magenta"], "#8a45c6", 135),
    (&["orange"], "#dd7200", 214),
    (&["cyan"], "#0b8c9e", 44),
    (&["pink"], "#d1438f", 212),
    (&["brown"], "#85573a", 137),
    (&["yellow"], "#b08c00", 184),
    (&["grey", "gray"], "#667085", 248),
    (&["black"], "#22262e", 242),
];

/// Steps of this many degrees round the colour wheel never land near a recent one.
const GOLDEN_ANGLE: f64 = 137.5;

/// One of the named colours, or a place after them. For a page it is written as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue(usize);

impl Hue {
    /// A terminal has only the named colours, and so repeats them.
    pub(crate) const fn in_a_terminal(self) -> u8 {
        NAMED[self.0 % NAMED.len()].2
    }
}

impl Serialize for Hue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let angle = self.0 as f64 * GOLDEN_ANGLE;
        match NAMED.get(self.0) {
            Some((_, shade, _)) => serializer.serialize_str(shade),
            None => serializer.collect_str(&format_args!("hsl({angle} 60% 40%)")),
        }
    }
}

/// A colour for each name. The first that is called "red" or "Red Army" is red, wherever it comes
/// in the list, and the others take the unclaimed colours in turn.
pub(crate) fn hues_for(names: impl IntoIterator<Item: AsRef<str>>) -> Vec<Hue> {
    let mut unclaimed: Vec<_> = (0..NAMED.len()).collect();
    let mut claim = |name: &str| {
        let place = name.to_lowercase().split(|c: char| !c.is_alphabetic()).find_map(|word| {
            unclaimed.iter().position(|&colour| NAMED[colour].0.contains(&word))
        })?;
        Some(unclaimed.remove(place))
    };
    let claims: Vec<_> = names.into_iter().map(|name| claim(name.as_ref())).collect();
    let mut spare = unclaimed.into_iter().chain(NAMED.len()..);
    claims.into_iter().filter_map(|claim| claim.or_else(|| spare.next())).map(Hue).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_named_after_a_colour_gets_it_and_no_one_else_does() {
        let hues = hues_for(["Red Army", "north", "red 2", "blue", "gray"]);
        let names: Vec<_> = hues.iter().map(|hue| NAMED[hue.0].0[0]).collect();
        assert_eq!(names, ["red", "green", "purple", "blue", "grey"]);
    }

    #[test]
    fn once_the_named_colours_run_out_a_terminal_repeats_them_and_a_page_mixes_more() {
        let hues = hues_for(["team"; 13]);
        assert_eq!([hues[11], hues[12]].map(Hue::in_a_terminal), [39, 203]);
        let css = serde_json::to_string(&hues[10..]).unwrap();
        assert_eq!(css, r##"["#22262e","hsl(1512.5 60% 40%)","hsl(1650 60% 40%)"]"##);
    }
}
