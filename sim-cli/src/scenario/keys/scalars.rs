//! The simplest forms: numbers, words and tiles.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::json;
use sim_core::{Board, Thousandths};
use sim_units::{plain_name, seen_name};
use unicode_width::UnicodeWidthChar;

use super::form::{Form, Scale};
use crate::scenario::input::{Decimal, Node, Problem, Value};
use crate::scenario::limits;
use crate::words::{suggestion, thousands};

/// The problem of a value that is not `expected`, but would be without its quotes.
fn unquote(node: &Node, key: &str, expected: &str, would_do: fn(&str) -> bool) -> Problem {
    let problem = node.wrong_type(key, expected);
    match node.text() {
        Some(text) if would_do(text.trim()) => problem.help("take the quotes away"),
        _ => problem,
    }
}

fn out_of_range(node: &Node, key: &str, [number, least, most]: [String; 3]) -> Problem {
    node.problem(format!("`{key}` is {number}, but must be from {least} to the limit of {most}"))
}

/// Any whole number.
pub(super) fn integer() -> Form<i128> {
    Form::new(json!({ "type": "integer" }), Some(Scale::Whole), |node, key| match node.value {
        Value::Number(number) => Ok(number),
        _ => Err(unquote(node, key, "a whole number", |text| text.parse::<i128>().is_ok())),
    })
}

pub(super) fn whole<T>(allowed: RangeInclusive<T>) -> Form<T>
where
    T: TryFrom<i128> + PartialOrd + Display + Serialize + Send + Sync + 'static,
{
    let form = integer()
        .where_also("minimum", json!(allowed.start()))
        .where_also("maximum", json!(allowed.end()));
    form.and_then(move |number, node, key| {
        T::try_from(number).ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = (thousands(allowed.start()), thousands(allowed.end()));
            out_of_range(node, key, [number.to_string(), least, most])
        })
    })
}

/// A number with up to three decimal places.
pub(super) fn decimal(least: Thousandths, most: u32) -> Form<Thousandths> {
    let schema = json!({ "type": "number", "minimum": Decimal(least.0.into()), "maximum": most });
    Form::new(schema, Some(Scale::Decimal), move |node, key| {
        let number = match node.value {
            Value::Number(whole) => Decimal(whole.saturating_mul(Decimal::ONE.0)),
            Value::Fraction(number) => number,
            _ => {
                let expected = "a number with at most three decimal places";
                return Err(unquote(node, key, expected, |text| text.parse::<Decimal>().is_ok()));
            }
        };
        let allowed = least..=Thousandths::whole(most);
        let read = u32::try_from(number.0).ok().map(Thousandths).filter(|it| allowed.contains(it));
        read.ok_or_else(|| {
            out_of_range(node, key, [number.to_string(), least.to_string(), thousands(most)])
        })
    })
}

/// A time on the battle's clock.
pub(super) fn seconds(least: Thousandths) -> Form<Thousandths> {
    decimal(least, limits::SECONDS)
}

pub(super) fn flag() -> Form<bool> {
    Form::new(json!({ "type": "boolean" }), Some(Scale::Word), |node, key| match node.value {
        Value::Flag(flag) => Ok(flag),
        _ => Err(unquote(node, key, "true or false", |text| text.parse::<bool>().is_ok())),
    })
}

pub(super) fn text() -> Form<String> {
    Form::new(json!({ "type": "string" }), Some(Scale::Word), |node, key| {
        node.text().map(str::to_owned).ok_or_else(|| node.wrong_type(key, "text in quotes"))
    })
}

/// The name of a team or a group.
pub(super) fn name() -> Form<String> {
    let schema = json!({ "type": ["string", "integer"], "pattern": r"\S" });
    Form::new(schema, Some(Scale::Word), |node, key| match node.name() {
        None => Err(node.wrong_type(key, "text in quotes")),
        Some(name) if seen_name(&name).is_empty() => {
            Err(node.problem(format!("`{key}` is blank")).help("give it a name, or leave it out"))
        }
        Some(name) => Ok(name),
    })
}

/// A word that names one of the `choices`, each of which is a `what`.
pub(super) fn choice<T>(what: &'static str, choices: &[(&'static str, T)]) -> Form<T>
where
    T: Clone + Send + Sync + 'static,
{
    let (names, values): (Vec<_>, Vec<_>) = choices.iter().cloned().unzip();
    text().where_also("enum", json!(names)).and_then(move |word, node, _| {
        let chosen = names.iter().position(|name| plain_name(name) == plain_name(&word));
        chosen.map(|index| values[index].clone()).ok_or_else(|| {
            let help = suggestion(&word, names.iter().copied());
            node.problem(format!("unknown {what} `{word}`")).help(help)
        })
    })
}

/// The name of a file. Files are read once, before any key is varied.
pub(super) fn path() -> Form<String> {
    text().where_also("pattern", json!(r"\S")).fixed()
}

pub(super) fn symbol() -> Form<char> {
    text().where_also("pattern", json!(r"^\S$")).and_then(|text, node, _| {
        let symbol = text.parse::<char>().ok();
        symbol
            .filter(|c| c.width() == Some(1) && !c.is_whitespace())
            .ok_or_else(|| node.problem("`symbol` must be one visible character, one column wide"))
    })
}

/// The reader checks it against the scenario's own board.
fn coordinate() -> Form<i128> {
    integer().where_also("minimum", json!(0)).where_also("maximum", json!(Board::MAX_SIDE - 1))
}

pub(super) fn tile() -> Form<[i128; 2]> {
    coordinate().tuple("a tile, [x, y]")
}

pub(super) fn area() -> Form<[i128; 4]> {
    coordinate().tuple("[left, top, right, bottom]")
}
