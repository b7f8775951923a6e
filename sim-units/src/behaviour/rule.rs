//! The words of a behaviour, with no file format in them.

use std::fmt;

use derive_more::Display;

/// An action, and conditions that must all hold. `Action::Attack.into()` makes one with none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What it does.
    pub action: Action,
    /// Its HP must be below this per cent of its full HP.
    pub hp_below: Option<u8>,
    /// Whether it must be reloading, or must not be.
    pub reloading: Option<bool>,
    /// An enemy in sight must be within this distance, in a straight line and rounded.
    pub enemy_within: Option<u8>,
    /// Whether it must see more enemies than allies, itself included, or must not.
    pub outnumbered: Option<bool>,
}

/// What a [`Rule`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// If an enemy in sight is in reach: fires, or waits while it reloads.
    Attack,
    /// If it sees an enemy: walks towards the one that its chain picks.
    Chase,
    /// If a step takes it farther from the nearest enemy in sight: takes the best such step.
    Retreat,
    /// If it has such an order: walks there, and waits.
    Advance,
    /// Walks to the tile it started on, and waits.
    GoHome,
    /// Drives up and down its row.
    Patrol,
    /// Does nothing.
    Wait,
    /// If any of these rules applies: the first that does.
    FirstOf(Vec<Rule>),
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub(super) enum Condition {
    #[display("HP below {_0}%")]
    HpBelow(u8),
    #[display("{}reloading", if *_0 { "" } else { "not " })]
    Reloading(bool),
    #[display("an enemy within {_0}")]
    EnemyWithin(u8),
    #[display("{}outnumbered", if *_0 { "" } else { "not " })]
    Outnumbered(bool),
}

impl Rule {
    /// The cheapest to test come first.
    pub(super) fn conditions(&self) -> impl Iterator<Item = Condition> + use<> {
        let conditions = [
            self.hp_below.map(Condition::HpBelow),
            self.reloading.map(Condition::Reloading),
            self.enemy_within.map(Condition::EnemyWithin),
            self.outnumbered.map(Condition::Outnumbered),
        ];
        conditions.into_iter().flatten()
    }
}

impl From<Action> for Rule {
    fn from(action: Action) -> Self {
        Self { action, hp_below: None, reloading: None, enemy_within: None, outnumbered: None }
    }
}

impl Action {
    /// Each action that is only a name, with that name.
    pub const NAMED: [(&str, Self); 7] = [
        ("attack", Self::Attack),
        ("chase", Self::Chase),
        ("retreat", Self::Retreat),
        ("advance", Self::Advance),
        ("go-home", Self::GoHome),
        ("patrol", Self::Patrol),
        ("wait", Self::Wait),
    ];
}

/// "retreat if reloading and an enemy within 5"
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.action)?;
        let words = ["if"].into_iter().chain(std::iter::repeat("and"));
        words
            .zip(self.conditions())
            .try_for_each(|(word, condition)| write!(f, " {word} {condition}"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::FirstOf(rules) = self {
            let rules: Vec<String> = rules.iter().map(Rule::to_string).collect();
            return write!(f, "[{}]", rules.join(", "));
        }
        let named = Self::NAMED.into_iter().find(|(_, action)| action == self);
        f.write_str(named.map_or("", |(name, _)| name))
    }
}

/// A short name for one of the usual behaviours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// It never moves, like a turret.
    Hold,
    /// It chases those it sees, like a marine.
    Chase,
    /// It chases, and goes home when it sees no one, like a wraith.
    Guard,
    /// It drives up and down its row, and chases no one.
    Patrol,
}

impl Movement {
    /// Each movement with its name.
    pub const NAMED: [(&str, Self); 4] = [
        ("hold", Self::Hold),
        ("chase", Self::Chase),
        ("guard", Self::Guard),
        ("patrol", Self::Patrol),
    ];

    /// The behaviour that it is short for.
    pub fn rules(self) -> Vec<Rule> {
        let actions: &[Action] = match self {
            Self::Hold => &[Action::Attack],
            Self::Chase => &[Action::Attack, Action::Chase, Action::Advance],
            Self::Guard => &[Action::Attack, Action::Chase, Action::Advance, Action::GoHome],
            Self::Patrol => &[Action::Attack, Action::Advance, Action::Patrol],
        };
        actions.iter().cloned().map(Rule::from).collect()
    }
}
