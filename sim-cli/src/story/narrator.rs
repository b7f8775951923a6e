//! Units, events and outcomes in words.

use std::sync::Arc;

use sim_core::{AttackIntent, Decision, Effect, Event, Outcome, Refusal, Side, Splash};
use sim_core::{SimulationManager, UnitId, UnitView};
use sim_units::Kind;

use crate::Scenario;
use crate::words::{counted, listed};

const MOST_OBJECTIVES: usize = 4;

/// Knows what everyone is called, the dead too. What it says is safe for a terminal.
pub(crate) struct Narrator<'a> {
    pub(crate) scenario: &'a Scenario,
    /// Everyone as they began, by id. Those who arrive late are here from the start.
    pub(crate) cast: Vec<UnitView>,
    hexadecimal: bool,
}

impl<'a> Narrator<'a> {
    /// `opening` is the battle before its first frame.
    pub(crate) fn new(scenario: &'a Scenario, opening: &SimulationManager) -> Self {
        let late = (opening.spawned()..).zip(opening.expected());
        let late = late.map(|(id, (_, body))| UnitView { id: UnitId(id), ..*body.view() });
        Self { scenario, cast: opening.units().copied().chain(late).collect(), hexadecimal: false }
    }

    /// Calls unit 12 "C", as a dump does.
    pub(crate) fn with_dump_ids(self) -> Self {
        Self { hexadecimal: true, ..self }
    }

    /// "marine 4", or "red marine 4".
    pub(crate) fn name(&self, id: UnitId) -> String {
        let unit = &self.cast[id.index()];
        let cohort = self.scenario.cohort_name(unit.team, unit.kind);
        if self.hexadecimal { format!("{cohort} {:X}", id.0) } else { format!("{cohort} {id}") }
    }

    pub(super) fn kind(&self, id: UnitId) -> &Arc<Kind> {
        self.scenario.kinds.get(self.cast[id.index()].kind)
    }

    /// Those of the cast who have come on, dead or alive.
    pub(crate) fn arrived(&self, battle: &SimulationManager) -> &[UnitView] {
        &self.cast[..battle.spawned() as usize]
    }

    /// "12 frames", or "12 frames (2.4 s)" if a frame is not a second.
    pub(crate) fn frames(&self, count: u64) -> String {
        counted(count, "frame") + &self.seconds(count)
    }

    /// "Frame 12", or "Frame 12 (2.4 s)".
    pub(crate) fn frame(&self, number: u64) -> String {
        format!("Frame {number}{}", self.seconds(number))
    }

    fn seconds(&self, frames: u64) -> String {
        match (self.scenario.frames_per_second, frames) {
            (1, _) | (_, 0) => String::new(),
            _ => format!(" ({} s)", self.scenario.seconds_in(frames)),
        }
    }

    /// What a decision is to do: "attack (2, 4)".
    pub(super) fn deed(&self, decision: Decision) -> String {
        match decision {
            Decision::Attack(tile) => format!("attack {tile}"),
            Decision::AttackUnit(id) if id.index() < self.cast.len() => {
                format!("attack {}", self.name(id))
            }
            Decision::AttackUnit(id) => format!("attack unit {id}"),
            Decision::MoveTowards(tile) | Decision::Chase(tile) => format!("move towards {tile}"),
            Decision::ChangeMode(mode) => format!("spend the frame becoming {mode}"),
            Decision::Cast { spell, tile } => format!("cast {spell} on {tile}"),
            Decision::Wait => "wait".to_owned(),
        }
    }

    pub(crate) fn event(&self, event: &Event) -> String {
        let (actor, other) = event.parties();
        let (actor, other) = (self.name(actor), other.map(|id| self.name(id)).unwrap_or_default());
        match *event {
            Event::Spawned(unit) => format!("{actor} arrives on {}", unit.position),
            Event::Refused { decision, cause, .. } => {
                let cause = match cause {
                    Refusal::Blocked { by } => format!("{} is in its way", self.name(by)),
                    Refusal::Taken { by } => format!("{} took that tile", self.name(by)),
                    other => other.to_string(),
                };
                format!("{actor} does not get to {}: {cause}", self.deed(decision))
            }
            Event::ChangedMode { mode, .. } => format!("{actor} becomes {mode}"),
            Event::Cast { spell, tile, .. } => format!("{actor} casts {spell} on {tile}"),
            Event::Moved { from, to, .. } => format!("{actor} moves from {from} to {to}"),
            Event::Collided { .. } => {
                format!("{actor} is standing on {other}, which counts as a step")
            }
            Event::Attacked(AttackIntent { tile, self_destructs: true, .. }) => {
                format!("{actor} goes off on {tile}")
            }
            Event::Attacked(AttackIntent { tile, target, weapon, .. }) => {
                let what = match (weapon.splash, target) {
                    (Splash::WholeBoard, _) => "the whole board".to_owned(),
                    (_, Some(target)) => format!("{} on {tile}", self.name(target)),
                    (_, None) => tile.to_string(),
                };
                match weapon.shots {
                    1 => format!("{actor} attacks {what}"),
                    shots => format!("{actor} attacks {what} with {shots} shots"),
                }
            }
            Event::Hit { hit, damage, impact } => {
                let arithmetic = self.arithmetic(&hit, impact, damage);
                format!("{actor} hits {other} for {damage} ({arithmetic})")
            }
            Event::Absorbed { hit, by } => {
                format!("{actor} hits {other}, whose {by} absorbs it ({})", self.arriving(&hit))
            }
            Event::Affected(Effect { name, hp: 0, .. }) => {
                format!("{other} gets {name} from {actor}")
            }
            Event::Affected(Effect { name, hp, .. }) => {
                format!("{other} gets {name} from {actor}: {hp} HP")
            }
            Event::Died { at, .. } => format!("{actor} dies on {at}"),
        }
    }

    /// How `battle` ended, in a sentence.
    pub(crate) fn outcome(&self, outcome: Outcome, battle: &SimulationManager) -> String {
        let (length, played) = (self.frames(battle.length()), self.frames(battle.frame()));
        let met = || battle.endings_met().map(|index| &self.scenario.missions[index]);
        match outcome {
            Outcome::Victory(Side::Team(team)) if met().next().is_some() => {
                let tasks = met().map(|mission| format!("to {}", self.scenario.task(mission)));
                let (team, tasks) = (self.scenario.team_name(team), listed(tasks, MOST_OBJECTIVES));
                format!("Victory for team {team} after {played}: it met its objective, {tasks}.")
            }
            Outcome::Draw if met().next().is_some() => {
                let tasks = met().map(|mission| {
                    let team = self.scenario.team_name(mission.objective.team);
                    format!("{team}'s to {}", self.scenario.task(mission))
                });
                format!(
                    "Draw after {played}: objectives were met at once, {}.",
                    listed(tasks, MOST_OBJECTIVES)
                )
            }
            Outcome::Victory(Side::Team(team)) => {
                format!("Victory for team {} after {length}.", self.scenario.team_name(team))
            }
            Outcome::Victory(Side::Unit(unit)) => {
                format!("Victory for {} after {length}.", self.name(unit))
            }
            Outcome::Draw => format!("Draw after {length}: no side is left."),
            Outcome::Stalemate { period } => {
                let (frame, earlier) = (battle.frame(), battle.frame() - period);
                let when = match battle.length() {
                    0 => "with no one hurt".to_owned(),
                    _ => format!("after {length} of fighting"),
                };
                format!("Stalemate {when}: frame {frame} is the same as frame {earlier}.")
            }
            Outcome::Timeout => {
                format!("Timeout: still undecided after {played}.")
            }
        }
    }
}
