//! One `[[units]]` entry.

use std::fmt::Display;
use std::ops::Range;

use sim_core::{GroupId, IntVector2D, KindId, TeamId};
use sim_units::plain_name;

use super::Area;
use super::input::Problem;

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
    /// The frame at whose end it appears, or 0 if it is there from the start.
    pub(crate) arrives: u64,
    /// The same for groups of one team and name. It is set when the scenario is checked.
    pub(crate) id: GroupId,
    /// Where the file says where it stands.
    pub(crate) span: Option<Range<usize>>,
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
            arrives: 0,
            id: GroupId(0),
            span: None,
        }
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| plain_name(own) == plain_name(name))
    }

    /// Without stacking, the groups of a wave draw from the smallest area up, so that one with
    /// the whole board to choose from cannot take the only tiles of another.
    pub(super) fn turn_to_draw(&self) -> (u64, usize, Area) {
        (self.arrives, self.area.tile_count(), self.area)
    }

    /// Whether it arrives later on one tile, round which its units then find room.
    pub(super) fn spills(&self) -> bool {
        self.arrives > 0 && self.area.tile_count() == 1
    }

    pub(super) fn problem(&self, message: impl Display) -> Problem {
        Problem::at(self.span.clone(), message)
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
