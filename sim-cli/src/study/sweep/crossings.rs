//! Where a team's score passes even, as far as the intervals show it.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Row, Sweep};
use crate::scenario::Choice;
use crate::study::variants::Setting;
use crate::study::{EVEN, rounded};

/// How a team stands in one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Ahead,
    Behind,
    /// The interval includes even.
    CouldBeEven,
    /// The one battle that there is, is a draw.
    Even,
    /// A score of a half that says nothing of strength.
    Stalled,
}

/// Two settings on the axis, with the team clearly ahead in one and behind in the other. A setting
/// that is exactly even is both.
#[derive(Debug, Serialize)]
pub(crate) struct Crossing {
    pub(crate) team: String,
    pub(crate) from: Setting,
    pub(crate) to: Setting,
    /// Where a straight line between the two is even, if they are neighbouring values.
    pub(crate) at: Option<f64>,
}

impl Crossing {
    /// "near 6.2", with a decimal more than the values have.
    pub(crate) fn near(&self) -> Option<String> {
        let ends = self.from.iter().zip(&self.to).find_map(|ends| match ends {
            (Choice::Number(from), Choice::Number(to)) if from != to => Some([*from, *to]),
            _ => None,
        })?;
        let decimals =
            ends.map(|end| end.to_string().split_once('.').map_or(0, |(_, it)| it.len()));
        let near = rounded(self.at?, 1 + decimals[0].max(decimals[1]), &ends.map(|it| it.to_f64()));
        Some(format!("near {near}"))
    }
}

impl Sweep {
    /// How the team that is followed stands in `row`, if it took part.
    pub(crate) fn standing(&self, row: &Row) -> Option<Standing> {
        Some(match self.followed(row)?.score.side_of(EVEN) {
            Ordering::Greater => Standing::Ahead,
            Ordering::Less => Standing::Behind,
            Ordering::Equal if row.report.stalling.is_some() => Standing::Stalled,
            Ordering::Equal if row.report.random => Standing::CouldBeEven,
            Ordering::Equal => Standing::Even,
        })
    }

    pub(super) fn crossings_of(&self, line: &[&Row]) -> Vec<Crossing> {
        if !self.is_numeric() {
            return Vec::new();
        }
        let settled: Vec<_> = (line.iter().enumerate())
            .filter_map(|(place, row)| Some((place, self.standing(row)?)))
            .filter(|(_, it)| matches!(it, Standing::Ahead | Standing::Behind | Standing::Even))
            .collect();
        let crossing = |(index, &(place, standing)): (usize, &(usize, Standing))| {
            let from = match (settled[index.saturating_sub(1)], standing) {
                (_, Standing::Even) => place,
                ((from, Standing::Ahead), Standing::Behind) => from,
                ((from, Standing::Behind), Standing::Ahead) => from,
                _ => return None,
            };
            Some(Crossing {
                team: self.team.clone()?,
                from: line[from].setting.clone(),
                to: line[place].setting.clone(),
                at: self.even_between(line[from], line[place]).filter(|_| place - from <= 1),
            })
        };
        settled.iter().enumerate().filter_map(crossing).collect()
    }

    fn even_between(&self, from: &Row, to: &Row) -> Option<f64> {
        let (low, high) = (self.position(from)?, self.position(to)?);
        let (before, after) = (self.followed(from)?.score.value, self.followed(to)?.score.value);
        let way_along = if low == high { 0.0 } else { (EVEN - before) / (after - before) };
        let at = low.to_f64() + (high.to_f64() - low.to_f64()) * way_along;
        (high.0 - low.0 <= self.step.0).then_some(at)
    }
}
