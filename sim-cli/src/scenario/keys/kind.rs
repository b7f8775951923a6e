//! The keys of `[kinds.NAME]`.

use std::ops::RangeInclusive;

use serde_json::json;
use sim_core::{Aim, AttackArea, Layer, Layers, Thousandths};
use sim_units::{KindSpec, Movement, Rank};

use super::behaviour::behaviour;
use super::cells;
use super::form::Form;
use super::scalars::{choice, decimal, name, seconds, symbol, text, whole};
use super::section::Sheet::{Classic, Tactics};
use super::section::{Field, Section};
use crate::scenario::input::Value;
use crate::scenario::limits::{self, POINTS, RANGE};
use crate::words::thousands;

type Key = Field<KindSpec>;

const AIMS: [(&str, Aim); 2] = [("unit", Aim::Unit), ("tile", Aim::Tile)];
const LAYERS: [(&str, Layer); 2] = [("ground", Layer::Ground), ("air", Layer::Air)];

pub(super) fn section(most_hp: u32) -> (Section, Form<KindSpec>) {
    let place = "under [kinds.NAME], which can take a built-in kind as its `base`";
    let (section, form) = Section::new("a kind", place, keys(most_hp));
    let complete = json!([{ "required": ["base"] }, { "required": ["hp", "power", "vision"] }]);
    (section, form.where_also("anyOf", complete))
}

#[rustfmt::skip]
fn keys(most_hp: u32) -> Vec<Key> {
    vec![
        Key::new("base", "The kind to start from. Its behaviour is kept.",
            text(), |spec, it| spec.base = Some(it))
            .also_called(&["extends", "inherits", "parent", "like"]),
        Key::new("symbol", "Its character on a board.",
            symbol(), |spec, it| spec.symbol = Some(it))
            .also_called(&["glyph", "char", "letter", "icon"])
            .shown(Classic, "symbol", |kind| Some(kind.stats().symbol.to_string())),
        Key::new("layer", "Where it is.",
            choice("layer", &LAYERS), |spec, it| spec.layer = Some(it))
            .also_called(&["flying", "flies", "air", "plane"])
            .shown(Classic, "layer", |kind| {
                let hidden = if kind.stats().hidden { ", hidden" } else { "" };
                Some(format!("{}{hidden}", kind.stats().layer))
            }),
        Key::new("hp", "Its HP when unhurt.",
            whole(1..=most_hp), |spec, it| spec.hp = Some(it))
            .also_called(&["health", "life", "hit_points", "max_hp", "shield", "shields"])
            .shown(Classic, "HP", |kind| Some(kind.stats().hp.to_string())),
        Key::new("vision", "How far it sees.",
            whole(0..=RANGE), |spec, it| spec.vision = Some(it))
            .also_called(&["sight", "sight_range", "view", "line_of_sight"])
            .shown(Classic, "vision", |kind| Some(kind.stats().vision.to_string())),
        Key::new("power", "Its damage on the attacked tile; a medic's HP restored; a shaman's per cent added.",
            whole(0..=POINTS), |spec, it| spec.power = Some(it))
            .also_called(&["damage", "dmg", "atk", "ap", "attack_damage", "attack_power", "strength", "heal"])
            .shown(Classic, "power", cells::power),
        Key::new("splash", "How far its attack spreads.",
            whole(0..=RANGE), |spec, it| spec.splash = Some(it))
            .also_called(&["aoe", "area_of_effect", "blast", "radius"])
            .shown(Classic, "splash", |kind| Some(kind.stats().weapon?.splash.to_string())),
        Key::new("targets", "The layers it can attack.",
            layers(), |spec, it| spec.targets = Some(it))
            .also_called(&["hits", "can_attack", "valid_targets"])
            .shown(Classic, "attacks", |kind| Some(kind.stats().targets().to_string())),
        Key::new("sees", "The layers it sees. Its targets by default.",
            layers(), |spec, it| spec.sees = Some(it)),
        Key::new("movement", "What it does when it has no one to attack.",
            choice("movement", &Movement::NAMED), |spec, it| spec.movement = Some(it))
            .also_called(&["stance", "moves"])
            .instead_of(&["behaviour"])
            .shown(Classic, "moves", |kind| Some(if kind.can_move() { "yes" } else { "no" }.to_owned())),
        Key::new("behaviour", "Its rules, of which the first that applies decides.",
            behaviour(), |spec, it| spec.behaviour = Some(it))
            .also_called(&["ai", "rules", "tactics", "script"])
            .instead_of(&["movement"]),
        Key::new("attack", "The filters that pick whom to attack.",
            chain(), |spec, it| spec.attack = Some(it))
            .also_called(&["priority", "targeting", "prefer"]),
        Key::new("chase", "The filters that pick whom to chase.",
            chain().where_also("not", json!({ "anyOf": [
                { "const": "in-attack-area" },
                { "type": "array", "contains": { "const": "in-attack-area" } },
            ] })),
            |spec, it| spec.chase = Some(it)),
        Key::new("attack_area",
            "A drawing: o is in reach, . is not, * is the unit, @ the unit with its own tile in reach.",
            attack_area(), |spec, it| spec.attack_area = Some(it))
            .instead_of(&["range"]),
        Key::new("range", "How far it reaches in a straight line, or [least, most].",
            range(), |spec, it| spec.range = Some(it))
            .also_called(&["reach", "attack_range", "min_range", "max_range"])
            .instead_of(&["attack_area"])
            .shown(Tactics, "range", cells::range),
        Key::new("aim", "Whether a shot follows the unit or lands on the tile that it chose.",
            choice("aim", &AIMS), |spec, it| spec.aim = Some(it))
            .also_called(&["homing", "tracking"])
            .shown(Tactics, "aim", |kind| cells::name_of(kind.stats().weapon?.aim, &AIMS)),
        Key::new("shots", "How many hits one attack makes. 1 by default.",
            whole(1..=u8::MAX), |spec, it| spec.shots = Some(it))
            .also_called(&["attacks", "burst", "projectiles"])
            .shown(Tactics, "shots", |kind| Some(kind.stats().weapon?.shots.to_string())),
        Key::new("cooldown", "The seconds from one attack to the next. 1 by default.",
            seconds(Thousandths(1)), |spec, it| spec.cooldown = Some(it))
            .also_called(&["reload", "attack_speed", "fire_rate", "rate_of_fire", "period", "dps"])
            .shown(Tactics, "cooldown", |kind| cells::acts(kind).then(|| kind.stats().cooldown.to_string())),
        Key::new("duration", "The seconds that a shaman's spell lasts.",
            seconds(Thousandths(1)), |spec, it| spec.duration = Some(it))
            .shown(Tactics, "duration", |kind| Some(kind.potency()?.duration?.to_string())),
        Key::new("speed", "Tiles a second. 1 by default, and 0 is fixed.",
            decimal(Thousandths::ZERO, limits::POINTS), |spec, it| spec.speed = Some(it))
            .also_called(&["move_speed", "movement_speed", "velocity"])
            .shown(Tactics, "speed", |kind| kind.can_move().then(|| kind.stats().speed.to_string())),
        Key::new("armour", "What is taken off each hit, which still does at least 1.",
            whole(0..=POINTS), |spec, it| spec.armour = Some(it))
            .also_called(&["defence", "defense", "def", "resistance"])
            .shown(Tactics, "armour", |kind| Some(kind.stats().armour.to_string())),
        Key::new("cost", "Its price, for a budget.",
            whole(1..=POINTS), |spec, it| spec.cost = Some(it))
            .also_called(&["price", "gold", "minerals", "points", "supply"])
            .shown(Tactics, "cost", |kind| Some(kind.cost()?.to_string())),
        Key::new("tags", "Words for `bonus` and `prefer`. Its name and its bases' count too.",
            name().list(limits::TAGS, "tags"), |spec, it| spec.tags = Some(it))
            .also_called(&["attributes", "traits", "class", "type"])
            .shown(Tactics, "tags", cells::tags),
        Key::new("bonus", "The power that is added against each tag.",
            whole(0..=POINTS).by_name(limits::TAGS, "tags", "bonus = { armoured = 5 }"),
            |spec, it| spec.bonus = Some(it))
            .also_called(&["bonus_damage", "versus", "vs", "against"])
            .shown(Tactics, "bonus", cells::bonus),
    ]
}

