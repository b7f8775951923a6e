//! A hit's whole sum, in the order in which it is worked out.

use sim_core::{Hit, Impact, Power, Splash, Stats, UnitId};
use sim_units::plain_name;

use super::Narrator;
use crate::words::{listed, printable};

const MOST_TAGS: usize = 4;

impl Narrator<'_> {
    /// How the weapon's power became the HP that were `counted` against the victim.
    pub(super) fn arithmetic(&self, hit: &Hit, impact: Impact, counted: u32) -> String {
        let mut text = self.arriving(hit);
        if let Impact::Changed { why, .. } = impact {
            text += &format!(", {why}");
        }
        if counted < impact.damage(hit) && hit.weapon.power != Power::Lethal {
            text += &format!(", but it had only {counted} HP");
        }
        text
    }

    /// The sum up to the damage that reached the victim.
    pub(super) fn arriving(&self, hit: &Hit) -> String {
        let Power::Points(power) = hit.weapon.power else { return "lethal".to_owned() };
        let mut text = match self.stats(hit.attacker).weapon.map(|weapon| weapon.power) {
            Some(Power::Points(usual)) if usual < power => {
                format!("power {power} [raised from {usual}]")
            }
            _ => format!("power {power}"),
        };
        if hit.bonus > 0 {
            let sum = power.saturating_add(hit.bonus);
            text += &format!(" + {} against {} = {sum}", hit.bonus, self.tags_that_count(hit));
        }
        if let (Splash::Radius(radius), distance @ 1..) = (hit.weapon.splash, hit.distance) {
            let (rings, comma) = (u32::from(radius) + 1, if hit.bonus > 0 { "," } else { "" });
            let share = format!("{}/{rings} = {}", rings - distance, hit.after_splash());
            text = format!("splash at distance {distance}: {text}{comma} x {share}");
        }
        if hit.cover > 0 {
            text += &format!(", less {}% cover = {}", hit.cover, hit.after_cover());
        }
        let left = hit.after_cover().saturating_sub(hit.armour);
        if hit.armour > 0 {
            text += &format!(", less {} armour = {left}", hit.armour);
        }
        if left == 0 {
            text += ", but never below 1";
        }
        text
    }

    fn tags_that_count(&self, hit: &Hit) -> String {
        let tags: Vec<_> = self.stats(hit.victim).tags.iter().map(|tag| plain_name(tag)).collect();
        let bonuses = self.stats(hit.attacker).bonus.iter();
        let counting = bonuses.filter(|(tag, bonus)| *bonus > 0 && tags.contains(&plain_name(tag)));
        listed(counting.map(|(tag, _)| printable(tag)), MOST_TAGS)
    }

    pub(super) fn stats(&self, id: UnitId) -> &Stats {
        self.kind(id).stats()
    }
}
