//! A kind's values in words, for `sim kinds`.

use std::sync::Arc;

use sim_core::AttackArea;
use sim_units::{Kind, plain_name};

/// Whether it attacks or casts.
pub(super) fn acts(kind: &Kind) -> bool {
    kind.stats().weapon.is_some() || kind.spell().is_some()
}

pub(super) fn power(kind: &Arc<Kind>) -> Option<String> {
    let of_spell = || Some(kind.potency()?.power.to_string());
    kind.stats().weapon.map(|weapon| weapon.power.to_string()).or_else(of_spell)
}

/// As it would be written, or "drawn" for an area that no `range` gives.
pub(super) fn range(kind: &Arc<Kind>) -> Option<String> {
    let area = &kind.stats().attack_area;
    let distances = || area.offsets().map(|it| it.rounded_distance([0, 0].into()) as u8);
    let (least, most) = (distances().min()?, distances().max()?);
    acts(kind).then(|| match least {
        _ if !area.offsets().eq(AttackArea::ring(least, most).offsets()) => "drawn".to_owned(),
        0 => most.to_string(),
        _ => format!("[{least}, {most}]"),
    })
}

/// Its own name is one too, but is in the first column already.
pub(super) fn tags(kind: &Arc<Kind>) -> Option<String> {
    let own = plain_name(kind.name());
    joined(kind.stats().tags.iter().filter(|tag| plain_name(tag) != own).cloned())
}

pub(super) fn bonus(kind: &Arc<Kind>) -> Option<String> {
    joined(kind.stats().bonus.iter().map(|(tag, power)| format!("{tag} +{power}")))
}

pub(super) fn name_of<T: PartialEq>(value: T, named: &[(&str, T)]) -> Option<String> {
    named.iter().find(|it| it.1 == value).map(|it| it.0.to_owned())
}

fn joined(words: impl Iterator<Item = String>) -> Option<String> {
    words.reduce(|all, next| all + ", " + &next)
}
