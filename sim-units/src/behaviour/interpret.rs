//! What each condition and action means.

use std::cmp::Reverse;

use sim_core::{Decision, Direction, IntVector2D, Note, Notepad, WorldView};

use super::{Action, Behaviour, Condition, Leaf, Word};
use crate::Fighter;
use crate::patrol::Patrol;

impl Behaviour {
    /// The decision of the first rule that applies. With none, the unit waits.
    pub(crate) fn decide(
        &self,
        me: &Fighter,
        patrol: &mut Patrol,
        world: &WorldView<'_>,
        notepad: &mut Notepad,
    ) -> Decision {
        let mut decision = None;
        self.tree.decide(|leaf| match &leaf.word {
            Word::If(condition) => {
                let holds = condition.holds(world);
                if !holds {
                    notepad.note(|| leaf.tried(Some(condition.why_not(world))));
                }
                holds.into()
            }
            Word::Do(action) => {
                decision = action.decide(me, patrol, world, notepad);
                notepad.note(|| leaf.tried(decision.is_none().then(|| action.why_not(world))));
                decision.is_some().into()
            }
        });
        decision.unwrap_or(Decision::Wait)
    }
}

impl Leaf {
    fn tried(&self, why_not: Option<String>) -> Note {
        Note::Rule { path: self.path.clone(), rule: self.rule.clone(), why_not }
    }
}

impl Condition {
    fn holds(self, world: &WorldView<'_>) -> bool {
        let me = world.me();
        match self {
            Self::HpBelow(per_cent) => {
                u64::from(me.hp) * 100 < u64::from(me.max_hp) * u64::from(per_cent)
            }
            Self::Reloading(wanted) => (world.countdowns().reload > 0) == wanted,
            Self::EnemyWithin(range) => world
                .enemies_within(range)
                .any(|enemy| me.position.rounded_distance(enemy.position) <= range.into()),
            Self::Outnumbered(wanted) => {
                // A crowd of allies is counted only until it is enough.
                let enemies = world.enemies().count();
                (enemies > 1 + world.allies().take(enemies).count()) == wanted
            }
        }
    }

    fn why_not(self, world: &WorldView<'_>) -> String {
        let me = world.me();
        match self {
            Self::HpBelow(_) => format!("it has {} of its {} HP", me.hp, me.max_hp),
            Self::Reloading(true) => "it is not reloading".to_owned(),
            Self::Reloading(false) => "it is reloading".to_owned(),
            Self::EnemyWithin(_) => {
                let distances = world.enemies().map(|it| me.position.rounded_distance(it.position));
                distances
                    .min()
                    .map_or(NO_ENEMY.to_owned(), |it| format!("the nearest is {it} away"))
            }
            Self::Outnumbered(_) => {
                let (theirs, ours) = (world.enemies().count(), 1 + world.allies().count());
                format!("it sees {theirs} of the enemy and {ours} of its own side")
            }
        }
    }
}

const NO_ENEMY: &str = "it sees no enemy";

impl Action {
    fn decide(
        &self,
        me: &Fighter,
        patrol: &mut Patrol,
        world: &WorldView<'_>,
        notepad: &mut Notepad,
    ) -> Option<Decision> {
        match self {
            Self::Attack => me.shoot(world, notepad),
            Self::Chase => me.chase(world, notepad),
            Self::Retreat => retreat(me, world, notepad),
            Self::Advance => me.advance(notepad),
            Self::GoHome => Some(me.go_home(notepad)),
            Self::Patrol => Some(patrol.next(me, world, notepad)),
            Self::Wait => Some(Decision::Wait),
            Self::FirstOf(_) => unreachable!("a list is a branch of the tree, not a leaf"),
        }
    }

    fn why_not(&self, world: &WorldView<'_>) -> String {
        let why = match self {
            Self::Advance => "it has no order to advance",
            _ if world.enemies().next().is_none() => NO_ENEMY,
            Self::Attack => "no enemy is in reach",
            Self::Retreat => "no step takes it farther from the nearest enemy",
            _ => "its chain picks no one",
        };
        why.to_owned()
    }
}

fn retreat(me: &Fighter, world: &WorldView<'_>, notepad: &mut Notepad) -> Option<Decision> {
    let here = me.position();
    let gap_on =
        |tile: IntVector2D| world.enemies().map(|it| tile.squared_distance(it.position)).min();
    let gap_now = gap_on(here)?;
    let steps = Direction::ALL.into_iter().filter(|&step| world.can_enter(step));
    let gaps = steps.filter_map(|step| Some((step, gap_on(here + step.offset())?)));
    // If units stand on all those tiles, it still tries the best, and is told who is in its way.
    let helpful = gaps.filter(|&(_, gap)| gap > gap_now);
    let (step, _) = helpful.min_by_key(|&(step, gap)| (!world.is_free(step), Reverse(gap)))?;
    notepad.remark(format_args!("It backs away from the nearest enemy."));
    Some(me.walk_to(here + step.offset()))
}
