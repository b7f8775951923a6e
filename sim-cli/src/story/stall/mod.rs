//! Why a battle was left undecided, read from what the survivors see and do if it goes on.

mod advice;
mod witness;

use std::fmt;

use derive_more::Display;
use sim_core::{Ending, Outcome, SimulationManager};

use super::Narrator;
use witness::{Obstacle, Stuck, Witness};

/// A long cycle in a big battle is sampled: about this many decisions are looked at.
const MOST_THOUGHTS: u64 = 2_000_000;
/// How far past a timeout to look for the next blow. It proves nothing, so it gets less time.
const THOUGHTS_AHEAD: u64 = 200_000;
const FRAMES_AHEAD: u64 = 500;
/// What happens within this many frames of a timeout is taken to be still going on.
const LULL: u64 = 10;

/// Why no one won, in a few words.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// No survivor could hurt any other, even if they met.
    #[display("cannot target")]
    CannotFight,
    #[display("cannot target")]
    CannotTarget,
    #[display("cannot move")]
    CannotMove,
    #[display("no way there")]
    NoWay,
    #[display("blocked")]
    Blocked,
    #[display("holding fire")]
    HoldingFire,
    #[display("out of sight")]
    OutOfSight,
    #[display("out of reach")]
    OutOfReach,
    #[display("circling")]
    Circling,
    #[display("healing keeps up")]
    Healing,
    #[display("out of time")]
    OutOfTime,
}

/// Why a battle ended in a stalemate or a timeout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stall {
    pub(crate) cause: Cause,
    /// A sentence that opens with the cause.
    pub(crate) reason: String,
    /// What to change, if anything is known to help.
    pub(crate) advice: Option<String>,
}

impl Stall {
    fn new(cause: Cause, evidence: impl fmt::Display) -> Self {
        let mut reason = format!("{cause}: {evidence}.");
        reason[..1].make_ascii_uppercase();
        Self { cause, reason, advice: None }
    }

    pub(crate) fn still_fighting() -> Self {
        Self::out_of_time("they are still fighting")
    }

    fn out_of_time(evidence: impl fmt::Display) -> Self {
        Self::new(Cause::OutOfTime, evidence)
            .advise("To let it finish, raise --max-frames.".to_owned())
    }

    fn advise(self, advice: impl Into<Option<String>>) -> Self {
        Self { advice: advice.into(), ..self }
    }
}

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.reason)?;
        self.advice.iter().try_for_each(|advice| write!(f, "\n{advice}"))
    }
}

/// Why `battle`, which has ended in `outcome`, was not decided. `None` if it was.
pub(crate) fn diagnose(
    narrator: &Narrator<'_>,
    battle: &SimulationManager,
    outcome: Outcome,
) -> Option<Stall> {
    let (frames, thoughts, timed_out) = match outcome {
        Outcome::Stalemate { period } => (period, MOST_THOUGHTS, false),
        Outcome::Timeout => (FRAMES_AHEAD, THOUGHTS_AHEAD, true),
        _ => return None,
    };
    if timed_out && battle.length() > battle.frame().saturating_sub(LULL) {
        return Some(Stall::still_fighting());
    }
    if let Some(frame) = next_appointment(narrator, battle) {
        return Some(Stall::out_of_time(format!(
            "an arrival or a deadline is still ahead, in frame {frame}"
        )));
    }
    let mut witness = Witness::new(narrator);
    let could_fight = witness.anyone_could_fight(battle);
    let evidence = "no survivor has a weapon for any enemy that is left to see";
    let cannot_fight = Stall::new(Cause::CannotFight, evidence);
    // An objective can be met without a fight.
    if !could_fight && narrator.scenario.missions.is_empty() {
        return Some(cannot_fight);
    }
    let (mut sequel, mut first_sighting) = (battle.clone(), None);
    for _ in 0..frames.min(1 + thoughts / battle.units().count().max(1) as u64) {
        sequel.update_with(&mut witness);
        if timed_out && sequel.length() > battle.length() {
            let evidence = format!("the next blow would land in frame {}", sequel.frame());
            return Some(Stall::out_of_time(evidence));
        }
        if sequel.endings_met().next().is_some() {
            return Some(Stall::out_of_time(format!(
                "an objective would be met in frame {}",
                sequel.frame()
            )));
        }
        first_sighting = first_sighting.or(witness.found.map(|_| sequel.frame()));
    }
    if let Some(frame) = first_sighting.filter(|&it| timed_out && it > battle.frame() + LULL) {
        return Some(Stall::out_of_time(format!(
            "no survivor would see an enemy before frame {frame}"
        )));
    }
    let is_hurting = matches!(witness.found, Some((Obstacle::Hurting, ..)));
    Some(match witness.most_stuck(&sequel) {
        Some(stuck) if !is_hurting => held_up(narrator, stuck),
        _ if !could_fight => cannot_fight,
        _ => allowing_for_orders(testimony(&witness, battle), narrator, battle),
    })
}

