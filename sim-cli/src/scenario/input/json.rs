//! JSON to a tree. Each value is taken as a raw slice first, which tells where it lies.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Entry, Node, Problem, Value, span_of};

/// Deeper than the deepest behaviour that is allowed, and far from the end of the stack.
const DEEPEST: u32 = 48;

pub(super) fn parse(text: &str) -> Result<Node, Problem> {
    let root = read::<&RawValue>(text, text)?;
    convert(root, text, 0)
}

/// Reads `part`, which is a slice of the whole `text`.
fn read<'a, T: Deserialize<'a>>(part: &'a str, text: &str) -> Result<T, Problem> {
    serde_json::from_str(part).map_err(|error| {
        let lines_before = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = span_of(part, text).start
            + lines_before.map(str::len).sum::<usize>()
            + error.column().saturating_sub(1);
        // The error counts its lines from the start of the part, so only its cause is kept.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        Problem::at(at..at, format!("this is not valid JSON: {cause}"))
            .help("JSON has double quotes around keys and text, no comments, and no last comma")
    })
}

fn convert(raw: &RawValue, text: &str, depth: u32) -> Result<Node, Problem> {
    let raw = raw.get();
    let convert = |inner| convert(inner, text, depth + 1);
    let value = match raw.as_bytes().first() {
        _ if depth > DEEPEST => Value::Other("something nested this deep"),
        Some(b'{') => {
            let Pairs(pairs) = read(raw, text)?;
            Value::Table(convert_each(pairs, |(key, inner)| {
                let node = convert(inner)?;
                // An entry is shown from its key on.
                let span = Some(span_of(key.get(), text).start..span_of(inner.get(), text).end);
                Ok(Entry { key: read(key.get(), text)?, node: Node { span, ..node } })
            })?)
        }
        Some(b'[') => Value::List(convert_each(read(raw, text)?, convert)?),
        Some(b'"') => Value::Text(read(raw, text)?),
        Some(b't' | b'f') => Value::Flag(raw == "true"),
        Some(b'n') => Value::Null,
        _ => Value::of_number(raw),
    };
    Ok(Node { value, span: Some(span_of(raw, text)) })
}

/// Converts each of the `items`. Unlike `collect`, it leaves no spare room, which in a file of a
/// million small tables would be half of the memory.
fn convert_each<T, U>(
    items: Vec<T>,
    mut convert: impl FnMut(T) -> Result<U, Problem>,
) -> Result<Vec<U>, Problem> {
    let mut converted = Vec::with_capacity(items.len());
    for item in items {
        converted.push(convert(item)?);
    }
    Ok(converted)
}

/// An object's entries as written. A map would drop the first of two equal keys in silence.
struct Pairs<'a>(Vec<(&'a RawValue, &'a RawValue)>);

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
