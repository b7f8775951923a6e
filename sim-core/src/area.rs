//! Attack areas, drawn in ASCII.

use std::{fmt, str::FromStr};

use derive_more::{Display, Error};

use crate::IntVector2D;

/// The tiles a unit can attack, as offsets from the unit.
///
/// In a drawing `o` is in reach, `.` is not, and `*` is the unit. `@` is the unit with its own
/// tile in reach too. The top row is -y. Indentation and blank lines around it do not matter.
///
/// ```
/// use sim_core::AttackArea;
///
/// let spear: AttackArea = "
///     .o.
///     .o.
///     .*.
/// ".parse()?;
/// assert!(spear.contains([0, -2]));
/// assert!(!spear.contains([0, 0]));
/// assert_eq!(spear.reach(), 2);
/// # Ok::<(), sim_core::AreaError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackArea {
    width: u32,
    height: u32,
    /// Where the unit stands in the drawing.
    unit: IntVector2D,
    /// The drawing, row by row.
    in_reach: Vec<bool>,
}

/// Why a drawing is not an [`AttackArea`]. Rows count from 1.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
pub enum AreaError {
    /// There is no `*` or `@`.
    #[display("the attack area has no unit in it: mark its tile with `*` or `@`")]
    NoUnit,
    /// There is more than one `*` or `@`.
    #[display("the attack area has a second unit in row {row}: keep one `*` or `@`")]
    SecondUnit {
        /// The row of the second one.
        row: usize,
    },
    /// A character means nothing in a drawing.
    #[display(
        "the attack area has {found:?} in row {row}: draw with `o`, `.`, `*` and `@`, and no spaces"
    )]
    UnknownMark {
        /// The row it is in.
        row: usize,
        /// The character.
        found: char,
    },
    /// The rows differ in length, so the columns could be lined up in more than one way.
    #[display("row {row} of the attack area is not as long as row 1: pad the rows with `.`")]
    UnevenRow {
        /// The first row that differs.
        row: usize,
    },
}

impl AttackArea {
    /// The area for a drawing in your source code. Use `parse` for one that a user wrote.
    ///
    /// # Panics
    ///
    /// If the drawing is not valid, with the [`AreaError`] as the message.
    #[track_caller]
    pub fn drawn(drawing: &'static str) -> Self {
        drawing.parse().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The tiles whose [rounded distance](IntVector2D::rounded_distance) from the unit is from
    /// `min` to `max`. If `min` is the greater, there are none.
    ///
    /// ```
    /// use sim_core::AttackArea;
    ///
    /// let mortar = AttackArea::drawn("
    ///     .ooo.
    ///     o...o
    ///     o.*.o
    ///     o...o
    ///     .ooo.
    /// ");
    /// assert_eq!(AttackArea::ring(2, 2), mortar);
    /// assert_eq!(AttackArea::ring(0, 1).to_string(), "ooo\no@o\nooo");
    /// ```
    pub fn ring(min: u8, max: u8) -> Self {
        let unit = IntVector2D::new(max.into(), max.into());
        let side = 2 * i32::from(max) + 1;
        let tiles = (0..side).flat_map(|y| (0..side).map(move |x| IntVector2D::new(x, y)));
        let range = u32::from(min)..=u32::from(max);
        let in_reach = tiles.map(|tile| range.contains(&unit.rounded_distance(tile))).collect();
        Self { width: side.cast_unsigned(), height: side.cast_unsigned(), unit, in_reach }
    }

    /// The same drawing for a game whose y grows up the screen, so that its top row is +y.
    ///
    /// ```
    /// use sim_core::AttackArea;
    ///
    /// let spear = AttackArea::drawn("o\n*").y_up();
    /// assert!(spear.contains([0, 1]) && !spear.contains([0, -1]));
    /// ```
    #[must_use]
    pub fn y_up(self) -> Self {
        let in_reach = self.in_reach.chunks(self.width as usize).rev().flatten().copied().collect();
        let unit = IntVector2D::new(self.unit.x, self.height as i32 - 1 - self.unit.y);
        Self { unit, in_reach, ..self }
    }

    /// Whether the tile at `offset` from the unit is in reach.
    #[inline]
    pub fn contains(&self, offset: impl Into<IntVector2D>) -> bool {
        let offset = offset.into();
        let tile = IntVector2D::new(
            self.unit.x.wrapping_add(offset.x),
            self.unit.y.wrapping_add(offset.y),
        );
        // A negative coordinate becomes a huge one, and so fails the same test.
        let (column, row) = (tile.x.cast_unsigned(), tile.y.cast_unsigned());
        let inside = (column < self.width) & (row < self.height);
        let index = if inside { row.wrapping_mul(self.width).wrapping_add(column) } else { 0 };
        inside & self.in_reach[index as usize]
    }

    /// The offsets in reach, in reading order.
    pub fn offsets(&self) -> impl Iterator<Item = IntVector2D> + '_ {
        self.drawn_offsets().filter(|&offset| self.contains(offset))
    }

