//! The saved form of a dispatcher. Its tables are left out, and built again on loading.

use std::hash::Hash;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::Rules;
use super::{Dispatcher, Event, Subscription};
use crate::IntVector2D;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved dispatcher")]
struct Saved<Id, Topic> {
    rules: Rules,
    /// In the order in which they subscribed.
    casters: Vec<(Id, IntVector2D, Vec<Subscription<Topic>>)>,
    waiting: Vec<Event<Id, Topic>>,
}

impl<Id, Topic> Serialize for Dispatcher<Id, Topic>
where
    Id: Copy + Eq + Hash + Serialize,
    Topic: Copy + Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let places = self.casters.iter().enumerate();
        let mut casters: Vec<_> =
            places.filter(|(place, it)| self.index_of.get(&it.id) == Some(place)).collect();
        casters.sort_by_key(|(_, caster)| caster.seniority);
        let casters =
            casters.iter().map(|(_, it)| (it.id, it.position, it.subscriptions.clone())).collect();
        Saved { rules: self.rules, casters, waiting: self.waiting.clone().into() }
            .serialize(serializer)
    }
}

impl<'de, Id, Topic> Deserialize<'de> for Dispatcher<Id, Topic>
where
    Id: Copy + Eq + Hash + Deserialize<'de>,
    Topic: Copy + Eq + Hash + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { rules, casters, waiting } = Saved::deserialize(deserializer)?;
        let mut dispatcher = Self::new(rules.policy);
        (dispatcher.rules, dispatcher.waiting) = (rules, waiting.into());
        for (id, position, subscriptions) in casters {
            subscriptions.into_iter().for_each(|to| dispatcher.subscribe(id, position, to));
        }
        Ok(dispatcher)
    }
}
