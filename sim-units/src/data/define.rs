//! Adds described kinds to a registry, each after its base.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::custom::blank_kind;
use super::overrides::derive;
use crate::{KindError, KindProblem, KindSpec, NameTaken, Registry, plain_name};

impl KindSpec {
    pub(super) fn error(&self, key: Option<&'static str>, problem: KindProblem) -> KindError {
        KindError { kind: self.name.clone(), key, problem }
    }

    /// A kind may be its own base only where it replaces another.
    fn no_such_base(&self, base: &str) -> KindError {
        let problem = if plain_name(base) == plain_name(&self.name) {
            KindProblem::Cycle(vec![self.name.clone(); 2])
        } else {
            KindProblem::UnknownKind(base.to_owned())
        };
        self.error(Some("base"), problem)
    }
}

impl Registry {
    /// Adds the kinds that `specs` describe. They may name one another, and their order makes no
    /// difference. After an error the registry is as it was.
    ///
    /// One with the name of a kind that is already here replaces it. If that name is also its
    /// `base`, it means the kind that is replaced.
    pub fn define(&mut self, specs: &[KindSpec]) -> Result<(), KindError> {
        let mut extended = self.clone();
        for spec in bases_first(specs)? {
            let base = match &spec.base {
                None => &Arc::new(blank_kind(&spec.name)),
                Some(name) => extended.find(name).ok_or_else(|| spec.no_such_base(name))?,
            };
            extended.put(derive(spec, base)?);
        }
        extended.check_tags(specs)?;
        extended.link();
        *self = extended;
        Ok(())
    }
}

/// Sorts by the number of described bases above each, and then by name.
fn bases_first(specs: &[KindSpec]) -> Result<Vec<&KindSpec>, KindError> {
    let mut by_name = BTreeMap::new();
    for spec in specs {
        if let Some(earlier) = by_name.insert(plain_name(&spec.name), spec) {
            return Err(
                spec.error(None, KindProblem::NameTaken(NameTaken { by: earlier.name.clone() }))
            );
        }
    }
    let base_of = |&spec: &&KindSpec| {
        let base = *by_name.get(&plain_name(spec.base.as_ref()?))?;
        (!std::ptr::eq(base, spec)).then_some(base)
    };
    let mut by_depth = Vec::new();
    for &spec in by_name.values() {
        let mut line = vec![spec];
        while let Some(base) = line.last().and_then(base_of) {
            let closes_a_cycle = line.iter().any(|&seen| std::ptr::eq(seen, base));
            line.push(base);
            if closes_a_cycle {
                let names = line.iter().map(|spec| spec.name.clone()).collect();
                return Err(spec.error(Some("base"), KindProblem::Cycle(names)));
            }
        }
        by_depth.push((line.len(), spec));
    }
    by_depth.sort_by_key(|&(depth, _)| depth);
    Ok(by_depth.into_iter().map(|(_, spec)| spec).collect())
}
