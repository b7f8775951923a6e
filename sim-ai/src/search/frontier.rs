//! The tiles that wait to be explored.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Key;
use crate::IntVector2D;

/// A priority queue for a search, which never adds a tile more promising than the last it took.
///
/// That lets it do less than a heap does. Promises are cut into buckets, and a tile is dropped
/// into its bucket unsorted. Only the bucket being emptied is kept in order.
///
/// ```text
///  current      near: a list for each of the next 63 buckets      far
/// [c b a]       [ ]  [e d]  [ ]  [f]  ...                         a heap
/// ```
#[derive(Clone, Debug)]
pub(crate) struct Frontier<K> {
    /// The tile of the map with the lowest x and y.
    corner: IntVector2D,
    /// A bucket holds `1 << width_bits` promises.
    width_bits: u32,
    /// The number of the bucket being emptied.
    bucket: u64,
    /// Its entries, with the best last.
    current: Vec<K>,
    /// The first link of each near bucket's list, by its number modulo [`NEAR`].
    near: [u32; NEAR as usize],
    /// A bit for each of those lists that is not empty.
    occupied: u64,
    /// The lists share one vector, so a search that is repeated soon stops allocating.
    links: Vec<(K, u32)>,
    /// The first link of the list of unused ones.
    unused: u32,
    far: BinaryHeap<Reverse<(u64, K)>>,
}

const NEAR: u64 = 64;
const END_OF_LIST: u32 = u32::MAX;

impl<K: Key> Default for Frontier<K> {
    fn default() -> Self {
        Self {
            corner: IntVector2D::ZERO,
            width_bits: 0,
            bucket: 0,
            current: Vec::new(),
            near: [END_OF_LIST; NEAR as usize],
            occupied: 0,
            links: Vec::new(),
            unused: END_OF_LIST,
            far: BinaryHeap::new(),
        }
    }
}

impl<K: Key> Frontier<K> {
    /// Empties it for a search whose buckets are to hold at most `width` promises.
    pub(crate) fn restart(&mut self, corner: IntVector2D, width: u64) {
        self.width_bits = width.max(1).ilog2().min(K::REMAINDER_BITS);
        self.corner = corner;
        (self.bucket, self.occupied, self.unused) = (0, 0, END_OF_LIST);
        self.near.fill(END_OF_LIST);
        self.current.clear();
        self.links.clear();
        self.far.clear();
    }

    /// Makes room in an empty frontier for `tiles` to wait at once.
    pub(crate) fn reserve(&mut self, tiles: usize) {
        self.current.reserve(tiles);
        self.links.reserve(tiles);
        self.far.reserve(tiles);
    }

    #[inline(always)]
    pub(super) fn push(
        &mut self,
        promise: u64,
        tie_break: u32,
        tile: IntVector2D,
        break_ties: bool,
    ) {
        let bucket = promise >> self.width_bits;
        let axes = [tile.x.wrapping_sub(self.corner.x), tile.y.wrapping_sub(self.corner.y)]
            .map(i32::cast_unsigned);
        let entry = K::pack(promise - (bucket << self.width_bits), tie_break, axes);
        match bucket - self.bucket {
            0 => self.push_current(entry, break_ties),
            1..NEAR => self.push_near((bucket % NEAR) as usize, entry),
            _ => self.far.push(Reverse((bucket, entry))),
        }
    }

    /// A tile that is as promising as the one just taken nearly always belongs on top.
    #[inline(always)]
    fn push_current(&mut self, entry: K, break_ties: bool) {
        let mut place = self.current.len();
        self.current.push(entry);
        while break_ties && place > 0 && self.current[place - 1] < entry {
            self.current.swap(place - 1, place);
            place -= 1;
        }
    }

    #[inline(always)]
    fn push_near(&mut self, list: usize, entry: K) {
        let link = (entry, self.near[list]);
        if let Some(unused) = self.links.get_mut(self.unused as usize) {
            self.near[list] = self.unused;
            self.unused = std::mem::replace(unused, link).1;
        } else {
            self.near[list] = self.links.len() as u32;
            self.links.push(link);
        }
        self.occupied |= 1 << list;
    }

    /// The most promising tile, with its promise.
    #[inline(always)]
    pub(super) fn pop(&mut self, break_ties: bool) -> Option<(u64, IntVector2D)> {
        if self.current.is_empty() {
            self.open_next_bucket()?;
            if break_ties {
                self.current.sort_unstable_by_key(|&entry| Reverse(entry));
            }
        }
        let entry = self.current.pop()?;
        Some(((self.bucket << self.width_bits) + entry.remainder(), entry.tile(self.corner)))
    }

    fn open_next_bucket(&mut self) -> Option<()> {
        let ahead = self.occupied.rotate_right((self.bucket % NEAR) as u32);
        let next_near = (ahead != 0).then(|| self.bucket + u64::from(ahead.trailing_zeros()));
        let next_far = self.far.peek().map(|&Reverse((bucket, _))| bucket);
        self.bucket = next_near.into_iter().chain(next_far).min()?;

        let list = (self.bucket % NEAR) as usize;
        self.occupied &= !(1 << list);
        let mut place = std::mem::replace(&mut self.near[list], END_OF_LIST);
        while let Some((entry, next)) = self.links.get_mut(place as usize) {
            self.current.push(*entry);
            (place, *next, self.unused) = (*next, self.unused, place);
        }
        while self.far.peek().is_some_and(|&Reverse((bucket, _))| bucket == self.bucket) {
            self.current.extend(self.far.pop().map(|Reverse((_, entry))| entry));
        }
        Some(())
    }
}
