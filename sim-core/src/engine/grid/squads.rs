//! Putting a unit on a tile and taking it off, at a cost that does not grow with its allies there.

use super::masks::bit_of;
use super::{Block, Grid, Link, Slot, planes};
use crate::IntVector2D;

impl<T> Grid<T> {
    #[inline(always)]
    pub(super) fn insert(&mut self, slot: Slot, tile: IntVector2D) {
        let address = self.address_of(tile);
        let index = self.open_block(address);
        let (occupied, bit) = (&mut self.occupied.0[address], bit_of(tile));
        let (others, link) = (planes::anyone(occupied), &mut self.nodes[slot.index()].link);
        let (address, is_alone) = (address as u32, others & 1 << bit == 0);
        *link = Link { next: Slot::NONE, sibling: Slot::NONE, address, bit, leads: true, ..*link };
        let link = *link;
        planes::update(occupied, link.class, |tiles| tiles | 1 << bit);
        self.mark(link);
        if is_alone {
            let block = &mut self.blocks[index];
            block.heads[usize::from(bit)] = slot;
            if self.has_teams {
                block.set_holder(bit, Some(link.side), others);
            }
        } else {
            self.join_stack(slot);
        }
    }

    #[inline(always)]
    pub(super) fn lift(&mut self, slot: Slot) {
        let link = self.link(slot);
        let is_last_in_its_plane = !self.stacked.contains(slot) || self.leave_stack(slot);
        let emptied = u64::from(is_last_in_its_plane) << link.bit;
        planes::update(&mut self.occupied.0[link.address as usize], link.class, |tiles| {
            tiles & !emptied
        });
        self.mark(link);
    }

    fn join_stack(&mut self, slot: Slot) {
        let link = self.link(slot);
        let head = self.head(&link);
        self.stacked.insert(slot);
        self.stacked.insert(head);
        let is_its_squad = |other: Link| (other.side, other.class) == (link.side, link.class);
        let leader =
            self.has_teams.then(|| self.leaders(head).find(|&it| is_its_squad(self.link(it))));
        if let Some(leader) = leader.flatten() {
            let next = std::mem::replace(&mut self.link_mut(leader).next, slot);
            *self.link_mut(slot) = Link { next, sibling: leader, leads: false, ..link };
            self.point_back(next, slot);
        } else {
            self.link_mut(slot).sibling = head;
            self.block_mut(&link).heads[usize::from(link.bit)] = slot;
            self.review_holder(&link);
        }
    }

    /// Tells whether the unit was the last of its plane on the tile.
    fn leave_stack(&mut self, slot: Slot) -> bool {
        let link = self.link(slot);
        if link.leads {
            let mut successor = link.sibling;
            if link.next != Slot::NONE {
                let member = self.link_mut(link.next);
                (member.leads, member.sibling, successor) = (true, link.sibling, link.next);
            }
            let before = self.leaders(self.head(&link)).find(|&it| self.link(it).sibling == slot);
            match before {
                Some(before) => self.link_mut(before).sibling = successor,
                None => self.block_mut(&link).heads[usize::from(link.bit)] = successor,
            }
            self.review_holder(&link);
        } else {
            self.link_mut(link.sibling).next = link.next;
            self.point_back(link.next, link.sibling);
        }
        let head = self.head(&link);
        let Link { next, sibling, .. } = self.link(head);
        self.stacked.remove(slot);
        self.stacked.set(head, next != Slot::NONE || sibling != Slot::NONE);
        self.leaders(head).all(|leader| self.link(leader).class.plane() != link.class.plane())
    }

    fn point_back(&mut self, member: Slot, before: Slot) {
        if member != Slot::NONE {
            self.link_mut(member).sibling = before;
        }
    }

    /// Notes whether the tile of `link` now holds one side only.
    fn review_holder(&mut self, link: &Link) {
        if self.has_teams {
            let head = self.head(link);
            let side = self.link(head).side;
            let is_held = self.leaders(head).all(|leader| self.link(leader).side == side);
            let occupied = planes::anyone(&self.occupied.0[link.address as usize]);
            self.block_mut(link).set_holder(link.bit, is_held.then_some(side), occupied);
        }
    }

    fn leaders(&self, head: Slot) -> impl Iterator<Item = Slot> {
        let next = |&leader: &Slot| Some(self.link(leader).sibling).filter(|&it| it != Slot::NONE);
        std::iter::successors(Some(head), next)
    }

    fn head(&self, link: &Link) -> Slot {
        self.block(link.address as usize).heads[usize::from(link.bit)]
    }

    fn block_mut(&mut self, link: &Link) -> &mut Block {
        &mut self.blocks[self.directory[link.address as usize] as usize]
    }

    fn link(&self, slot: Slot) -> Link {
        self.nodes[slot.index()].link
    }

    fn link_mut(&mut self, slot: Slot) -> &mut Link {
        &mut self.nodes[slot.index()].link
    }
}

impl Block {
    /// A holding may still list tiles that have been left. That hides no one, and whoever comes
    /// next corrects it here.
    #[inline(always)]
    fn set_holder(&mut self, bit: u8, side: Option<u32>, occupied: u64) {
        self.holdings.iter_mut().for_each(|(_, tiles)| *tiles &= !(1 << bit));
        if let Some(side) = side {
            let (holder, tiles) = &mut self.holdings[side as usize % 2];
            if *holder == side {
                *tiles |= 1 << bit;
            } else if *tiles & occupied == 0 {
                (*holder, *tiles) = (side, 1 << bit);
            }
        }
    }
}
