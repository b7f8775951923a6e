//! One `[[units]]` entry.

use sim_core::{Board, IntVector2D, KindId, TeamId};
use sim_units::plain_name;

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Area {
    pub(crate) first: IntVector2D,
    pub(crate) last: IntVector2D,
}

impl Area {
    pub(crate) const fn tile(tile: IntVector2D) -> Self {
        Self { first: tile, last: tile }
    }

    pub(crate) const fn whole(board: Board) -> Self {
        Self {
            first: IntVector2D::ZERO,
            last: IntVector2D::new(board.width() - 1, board.height() - 1),
        }
    }

    /// The smallest area that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        Self {
            first: IntVector2D::new(
                self.first.x.min(other.first.x),
                self.first.y.min(other.first.y),
            ),
            last: IntVector2D::new(self.last.x.max(other.last.x), self.last.y.max(other.last.y)),
        }
    }

    /// Its width and height.
    pub(crate) fn size(self) -> IntVector2D {
        self.last - self.first + IntVector2D::new(1, 1)
    }

    /// Its middle tile, or the one to the south-east of its middle.
    pub(crate) fn centre(self) -> IntVector2D {
        self.first + IntVector2D::new(self.size().x / 2, self.size().y / 2)
    }
}

/// Units that are spawned together. Where there is a list, each unit draws one value from it.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) name: Option<String>,
    pub(crate) kinds: Vec<KindId>,
    pub(crate) count: u32,
    pub(crate) area: Area,
    pub(crate) team: Option<TeamId>,
    pub(crate) hp: Option<u32>,
    pub(crate) advance: Option<IntVector2D>,
    /// Sorted by name.
    pub(crate) parameters: Vec<(&'static str, Vec<u32>)>,
}

impl Group {
    /// Unhurt units with no team and no orders.
    pub(crate) fn new(kind: KindId, count: u32, area: Area) -> Self {
        Self {
            name: None,
            kinds: vec![kind],
            count,
            area,
            team: None,
            hp: None,
            advance: None,
            parameters: Vec::new(),
        }
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| plain_name(own) == plain_name(name))
    }

    pub(super) fn is_random(&self) -> bool {
        fn varies<T: PartialEq>(values: &[T]) -> bool {
            values.iter().any(|value| *value != values[0])
        }
        let draws = self.area.first != self.area.last
            || varies(&self.kinds)
            || self.parameters.iter().any(|(_, values)| varies(values));
        self.count > 0 && draws
    }
}
