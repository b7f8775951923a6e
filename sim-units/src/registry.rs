//! Kinds by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use derive_more::{Display, Error};
use sim_core::KindId;

use crate::classic::{destroyer, marine, mine, smart_mine, tank, turret, wraith};
use crate::support::{medic, shaman};
use crate::{Kind, plain_name};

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
    kinds: Vec<Arc<Kind>>,
    ids: BTreeMap<String, KindId>,
}

impl Registry {
    /// The seven classic kinds, the medic and the shaman.
    pub fn built_in() -> Self {
        let mut registry = Self { kinds: Vec::new(), ids: BTreeMap::new() };
        for kind in BUILT_IN {
            registry.register(kind()).expect("the built-in names differ");
        }
        registry
    }

    /// Adds a kind, and gives it the next id.
    ///
    /// # Panics
    ///
    /// If there are more kinds than a [`KindId`] can count.
    pub fn register(&mut self, mut kind: Kind) -> Result<KindId, NameTaken> {
        if let Some(first) = self.find(kind.name()) {
            return Err(NameTaken { by: first.name().to_owned() });
        }
        let id = KindId(self.kinds.len().try_into().expect("there are at most 65,536 kinds"));
        kind.profile.kind = id;
        self.ids.insert(plain_name(kind.name()), id);
        self.kinds.push(Arc::new(kind));
        Ok(id)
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
        let kinds = self.kinds.iter().map(|kind| Arc::new(Kind::clone(kind))).collect();
        Self { kinds, ids: self.ids.clone() }
    }
}
