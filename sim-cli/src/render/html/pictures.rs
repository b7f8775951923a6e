//! What a report's pictures show. `web/report/types.js` describes the same shapes to its script.

use serde::Serialize;

use crate::scenario::{Choice, Decimal};
use crate::study::{EVEN, Estimate};
use crate::words::printable;

/// Text that can only be made fit to print.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Text(String);

impl<T: std::fmt::Display> From<T> for Text {
    fn from(text: T) -> Self {
        Self(printable(&text.to_string()))
    }
}

/// Figures along an axis: curves if it is a scale, and bars if it is a list of words.
#[derive(Serialize)]
pub(crate) struct Chart {
    pub(crate) axis: Axis,
    pub(crate) measure: Measure,
    pub(crate) series: Vec<Series>,
    /// Places on the curves to point out.
    pub(crate) marks: Vec<Mark>,
    /// What each of the axis's words is made of, to draw under it. Each series is one part.
    pub(crate) parts: Vec<Series>,
}

impl Chart {
    pub(crate) const fn new(axis: Axis, measure: Measure, series: Vec<Series>) -> Self {
        Self { axis, measure, series, marks: Vec::new(), parts: Vec::new() }
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Axis {
    name: Text,
    labels: Vec<Text>,
    /// The same as numbers, in rising order, if they all are.
    numbers: Option<Vec<f64>>,
}

impl Axis {
    pub(crate) fn of_words(name: &str, words: impl IntoIterator<Item: Into<Text>>) -> Self {
        let labels = words.into_iter().map(Into::into).collect();
        Self { name: name.into(), labels, numbers: None }
    }

    pub(crate) fn of_values(key: &str, values: &[&Choice]) -> Self {
        let numbers = values.iter().map(|it| it.number().map(Decimal::to_f64)).collect();
        Self { numbers, ..Self::of_words(key, values) }
    }
}

/// What a chart's figures are.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Measure {
    name: Text,
    /// Whether they run from 0 to 1, and are shown as percentages.
    is_share: bool,
    /// A level to rule across the chart, with its name.
    goal: Option<(f64, Text)>,
}

impl Measure {
    pub(crate) fn amount(name: &str) -> Self {
        Self { name: name.into(), is_share: false, goal: None }
    }

    pub(crate) fn share(name: &str) -> Self {
        Self { is_share: true, ..Self::amount(name) }
    }

    pub(crate) fn score(team: &str, target: f64) -> Self {
        let goal = Some((target, if target == EVEN { "even" } else { "target" }.into()));
        Self { goal, ..Self::share(&format!("{team} score")) }
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Series {
    name: Text,
    /// One for each place on the axis.
    points: Vec<Point>,
}

impl Series {
    pub(crate) fn new(name: &str, points: impl IntoIterator<Item = Point>) -> Self {
        Self { name: name.into(), points: points.into_iter().collect() }
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Point {
    estimate: Option<Estimate>,
    /// The figure in words, or why there is none.
    text: Text,
    /// Why it should not be taken at face value.
    caveat: Option<Text>,
}

impl Point {
    pub(crate) fn new(estimate: Option<Estimate>, text: impl Into<Text>) -> Self {
        Self { estimate, text: text.into(), caveat: None }
    }

    pub(crate) fn exact(value: f64, text: impl Into<Text>) -> Self {
        Self::new(Some(Estimate { value, interval: None }), text)
    }

    pub(crate) fn share(share: Option<Estimate>) -> Self {
        Self::new(share, share.map_or_else(|| "not in this battle".into(), |it| it.as_percentage()))
    }

    pub(crate) fn unless(self, caveat: Option<&str>) -> Self {
        Self { caveat: caveat.map(Text::from), ..self }
    }
}

#[derive(Serialize)]
pub(crate) struct Mark {
    pub(crate) at: f64,
    pub(crate) estimate: Estimate,
    pub(crate) label: Text,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HeatMap {
    pub(crate) rows: Axis,
    pub(crate) columns: Axis,
    pub(crate) cells: Vec<Vec<Heat>>,
    /// What each tone means.
    pub(crate) legend: Vec<(Tone, Text)>,
    /// Whether to rule a line where the balance tips.
    pub(crate) has_fair_line: bool,
}

#[derive(Serialize)]
pub(crate) struct Heat {
    pub(crate) text: Text,
    pub(crate) detail: Text,
    pub(crate) tone: Tone,
    /// How deep its tone is, from 0 to 1.
    pub(crate) strength: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Ahead,
    Behind,
    /// Even, or too close to call.
    Open,
    /// Nothing was measured, or what was says nothing of strength.
    Void,
}

/// Who beats whom.
#[derive(Serialize)]
pub(crate) struct Graph {
    /// In their order round a ring.
    pub(crate) names: Vec<Text>,
    pub(crate) arrows: Vec<Arrow>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Arrow {
    /// The places of the winner and the loser among the names.
    pub(crate) ends: [usize; 2],
    /// The winner's edge, as a ratio and in a word, unless it wins at any price.
    pub(crate) edge: Option<(f64, Text)>,
    pub(crate) detail: Text,
    pub(crate) is_in_cycle: bool,
}
