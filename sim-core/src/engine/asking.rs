//! How units are asked to think and to feel, and which of them need not be.

use super::bits::Bits;
use super::grid::Search;
use super::{Engine, Sight, Slot};
use crate::{Countdowns, Decision, Direction, Notepad, Observer, Order, Reaction, Thought};
use crate::{UnitView, WorldView};

/// What one unit has decided, before it is checked.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) unit: Slot,
    pub(crate) decision: Decision,
    /// The step that it would take on an empty board, if it wants to walk and can.
    pub(crate) usual_step: Option<Direction>,
}

impl Engine {
    #[inline(always)]
    pub(crate) fn hand_out(&mut self, orders: &mut Vec<Order>) {
        if !orders.is_empty() || self.world.has_orders() {
            self.world.replace_orders(orders.drain(..));
        }
    }

    /// The choice of the next unit that wants to do something, until all have had their turn.
    #[inline(always)]
    pub(crate) fn ask_next_thinker(&mut self, observer: &mut impl Observer) -> Option<Choice> {
        while let Some(slot) = self.next_awake(observer) {
            self.show_thought(slot, observer);
            let sight = &Sight::of(&self.world, slot);
            let turn = self.roster.unit_mut(slot).take_turn(&WorldView(sight), &mut self.notepad);
            // A countdown is part of what it was shown, and will be different next time.
            if turn.is_idle && self.countdowns(slot) == Countdowns::default() {
                self.world.asleep.insert(slot);
            }
            self.world.grid.item_mut(slot).is_attacking =
                matches!(turn.decision, Decision::Attack(_) | Decision::AttackUnit(_));
            if !matches!(turn.decision, Decision::Wait) {
                return Some(Choice {
                    unit: slot,
                    decision: turn.decision,
                    usual_step: turn.usual_step,
                });
            }
        }
        // From now on, only a new change wakes a sleeper.
        self.world.grid.forget_changes();
        None
    }

    #[inline(always)]
    fn next_awake(&mut self, observer: &mut impl Observer) -> Option<Slot> {
        let mut turn = self.turn.clone();
        let slot = turn.next(
            #[inline(always)]
            |word| Some(self.rouse(self.roster.thinkers().word(word)?, word, observer)),
        );
        self.turn = turn;
        slot
    }

    /// Wakes those of `thinkers`, one `word` of a set, who have news, and returns all who are awake.
    /// Done for a word at once, it leaves the processor nothing to guess.
    #[inline(always)]
    fn rouse(&mut self, thinkers: u64, word: usize, observer: &mut impl Observer) -> u64 {
        if thinkers != 0 {
            self.world.come_to(Slot::in_word(word, 0));
        }
        let (sleepers, mut asleep) = (*self.world.asleep.word_mut(word) & thinkers, 0);
        for bit in Bits(sleepers) {
            let slot = Slot::in_word(word, bit);
            let sleeps_on = !Sight::of(&self.world, slot).has_changed();
            asleep |= u64::from(sleeps_on) << bit;
            if sleeps_on {
                self.show_thought(slot, observer);
            }
        }
        *self.world.asleep.word_mut(word) = asleep;
        thinkers & !asleep
    }

    #[inline(always)]
    fn show_thought(&mut self, slot: Slot, observer: &mut impl Observer) {
        if observer.wants_thought(self.view(slot).id) {
            observer.on_thought(self.thought_of(slot));
        }
    }

    /// Copies of the unit do the thinking, so the battle is the same whether or not it is watched.
    #[cold]
    fn thought_of(&mut self, slot: Slot) -> Thought {
        let sight = &Sight::of(&self.world, slot);
        let (world, unit) = (WorldView(sight), self.roster.unit(slot));
        let mut read = Notepad { notes: Some(Vec::new()), ..Notepad::default() };
        dyn_clone::clone_box(unit).take_turn(&world, &mut read);
        let mut copy = dyn_clone::clone_box(unit);
        let decision = copy.take_turn(&world, &mut self.notepad).decision;
        let (seen, hidden) = (world.enemies().copied().collect(), sight.behind_walls().collect());
        Thought {
            unit: self.view(slot).id,
            seen,
            hidden,
            countdowns: self.countdowns(slot),
            way: self.foresee_way(slot, copy, decision),
            notes: read.notes.unwrap_or_default(),
            decision,
        }
    }

    /// The next listener that shares its tile with enemies whom it feels, who are put in `felt`.
    #[inline(always)]
    pub(crate) fn next_collision(&mut self, felt: &mut Vec<UnitView>) -> Option<Slot> {
        while let Some(slot) = self.turn.next(
            #[inline(always)]
            |word| Some(self.world.grid.stacked_among(self.roster.listeners().word(word)?, word)),
        ) {
            let Some(listener) = self.roster.unit_mut(slot).as_collision_listener() else {
                continue;
            };
            let me = self.world.view(slot);
            let search =
                Search::visible(listener.collides_with()).and_hidden().enemies_of(slot, me);
            felt.clear();
            felt.extend(self.world.grid.on(me.position, search).map(|(_, record)| record.view));
            if !felt.is_empty() {
                return Some(slot);
            }
        }
        None
    }

    /// Whether it chose to attack in this frame. Ask before it feels a collision.
    pub(crate) fn is_attacking(&self, slot: Slot) -> bool {
        self.world.grid.item(slot).is_attacking
    }

    pub(crate) fn on_collision(&mut self, slot: Slot, others: &[UnitView]) -> Reaction {
        self.world.wake(slot);
        self.roster.unit_mut(slot).feel(others)
    }
}
