//! Defines the `[kinds.NAME]` tables.

use sim_core::KindId;
use sim_units::{KindError, KindProblem, KindSpec, Registry};

use super::symbols;
use crate::scenario::input::{Node, Problem};
use crate::scenario::limits;
use crate::words::suggestion;

/// Adds them to `kinds`, and gives their ids in order.
pub(super) fn define(
    mut specs: Vec<KindSpec>,
    tables: &Node,
    kinds: &mut Registry,
) -> Result<Vec<KindId>, Problem> {
    symbols::assign(&mut specs, kinds);
    kinds.define(&specs).map_err(|error| locate(&error, tables, &specs, kinds))?;
    let mut ids: Vec<_> = specs.iter().filter_map(|it| Some(kinds.find(&it.name)?.id())).collect();
    ids.sort();
    Ok(ids)
}

/// The registry says what is wrong, and this says where.
fn locate(error: &KindError, tables: &Node, specs: &[KindSpec], kinds: &Registry) -> Problem {
    let table = tables.at(&error.kind);
    let problem = error.key.map_or(table, |key| table.at(key)).problem(error);
    match &error.problem {
        KindProblem::UnknownKind(name) | KindProblem::UnknownTag(name) => {
            let built_in = kinds.kinds().iter().map(|kind| kind.name());
            let defined = specs.iter().map(|spec| spec.name.as_str());
            // A kind may prefer to attack its own sort, but cannot be its own base.
            let defined = defined.filter(|&it| it != error.kind || error.key != Some("base"));
            problem.help(suggestion(name, built_in.chain(defined)))
        }
        KindProblem::NameTaken(taken) => problem
            .help(format!("choose another name; base = \"{}\" starts from that kind", taken.by)),
        KindProblem::BadStats(sim_core::StatsError::ReachBeyondVision { reach, .. }) if *reach > limits::RANGE.into() => problem
            .help(format!("draw a smaller `attack_area`; the limit of reach is {}", limits::RANGE)),
        KindProblem::BadStats(sim_core::StatsError::ReachBeyondVision { reach, .. }) => {
            problem.help(format!("draw a smaller `attack_area`, or set vision = {reach}"))
        }
        KindProblem::Unusable { key: "movement", .. } => problem.help(
            "a built-in kind moves in its own way; to choose one, leave out `base` and give hp, power and vision",
        ),
        KindProblem::Missing(_) => problem.help(
            "give it `hp`, `power` and `vision`, or start from one, as with base = \"marine\"",
        ),
        KindProblem::Cycle(_) => problem.help("give one of them a built-in kind as its `base`"),
        KindProblem::Unusable { .. } | KindProblem::Both(..) | KindProblem::UnreachableRule { .. } | KindProblem::BadStats(_) => problem,
    }
}
