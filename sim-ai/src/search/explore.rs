//! The loop.

use super::{Aim, Frontier, Key, Ledger, Move, Spot, Steps, Way};
use crate::IntVector2D;
use crate::geometry::{Neighbourhood, directions};

/// A search goes no further than this cost, so that one more move cannot overflow.
const MOST: u64 = u64::MAX / 2;

/// Adds a tile to start from.
pub(crate) fn start_at<A: Aim>(
    tile: IntVector2D,
    moves: Neighbourhood,
    aim: &A,
    ledger: &mut impl Ledger,
    frontier: &mut Frontier<impl Key>,
) {
    let place = ledger.place_of(tile);
    if ledger.wants(place, 0) {
        ledger.record(place, Way { cost: 0, from: tile });
        frontier.push(aim.estimate(moves, tile), aim.tie_break(moves, tile), tile, A::BREAKS_TIES);
    }
}

/// Explores tiles in order of promise: the cost so far plus the estimate. It returns the tile at
/// which `should_stop(tile, promise)` held, or `None` if the tiles ran out.
pub(crate) fn explore<A: Aim>(
    moves: Neighbourhood,
    steps: &impl Steps,
    aim: &A,
    ledger: &mut impl Ledger,
    frontier: &mut Frontier<impl Key>,
    should_stop: impl FnMut(IntVector2D, u64) -> bool,
) -> Option<IntVector2D> {
    // Each neighbourhood gets a copy of the loop, in which its offsets and lengths are constants.
    let copies = [run::<0, _>, run::<1, _>, run::<2, _>, run::<3, _>, run::<4, _>, run::<5, _>];
    copies[moves as usize](steps, aim, ledger, frontier, should_stop)
}

fn run<const MOVES: usize, A: Aim>(
    steps: &impl Steps,
    aim: &A,
    ledger: &mut impl Ledger,
    frontier: &mut Frontier<impl Key>,
    mut should_stop: impl FnMut(IntVector2D, u64) -> bool,
) -> Option<IntVector2D> {
    let moves = const { Neighbourhood::ALL[MOVES] };
    let mut found = [(IntVector2D::ZERO, 0); 8];
    loop {
        let (promise, tile) = frontier.pop(A::BREAKS_TIES)?;
        let here = Spot { tile, place: ledger.place_of(tile) };
        let Way { cost, from } = ledger.way(here.place);
        // A tile waits once for each way found to it, and only the cheapest counts.
        if promise != cost.saturating_add(aim.estimate(moves, tile)) || cost > MOST {
            continue;
        }
        if should_stop(tile, promise) {
            return Some(tile);
        }
        // The processor cannot guess which moves are wanted, and a wrong guess is dear.
        // So they are gathered with no branch, as a bit for each direction.
        let mut wanted = 0;
        steps.for_each(
            moves,
            here,
            from,
            #[inline(always)]
            |Move { direction, offset, is_open, price }| {
                let place = ledger.place_beside(here, offset);
                found[direction] = (offset, cost + price);
                wanted |= u8::from(is_open & ledger.wants(place, cost + price)) << direction;
            },
        );
        for (offset, cost) in directions(wanted).map(|direction| found[direction]) {
            let place = ledger.place_beside(here, offset);
            ledger.record(place, Way { cost, from: tile });
            let next = tile + offset;
            let promise = cost.saturating_add(aim.estimate(moves, next));
            frontier.push(promise, aim.tie_break(moves, next), next, A::BREAKS_TIES);
        }
    }
}
