//! Defines the `[kinds.NAME]` tables.

use std::collections::BTreeSet;

use sim_core::{KindId, StatsError};
use sim_units::{KindError, KindProblem, KindSpec, Registry, plain_name};

use super::symbols;
use crate::scenario::input::{Node, Problem};
use crate::scenario::{built_in, limits};
use crate::words::suggestion;

/// Adds them to `kinds`, and gives their ids in order.
pub(super) fn define(
    mut specs: Vec<KindSpec>,
    tables: &Node,
    frames_per_second: u8,
    kinds: &mut Registry,
) -> Result<Vec<KindId>, Problem> {
    symbols::assign(&mut specs, kinds);
    let defined = kinds.define(&specs).and_then(|()| check_pace(&specs, frames_per_second, kinds));
    defined.map_err(|error| locate(&error, tables).help_if_any(help(&error, &specs, kinds)))?;
    let mut ids: Vec<_> = specs.iter().filter_map(|it| Some(kinds.find(&it.name)?.id())).collect();
    ids.sort();
    Ok(ids)
}

/// Names the kind that needs the highest frame rate, so that one change is enough for all.
fn check_pace(
    specs: &[KindSpec],
    frames_per_second: u8,
    kinds: &Registry,
) -> Result<(), KindError> {
    let too_fast = specs.iter().filter_map(|spec| {
        match kinds.find(&spec.name)?.stats().check(frames_per_second) {
            Err(error @ StatsError::TooFast { key, needs }) => {
                let is_its_own = if key == "speed" { spec.speed } else { spec.cooldown }.is_some();
                Some(((needs, is_its_own), spec, key, error))
            }
            _ => None,
        }
    });
    too_fast.max_by_key(|it| it.0).map_or(Ok(()), |(_, spec, key, error)| {
        Err(KindError {
            kind: spec.name.clone(),
            key: Some(key),
            problem: KindProblem::BadStats(error),
        })
    })
}

/// The registry says what is wrong, and this says where.
fn locate(error: &KindError, tables: &Node) -> Problem {
    let table = tables.at(&error.kind);
    let value = error.key.map_or(table, |key| table.at(key));
    let node = match &error.problem {
        KindProblem::UnreachableRule { path, .. } => path
            .iter()
            .try_fold(value, |rules, &index| rules.at("do").items().get(index))
            .unwrap_or(value),
        KindProblem::UnknownTag(tag) => value.at(tag),
        _ => value,
    };
    node.problem(error)
}

fn help(error: &KindError, specs: &[KindSpec], kinds: &Registry) -> Option<String> {
    let spec = specs.iter().find(|spec| spec.name == error.kind)?;
    let is_defined = |name: &str| specs.iter().any(|it| plain_name(&it.name) == plain_name(name));
    let built_in = kinds.kinds().iter().map(|kind| kind.name()).filter(|name| !is_defined(name));
    let names = built_in.chain(specs.iter().map(|spec| spec.name.as_str()));
    let no_base = |name: &str| {
        let others = names.clone().filter(|&it| it != spec.name);
        built_in::help_for_kind(name).unwrap_or_else(|| suggestion(name, others))
    };
    Some(match &error.problem {
        KindProblem::UnknownKind(name) => no_base(name),
        KindProblem::UnknownTag(tag) => {
            let tags = specs.iter().flat_map(|spec| spec.tags.iter().flatten());
            let tags: BTreeSet<_> = tags.map(String::as_str).collect();
            suggestion(tag, tags.into_iter().chain(names))
        }
        KindProblem::BadStats(StatsError::ReachBeyondVision { reach, .. }) => {
            let shorten = if spec.attack_area.is_some() {
                "draw a smaller `attack_area`"
            } else {
                "give it a shorter `range`"
            };
            if *reach > limits::RANGE.into() {
                format!("{shorten}; the limit of reach is {}", limits::RANGE)
            } else {
                format!("{shorten}, or set vision = {reach}")
            }
        }
        KindProblem::BadStats(StatsError::TooFast { needs, .. })
            if *needs > limits::FRAMES_PER_SECOND.into() =>
        {
            format!(
                "the limit of `frames_per_second` is {}; speeds are tiles a second, and cooldowns seconds",
                limits::FRAMES_PER_SECOND
            )
        }
        KindProblem::BadStats(StatsError::TooFast { .. }) => {
            "set that at the top of the file, above every [table]".to_owned()
        }
        KindProblem::Unusable { key: key @ ("movement" | "behaviour"), .. } => format!(
            "a built-in kind acts in its own way; to choose its `{key}`, leave out `base` and give hp, power and vision"
        ),
        KindProblem::Missing(_) => {
            let base = if kinds.find(&spec.name).is_some() { &spec.name } else { "marine" };
            format!(
                "give it `hp`, `power` and `vision`, or start from one, as with base = \"{base}\""
            )
        }
        KindProblem::Cycle(cycle) if cycle.len() == 2 => {
            format!(
                "a kind is its own `base` only to change a built-in or included one; {}",
                no_base(&spec.name)
            )
        }
        KindProblem::Cycle(_) => "give one of them a built-in kind as its `base`".to_owned(),
        KindProblem::UnreachableRule { .. } => {
            "the first rule that applies decides; move it up, or remove it".to_owned()
        }
        _ => return None,
    })
}
