//! The values that a key is given on the command line.

use std::str::FromStr;

use derive_more::Display;
use serde::Serialize;

use crate::scenario::input::{Decimal, NotDecimal, Value};
use crate::scenario::limits;

/// One `NAME.KEY=VALUES`.
#[derive(Clone, Debug, Display)]
#[display("{key}")]
pub(crate) struct Vary {
    /// `NAME.KEY`, as it was typed.
    pub(crate) key: String,
    pub(crate) values: Vec<Choice>,
}

/// One value of a varied key.
#[derive(Clone, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(crate) enum Choice {
    Number(Decimal),
    Word(String),
}

impl Choice {
    pub(crate) const fn number(&self) -> Option<Decimal> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(super) fn value(&self) -> Value {
        match self {
            Self::Number(number) => Value::from(*number),
            Self::Word(word) => {
                word.parse().map_or_else(|_| Value::Text(word.clone()), Value::Flag)
            }
        }
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(number) => Ok(Self::Number(number)),
            Err(NotDecimal::NotANumber) if text.is_empty() => {
                Err("a value is missing; write them as 4..12 or 3,5,8".to_owned())
            }
            Err(NotDecimal::NotANumber)
                if !text.contains(char::is_alphabetic) && text.starts_with(char::is_numeric) =>
            {
                Err(format!("`{text}` is not a number, or a range such as 4..12"))
            }
            Err(NotDecimal::NotANumber) => Ok(Self::Word(text.to_owned())),
            Err(cause) => Err(format!("`{text}` is {cause}")),
        }
    }
}

impl FromStr for Vary {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, items) = text
            .split_once('=')
            .ok_or("write NAME.KEY=VALUES, such as sniper.power=4..12 or raiders.count=3,5,8")?;
        let mut values = Vec::new();
        for item in items.trim().trim_matches(['[', ']']).split(',').map(str::trim) {
            match item.split_once("..") {
                // One too many is enough to be refused.
                Some(ends) => values.extend(range(item, ends)?.take(limits::SETTINGS + 1)),
                None => values.push(item.parse()?),
            }
        }
        Ok(Self { key: key.trim().to_owned(), values })
    }
}

/// `4..12`, both ends included. It goes up by 1 in the last place written, as `0.5..1.5` does by
/// tenths, or else by the step after a colon, as in `1..2:0.25`.
fn range(item: &str, (first, rest): (&str, &str)) -> Result<impl Iterator<Item = Choice>, String> {
    let number = |text: &str| {
        let refusal = |_| format!("`{item}` is not a range, such as 4..12, 0.5..1.5 or 1..2:0.25");
        text.trim().parse::<Decimal>().map(|number| number.0).map_err(refusal)
    };
    let places = |text: &str| text.trim().split_once('.').map_or(0, |(_, it)| it.len().min(3));
    let rest = rest.trim_start_matches('=');
    let (last, step) = match rest.split_once(':') {
        Some((last, step)) => (last, number(step)?),
        None => (rest, Decimal::ONE.0 / 10_i128.pow(places(first).max(places(rest)) as u32)),
    };
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        return Err(format!("the range `{item}` is empty; put the lower number first"));
    }
    if step <= 0 {
        return Err(format!("the step of `{item}` must be more than 0"));
    }
    Ok((0..=(last - first) / step).map(move |steps| Choice::Number(Decimal(first + steps * step))))
}