fn layers() -> Form<Layers> {
    choice("layer", &LAYERS).list(limits::FILTERS, "layers").map(Layers::from_iter)
}

fn range() -> Form<RangeInclusive<u8>> {
    let ring =
        whole(0..=RANGE).tuple("a number, or [least, most]").and_then(|[least, most], node, _| {
            let empty = || node.problem("this `range` is empty").help("put the lower number first");
            (least <= most).then_some(least..=most).ok_or_else(empty)
        });
    whole(0..=RANGE).map(|most| 0..=most).or(ring, |value| matches!(value, Value::List(_)))
}

fn attack_area() -> Form<AttackArea> {
    let one_unit = json!(r"^[\s.oO]*[*@][\s.oO]*$");
    text().where_also("pattern", one_unit).and_then(|drawing, node, _| {
        // Every kind that is based on this one has a copy of it, so a vast one is refused.
        if drawing.chars().filter(|c| !c.is_whitespace()).count() > limits::DRAWN_TILES {
            let limit = thousands(limits::DRAWN_TILES);
            let problem = node.problem(format!("this drawing is past the limit of {limit} tiles"));
            return Err(problem.help(format!("the limit of reach is {RANGE}")));
        }
        drawing.parse().map_err(|error| node.problem(error))
    })
}

fn chain() -> Form<Vec<Rank>> {
    let weights = whole(i64::MIN..=i64::MAX).by_name(limits::TAGS, "weights", "{ tank = 3 }");
    let about = "A weight for each kind or tag. The heaviest stay.";
    let key = Field::new("prefer", about, weights, |weights, it| *weights = it);
    let (_, prefer) = Section::new("a filter", "in `attack` or `chase`", vec![key]);
    let prefer =
        prefer.needing("prefer", "this filter", "{ prefer = { tank = 3 } }").map(Rank::Prefer);
    choice("filter", &Rank::NAMED)
        .or(prefer, |value| matches!(value, Value::Table(_)))
        .list(limits::FILTERS, "filters")
}
