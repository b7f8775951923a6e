//! Kinds by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use derive_more::{Display, Error};
use sim_core::KindId;

use crate::classic::{destroyer, marine, mine, smart_mine, tank, turret, wraith};
use crate::support::{medic, shaman};
use crate::{Kind, KindError, KindProblem, plain_name};

const BUILT_IN: &[fn() -> Kind] = &[
    marine::kind,
    tank::kind,
    wraith::kind,
    turret::kind,
    mine::kind,
    smart_mine::kind,
    destroyer::kind,
    medic::kind,
    shaman::kind,
];

/// A kind has the name of one that is already registered.
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("the name `{by}` is already taken; case, spaces, `-` and `_` make no difference")]
pub struct NameTaken {
    /// The name of the kind that was there first.
    pub by: String,
}

/// The kinds that a battle can use.
#[derive(Debug)]
pub struct Registry {
    pub(crate) kinds: Vec<Arc<Kind>>,
    ids: BTreeMap<String, KindId>,
}

impl Registry {
    /// The seven classic kinds, the medic and the shaman.
    pub fn built_in() -> Self {
        let mut registry = Self { kinds: Vec::new(), ids: BTreeMap::new() };
        for kind in BUILT_IN {
            registry.put(kind());
        }
        registry
    }

    /// Adds a kind, and gives it the next id. Its name must be new, and its reach within its vision.
    ///
    /// # Panics
    ///
    /// If there are more kinds than a [`KindId`] can count.
    pub fn register(&mut self, kind: Kind) -> Result<KindId, KindError> {
        let error = |problem| KindError { kind: kind.name.clone(), key: None, problem };
        if let Some(first) = self.find(kind.name()) {
            return Err(error(KindProblem::NameTaken(NameTaken { by: first.name.clone() })));
        }
        kind.stats.check_reach().map_err(|why| error(KindProblem::BadStats(why)))?;
        let id = self.put(kind);
        self.link();
        Ok(id)
    }

    /// Adds a kind, or replaces the one with its name. Its name and its bases' become tags.
    pub(crate) fn put(&mut self, mut kind: Kind) -> KindId {
        let next = KindId(self.kinds.len().try_into().expect("there are at most 65,536 kinds"));
        let id = *self.ids.entry(plain_name(&kind.name)).or_insert(next);
        let stats = Arc::make_mut(&mut kind.stats);
        stats.kind = id;
        stats.tags.splice(..0, [&kind.name].into_iter().chain(&kind.bases).cloned());
        match self.kinds.get_mut(id.index()) {
            Some(replaced) => *replaced = Arc::new(kind),
            None => self.kinds.push(Arc::new(kind)),
        }
        id
    }

    /// The kind with this name, compared as a [`plain_name`].
    pub fn find(&self, name: &str) -> Option<&Arc<Kind>> {
        self.ids.get(&plain_name(name)).map(|&id| self.get(id))
    }

    /// The kind with this id.
    ///
    /// # Panics
    ///
    /// If the id is not one that this registry gave out.
    pub fn get(&self, id: KindId) -> &Arc<Kind> {
        &self.kinds[id.index()]
    }

    /// All the kinds, in the order of their ids.
    pub fn kinds(&self) -> &[Arc<Kind>] {
        &self.kinds
    }
}

/// A clone has kinds of its own. Threads that shared one `Arc` would slow each other down by
/// counting their units in the same word of memory.
impl Clone for Registry {
    fn clone(&self) -> Self {
        let unshared = |kind: &Arc<Kind>| {
            let mut kind = Kind::clone(kind);
            kind.stats = Arc::new(kind.stats().clone());
            Arc::new(kind)
        };
        Self { kinds: self.kinds.iter().map(unshared).collect(), ids: self.ids.clone() }
    }
}
