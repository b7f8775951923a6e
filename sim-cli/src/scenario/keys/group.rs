//! The keys of `[[units]]`.

use std::collections::BTreeMap;

use sim_core::Thousandths;
use sim_units::Registry;

use super::form::Form;
use super::scalars::{area, name, seconds, text, tile, whole};
use super::section::{Field, Section};
use crate::scenario::limits;

/// A group as it was written. Its names and tiles have yet to be looked up.
#[derive(Debug, Default)]
pub(crate) struct GroupSpec {
    pub(crate) kinds: Vec<String>,
    pub(crate) name: Option<String>,
    pub(crate) count: Option<u32>,
    pub(crate) at: Option<[i128; 2]>,
    pub(crate) area: Option<[i128; 4]>,
    pub(crate) team: Option<String>,
    pub(crate) hp: Option<u32>,
    pub(crate) advance: Option<[i128; 2]>,
    pub(crate) arrives: Option<Thousandths>,
    pub(crate) parameters: Vec<(&'static str, Vec<u32>)>,
}

type Key = Field<GroupSpec>;

/// It has the fixed keys, and then the parameters that any of the `kinds` takes.
pub(super) fn section(kinds: &Registry, most_hp: u32) -> (Section, Form<GroupSpec>) {
    let parameters = kinds.kinds().iter().flat_map(|kind| kind.parameters());
    let parameters: BTreeMap<_, _> = parameters.map(|it| (it.name, it.about)).collect();
    let mut keys = keys(most_hp);
    keys.extend(parameters.into_iter().map(|(name, about)| {
        Key::new(name, about, draws(whole(1..=u32::MAX)), move |group, values| {
            group.parameters.push((name, values));
        })
    }));
    let (section, form) = Section::new("a group", "in a group, under [[units]]", keys);
    (section, form.needing("kind", "this group", "kind = \"marine\""))
}

#[rustfmt::skip]
fn keys(most_hp: u32) -> Vec<Key> {
    vec![
        Key::new("kind", "The kind, or a list from which each unit draws one.",
            draws(text()), |group, it| group.kinds = it)
            .also_called(&["type", "unit", "class"]),
        Key::new("name", "A name for --vary, objectives and reports.",
            name(), |group, it| group.name = Some(it))
            .also_called(&["id", "label", "group"]),
        Key::new("count", "How many units. 1 by default.",
            whole(0..=limits::UNITS), |group, it| group.count = Some(it))
            .also_called(&["number", "amount", "quantity", "n", "size"]),
        Key::new("at", "The tile, [x, y].",
            tile(), |group, it| group.at = Some(it))
            .also_called(&["position", "pos", "tile", "location", "x", "y"])
            .instead_of(&["area"]),
        Key::new("area", "[left, top, right, bottom], inclusive. The whole board by default.",
            area(), |group, it| group.area = Some(it))
            .also_called(&["region", "zone", "rect", "spawn"])
            .instead_of(&["at"]),
        Key::new("team", "Units on one team never harm one another.",
            name(), |group, it| group.team = Some(it))
            .also_called(&["side", "faction", "player", "owner", "army"]),
        Key::new("hp", "Starting HP, for units that start wounded.",
            whole(1..=most_hp), |group, it| group.hp = Some(it))
            .also_called(&["health"]),
        Key::new("advance", "The tile to walk to when no one is in sight, [x, y].",
            tile(), |group, it| group.advance = Some(it))
            .also_called(&["goal", "target", "destination", "move_to", "attack_move"]),
        Key::new("arrives", "The seconds after which it joins the battle. 0 by default.",
            seconds(Thousandths::ZERO), |group, it| group.arrives = Some(it))
            .also_called(&["delay", "wave", "time", "after", "spawn_at", "spawn_time"]),
    ]
}

/// One value, or a list to draw from.
fn draws<V: 'static>(form: Form<V>) -> Form<Vec<V>> {
    form.list(limits::UNITS as usize, "values").not_empty("give it a value to draw")
}
