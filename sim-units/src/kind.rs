//! A kind of unit, as an object.

use std::sync::Arc;

use sim_ai::chain::{Clockwise, InArea, OnLayers};
use sim_core::{Body, KindId, Profile, Unit};

use crate::{Chain, Fighter, Movement, Parameter, Recruit, Stats};

/// What all the units of one kind share, and the recipe for building one.
///
/// It is also a prototype: a kind with a `base` starts as a clone of that one.
#[derive(Clone, Debug)]
pub struct Kind {
    name: String,
    stats: Stats,
    pub(crate) profile: Profile,
    /// The farthest tile of its attack area.
    pub(crate) reach: u8,
    /// Whether its code looks around at all, whatever vision a variant of it is given.
    pub(crate) looks: bool,
    attack_chain: Chain,
    chase_chain: Chain,
    parameters: &'static [Parameter],
    build: fn(Fighter, &Recruit<'_>) -> Box<dyn Unit>,
    /// Only a kind defined as data has one. The others move as their code says.
    pub(crate) movement: Option<Movement>,
}

impl Kind {
    /// A kind whose units `build` makes, each around the [`Fighter`] that it is handed.
    pub fn new(
        name: impl Into<String>,
        stats: Stats,
        build: fn(Fighter, &Recruit<'_>) -> Box<dyn Unit>,
    ) -> Self {
        let Stats { symbol, hp: max_hp, layer, hidden, vision, .. } = stats;
        let sees = stats.seen_layers();
        let mut in_reach = Chain::new();
        if sees != stats.targets() {
            in_reach = in_reach.then(OnLayers(stats.targets()));
        }
        in_reach = in_reach.then(InArea(stats.attack_area.clone()));
        let complete = |start: Chain, ranks: &Option<Chain>| {
            start.followed_by(ranks.clone().unwrap_or_default()).then(Clockwise::YDown)
        };
        Self {
            name: name.into(),
            profile: Profile { kind: KindId(0), symbol, max_hp, layer, vision, sees, hidden },
            reach: stats.attack_area.reach().try_into().unwrap_or(u8::MAX),
            looks: vision > 0 || stats.attack.is_some(),
            attack_chain: complete(in_reach, &stats.attack),
            chase_chain: complete(Chain::new(), &stats.chase),
            stats,
            parameters: &[],
            build,
            movement: None,
        }
    }

    /// The same kind, taking these parameters.
    #[must_use]
    pub fn with_parameters(self, parameters: &'static [Parameter]) -> Self {
        Self { parameters, ..self }
    }

    /// A kind that behaves like this one, under another name and with other numbers.
    pub(crate) fn variant(&self, name: &str, stats: Stats) -> Self {
        let Self { looks, parameters, movement, build, .. } = *self;
        Self { looks, parameters, movement, ..Self::new(name, stats, build) }
    }

    /// Builds one unit, ready to spawn.
    pub fn build(self: &Arc<Self>, recruit: &Recruit<'_>) -> Box<dyn Unit> {
        let body = Body::new(&self.profile, recruit.position)
            .with_hp(recruit.hp.unwrap_or(self.stats.hp))
            .with_team(recruit.team);
        (self.build)(Fighter::new(body, Arc::clone(self), recruit.advance), recruit)
    }

    /// Whether its units are [`Movable`](sim_core::Movable).
    pub fn can_move(self: &Arc<Self>) -> bool {
        self.build(&Recruit::at([0, 0])).as_movable().is_some()
    }

    /// Its place in its [`Registry`](crate::Registry).
    pub const fn id(&self) -> KindId {
        self.profile.kind
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its numbers.
    pub const fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The numbers that each of its units can set.
    pub const fn parameters(&self) -> &'static [Parameter] {
        self.parameters
    }

    /// The whole chain that picks whom to attack.
    pub const fn attack_chain(&self) -> &Chain {
        &self.attack_chain
    }

    /// The whole chain that picks whom to chase.
    pub const fn chase_chain(&self) -> &Chain {
        &self.chase_chain
    }
}
