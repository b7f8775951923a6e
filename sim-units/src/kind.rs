//! A kind of unit, as an object.

use std::sync::Arc;

use derive_more::Debug;
use sim_core::{Body, KindId, Stats, Thousandths, Unit};

use crate::behaviour::Behaviour;
use crate::data::Ranking;
use crate::targeting::{AttackChain, chase_chain};
use crate::{Chain, Fighter, Parameter, Potency, Recruit, Rule, Spell};

type Build = dyn Fn(Fighter, &Recruit<'_>) -> Box<dyn Unit> + Send + Sync;

/// What all the units of one kind share, and the recipe for building one.
///
/// It is also a prototype: a kind with a `base` starts as a clone of that one.
#[derive(Clone, Debug)]
pub struct Kind {
    pub(crate) name: String,
    /// The kinds that it is based on, the nearest first.
    pub(crate) bases: Vec<String>,
    pub(crate) stats: Arc<Stats>,
    pub(crate) cost: Option<u32>,
    /// Whether its code looks around at all, whatever vision a variant of it is given.
    pub(crate) looks: bool,
    pub(crate) attack: Option<Ranking<AttackChain>>,
    pub(crate) chase: Option<Ranking<Chain>>,
    /// Only a kind defined as data has one. The others do as their code says.
    pub(crate) behaviour: Option<Behaviour>,
    pub(crate) spell: Option<(Box<dyn Spell>, Potency)>,
    /// What its code does, in a few words.
    acts: Option<&'static str>,
    parameters: Vec<Parameter>,
    #[debug(skip)]
    build: Arc<Build>,
}

impl Kind {
    /// A kind whose units `build` makes, each around the [`Fighter`] that it is handed.
    pub fn new<U: Unit>(name: impl Into<String>, stats: Stats, build: fn(Fighter) -> U) -> Self {
        Self::with_parameters(name, stats, [], move |fighter, []| build(fighter))
    }

    /// The same, for units that can each set some numbers. `build` is handed those too.
    pub fn with_parameters<U: Unit, const N: usize>(
        name: impl Into<String>,
        stats: Stats,
        parameters: [Parameter; N],
        build: impl Fn(Fighter, [u32; N]) -> U + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            bases: Vec::new(),
            cost: None,
            looks: stats.vision > 0,
            stats: Arc::new(stats),
            attack: None,
            chase: None,
            behaviour: None,
            spell: None,
            acts: None,
            parameters: parameters.to_vec(),
            build: Arc::new(move |fighter, recruit| {
                Box::new(build(fighter, parameters.map(|parameter| recruit.value_of(parameter))))
            }),
        }
    }

    /// The same kind, able to [`shoot`](Fighter::shoot). It `ranks` the enemies in its attack area,
    /// and the first clockwise wins a tie.
    #[must_use]
    pub fn attacking(self, ranks: Chain) -> Self {
        let chain = AttackChain::new(&self.stats, ranks.clone());
        Self { attack: Some(Ranking::in_code(ranks, chain)), looks: true, ..self }
    }

    /// The same kind, able to [`chase`](Fighter::chase). It `ranks` the enemies in sight likewise.
    #[must_use]
    pub fn chasing(self, ranks: Chain) -> Self {
        let chain = chase_chain(ranks.clone());
        Self { chase: Some(Ranking::in_code(ranks, chain)), ..self }
    }

    /// The same kind, with what its code does in a few words, for people to read.
    #[must_use]
    pub fn acting(self, in_words: &'static str) -> Self {
        Self { acts: Some(in_words), ..self }
    }

    /// Builds one unit, ready to spawn.
    ///
    /// # Panics
    ///
    /// If the recruit has an argument for a parameter that this kind does not have.
    pub fn build(self: &Arc<Self>, recruit: &Recruit<'_>) -> Box<dyn Unit> {
        for (argument, _) in recruit.arguments {
            assert!(self.takes(argument), "the kind `{}` has no parameter `{argument}`", self.name);
        }
        let body = Body::new(Arc::clone(&self.stats), recruit.position)
            .with_hp(recruit.hp.unwrap_or(self.stats.hp))
            .with_team(recruit.team)
            .with_group(recruit.group);
        (self.build)(Fighter::new(body, Arc::clone(self), recruit.advance), recruit)
    }

    /// Whether its units are [`Movable`](sim_core::Movable), and have any speed.
    pub fn can_move(self: &Arc<Self>) -> bool {
        self.stats.speed > Thousandths::ZERO && self.is_movable()
    }

    pub(crate) fn is_movable(self: &Arc<Self>) -> bool {
        self.build(&Recruit::at([0, 0])).as_movable().is_some()
    }

    /// Its place in its [`Registry`](crate::Registry).
    pub fn id(&self) -> KindId {
        self.stats.kind
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its numbers.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// What one of its units costs, if it has a price.
    pub const fn cost(&self) -> Option<u32> {
        self.cost
    }

    /// The numbers that each of its units can set.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// Whether one of those has this name.
    pub fn takes(&self, parameter: &str) -> bool {
        self.parameters.iter().any(|it| it.name == parameter)
    }

    /// The whole chain that picks whom to attack, if it picks targets.
    pub fn attack_chain(&self) -> Option<&Chain> {
        Some(&self.attack.as_ref()?.chain.whole)
    }

    /// The whole chain that picks whom to chase, if it chases.
    pub fn chase_chain(&self) -> Option<&Chain> {
        let is_used = self.behaviour.as_ref().is_none_or(Behaviour::chases);
        Some(&self.chase.as_ref().filter(|_| is_used)?.chain)
    }

    /// The rules that it follows, if it is defined as data.
    pub fn behaviour(&self) -> Option<&[Rule]> {
        self.behaviour.as_ref().map(Behaviour::rules)
    }

    /// Those rules in words, or what its author has said of its code.
    pub fn behaviour_in_words(&self) -> Option<String> {
        let joined =
            |rules: &[Rule]| rules.iter().map(Rule::to_string).collect::<Vec<_>>().join("; ");
        self.behaviour().map(joined).or(self.acts.map(str::to_owned))
    }

    /// The spell that it casts, if any.
    pub fn spell(&self) -> Option<&dyn Spell> {
        self.spell.as_ref().map(|(spell, _)| spell.as_ref())
    }

    /// How strongly it casts that spell.
    pub fn potency(&self) -> Option<Potency> {
        self.spell.as_ref().map(|&(_, potency)| potency)
    }

    pub(crate) fn lacks(&self, chain: &str) -> ! {
        panic!("the kind `{}` has no chain for {chain}: give it one with `.{chain}()`", self.name)
    }
}
