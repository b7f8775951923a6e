//! The world, and the system that gives each creature its turn.

use std::collections::BTreeMap;

use hecs::{Entity, World};
use rand_pcg::{Pcg32, rand_core::Rng};
use sim_ai::chain::{Clockwise, FilterChain, InRange, InSight, LowestHp, NearestBy};
use sim_ai::{geometry::Measure, tree::Progress};

use crate::creature::{Body, Kind};
use crate::minds::{Mind, mind_of};
use crate::{level, turn::Turn};

pub(crate) const VISION: u32 = 7;

pub(crate) struct Game {
    pub(crate) world: World,
    pub(crate) minds: BTreeMap<Kind, Mind>,
    pub(crate) round: u32,
    /// Everyone alive, in the order of their turns.
    pub(crate) creatures: Vec<Entity>,
    /// Picks a foe for a creature of the kind that it is lent.
    eyes: FilterChain<Body, Kind>,
    dice: Pcg32,
}

impl Game {
    pub(crate) fn new(seed: u64) -> Self {
        let bodies = Kind::ALL.into_iter().flat_map(|kind| {
            level::tiles_of(kind.symbol()).map(move |tile| Body { kind, tile, hp: kind.full_hp() })
        });
        Self::with(bodies, seed)
    }

    pub(crate) fn with(bodies: impl IntoIterator<Item = Body>, seed: u64) -> Self {
        let eyes = FilterChain::new()
            .keep_if("enemy", |it: &Body, _, me: &Kind| {
                (it.kind == Kind::Hero) != (*me == Kind::Hero)
            })
            .then(InRange(Measure::Euclidean, 0..=VISION))
            .then(InSight(|tile, _: &Kind| level::is_rock(tile)))
            .then(NearestBy(Measure::Euclidean))
            .then(LowestHp)
            .then(Clockwise::YDown);
        let mut world = World::new();
        let creatures =
            bodies.into_iter().map(|body| world.spawn((body, Progress::default()))).collect();
        let minds = Kind::ALL.map(|kind| (kind, mind_of(kind))).into();
        Self { world, minds, round: 0, creatures, eyes, dice: Pcg32::new(seed, 0) }
    }

    /// Everyone alive, in the order of their turns.
    pub(crate) fn bodies(&self) -> Vec<Body> {
        let body = |&creature| self.world.get::<&Body>(creature).ok().map(|body| *body);
        self.creatures.iter().filter_map(body).collect()
    }

    pub(crate) fn hero(&self) -> Option<Body> {
        self.bodies().into_iter().find(|body| body.kind == Kind::Hero)
    }

    /// How the game has ended, if it has.
    pub(crate) fn ending(&self) -> Option<&'static str> {
        let Some(hero) = self.hero() else { return Some("the hero fell") };
        (level::symbol_at(hero.tile) == '>').then_some("the hero took the stairs")
    }

    pub(crate) fn play_round(&mut self) {
        self.round += 1;
        for creature in self.creatures.clone() {
            self.take_turn(creature);
            let dead = self.creatures.extract_if(.., |&mut it| {
                self.world.get::<&Body>(it).is_ok_and(|body| body.hp == 0)
            });
            for creature in dead.collect::<Vec<_>>() {
                self.world.despawn(creature).expect("it was alive until now");
            }
        }
    }

    /// `None` if it has died since the round began.
    fn take_turn(&mut self, creature: Entity) -> Option<()> {
        let (bodies, body) = (self.bodies(), *self.world.get::<&Body>(creature).ok()?);
        let occupied: Vec<_> = bodies.iter().map(|body| body.tile).collect();
        let foe = self.eyes.pick_index(body.tile, &bodies, &body.kind, &mut Vec::new());
        let foe = foe.map_or(Entity::DANGLING, |index| self.creatures[index]);

        let [me, foe] =
            self.world.query_disjoint_mut::<(&mut Body, &mut Progress), 2>([creature, foe]);
        let ((me, progress), foe) = (me.ok()?, foe.ok().map(|(body, _)| body));
        let mut turn = Turn { me, foe, occupied: &occupied, roll: self.dice.next_u32() };
        self.minds[&body.kind].tick(progress, |deed| turn.carry_out(deed));
        Some(())
    }
}
