//! JSON to a tree. Each value is taken as a raw slice first, which tells where it lies.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Entry, Node, Problem, Value, span_of};

/// No scenario nests more than a few levels.
const DEEPEST: u32 = 10;

pub(super) fn parse(text: &str) -> Result<Node, Problem> {
    let root = read::<&RawValue>(text, text)?;
    Ok(Node { span: None, ..convert(root, text, 0)? })
}

/// Reads `part`, which is a slice of the whole `text`.
fn read<'a, T: Deserialize<'a>>(part: &'a str, text: &str) -> Result<T, Problem> {
    serde_json::from_str(part).map_err(|error| {
        let lines_before = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = span_of(part, text).start
            + lines_before.map(str::len).sum::<usize>()
            + error.column().saturating_sub(1);
        Problem::at(at..at, format!("this is not valid JSON: {error}"))
    })
}

fn convert(raw: &RawValue, text: &str, depth: u32) -> Result<Node, Problem> {
    let raw = raw.get();
    let convert = |inner| convert(inner, text, depth + 1);
    let value = match raw.as_bytes().first() {
        _ if depth > DEEPEST => Value::Other("something nested this deep"),
        Some(b'{') => {
            // Programs write null for a key that they leave out.
            let given =
                read::<Pairs<'_>>(raw, text)?.0.into_iter().filter(|(_, it)| it.get() != "null");
            let entries = given.map(|(key, inner)| Ok(Entry { key, node: convert(inner)? }));
            Value::Table(entries.collect::<Result<_, _>>()?)
        }
        Some(b'[') => {
            let items = read::<Vec<&RawValue>>(raw, text)?.into_iter().map(convert);
            Value::List(items.collect::<Result<_, _>>()?)
        }
        Some(b'"') => Value::Text(read(raw, text)?),
        Some(b't' | b'f') => Value::Other("true or false"),
        Some(b'n') => Value::Other("null"),
        _ => raw
            .parse()
            .map_or(Value::Other("a fraction or a number past every limit"), Value::Number),
    };
    Ok(Node { value, span: Some(span_of(raw, text)) })
}

/// An object's entries as written. A map would drop the first of two equal keys in silence.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Pairs<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Pairs<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
