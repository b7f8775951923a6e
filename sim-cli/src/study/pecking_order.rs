//! What follows from who beats whom: a kind on top, one at the bottom, or a circle.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub(crate) struct PeckingOrder {
    /// The kind that beats every other, if one does.
    pub(crate) beats_all: Option<String>,
    pub(crate) loses_to_all: Option<String>,
    /// The shortest circle through each kind. Each beats the next, and the last beats the first.
    pub(crate) cycles: Vec<Vec<String>>,
}

impl PeckingOrder {
    /// `beats` is asked about places among the `names`.
    pub(super) fn new(names: &[String], beats: impl Fn(usize, usize) -> bool) -> Self {
        let all = 0..names.len();
        let one_who = |does: &dyn Fn(usize, usize) -> bool| {
            let found = all.clone().find(|&a| all.clone().all(|b| a == b || does(a, b)));
            found.filter(|_| names.len() > 1).map(|place| names[place].clone())
        };
        let cycles: BTreeSet<_> = (all.clone())
            .filter_map(|start| shortest_cycle(start, names.len(), &beats))
            .map(|cycle| (cycle.len(), cycle))
            .collect();
        let named =
            |(_, cycle): (_, Vec<usize>)| cycle.iter().map(|&it| names[it].clone()).collect();
        Self {
            beats_all: one_who(&beats),
            loses_to_all: one_who(&|a, b| beats(b, a)),
            cycles: cycles.into_iter().map(named).collect(),
        }
    }

    /// "tank beats every other kind, and mine loses to every other", or as much as is true.
    pub(crate) fn extremes(&self) -> Option<String> {
        match (&self.beats_all, &self.loses_to_all) {
            (Some(top), Some(bottom)) => {
                Some(format!("{top} beats every other kind, and {bottom} loses to every other"))
            }
            (Some(top), None) => Some(format!("{top} beats every other kind")),
            (None, Some(bottom)) => Some(format!("{bottom} loses to every other kind")),
            (None, None) => None,
        }
    }
}

/// "rock beats scissors, which beats paper, which beats rock".
pub(crate) fn cycle_in_words(cycle: &[String]) -> String {
    format!("{} beats {}, which beats {0}", cycle[0], cycle[1..].join(", which beats "))
}

/// It begins with its lowest place, so that one circle is always written one way.
fn shortest_cycle(
    start: usize,
    count: usize,
    beats: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    let (mut ways, mut reached) = (VecDeque::from([vec![start]]), BTreeSet::from([start]));
    while let Some(mut way) = ways.pop_front() {
        let last = *way.last()?;
        if beats(last, start) {
            let lowest = (0..way.len()).min_by_key(|&step| way[step])?;
            way.rotate_left(lowest);
            return Some(way);
        }
        let onward = (0..count).filter(|&next| beats(last, next) && reached.insert(next));
        ways.extend(onward.map(|next| [&way[..], &[next]].concat()));
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_circle_is_found_once_and_those_outside_it_are_named() {
        let names = ["rock", "paper", "scissors", "bomb", "feather"].map(String::from);
        let beats =
            |a, b| a != b && (a == 3 || b == 4 || [(0, 2), (2, 1), (1, 0)].contains(&(a, b)));
        let order = PeckingOrder::new(&names, beats);
        assert_eq!(order.cycles, [["rock", "scissors", "paper"]]);
        assert_eq!(
            order.extremes().unwrap(),
            "bomb beats every other kind, and feather loses to every other"
        );
    }
}
