//! What a unit knew, and how it came to its decision.

use std::fmt;

use sim_ai::sight;
use sim_core::{IntVector2D, Layers, Note, Shortlist, Thought, UnitId, UnitView};

use super::{Explanation, Narrator};
use crate::words::{listed, printable};

const MOST_TILES: usize = 6;
/// It ends the line of the filter or the rule that made the choice.
pub(crate) const DECIDED: &str = "  <- decided";

impl Narrator<'_> {
    /// Adds the `thought` of a unit that stood on `tile` as `frame` began.
    pub(super) fn add_reasons(
        &self,
        story: &mut Explanation,
        thought: &Thought,
        tile: IntVector2D,
        frame: u64,
    ) {
        let (seen, hidden) = (by_id(&thought.seen), by_id(&thought.hidden));
        let whereabouts = |unit: &UnitView| format!("{} on {}", self.name(unit.id), unit.position);
        story.add("Saw", seen.iter().map(|unit| format!("{}, {} HP", whereabouts(unit), unit.hp)));
        let looks_for_enemies = self.stats(thought.unit).seen_layers() != Layers::NONE;
        story.add("Saw", (looks_for_enemies && seen.is_empty()).then(|| "no enemy".to_owned()));
        let behind = |unit: &UnitView| self.screen(tile, unit.position).unwrap_or_default();
        story.add("Hidden", hidden.iter().map(|unit| whereabouts(unit) + &behind(unit)));

        let (reload, rest) = (thought.countdowns.reload, thought.countdowns.rest);
        for (heading, left, deed) in [("Reload", reload, "attack or cast"), ("Rest", rest, "step")]
        {
            let (time, ready) = (self.frames(left.into()), frame + u64::from(left));
            story.add(
                heading,
                (left > 0).then(|| format!("{time} left; it may {deed} in frame {ready}")),
            );
        }

        story.add("Rules", thought.notes.iter().filter_map(rule_tried).collect::<Vec<_>>());
        for note in &thought.notes {
            match note {
                Note::Remark(text) => story.add("Knew", [printable(text)]),
                Note::Choice { purpose, stages } => {
                    story.add(&format!("To {purpose}"), self.choice(stages, seen.len()));
                }
                Note::Rule { .. } => {}
            }
        }
        story.add("Decided", [format!("to {}", self.deed(thought.decision))]);
        // On open ground where anyone may stand anywhere, the way is plain.
        let may_wind = self.scenario.map.is_some() || !self.scenario.stacking;
        story.add("Way", (may_wind && thought.way.len() > 1).then(|| way(&thought.way)));
    }

    /// ", behind the wall on (3, 2)".
    fn screen(&self, from: IntVector2D, to: IntVector2D) -> Option<String> {
        let map = self.scenario.map.as_ref()?;
        let tile = sight::obstacle(from, to, |tile| map.kind_at(tile).ground.blocks_sight)?;
        Some(format!(", behind the {} on {tile}", printable(&map.kind_at(tile).name)))
    }

    /// A line for each stage. The one that decided is the last that dropped anyone.
    fn choice(&self, stages: &[Shortlist], seen: usize) -> Vec<String> {
        let before = |index: usize| index.checked_sub(1).map_or(seen, |it| stages[it].left.len());
        let decider = (0..stages.len()).rfind(|&index| stages[index].left.len() < before(index));
        let line = |(index, stage): (usize, &Shortlist)| {
            let mut left = stage.left.clone();
            left.sort_unstable();
            let left = listed(left.iter().map(|&id| Name(self, id)), 8);
            let mark = if Some(index) == decider { DECIDED } else { "" };
            format!("{}: {left}{mark}", printable(&stage.filter))
        };
        stages.iter().enumerate().map(line).collect()
    }
}

fn by_id(units: &[UnitView]) -> Vec<&UnitView> {
    let mut sorted: Vec<_> = units.iter().collect();
    sorted.sort_by_key(|unit| unit.id);
    sorted
}

/// "2.1 attack: no, because no enemy is in reach", numbered by its place in the behaviour's lists.
fn rule_tried(note: &Note) -> Option<String> {
    let Note::Rule { path, rule, why_not } = note else { return None };
    let places: Vec<_> = path.iter().map(|place| (place + 1).to_string()).collect();
    let verdict = why_not.as_ref().map_or(DECIDED.to_owned(), |why| format!(": no, because {why}"));
    Some(printable(&format!("{} {rule}{verdict}", places.join("."))))
}

fn way(tiles: &[IntVector2D]) -> String {
    let mut first: Vec<_> = tiles.iter().take(MOST_TILES).map(ToString::to_string).collect();
    first.extend((tiles.len() > MOST_TILES).then(|| "...".to_owned()));
    format!("by {}", first.join(" "))
}

/// A name that is only worked out if it is printed, which most in a crowd are not.
struct Name<'a>(&'a Narrator<'a>, UnitId);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name(self.1))
    }
}
