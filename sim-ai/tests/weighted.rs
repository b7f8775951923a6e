//! Weighted targeting, through its public API.

use std::cell::Cell;

use approx::assert_abs_diff_eq;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rstest::rstest;
use sim_ai::IntVector2D;
use sim_ai::chain::FilterChain;
use sim_ai::weighted::{Board, Heaviest, Lock, Lost, Target, Targeter};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    Destroy,
    Paint,
}

#[derive(Clone, Copy)]
struct Piece {
    x: i32,
    weight: i64,
    hp: u32,
    targetable: bool,
}

/// One row of slots. A piece's id is its index, and it is gone at 0 HP.
struct Row {
    columns: Vec<i32>,
    pieces: Vec<Piece>,
    painted: Vec<i32>,
    surveys: Cell<u32>,
}

impl Board for Row {
    type PieceId = usize;
    type Purpose = Purpose;

    fn slots(&self) -> impl Iterator<Item = IntVector2D> {
        self.columns.iter().map(|&x| IntVector2D::new(x, 0))
    }

    fn pieces_on(&self, slot: IntVector2D) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&id| self.slot_of(id) == Some(slot))
    }

    fn slot_of(&self, id: usize) -> Option<IntVector2D> {
        (self.pieces[id].hp > 0).then(|| IntVector2D::new(self.pieces[id].x, 0))
    }

    fn weight(&self, id: usize, purpose: &Purpose) -> i64 {
        match purpose {
            Purpose::Destroy => self.pieces[id].weight,
            Purpose::Paint => -1,
        }
    }

    fn suits(&self, target: Target<usize>, purpose: &Purpose) -> bool {
        match (target, purpose) {
            (Target::Piece(id), Purpose::Destroy) => self.pieces[id].targetable,
            (Target::Slot(slot), Purpose::Paint) => !self.painted.contains(&slot.x),
            _ => false,
        }
    }

    fn hp(&self, target: Target<usize>) -> u32 {
        match target {
            Target::Piece(id) => self.pieces[id].hp,
            Target::Slot(_) => 1,
        }
    }
}

/// Four slots, with a piece of 1 HP for each `(x, weight)`.
fn row(pieces: &[(i32, i64)]) -> Row {
    let pieces = pieces.iter().map(|&(x, weight)| Piece { x, weight, hp: 1, targetable: true });
    Row { columns: vec![0, 1, 2, 3], pieces: pieces.collect(), painted: vec![], surveys: 0.into() }
}

fn no_tie() -> u64 {
    panic!("the generator was asked with no tie to break")
}

fn picked(row: &Row) -> Option<Target<usize>> {
    Targeter::new().pick(row, &Purpose::Destroy, no_tie).map(|choice| choice.target)
}

fn missiles(damages: &[u32]) -> Vec<Lock<usize, Purpose>> {
    damages.iter().map(|&damage| Lock::new(Purpose::Destroy, damage)).collect()
}

/// Updates the locks, and returns the piece that each holds.
fn aim(row: &Row, locks: &mut [Lock<usize, Purpose>]) -> Vec<Option<usize>> {
    Targeter::new().update(row, locks.iter_mut(), || 0);
    let piece = |lock: &Lock<_, _>| match lock.target()? {
        Target::Piece(id) => Some(id),
        Target::Slot(slot) => panic!("a missile took the bare slot {slot}"),
    };
    locks.iter().map(piece).collect()
}

#[rstest]
#[case::heaviest(&[(0, 1), (1, 5), (2, 3)], Some(1))]
#[case::pieces_add_up(&[(0, 5), (1, 2), (1, 4)], Some(2))]
#[case::first_of_equals_on_a_slot(&[(1, 4), (1, 4)], Some(0))]
#[case::negative_drags_a_slot_down(&[(0, 9), (0, -7), (1, 3)], Some(2))]
#[case::all_negative(&[(0, -4), (1, -2)], Some(1))]
#[case::no_overflow(&[(0, i64::MAX), (0, 1), (1, i64::MAX), (1, 2)], Some(2))]
#[case::no_underflow(&[(0, i64::MIN), (0, i64::MIN), (1, i64::MIN)], Some(2))]
#[case::empty(&[], None)]
fn the_heaviest_slot_wins(#[case] pieces: &[(i32, i64)], #[case] winner: Option<usize>) {
    assert_eq!(picked(&row(pieces)), winner.map(Target::Piece));
}

#[rstest]
#[case::alone(&[(0, 99), (1, 1)], 1)]
#[case::as_bait(&[(0, 99), (0, 1), (1, 5)], 1)]
#[case::as_a_friend(&[(0, -99), (0, 9), (1, 5)], 2)]
fn an_untargetable_piece_is_weighed_but_never_picked(
    #[case] pieces: &[(i32, i64)],
    #[case] winner: usize,
) {
    let mut row = row(pieces);
    row.pieces[0].targetable = false;
    assert_eq!(picked(&row), Some(Target::Piece(winner)));
}