/// The next frame in which units arrive or a team has survived for long enough.
fn next_appointment(narrator: &Narrator<'_>, battle: &SimulationManager) -> Option<u64> {
    let deadlines = narrator.scenario.missions.iter().filter_map(|it| it.objective.deadline());
    let arrival = battle.expected().next().map(|(frame, _)| frame);
    deadlines.chain(arrival).filter(|&frame| frame > battle.frame()).min()
}

fn held_up(narrator: &Narrator<'_>, Stuck { behind, unit, goal, is_chasing }: Stuck) -> Stall {
    let wish = format!("{} wants to get to {goal}", narrator.name(unit));
    match behind.map(|other| narrator.name(other)) {
        Some(other) => Stall::new(Cause::Blocked, format!("{wish}, but {other} is in its way")),
        None if is_chasing => {
            Stall::new(Cause::NoWay, format!("{wish}, but no way within its vision leads there"))
        }
        None => Stall::new(Cause::NoWay, format!("{wish}, but the terrain shuts every way")),
    }
}

fn testimony(witness: &Witness<'_>, battle: &SimulationManager) -> Stall {
    let narrator = witness.narrator;
    let advised = |stall: Stall| stall.advise(advice::to_advance(narrator, battle));
    let Some((obstacle, unit, enemy)) = witness.found else {
        return advised(Stall::new(Cause::OutOfSight, "no survivor sees an enemy"));
    };
    let (unit, enemy) = (narrator.name(unit), narrator.name(enemy));
    let sees_but = |cause, but| Stall::new(cause, format!("{unit} sees {enemy}, but {but}"));
    match obstacle {
        Obstacle::Hurting => {
            Stall::new(Cause::Healing, format!("{unit} hurts {enemy}, who always gets it back"))
        }
        Obstacle::HoldingFire => sees_but(Cause::HoldingFire, "its behaviour has no `attack`"),
        Obstacle::BehindAWall => {
            advised(Stall::new(Cause::OutOfSight, format!("the terrain hides {enemy} from {unit}")))
        }
        Obstacle::Circling => {
            advised(sees_but(Cause::Circling, "they keep moving and no blow lands"))
        }
        Obstacle::OutOfReach => {
            sees_but(Cause::OutOfReach, "has no attack from where it stands, and stays there")
        }
        Obstacle::CannotTarget => {
            advised(sees_but(Cause::CannotTarget, "has no weapon that hurts it"))
        }
        Obstacle::LyingInWait => {
            let evidence = format!("only the hidden see an enemy, as {unit} sees {enemy}");
            advised(Stall::new(Cause::OutOfSight, evidence))
        }
    }
}

/// If the sides are apart because an order to advance does nothing, that is the thing to say.
fn allowing_for_orders(stall: Stall, narrator: &Narrator<'_>, battle: &SimulationManager) -> Stall {
    let apart = matches!(stall.cause, Cause::OutOfSight | Cause::OutOfReach);
    let Some(unit) = advice::vain_order(narrator, battle).filter(|_| apart) else { return stall };
    let kind = narrator.kind(unit.id);
    let (why, advice) = match kind.behaviour() {
        _ if kind.stats().speed.0 == 0 => ("its speed is 0", "Give its kind a `speed`."),
        Some(_) if kind.can_move() => {
            ("its behaviour has no `advance`", "Add that rule to its kind's `behaviour`.")
        }
        _ => (
            "its kind cannot move",
            "A kind of your own follows that order if it has `movement = \"chase\"`.",
        ),
    };
    let evidence = format!(
        "{} is told to `advance`, but {why}, so the order does nothing",
        narrator.name(unit.id)
    );
    Stall::new(Cause::CannotMove, evidence).advise(stall.advice.unwrap_or(advice.to_owned()))
}
