//! How a printed frame differs from the right one.

use sim_core::{SimulationManager, UnitId, UnitView};

use crate::scenario::dump::{Block, Listed};
use crate::story::Narrator;

pub(crate) struct Difference {
    pub(crate) text: String,
    /// The unit whose events explain the right value.
    pub(crate) unit: Option<UnitId>,
    /// Those events, in words. Only the first wrong block of a battle has them.
    pub(crate) story: Vec<String>,
}

pub(super) fn differences(
    block: &Block,
    battle: &SimulationManager,
    narrator: &Narrator<'_>,
) -> Vec<Difference> {
    let (mut found, cast) = (Vec::new(), narrator.arrived(battle));
    let mut overall = |text| found.push(Difference { text, unit: None, story: Vec::new() });
    if block.board != battle.board() {
        overall(format!("the board is {}, but should be {}", block.board, battle.board()));
    }
    if block.units.len() != cast.len() {
        overall(format!("it lists {} units, but should list {}", block.units.len(), cast.len()));
    }
    block.misplaced.iter().for_each(|problem| overall(problem.message().to_owned()));
    for (listed, spawned) in block.units.iter().zip(cast) {
        let name = narrator.name(spawned.id);
        if !listed.symbol.eq_ignore_ascii_case(&spawned.symbol) {
            let text = format!(
                "{name} has the symbol {:?}, but should have {:?}",
                listed.symbol, spawned.symbol
            );
            found.push(Difference { text, unit: None, story: Vec::new() });
        }
        if let Some((is, should)) = mismatch(listed, battle.unit(spawned.id)) {
            found.push(Difference {
                text: format!("{name} {is}, but should {should}"),
                unit: Some(spawned.id),
                story: Vec::new(),
            });
        }
    }
    found
}

/// What the block says, and what it should say.
fn mismatch(listed: &Listed, right: Option<&UnitView>) -> Option<(String, String)> {
    if listed.shows(right) {
        return None;
    }
    let place =
        listed.tile.map_or("missing from the board".to_owned(), |tile| format!("on {tile}"));
    Some(match (listed.hp, right) {
        (0, None) => (format!("is dead and still {place}"), "be off the board".to_owned()),
        (hp, None) => (format!("has {hp} HP"), "be dead".to_owned()),
        (0, Some(right)) => {
            ("is dead".to_owned(), format!("be on {} with {} HP", right.position, right.hp))
        }
        (hp, Some(right)) => match (hp == i64::from(right.hp), listed.tile == Some(right.position))
        {
            (true, _) => (format!("is {place}"), format!("be on {}", right.position)),
            (false, true) => (format!("has {hp} HP"), format!("have {}", right.hp)),
            (false, false) => (
                format!("is {place} with {hp} HP"),
                format!("be on {} with {}", right.position, right.hp),
            ),
        },
    })
}