#[test]
fn another_purpose_has_other_weights_and_can_take_an_empty_slot() {
    let choice = Targeter::new().pick(&row(&[(0, 9), (1, 9), (3, 9)]), &Purpose::Paint, no_tie);
    assert_eq!(choice.unwrap().to_string(), "slot (2, 0) weighs 0 (pieces +0)");
}

#[test]
fn a_ranking_shows_every_share_and_tie() {
    let targeter = Targeter::new()
        .with_fn("east", |_: &Row, _, slots| slots.add_to_each(|slot| slot.x.into()))
        .with_fn("spots", |_, _, slots| {
            // Twice on one slot, then an empty slot and one that is off the board.
            for x in [0, 0, 3, 77] {
                slots.add([x, 0], -2);
            }
        });
    let ranking = targeter.clone().rank(&row(&[(0, 5), (1, 3), (2, 2)]), &Purpose::Destroy);
    assert_eq!(
        ranking.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "piece 1 on (1, 0) weighs 4 (pieces +3, east +1, spots +0), in a tie of 2",
            "piece 2 on (2, 0) weighs 4 (pieces +2, east +2, spots +0), in a tie of 2",
            "piece 0 on (0, 0) weighs 1 (pieces +5, east +0, spots -4)",
        ]
    );
}

#[test]
fn a_contributor_runs_once_a_query_and_a_held_lock_makes_none() {
    let targeter =
        Targeter::new().with_fn("survey", |row: &Row, _, _| row.surveys.update(|n| n + 1));
    let (row, mut locks) = (row(&[(0, 1), (1, 2), (2, 3)]), missiles(&[1, 1]));
    for _ in 0..5 {
        targeter.update(&row, &mut locks, no_tie);
    }
    assert_eq!(row.surveys.get(), 2);
}

#[rstest]
#[case::whole_output(u64::MAX)]
#[case::a_32_bit_generator(u32::MAX.into())]
fn tied_slots_win_equally_often(#[case] mask: u64) {
    const PICKS: u32 = 30_000;
    let row = row(&[(0, 7), (1, 6), (2, 7), (3, 7)]);
    let (mut generator, mut wins) = (Pcg64::seed_from_u64(1), [0; 4]);
    for _ in 0..PICKS {
        let choice = Targeter::new().pick(&row, &Purpose::Destroy, || generator.next_u64() & mask);
        wins[choice.unwrap().slot.x as usize] += 1;
    }
    assert_eq!(wins[1], 0);
    for x in [0, 2, 3] {
        // The standard deviation of each share is 0.0027.
        assert_abs_diff_eq!(f64::from(wins[x]) / f64::from(PICKS), 1.0 / 3.0, epsilon = 0.01);
    }
}

#[rstest]
fn a_draw_counts_in_reading_order_however_slots_are_listed(
    #[values(vec![0, 1, 2, 3], vec![3, 1, 0, 2], vec![2, 2, 0, 3, 0])] columns: Vec<i32>,
) {
    let row = Row { columns, ..row(&[(0, 7), (2, 7), (3, 7)]) };
    let column = |draw| Targeter::new().pick(&row, &Purpose::Destroy, || draw).unwrap().slot.x;
    assert_eq!([0, 1, 2, 3].map(column), [0, 2, 3, 0]);
}

#[test]
fn a_lock_follows_its_piece_and_ignores_a_heavier_one() {
    let (mut row, mut locks) = (row(&[(0, 5), (1, 1)]), missiles(&[1]));
    aim(&row, &mut locks);
    (row.pieces[0].x, row.pieces[1].weight) = (3, 100);
    assert_eq!(aim(&row, &mut locks), [Some(0)]);
    assert_eq!(locks[0].target().unwrap().position(&row), Some([3, 0].into()));
    assert_eq!(locks[0].lost(), None);
}

#[rstest]
#[case(|piece: &mut Piece| piece.hp = 0, Lost::Gone)]
#[case(|piece: &mut Piece| piece.targetable = false, Lost::Unsuitable)]
fn a_lock_picks_again_and_says_why_once(#[case] change: fn(&mut Piece), #[case] lost: Lost) {
    let (mut row, mut locks) = (row(&[(0, 5), (1, 1)]), missiles(&[1]));
    aim(&row, &mut locks);
    change(&mut row.pieces[0]);
    assert_eq!((aim(&row, &mut locks), locks[0].lost()), (vec![Some(1)], Some(lost)));
    assert_eq!((aim(&row, &mut locks), locks[0].lost()), (vec![Some(1)], None));
}

