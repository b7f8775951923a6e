//! Who goes first where units do not stack.

use super::frame::{Frame, Plans};
use super::judge::Step;
use crate::engine::Stride;
use crate::{Decision, Direction, Event, Observer, Refusal, UnitView};

/// Of several who step to one tile, the one from the north gets it, then east, south and west.
const RIGHT_OF_WAY: [Direction; 4] =
    [Direction::South, Direction::West, Direction::North, Direction::East];

impl<O: Observer> Frame<'_, O> {
    /// Puts the steps in the order in which they have a claim to their tiles.
    pub(super) fn queue_steps(&mut self) {
        let Plans { steps, queue, .. } = &mut *self.plans;
        for way in RIGHT_OF_WAY {
            queue.extend(steps.iter().filter(|step| step.stride.taken == way));
        }
        steps.clear();
        steps.append(queue);
    }

    /// Two who face each other and dodge to the same side would do so for ever, so the one that
    /// would go to its left stays.
    pub(super) fn give_way(&mut self) {
        let Plans { steps, keeping_right, .. } = &mut *self.plans;
        let dodgers = steps.iter().filter(|it| it.stride.taken == it.stride.usual.to_the_right());
        keeping_right.clear();
        keeping_right
            .extend(dodgers.map(|it| (self.engine.view(it.walker).id, it.stride.usual.offset())));
        keeping_right.sort_unstable();

        steps.retain(|&Step { walker, stride: Stride { taken, usual } }| {
            if taken.to_the_right() != usual {
                return true;
            }
            let UnitView { id: unit, position, .. } = *self.engine.view(walker);
            let faces_it =
                |&by: &_| keeping_right.binary_search(&(by, usual.opposite().offset())).is_ok();
            let Some(by) = self.engine.blocker(walker, position + usual.offset()).filter(faces_it)
            else {
                return true;
            };
            let decision = Decision::MoveTowards(position + taken.offset());
            self.audience.hears(Event::Refused { unit, decision, cause: Refusal::Blocked { by } });
            false
        });
    }
}
