//! What the checks share.

use sim_core::{Board, SimulationManager, Unit, UnitId};
use sim_units::{Recruit, Registry};

/// The first unit that is given to [`battle`].
pub const HERO: UnitId = UnitId(0);

/// A unit of a built-in kind, such as "marine".
pub fn built_in(kind: &str, recruit: Recruit<'_>) -> Box<dyn Unit> {
    Registry::built_in().find(kind).expect("the kind is built in").build(&recruit)
}

/// A battle of these units on the classic board. Their ids are their places in the list.
pub fn battle(units: impl IntoIterator<Item = Box<dyn Unit>>) -> SimulationManager {
    let mut battle = SimulationManager::new(Board::CLASSIC);
    for unit in units {
        battle.spawn(unit).expect("the unit fits on the board");
    }
    battle
}

/// Plays `N` frames, and gives the HP that the hero lost in each.
pub fn hero_losses<const N: usize>(battle: &mut SimulationManager) -> [u32; N] {
    let hp = |battle: &SimulationManager| battle.unit(HERO).map_or(0, |hero| hero.hp);
    std::array::from_fn(|_| {
        let before = hp(battle);
        battle.update();
        before - hp(battle)
    })
}
