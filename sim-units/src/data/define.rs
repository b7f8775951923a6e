//! Adds described kinds to a registry, each after its base.

use std::collections::BTreeMap;

use sim_core::KindId;

use super::custom::blank_kind;
use super::overrides::derive;
use crate::{KindError, KindProblem, KindSpec, NameTaken, Registry, plain_name};

impl KindSpec {
    pub(super) fn error(&self, key: Option<&'static str>, problem: KindProblem) -> KindError {
        KindError { kind: self.name.clone(), key, problem }
    }
}

impl Registry {
    /// Adds the kinds that `specs` describe. They may name one another, and their order makes no
    /// difference. After an error the registry is as it was.
    pub fn define(&mut self, specs: &[KindSpec]) -> Result<(), KindError> {
        let ordered = self.bases_first(specs)?;
        // A chain may prefer a kind that is not built yet, so the ids are worked out in advance.
        let names = self.kinds().iter().map(|kind| kind.name());
        let names = names.chain(ordered.iter().map(|spec| spec.name.as_str()));
        let ids: BTreeMap<_, _> = names.map(plain_name).zip((0..=u16::MAX).map(KindId)).collect();

        let mut extended = self.clone();
        for spec in ordered {
            let kind = match &spec.base {
                None => derive(spec, &blank_kind(&spec.name), &ids)?,
                Some(name) => {
                    let unknown =
                        || spec.error(Some("base"), KindProblem::UnknownKind(name.clone()));
                    derive(spec, extended.find(name).ok_or_else(unknown)?, &ids)?
                }
            };
            extended
                .register(kind)
                .map_err(|taken| spec.error(None, KindProblem::NameTaken(taken)))?;
        }
        *self = extended;
        Ok(())
    }

    /// Sorts by the number of described bases above each, and then by name.
    fn bases_first<'a>(&self, specs: &'a [KindSpec]) -> Result<Vec<&'a KindSpec>, KindError> {
        let mut by_name = BTreeMap::new();
        for spec in specs {
            let earlier = by_name.insert(plain_name(&spec.name), spec).map(|it| it.name.as_str());
            if let Some(by) = self.find(&spec.name).map(|kind| kind.name()).or(earlier) {
                return Err(
                    spec.error(None, KindProblem::NameTaken(NameTaken { by: by.to_owned() }))
                );
            }
        }
        let base_of = |spec: &&KindSpec| by_name.get(&plain_name(spec.base.as_ref()?)).copied();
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
}
