//! A bit for each tile of the board, for each class of unit.

use super::search::Class;
use crate::Layers;

/// A word for each block: first for hidden units, and then for the visible ones of each set of
/// layers, so that looking around reads one word.
pub(super) type Words = [u64; 4];

pub(super) const fn hidden(words: &Words) -> u64 {
    words[0]
}

/// For no layers at all this gives the hidden units' tiles, which is wasteful but harmless.
pub(super) const fn visible(words: &Words, layers: Layers) -> u64 {
    words[layers.bits() as usize % 4]
}

pub(super) const fn anyone(words: &Words) -> u64 {
    hidden(words) | visible(words, Layers::BOTH)
}

pub(super) fn update(words: &mut Words, class: Class, change: impl FnOnce(u64) -> u64) {
    words[class.plane()] = change(words[class.plane()]);
    words[usize::from(Layers::BOTH.bits())] =
        visible(words, Layers::GROUND) | visible(words, Layers::AIR);
}

/// The words of every block, by address. The system hands out zeroed memory a page at a time, as it
/// is first written, so the empty parts of a huge board cost nothing.
#[derive(Debug)]
pub(super) struct Planes(pub(super) Vec<Words>);

impl Planes {
    pub(super) fn new(blocks: usize) -> Self {
        Self(vec![[0; 4]; blocks])
    }
}

/// A plain copy would write to every page.
impl Clone for Planes {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.0.len());
        let pairs = copy.0.iter_mut().zip(&self.0);
        pairs.filter(|(_, words)| anyone(words) != 0).for_each(|(copy, words)| *copy = *words);
        copy
    }
}
