//! Units, events and outcomes in words.

use sim_core::{AttackIntent, Effect, Event, Hit, Impact, Outcome, Power, Side, Splash};
use sim_core::{SimulationManager, UnitId, UnitView};

use crate::Scenario;
use crate::words::counted;

/// Knows what everyone is called, the dead too. What it says is safe for a terminal.
pub(crate) struct Narrator<'a> {
    pub(crate) scenario: &'a Scenario,
    /// Everyone as they began, by id.
    pub(crate) cast: Vec<UnitView>,
    hexadecimal: bool,
}

impl<'a> Narrator<'a> {
    /// `opening` is the battle before its first frame.
    pub(crate) fn new(scenario: &'a Scenario, opening: &SimulationManager) -> Self {
        Self { scenario, cast: opening.units().copied().collect(), hexadecimal: false }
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

    pub(crate) fn event(&self, event: &Event) -> String {
        let (actor, other) = event.parties();
        let (actor, other) = (self.name(actor), other.map(|id| self.name(id)).unwrap_or_default());
        match *event {
            Event::Spawned(unit) => format!("{actor} arrives on {}", unit.position),
            Event::Refused { cause, .. } => format!("{actor} does nothing: {cause}"),
            Event::ChangedMode { mode, .. } => format!("{actor} becomes {mode}"),
            Event::Cast { spell, tile, .. } => format!("{actor} casts {spell} on {tile}"),
            Event::Moved { from, to, .. } => format!("{actor} moves from {from} to {to}"),
            Event::Collided { .. } => {
                format!("{actor} is standing on {other}, which counts as a step")
            }
            Event::Attacked(AttackIntent { tile, self_destructs: true, .. }) => {
                format!("{actor} goes off on {tile}")
            }
            Event::Attacked(AttackIntent { tile, weapon, .. }) => match weapon.splash {
                Splash::WholeBoard => format!("{actor} attacks the whole board"),
                Splash::Radius(_) => format!("{actor} attacks {tile}"),
            },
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
        let length = counted(battle.length(), "frame");
        match outcome {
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
                format!("Timeout: still undecided after {}.", counted(battle.frame(), "frame"))
            }
        }
    }

    /// How the weapon's power became the damage that reached the victim.
    fn arriving(&self, hit: &Hit) -> String {
        let Power::Points(power) = hit.weapon.power else { return "lethal".to_owned() };
        let kind = self.scenario.kinds.get(self.cast[hit.attacker.index()].kind);
        let power = match kind.stats().weapon.map(|weapon| weapon.power) {
            Some(Power::Points(usual)) if usual < power => {
                format!("power {power} [raised from {usual}]")
            }
            _ => format!("power {power}"),
        };
        match hit.weapon.splash {
            Splash::Radius(radius) if hit.distance > 0 => {
                let (distance, rings, damage) = (hit.distance, u32::from(radius) + 1, hit.damage);
                let share = format!("{}/{rings}", rings - distance);
                format!("splash at distance {distance}: {power} x {share} = {damage}")
            }
            _ => power,
        }
    }

    fn arithmetic(&self, hit: &Hit, impact: Impact, counted: u32) -> String {
        let (mut text, mut taken) = (self.arriving(hit), hit.damage);
        if let Impact::Changed { damage, why } = impact {
            (text, taken) = (format!("{text}, {why}"), damage);
        }
        let is_overkill = counted < taken && hit.weapon.power != Power::Lethal;
        if is_overkill { format!("{text}, but it had only {counted} HP") } else { text }
    }
}
