//! Three ways of moving, each a strategy.

use sim_ai::strategy::{DuplicateName, Strategy, StrategyManager};
use sim_core::{Board, Direction, IntVector2D};

pub(crate) type Manager = StrategyManager<Situation, Hurt>;

/// What a strategy sees, and where it leaves its order.
#[derive(Clone, Debug)]
pub(crate) struct Situation {
    pub(crate) board: Board,
    pub(crate) position: IntVector2D,
    /// The tiles of the enemies in sight, in reading order.
    pub(crate) enemies: Vec<IntVector2D>,
    /// Where to walk in this frame, if anywhere.
    pub(crate) goal: Option<IntVector2D>,
    /// Whether to walk even when there is a shot to take.
    pub(crate) hurry: bool,
}

impl Situation {
    pub(crate) fn new(board: Board, position: IntVector2D) -> Self {
        Self { board, position, enemies: Vec::new(), goal: None, hurry: false }
    }
}

/// The event of being hit.
pub(crate) struct Hurt;

/// A manager with all three strategies to choose from.
pub(crate) fn learner() -> Result<Manager, DuplicateName> {
    Manager::new().with(Charge)?.with(Kite)?.with(Hold)
}

/// A manager for each strategy alone.
pub(crate) fn fixed() -> Result<[Manager; 3], DuplicateName> {
    Ok([Manager::new().with(Charge)?, Manager::new().with(Kite)?, Manager::new().with(Hold)?])
}

/// Runs onto the nearest enemy, and so under the guns of one that cannot aim close.
#[derive(Clone)]
struct Charge;

impl Strategy<Situation, Hurt> for Charge {
    fn name(&self) -> &str {
        "charge"
    }

    fn is_valid(&self, now: &Situation) -> bool {
        !now.enemies.is_empty()
    }

    fn execute(&mut self, now: &mut Situation) {
        let distance = |enemy: &IntVector2D| enemy.manhattan_distance(now.position);
        now.goal = now.enemies.iter().copied().min_by_key(distance);
    }
}

/// Keeps just out of a rifle's reach, and breaks off at once when it is hit.
#[derive(Clone)]
struct Kite;

impl Kite {
    const DISTANCE: u32 = 2;
}

impl Strategy<Situation, Hurt> for Kite {
    fn name(&self) -> &str {
        "kite"
    }

    fn is_valid(&self, now: &Situation) -> bool {
        !now.enemies.is_empty()
    }

    fn execute(&mut self, now: &mut Situation) {
        let misfit = |tile: &IntVector2D| {
            let nearest = now.enemies.iter().map(|enemy| enemy.manhattan_distance(*tile)).min();
            nearest.map(|distance| (distance < Self::DISTANCE, distance.abs_diff(Self::DISTANCE)))
        };
        let steps = Direction::ALL.map(|way| now.position + way.offset());
        now.goal = steps.into_iter().filter(|&tile| now.board.contains(tile)).min_by_key(misfit);
    }

    fn subscribes_to(&self, _: &Hurt) -> bool {
        true
    }

    fn hear(&mut self, _: &Hurt, now: &mut Situation) {
        now.hurry = true;
    }
}

/// Stands still and lets the enemy come, so it never treads on anything.
#[derive(Clone)]
struct Hold;

impl Strategy<Situation, Hurt> for Hold {
    fn name(&self) -> &str {
        "hold"
    }

    fn is_valid(&self, _: &Situation) -> bool {
        true
    }

    fn execute(&mut self, now: &mut Situation) {
        now.goal = None;
    }
}
