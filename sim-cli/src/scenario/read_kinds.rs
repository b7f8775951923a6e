//! Reads the `[kinds.NAME]` tables.

use sim_core::{Layer, Layers};
use sim_units::{KindError, KindProblem, KindSpec, Movement, Rank, Registry, plain_name};
use unicode_width::UnicodeWidthChar;

use super::input::{Entry, Node, Problem, Value};
use super::{limits, schema};
use crate::words::{suggestion, thousands};

pub(super) const LAYERS: [(&str, Layer); 2] = [("ground", Layer::Ground), ("air", Layer::Air)];

pub(super) fn define_kinds(node: &Node, key: &str, kinds: &mut Registry) -> Result<(), Problem> {
    let entries =
        node.entries(key).map_err(|problem| problem.help("write each as in [kinds.sniper]"))?;
    if let Some(extra) = entries.get(limits::DEFINED_KINDS) {
        return Err(extra.node.problem(format!(
            "this kind is past the limit of {} kinds",
            thousands(limits::DEFINED_KINDS)
        )));
    }
    let specs = entries.iter().map(read_spec).collect::<Result<Vec<_>, _>>()?;
    kinds.define(&specs).map_err(|error| locate(&error, entries, kinds))
}

/// The registry says what is wrong, and this says where.
fn locate(error: &KindError, entries: &[Entry], kinds: &Registry) -> Problem {
    let kind =
        entries.iter().rfind(|entry| entry.key.trim() == error.kind).map(|entry| &entry.node);
    let field = kind.and_then(|kind| {
        kind.entries("").ok()?.iter().find(|it| error.key.is_some_and(|key| it.is(key)))
    });
    let problem =
        Problem::at(field.map(|it| &it.node).or(kind).and_then(|node| node.span.clone()), error);
    match &error.problem {
        KindProblem::UnknownKind(name) => {
            let built_in = kinds.kinds().iter().map(|kind| kind.name());
            let defined = entries.iter().map(|entry| entry.key.trim());
            // A kind may prefer to attack its own sort, but cannot be its own base.
            let defined = defined.filter(|&it| it != error.kind || error.key != Some("base"));
            problem.help(suggestion(name, built_in.chain(defined)))
        }
        KindProblem::NameTaken(taken) => problem
            .help(format!("choose another name; base = \"{}\" starts from that kind", taken.by)),
        KindProblem::ReachBeyondVision { reach, .. } if *reach > limits::RANGE.into() => problem
            .help(format!("draw a smaller `attack_area`; the limit of reach is {}", limits::RANGE)),
        KindProblem::ReachBeyondVision { reach, .. } => {
            problem.help(format!("draw a smaller `attack_area`, or set vision = {reach}"))
        }
        KindProblem::Unusable { key: "movement", .. } => problem.help(
            "a built-in kind moves in its own way; to choose one, leave out `base` and give hp, power and vision",
        ),
        KindProblem::Missing(_) => problem.help(
            "give it `hp`, `power` and `vision`, or start from one, as with base = \"marine\"",
        ),
        KindProblem::Cycle(_) => problem.help("give one of them a built-in kind as its `base`"),
        KindProblem::Unusable { .. } => problem,
    }
}

fn read_spec(Entry { key: name, node }: &Entry) -> Result<KindSpec, Problem> {
    let fields =
        node.fields(&format!("kinds.{name}"), &schema::names(schema::KIND), schema::proper_place)?;
    if plain_name(name).is_empty() {
        return Err(node.problem("a kind needs a name").help("write it as in [kinds.sniper]"));
    }
    Ok(KindSpec {
        name: name.trim().to_owned(),
        base: fields.read("base", Node::text)?.map(str::to_owned),
        symbol: fields.read("symbol", symbol)?,
        hp: fields.number("hp", 1..=limits::POINTS)?,
        power: fields.number("power", 0..=limits::POINTS)?,
        vision: fields.number("vision", 0..=limits::RANGE)?,
        splash: fields.number("splash", 0..=limits::RANGE)?,
        layer: fields.read("layer", |node, key| node.choice(key, &LAYERS))?,
        targets: fields.read("targets", layers)?,
        sees: fields.read("sees", layers)?,
        movement: fields.read("movement", |node, key| node.choice(key, &Movement::NAMED))?,
        attack: fields.read("attack", chain)?,
        chase: fields.read("chase", chain)?,
        attack_area: fields.read("attack_area", |node, key| {
            drawing(node, key)?.parse().map_err(|error| node.problem(error))
        })?,
    })
}

/// Every kind that is based on this one has a copy of its drawing, so a vast one is refused.
fn drawing<'a>(node: &'a Node, key: &str) -> Result<&'a str, Problem> {
    let drawing = node.text(key)?;
    if drawing.chars().filter(|c| !c.is_whitespace()).count() > limits::DRAWN_TILES {
        let message =
            format!("this drawing is past the limit of {} tiles", thousands(limits::DRAWN_TILES));
        return Err(node.problem(message).help(format!("the limit of reach is {}", limits::RANGE)));
    }
    Ok(drawing)
}

fn symbol(node: &Node, key: &str) -> Result<char, Problem> {
    let symbol =
        node.text(key)?.parse::<char>().ok().filter(|c| c.width() == Some(1) && !c.is_whitespace());
    symbol.ok_or_else(|| node.problem("`symbol` must be one visible character, one column wide"))
}

fn layers(node: &Node, _: &str) -> Result<Layers, Problem> {
    node.items().iter().map(|item| item.choice("layer", &LAYERS)).collect()
}

fn chain(node: &Node, key: &str) -> Result<Vec<Rank>, Problem> {
    if node.items().len() > limits::FILTERS {
        return Err(
            node.problem(format!("`{key}` has more than the limit of {} filters", limits::FILTERS))
        );
    }
    let rank = |item: &Node| match item.value {
        Value::Table(_) => (item.fields(key, &["prefer"], |_| None)?.read("prefer", weights)?)
            .ok_or_else(|| {
                item.problem("this filter is empty").help("write { prefer = { tank = 3 } }")
            }),
        _ => item.choice("filter", &Rank::NAMED),
    };
    node.items().iter().map(rank).collect()
}

fn weights(node: &Node, key: &str) -> Result<Rank, Problem> {
    let mut weights = std::collections::BTreeMap::new();
    for Entry { key: kind, node } in node.entries(key)? {
        let weight = node.number(kind, i64::MIN..=i64::MAX)?;
        if weights.insert(plain_name(kind), (kind.clone(), weight)).is_some() {
            return Err(node.problem(format!("`{kind}` is given twice")));
        }
    }
    Ok(Rank::Prefer(weights.into_values().collect()))
}
