//! One frame's needs, put in the order in which they are served.

use super::rota::Need;

#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    needs: Vec<Need>,
    /// For each need, its tile and then its place in `needs`. Single words sort quickest.
    order: Vec<u64>,
}

impl Queue {
    pub(super) fn add(&mut self, need: Need) {
        let [x, y] = [need.at.x, need.at.y].map(|it| u64::from(it.unsigned_abs()));
        self.order.push(y << 48 | x << 32 | self.needs.len() as u64);
        self.needs.push(need);
    }

    /// Hands each need to `serve`: in reading order of their tiles, and on one tile by `key`.
    pub(super) fn drain_in_order<K: Ord>(
        &mut self,
        key: impl Fn(&Need) -> K,
        mut serve: impl FnMut(Need),
    ) {
        let need = |entry: u64| &self.needs[entry as u32 as usize];
        self.order.sort_unstable();
        for on_one_tile in self.order.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            // Most often they are all one unit's, and so have the same key.
            if on_one_tile.array_windows().any(|&[a, b]| need(a).target != need(b).target) {
                on_one_tile.sort_unstable_by_key(|&entry| key(need(entry)));
            }
            on_one_tile.iter().for_each(|&entry| serve(*need(entry)));
        }
        self.needs.clear();
        self.order.clear();
    }
}
