//! A pasted battle as a scenario, with what had to be assumed to make it one.

use sim_units::Registry;

use super::guess::{Bounds, Search};
use super::opening::{Blank, Opening};
use super::{MOST, PastedBattle, parse};
use crate::scenario::input::{Node, Problem};
use crate::words::listed;

/// Without a reason to look further, a battle is followed for this many frames at most.
const MOST_FRAMES: u64 = 10_000;

/// How much of a battle must not depend on a guess.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Certainty {
    ToTheEnd,
    ToFrame(u64),
    /// None of it, if the dump shows this frame or a later one: the likeliest values will do.
    UnlessShown(u64),
}

pub(crate) struct Reading {
    pub(crate) tree: Node,
    /// For each mine that has no line: "mine 3: steps 2".
    pub(crate) assumed: Vec<String>,
    /// Whether other values were left untried, because there were too many.
    pub(crate) gave_up: bool,
}

/// The first battle in `text`, as the tree of a scenario.
pub(crate) fn tree(text: &str, kinds: &Registry) -> Result<Node, Problem> {
    Ok(parse(text, kinds).first_battle()?.read(kinds, Certainty::ToTheEnd)?.tree)
}

impl PastedBattle {
    pub(crate) fn read(&self, kinds: &Registry, certainty: Certainty) -> Result<Reading, Problem> {
        let opening = Opening::of(self, kinds)?;
        if opening.blanks.is_empty() {
            return Ok(Reading { tree: opening.tree(&[]), assumed: Vec::new(), gave_up: false });
        }
        if !opening.blanks.iter().copied().all(Search::can_fill) {
            return Err(lines_needed(&opening, "the frames cannot show the values"));
        }
        let mut search =
            Search::through(&opening, self.blocks.iter().filter(|it| it.frame <= MOST_FRAMES));
        if let Some(doubt) = doubt(&mut search, certainty) {
            return Err(lines_needed(&opening, doubt));
        }
        let values: Vec<_> = search.bounds().iter().map(|bounds| bounds.least).collect();
        let assumed = per_unit(&opening, |index, blank| in_words(blank, search.bounds()[index]))
            .map(|(id, settings)| format!("{}: {settings}", opening.name(id)))
            .collect();
        Ok(Reading { tree: opening.tree(&values), assumed, gave_up: !search.is_complete })
    }
}

/// Why the frames that are shown do not settle as much of the battle as they must.
fn doubt(search: &mut Search<'_>, certainty: Certainty) -> Option<&'static str> {
    let last_shown = search.battle().frame();
    let last_needed = match certainty {
        Certainty::UnlessShown(frame) if frame <= last_shown => return None,
        Certainty::UnlessShown(frame) | Certainty::ToFrame(frame) => Some(frame),
        Certainty::ToTheEnd => None,
    };
    if last_shown == 0 {
        return Some("there is no later frame to work the values out from");
    }
    if !search.fits && search.mattered && search.is_complete {
        return Some("no values fit the later frames");
    }
    while search.is_unanimous() {
        let battle = search.battle();
        let is_played = match last_needed {
            Some(frame) => battle.frame() >= frame.min(MOST_FRAMES),
            None => battle.outcome(MOST_FRAMES).is_some(),
        };
        if is_played {
            return None;
        }
        search.play_frame();
    }
    Some("the later frames do not settle the values")
}

fn lines_needed(opening: &Opening, why: &str) -> Problem {
    let (ids, lines): (Vec<_>, Vec<_>) =
        per_unit(opening, |_, blank| format!("# {}: 1", blank.name))
            .map(|(id, settings)| (id, format!("`[{id:X}] {settings}`")))
            .unzip();
    let names = listed(ids.iter().map(|&id| opening.name(id)), MOST);
    let has = if ids.len() == 1 { "has" } else { "have" };
    Problem::at(opening.span(ids[0]), format!("{names} {has} no line of settings, and {why}")).help(format!(
        "under the board add {}, with the right numbers; or write the battle as a scenario file, which `sim check` takes with --scenario",
        listed(lines, MOST)
    ))
}

/// The id of each unit that has blanks, and what `describe` says of them.
fn per_unit(
    opening: &Opening,
    describe: impl Fn(usize, Blank) -> String,
) -> impl Iterator<Item = (usize, String)> {
    (0..MOST).filter_map(move |id| {
        let blanks = opening.blanks.iter().enumerate().filter(|(_, blank)| blank.id == id);
        let parts: Vec<_> = blanks.map(|(index, &blank)| describe(index, blank)).collect();
        (!parts.is_empty()).then(|| (id, parts.join(", ")))
    })
}

fn in_words(Blank { name, .. }: Blank, Bounds { least, most }: Bounds) -> String {
    match most {
        None => format!("{name} {least} or more"),
        Some(most) if most == least => format!("{name} {least}"),
        Some(most) => format!("{name} {least} to {most}"),
    }
}
