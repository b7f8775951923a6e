//! Who the veteran fights, and where they start.

use sim_core::{Board, IntVector2D, SimulationManager, TeamId};
use sim_units::{Recruit, Registry};

use crate::Result;

pub(crate) const BOARD: Board = Board::CLASSIC;
/// Where the veteran starts, and so where its enemies make for.
pub(crate) const CAMP: IntVector2D = IntVector2D::new(3, 4);
const ENEMY_TEAM: Option<TeamId> = Some(TeamId(0));

pub(crate) struct Opponent {
    pub(crate) name: &'static str,
    kinds: &'static [&'static str],
    /// Whether the camp is ringed with mines, two to a tile.
    lays_mines: bool,
}

pub(crate) const OPPONENTS: [Opponent; 3] = [
    Opponent { name: "a tank", kinds: &["tank"], lays_mines: false },
    Opponent { name: "three marines", kinds: &["marine"; 3], lays_mines: false },
    Opponent { name: "a minelayer", kinds: &["marine"], lays_mines: true },
];

impl Opponent {
    /// A battle with this opponent on random tiles of the eastern half, and no veteran yet.
    pub(crate) fn deploy(
        &self,
        kinds: &Registry,
        mut draw: impl FnMut() -> u64,
    ) -> Result<SimulationManager> {
        let mut battle = SimulationManager::new(BOARD);
        let mut spawn = |name: &str, tile: IntVector2D| -> Result<()> {
            let kind = kinds.find(name).ok_or_else(|| format!("there is no kind named {name}"))?;
            let recruit = Recruit { team: ENEMY_TEAM, advance: Some(CAMP), ..Recruit::at(tile) };
            battle.spawn(kind.build(&recruit))?;
            Ok(())
        };
        let mut below = |limit: i32| (draw() % limit as u64) as i32;
        let half = BOARD.width() / 2;
        for name in self.kinds {
            spawn(name, IntVector2D::new(half + below(half), below(BOARD.height())))?;
        }
        if self.lays_mines {
            for offset in (1..=3).flat_map(sim_ai::geometry::diamond_ring) {
                spawn("mine", CAMP + offset)?;
                spawn("mine", CAMP + offset)?;
            }
        }
        Ok(battle)
    }
}
