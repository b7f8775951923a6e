//! The missiles in flight, each with a lock on its target.

use sim_ai::IntVector2D;
use sim_ai::weighted::{Lock, Target, Targeter};

use crate::grid::Grid;
use crate::targeting::{self, Purpose};

pub(crate) struct Missile {
    pub(crate) number: u32,
    pub(crate) position: IntVector2D,
    pub(crate) lock: Lock<u32, Purpose>,
}

pub(crate) struct Missiles {
    targeter: Targeter<Grid>,
    pub(crate) flying: Vec<Missile>,
    pub(crate) launched: u32,
    pub(crate) retargeted: u32,
    /// Why each missile went where it did.
    pub(crate) log: Vec<String>,
}

impl Missiles {
    pub(crate) fn new() -> Self {
        let targeter = targeting::targeter();
        Self { targeter, flying: Vec::new(), launched: 0, retargeted: 0, log: Vec::new() }
    }

    pub(crate) fn launch(&mut self, position: IntVector2D, purpose: Purpose) {
        self.launched += 1;
        self.flying.push(Missile { number: self.launched, position, lock: Lock::new(purpose, 1) });
    }

    /// Aims every missile and moves it one step. One with nothing left to aim at fizzles out.
    pub(crate) fn fly(&mut self, grid: &mut Grid, draw: impl FnMut() -> u64) {
        self.aim(grid, draw);
        self.flying.retain_mut(|missile| {
            let Some(target) = missile.lock.target() else { return false };
            let Some(goal) = target.position(grid) else { return false };
            let gap = goal - missile.position;
            missile.position += IntVector2D::new(gap.x.signum(), gap.y.signum());
            match target {
                _ if missile.position != goal => return true,
                Target::Piece(_) => grid.hit(goal),
                Target::Slot(_) => grid.jelly.extend([goal]),
            }
            false
        });
    }

    fn aim(&mut self, grid: &Grid, draw: impl FnMut() -> u64) {
        let before: Vec<_> = self.flying.iter().map(|missile| missile.lock.target()).collect();
        self.targeter.update(grid, self.flying.iter_mut().map(|missile| &mut missile.lock), draw);

        for (Missile { number, lock, .. }, before) in self.flying.iter().zip(before) {
            if let Some(reason) = lock.lost() {
                self.log.push(format!("missile {number}: {reason}"));
                self.retargeted += u32::from(lock.target().is_some());
            }
            match lock.choice() {
                Some(choice) if Some(choice.target) == before => {}
                Some(choice) => self.log.push(format!("missile {number}: {choice}")),
                None => self.log.push(format!("missile {number}: nothing to aim at")),
            }
        }
    }
}
