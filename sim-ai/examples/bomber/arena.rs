//! The board and its rules.

use sim_ai::{IntVector2D, danger::DangerMap};

use crate::bomb::{Bomb, FUSE};
use crate::player::{Player, State};

pub(crate) const WIDTH: i32 = 11;
pub(crate) const HEIGHT: i32 = 9;
/// How many bombs a player may have on the board at once.
const AMMUNITION: usize = 2;
/// How long a bubble lasts if nobody bursts it.
pub(crate) const BUBBLE_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    Box,
    Wall,
}

#[derive(Clone, Debug)]
pub(crate) struct Arena {
    /// Row by row.
    ground: Vec<Ground>,
    bombs: Vec<Bomb>,
    /// What `bombs` will do. Tick 1 is the end of the tick being played.
    danger: DangerMap,
    /// The tiles that the last tick soaked.
    pub(crate) water: Vec<IntVector2D>,
    pub(crate) players: Vec<Player>,
}

impl Arena {
    /// Asks `ground_at` about each tile once, in reading order.
    pub(crate) fn new(
        ground_at: impl FnMut(IntVector2D) -> Ground,
        starts: &[IntVector2D],
    ) -> Self {
        let tiles = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| IntVector2D::new(x, y)));
        Self {
            ground: tiles.map(ground_at).collect(),
            bombs: Vec::new(),
            danger: DangerMap::default(),
            water: Vec::new(),
            players: starts.iter().copied().map(Player::new).collect(),
        }
    }

    /// Everything beyond the edge is wall.
    pub(crate) fn ground(&self, tile: IntVector2D) -> Ground {
        index_of(tile).map_or(Ground::Wall, |index| self.ground[index])
    }

    pub(crate) fn boxes_left(&self) -> usize {
        self.ground.iter().filter(|&&ground| ground == Ground::Box).count()
    }

    pub(crate) fn danger(&self) -> &DangerMap {
        &self.danger
    }

    /// What the danger would be with one more bomb.
    pub(crate) fn danger_with(&self, bomb: Bomb) -> DangerMap {
        DangerMap::new(&[self.bombs.as_slice(), &[bomb]].concat(), self)
    }

    pub(crate) fn bomb_at(&self, tile: IntVector2D) -> Option<&Bomb> {
        self.bombs.iter().find(|bomb| bomb.tile == tile)
    }

    pub(crate) fn player_at(&self, tile: IntVector2D) -> Option<usize> {
        self.players.iter().position(|player| player.tile == tile && player.is_in_play())
    }

    /// Whether `player` may step onto `tile`. Bombs and other players are in the way.
    pub(crate) fn is_open_to(&self, player: usize, tile: IntVector2D) -> bool {
        self.ground(tile) == Ground::Floor
            && self.bomb_at(tile).is_none()
            && self.player_at(tile).is_none_or(|there| there == player)
    }

    pub(crate) fn has_ammunition(&self, player: usize) -> bool {
        self.bombs.iter().filter(|bomb| bomb.owner == player).count() < AMMUNITION
    }

    pub(crate) fn drop_bomb(&mut self, owner: usize) {
        self.players[owner].bombs_dropped += 1;
        self.place(Bomb { tile: self.players[owner].tile, fuse: FUSE, owner });
    }

    pub(crate) fn place(&mut self, bomb: Bomb) {
        self.danger = self.danger_with(bomb);
        self.bombs.push(bomb);
    }

    /// Ends the tick: bombs burst, boxes break, and bubbles form, burst or wear off.
    pub(crate) fn advance(&mut self) {
        self.water = self.danger.tiles_hit_at(1).collect();
        for index in self.water.iter().copied().filter_map(index_of) {
            self.ground[index] = Ground::Floor;
        }
        self.bombs.retain(|bomb| !self.water.contains(&bomb.tile));
        self.bombs.iter_mut().for_each(|bomb| bomb.fuse -= 1);
        self.danger = DangerMap::new(&self.bombs, self);

        let states: Vec<State> =
            self.players.iter().map(|&player| self.next_state(player)).collect();
        for (player, state) in self.players.iter_mut().zip(states) {
            player.times_trapped += u32::from(player.is_free() && state != State::Free);
            player.state = state;
        }
    }

    fn next_state(&self, player: Player) -> State {
        let touches = |other: &Player| other.tile.manhattan_distance(player.tile) == 1;
        match player.state {
            State::Free if self.water.contains(&player.tile) => {
                State::Trapped { ticks_left: BUBBLE_TICKS }
            }
            State::Trapped { .. } if self.players.iter().any(|p| p.is_free() && touches(p)) => {
                State::Out
            }
            State::Trapped { ticks_left: 1 } => State::Free,
            State::Trapped { ticks_left } => State::Trapped { ticks_left: ticks_left - 1 },
            unchanged => unchanged,
        }
    }
}

fn index_of(tile: IntVector2D) -> Option<usize> {
    let is_inside = (0..WIDTH).contains(&tile.x) && (0..HEIGHT).contains(&tile.y);
    is_inside.then(|| (tile.y * WIDTH + tile.x) as usize)
}
