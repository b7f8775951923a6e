//! Joins the kinds of a registry up by their tags, which `bonus` and `prefer` name.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::targeting::{AttackChain, chase_chain};
use crate::{Kind, KindError, KindProblem, KindSpec, Rank, Registry, plain_name};

impl Kind {
    /// Its tags, without its own name and its bases'.
    pub(crate) fn own_tags(&self) -> &[String] {
        self.stats.tags.get(1 + self.bases.len()..).unwrap_or_default()
    }

    /// What it weighs among `weights`, which are by plain name: its own if it is named, and
    /// otherwise the most that its nearest named base or any of its tags has.
    fn weight(&self, weights: &BTreeMap<String, i64>) -> i64 {
        let of = |tag: &String| weights.get(&plain_name(tag)).copied();
        let others =
            self.bases.iter().find_map(of).into_iter().chain(self.own_tags().iter().filter_map(of));
        of(&self.name).or(others.max()).unwrap_or(0)
    }
}

impl Registry {
    /// Gives each tag one spelling, since the engine compares them exactly, and builds every chain
    /// for the kinds that there are now.
    pub(crate) fn link(&mut self) {
        let spellings = self.spellings();
        let respell = |tag: &mut String| {
            if let Some(usual) = spellings.get(&plain_name(tag)) {
                tag.clone_from(usual);
            }
        };
        let weigh = |named: &[(String, i64)]| {
            let weights = named.iter().map(|(tag, weight)| (plain_name(tag), *weight)).collect();
            self.kinds().iter().map(|kind| kind.weight(&weights)).collect()
        };
        let linked = self.kinds().iter().map(|kind| {
            let mut kind = Kind::clone(kind);
            let stats = Arc::make_mut(&mut kind.stats);
            stats
                .tags
                .iter_mut()
                .chain(stats.bonus.iter_mut().map(|(tag, _)| tag))
                .for_each(respell);
            if let Some(attack) = &mut kind.attack {
                attack.chain = AttackChain::new(stats, attack.ranks(weigh));
            }
            if let Some(chase) = &mut kind.chase {
                chase.chain = chase_chain(chase.ranks(weigh));
            }
            Arc::new(kind)
        });
        self.kinds = linked.collect();
    }

    /// Each tag by its plain name. A kind's name is spelt as the kind spells it.
    fn spellings(&self) -> BTreeMap<String, String> {
        let tags = self.kinds().iter().flat_map(|kind| kind.own_tags()).rev();
        let names = self.kinds().iter().map(|kind| &kind.name);
        tags.chain(names).map(|tag| (plain_name(tag), tag.clone())).collect()
    }

    /// Refuses a `bonus` or a `prefer` of a tag that no kind has.
    pub(super) fn check_tags(&self, specs: &[KindSpec]) -> Result<(), KindError> {
        let known = self.spellings();
        for spec in specs {
            let bonus = spec.bonus.iter().flatten().map(|(tag, _)| ("bonus", tag));
            let chains = [("attack", &spec.attack), ("chase", &spec.chase)].into_iter();
            let preferred = chains.flat_map(|(key, ranks)| {
                ranks.iter().flatten().flat_map(Rank::preferred).map(move |(tag, _)| (key, tag))
            });
            if let Some((key, tag)) =
                bonus.chain(preferred).find(|(_, tag)| !known.contains_key(&plain_name(tag)))
            {
                return Err(spec.error(Some(key), KindProblem::UnknownTag(tag.clone())));
            }
        }
        Ok(())
    }
}
