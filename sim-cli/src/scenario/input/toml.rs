//! TOML to a tree.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Entry, Node, NotDecimal, Problem, Value};

pub(super) fn parse(text: &str) -> Result<Node, Problem> {
    let table = DeTable::parse(text).map_err(|error| {
        let problem =
            Problem::at(error.span(), format!("this is not valid TOML: {}", error.message()));
        let culprit = error.span().and_then(|span| text.get(span.start..)).unwrap_or_default();
        problem.help(if error.message().contains("duplicate key") {
            "keep one; each group starts with a [[units]] line of its own"
        } else if culprit.lines().next().is_some_and(|rest| rest.contains('\u{a0}')) {
            "this line has a no-break space, as web pages do; type it again"
        } else if error.message().contains("unquoted key")
            && culprit.starts_with(char::is_alphabetic)
        {
            "a name with letters outside A to Z needs quotes, as in [kinds.\"저격수\"]"
        } else if culprit.strip_prefix(',').is_some_and(|rest| rest.starts_with(char::is_numeric)) {
            "write a number with a decimal point and no other marks, as in 1250 or 0.61"
        } else {
            "a line is a [table], a [[units]] or key = value, with text in straight quotes"
        })
    })?;
    Ok(Node { span: None, value: convert_table(table.into_inner()) })
}

fn convert_table(table: DeTable<'_>) -> Value {
    let entry = |(key, value): (Spanned<std::borrow::Cow<'_, str>>, _)| {
        let mut node = convert(value);
        // An entry is shown from its key on.
        node.span =
            node.span.map(|span| key.span().start.min(span.start)..span.end.max(key.span().end));
        Entry { key: key.into_inner().into_owned(), node }
    };
    Value::Table(table.into_iter().map(entry).collect())
}

fn convert(value: Spanned<DeValue<'_>>) -> Node {
    let span = Some(value.span());
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or(Value::Other(NotDecimal::TooLarge.in_words()), Value::Number),
        DeValue::Array(items) => Value::List(items.into_iter().map(convert).collect()),
        DeValue::Table(table) => convert_table(table),
        DeValue::Float(number) => Value::of_number(number.as_str()),
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Datetime(_) => Value::Other("a date"),
    };
    Node { value, span }
}
