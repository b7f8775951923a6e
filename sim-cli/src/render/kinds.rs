//! The tables of `sim kinds`.

use std::io::{self, Write};
use std::sync::Arc;

use sim_core::{Layers, Power, Thousandths};
use sim_units::{Chain, IN_VISION, Kind, Registry};

use super::Table;
use crate::scenario::keys::{Column, Keys, Sheet};
use crate::scenario::{Scale, limits};

pub(crate) fn write(out: &mut impl Write, kinds: &Registry, colour: bool) -> io::Result<()> {
    let takes = Column { sheet: Sheet::Classic, heading: "takes", cell: parameters };
    numbers(kinds, takes, Scale::Word).write(out, colour)?;
    writeln!(out)?;
    let damage = Column { sheet: Sheet::Tactics, heading: "damage/s", cell: damage_a_second };
    numbers(kinds, damage, Scale::Decimal).write(out, colour)?;
    writeln!(out)?;
    behaviours(kinds).write(out, colour)?;
    writeln!(out)?;
    chains(kinds).write(out, colour)
}

/// A column for each key on one sheet, and then the `last`, which is no key.
fn numbers(kinds: &Registry, last: Column, its_scale: Scale) -> Table {
    let keys = Keys::new(kinds, limits::POINTS).kind.keys;
    let shown = keys.iter().filter_map(|key| Some((key.column?, key.scale)));
    let columns: Vec<_> =
        shown.filter(|it| it.0.sheet == last.sheet).chain([(last, Some(its_scale))]).collect();
    let mut table = columns.iter().fold(Table::new().words(["kind"]), |table, (column, scale)| {
        match scale.and_then(Scale::step) {
            Some(_) => table.numbers([column.heading]),
            None => table.words([column.heading]),
        }
    });
    for kind in kinds.kinds() {
        let cells = columns.iter().map(|(it, _)| (it.cell)(kind).unwrap_or_else(|| "-".to_owned()));
        table.row([kind.name().to_owned()].into_iter().chain(cells));
    }
    table
}

fn parameters(kind: &Arc<Kind>) -> Option<String> {
    Some(kind.parameters().iter().map(|it| it.name).collect::<Vec<_>>().join(", "))
}

/// Before bonus, cover and armour. A mine's one blast has no rate.
fn damage_a_second(kind: &Arc<Kind>) -> Option<String> {
    let stats = kind.stats();
    let weapon = stats.weapon.filter(|it| it.targets != Layers::NONE && !stats.hidden)?;
    let Power::Points(power) = weapon.power else { return Some(weapon.power.to_string()) };
    let seconds = f64::from(stats.cooldown.0) / f64::from(Thousandths::ONE.0);
    Some(format!("{:.1}", f64::from(power) * f64::from(weapon.shots) / seconds))
}

fn behaviours(kinds: &Registry) -> Table {
    let mut table = Table::new().words(["kind", "behaviour"]);
    for kind in kinds.kinds() {
        table
            .row([kind.name(), kind.behaviour_in_words().as_deref().unwrap_or("as its code says")]);
    }
    table
}

fn chains(kinds: &Registry) -> Table {
    let stages =
        |chain: &Chain| [IN_VISION].into_iter().chain(chain.names()).collect::<Vec<_>>().join(", ");
    let mut table = Table::new().words(["kind", "to", "it narrows the enemies by"]);
    for kind in kinds.kinds() {
        if let Some(chain) = kind.attack_chain() {
            table.row([kind.name(), "attack", &stages(chain)]);
        }
        if let Some(chain) = kind.chase_chain().filter(|_| kind.can_move()) {
            table.row([kind.name(), "chase", &stages(chain)]);
        }
    }
    table
}
