//! Picking a target, and keeping locks on targets.

use std::{cmp::Reverse, fmt};

use super::{
    Board, Choice, Contributor, Lock, SlotWeights, claims::Claims, contributor::Named,
    weighing::Weighing,
};

/// Chooses targets on a board of type `B`. It holds only its contributors, so one serves a game.
///
/// A slot weighs what its pieces and the contributors add up to. Its target is the heaviest piece
/// on it that suits the purpose, or failing that the slot itself, if that suits. A slot with
/// neither is left out, whatever it weighs.
pub struct Targeter<B: Board> {
    contributors: Vec<Box<dyn Contributor<B>>>,
}

impl<B: Board> Targeter<B> {
    /// A targeter that weighs the pieces and nothing else.
    pub fn new() -> Self {
        Self { contributors: Vec::new() }
    }

    /// Adds a contributor.
    #[must_use]
    pub fn with(mut self, contributor: impl Contributor<B> + 'static) -> Self {
        self.contributors.push(Box::new(contributor));
        self
    }

    /// Adds the closure `contribute(board, purpose, slots)` as a contributor.
    #[must_use]
    pub fn with_fn(
        self,
        name: impl Into<String>,
        contribute: impl Fn(&B, &B::Purpose, &mut SlotWeights<'_>) + Clone + Send + Sync + 'static,
    ) -> Self {
        self.with(Named { name: name.into(), contribute })
    }

    /// The target of the heaviest slot, even if its weight is negative, or `None` if nothing suits.
    ///
    /// `draw` is your seeded generator's raw output, and is called only to break a tie. Of `n` tied
    /// slots in reading order, number `draw() % n` wins.
    pub fn pick(
        &self,
        board: &B,
        purpose: &B::Purpose,
        draw: impl FnOnce() -> u64,
    ) -> Option<Choice<B::PieceId>> {
        Weighing::new(board, purpose, &self.contributors, &Claims::none()).heaviest(draw)
    }

    /// Everything that could be picked: the heaviest first, and ties in reading order.
    pub fn rank(&self, board: &B, purpose: &B::Purpose) -> Vec<Choice<B::PieceId>> {
        Weighing::new(board, purpose, &self.contributors, &Claims::none()).ranking()
    }

    /// Checks each lock's target, and picks as [`pick`](Self::pick) does for each that has none.
    /// Call it once a frame, with the locks of all the missiles in flight.
    ///
    /// Afterwards no lock is on a target that the others would finish without it. A new lock
    /// passes such a target over. If too many already hold one, the weakest let go, and of equals
    /// the last. A lock that keeps its target costs no query.
    pub fn update<'a>(
        &self,
        board: &B,
        locks: impl IntoIterator<Item = &'a mut Lock<B::PieceId, B::Purpose>>,
        mut draw: impl FnMut() -> u64,
    ) where
        B::PieceId: 'a,
        B::Purpose: 'a,
    {
        let mut locks: Vec<_> = locks.into_iter().collect();
        locks.sort_by_key(|lock| Reverse(lock.damage));
        locks.iter_mut().for_each(|lock| lock.lost = None);

        let (mut claims, _) = review(board, &mut locks);
        // A strong newcomer can leave a weaker lock with nothing to do, and that one then picks
        // again. Only an earlier lock can displace a later one, so each pass settles at least one
        // more, and the limit binds only on a board that contradicts itself.
        for _ in 0..locks.len() {
            if locks.iter().all(|lock| lock.choice.is_some()) {
                return;
            }
            for lock in locks.iter_mut().filter(|lock| lock.choice.is_none()) {
                let weighing = Weighing::new(board, lock.purpose(), &self.contributors, &claims);
                lock.choice = weighing.heaviest(&mut draw);
                lock.claim(&mut claims);
            }
            let (still_claimed, any_let_go) = review(board, &mut locks);
            if !any_let_go {
                return;
            }
            claims = still_claimed;
        }
    }
}

/// Reviews each lock against those before it. Returns the claims left, and whether any let go.
fn review<B: Board>(
    board: &B,
    locks: &mut [&mut Lock<B::PieceId, B::Purpose>],
) -> (Claims<B>, bool) {
    let (mut claims, mut any_let_go) = (Claims::none(), false);
    for lock in locks {
        any_let_go |= lock.review(board, &claims);
        lock.claim(&mut claims);
    }
    (claims, any_let_go)
}

// Deriving these three would demand that `B` has the trait too.

impl<B: Board> Clone for Targeter<B> {
    fn clone(&self) -> Self {
        Self { contributors: self.contributors.clone() }
    }
}

impl<B: Board> Default for Targeter<B> {
    fn default() -> Self {
        Self::new()
    }
}

impl<B: Board> fmt::Debug for Targeter<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.contributors.iter().map(|each| each.name())).finish()
    }
}
