//! Which caster may serve which need: this battle's answers to the dispatcher's questions.

use std::cmp::Ordering;

use sim_ai::autocast::{self, Answer, Spellbook};
use sim_core::{BattleView, IntVector2D, TeamId, UnitId};

/// A caster hears only of its own team's needs for its own spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Topic {
    /// The spell's place in the battle's list of them.
    pub(super) spell: u16,
    pub(super) team: TeamId,
}

pub(super) type Need = autocast::Event<UnitId, Topic>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Enrolled {
    pub(super) advance: Option<IntVector2D>,
    /// Its power, and the frames that its spell lasts.
    pub(super) dose: (u32, Option<u64>),
    /// The spell and the tile that it has been sent to in this frame.
    pub(super) errand: Option<(u16, IntVector2D)>,
    /// In this frame.
    pub(super) has_cast: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Casters {
    all: Vec<Enrolled>,
    /// By id, its place in `all`, or a place beyond its end for a unit that is no caster. Every step of
    /// every unit is looked up here, so it is kept small.
    places: Vec<u32>,
}

impl Casters {
    pub(super) fn insert(&mut self, id: UnitId, caster: Enrolled) {
        self.places.resize(self.places.len().max(id.index() + 1), u32::MAX);
        self.places[id.index()] = self.all.len() as u32;
        self.all.push(caster);
    }

    pub(super) fn get(&self, id: UnitId) -> Option<&Enrolled> {
        self.all.get(*self.places.get(id.index())? as usize)
    }

    pub(super) fn get_mut(&mut self, id: UnitId) -> Option<&mut Enrolled> {
        self.all.get_mut(*self.places.get(id.index())? as usize)
    }

    /// All that can tell two units on one tile apart, their ids aside: HP, kind, and a caster's
    /// advance and countdowns.
    pub(super) fn standing(&self, battle: BattleView<'_>, id: UnitId) -> Option<impl Ord + use<>> {
        let (unit, caster) = (battle.unit(id)?, self.get(id));
        Some((
            unit.hp,
            unit.kind,
            caster.map(|caster| (caster.advance, battle.exact_countdowns(id))),
        ))
    }
}

pub(super) struct Rota<'a> {
    pub(super) battle: BattleView<'a>,
    pub(super) casters: &'a Casters,
    pub(super) assigned: &'a mut Vec<(Need, UnitId)>,
}

impl Spellbook<UnitId, Topic> for Rota<'_> {
    /// A spell reaches a whole tile, so one caster will do for all its allies there.
    fn has_effect(&self, need: &Need) -> bool {
        // Needs come in tile order, so those of this tile are the last ones assigned.
        let mut on_this_tile =
            self.assigned.iter().rev().take_while(|(other, _)| other.at == need.at);
        on_this_tile
            .any(|&(other, caster)| other.topic == need.topic && self.can_answer(caster, need))
    }

    fn answer(&mut self, need: &Need, answer: Answer<UnitId>) -> Option<Need> {
        self.assigned.push((*need, answer.caster));
        None
    }

    fn can_answer(&self, caster: UnitId, need: &Need) -> bool {
        caster != need.target
    }

    fn break_tie(&self, a: UnitId, b: UnitId) -> Ordering {
        let standing = |id| self.casters.standing(self.battle, id);
        standing(a).cmp(&standing(b))
    }
}