#[test]
fn locks_on_slots_spread_out_and_notice_a_change() {
    let (mut row, mut locks) = (row(&[]), vec![Lock::new(Purpose::Paint, 1); 2]);
    Targeter::new().update(&row, &mut locks, || 0);
    row.painted.push(0);
    Targeter::new().update(&row, &mut locks, || 0);
    let targets: Vec<_> = locks.iter().map(Lock::target).collect();
    assert_eq!(targets, [2, 1].map(|x| Some(Target::Slot([x, 0].into()))));
}

#[rstest]
#[case::one_is_enough(1, &[1, 1, 1], &[Some(0), Some(1), None])]
#[case::two_are_needed(2, &[1, 1, 1], &[Some(0), Some(0), Some(1)])]
#[case::the_strong_one_is_enough(3, &[1, 3], &[Some(1), Some(0)])]
#[case::harmless_claims_nothing(1, &[0, 0], &[Some(0), Some(0)])]
#[case::no_overflow(u32::MAX, &[u32::MAX - 1; 3], &[Some(0), Some(0), Some(1)])]
fn missiles_share_a_target_only_when_it_takes_them_all(
    #[case] hp: u32,
    #[case] damages: &[u32],
    #[case] expected: &[Option<usize>],
) {
    let mut row = row(&[(0, 5), (1, 1)]);
    row.pieces[0].hp = hp;
    assert_eq!(aim(&row, &mut missiles(damages)), expected);
}

#[test]
fn a_doomed_piece_draws_no_fire_to_its_slot() {
    let row = row(&[(0, 50), (0, 1), (1, 5)]);
    assert_eq!(aim(&row, &mut missiles(&[1, 1])), [Some(0), Some(2)]);
}

#[test]
fn a_newcomer_does_not_take_a_target_that_is_spoken_for() {
    let (row, mut locks) = (row(&[(0, 5), (1, 1)]), missiles(&[9, 1]));
    aim(&row, &mut locks[1..]);
    assert_eq!(aim(&row, &mut locks), [Some(1), Some(0)]);
}

#[rstest]
#[case::the_target_is_weakened(1, &[], &[Some(0), Some(1)])]
#[case::a_strong_missile_joins(3, &[3], &[Some(1), None, Some(0)])]
fn a_lock_that_is_no_longer_needed_moves_on(
    #[case] hp_then: u32,
    #[case] newcomers: &[u32],
    #[case] expected: &[Option<usize>],
) {
    let (mut row, mut locks) = (row(&[(0, 5), (1, 1)]), missiles(&[1, 1]));
    row.pieces[0].hp = 3;
    assert_eq!(aim(&row, &mut locks), [Some(0), Some(0)]);
    row.pieces[0].hp = hp_then;
    locks.extend(missiles(newcomers));
    assert_eq!(aim(&row, &mut locks), expected);
    assert_eq!(locks[1].lost(), Some(Lost::NotNeeded));
}

#[test]
fn dropping_a_lock_frees_its_target() {
    let (row, mut locks) = (row(&[(0, 5)]), missiles(&[1, 1]));
    assert_eq!(aim(&row, &mut locks), [Some(0), None]);
    locks.remove(0);
    assert_eq!(aim(&row, &mut locks), [Some(0)]);
}

#[test]
fn on_random_boards_no_missile_is_wasted_or_needlessly_idle() {
    let mut generator = Pcg64::seed_from_u64(2);
    let mut below = |limit: u32| generator.next_u32() % limit;
    for _ in 0..2000 {
        let mut row = row(&[(); 5].map(|()| (below(4) as i32, below(9).into())));
        let (mut damages, mut locks) = (Vec::new(), Vec::new());
        for _ in 0..8 {
            row.pieces[below(5) as usize].hp = below(9);
            damages.push(1 + below(5));
            locks.extend(missiles(&damages[locks.len()..]));
            let held = aim(&row, &mut locks);
            for (id, piece) in row.pieces.iter().enumerate() {
                let sent = || (0..held.len()).filter(|&n| held[n] == Some(id)).map(|n| damages[n]);
                let total: u32 = sent().sum();
                assert!(sent().all(|damage| total - damage < piece.hp), "one is wasted");
                assert!(total >= piece.hp || !held.contains(&None), "one is idle");
            }
        }
    }
}

#[rstest]
#[case::ties(&[3, 1, 3], &[0, 2])]
#[case::negative(&[-5, -1, -9], &[1])]
#[case::extremes(&[i64::MIN, i64::MAX, i64::MAX], &[1, 2])]
fn the_chain_stage_keeps_all_the_heaviest(#[case] weights: &[i64], #[case] left: &[usize]) {
    let chain = FilterChain::new().then(Heaviest::new("prefer", |weight: &i64| *weight));
    assert_eq!(chain.trace([0, 0], weights, &()).stages[0].left, left);
}