    /// The Chebyshev distance of the farthest tile in reach.
    pub fn reach(&self) -> u32 {
        self.offsets().map(|offset| offset.chebyshev_distance(IntVector2D::ZERO)).max().unwrap_or(0)
    }

    fn drawn_offsets(&self) -> impl Iterator<Item = IntVector2D> + '_ {
        let row = move |y| (0..self.width as i32).map(move |x| IntVector2D::new(x, y) - self.unit);
        (0..self.height as i32).flat_map(row)
    }
}

impl FromStr for AttackArea {
    type Err = AreaError;

    fn from_str(drawing: &str) -> Result<Self, AreaError> {
        let (mut unit, mut in_reach, mut width, mut height) = (None, Vec::new(), 0, 0);
        for (y, line) in drawing.trim().lines().map(str::trim).enumerate() {
            let row = y + 1;
            for (x, mark) in line.chars().enumerate() {
                if !matches!(mark, 'o' | 'O' | '.' | '*' | '@') {
                    return Err(AreaError::UnknownMark { row, found: mark });
                }
                let here = IntVector2D::new(x as i32, y as i32);
                if matches!(mark, '*' | '@') && unit.replace(here).is_some() {
                    return Err(AreaError::SecondUnit { row });
                }
                in_reach.push(!matches!(mark, '.' | '*'));
            }
            if row > 1 && line.len() != width {
                return Err(AreaError::UnevenRow { row });
            }
            (width, height) = (line.len(), row);
        }
        let unit = unit.ok_or(AreaError::NoUnit)?;
        Ok(Self { width: width as u32, height: height as u32, unit, in_reach })
    }
}

impl fmt::Display for AttackArea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, offset) in self.drawn_offsets().enumerate() {
            if index > 0 && index % self.width as usize == 0 {
                writeln!(f)?;
            }
            f.write_str(match (offset == IntVector2D::ZERO, self.contains(offset)) {
                (true, true) => "@",
                (true, false) => "*",
                (false, true) => "o",
                (false, false) => ".",
            })?;
        }
        Ok(())
    }
}

/// An area is saved as its drawing, so that loading checks it like any other.
#[cfg(feature = "serde")]
impl serde::Serialize for AttackArea {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AttackArea {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::clean(".o.\no@o\n.o.")]
    #[case::indented("\n    .o.\n\to@o  \n  .o.\n\n")]
    #[case::windows(".O.\r\nO@O\r\n.O.\r\n")]
    fn a_drawing_reads_the_same_however_it_is_typed(#[case] drawing: &str) {
        let area: AttackArea = drawing.parse().unwrap();
        let offsets: Vec<[i32; 2]> = area.offsets().map(Into::into).collect();
        assert_eq!(offsets, [[0, -1], [-1, 0], [0, 0], [1, 0], [0, 1]]);
        assert_eq!(area.to_string(), ".o.\no@o\n.o.");
    }

    #[rstest]
    #[case("", AreaError::NoUnit)]
    #[case("ooo", AreaError::NoUnit)]
    #[case("*o\no@", AreaError::SecondUnit { row: 2 })]
    #[case("o * o", AreaError::UnknownMark { row: 1, found: ' ' })]
    #[case(" o\no*o", AreaError::UnevenRow { row: 2 })]
    #[case("o\n\n*", AreaError::UnevenRow { row: 2 })]
    fn a_bad_drawing_is_refused_with_its_cause(#[case] drawing: &str, #[case] error: AreaError) {
        assert_eq!(drawing.parse::<AttackArea>(), Err(error));
    }
}
