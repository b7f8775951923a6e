//! What the veteran learned, beside what each strategy does alone.

use sim_ai::strategy::{Choice, Record};

use crate::campaign::{Lessons, ROUNDS};
use crate::footwork::{Manager, Situation};
use crate::opponents::{BOARD, CAMP, OPPONENTS};

/// What `manager` would pick for its next round against `opponent`.
pub(crate) fn next_choice(manager: &Manager, opponent: &str) -> Option<Choice> {
    let mut manager = manager.clone();
    manager.set_opponent(Some(opponent));
    manager.choose(&Situation { enemies: vec![CAMP], ..Situation::new(BOARD, CAMP) })
}

/// Each strategy's record against `opponent` when it was the only one.
pub(crate) fn fixed_records<'a>(lessons: &'a Lessons, opponent: &'a str) -> Vec<(&'a str, Record)> {
    lessons.fixed.iter().flat_map(|manager| manager.statistics().records(Some(opponent))).collect()
}

pub(crate) fn wins(manager: &Manager) -> u64 {
    manager.statistics().records(None).map(|(_, record)| record.wins).sum()
}

pub(crate) fn table(lessons: &Lessons) -> String {
    let mut lines = vec![
        format!("{ROUNDS} rounds an opponent: won-lost-drawn, and damage taken a frame"),
        String::new(),
        format!("{:24}{:20}fixed", "", "learning"),
    ];
    for opponent in OPPONENTS.map(|opponent| opponent.name) {
        for (place, (name, alone)) in fixed_records(lessons, opponent).into_iter().enumerate() {
            let heading = if place == 0 { opponent } else { "" };
            let learned = lessons.learner.statistics().record(name, Some(opponent));
            lines.push(format!("{heading:15}{name:9}{:20}{}", score(learned), score(alone)));
        }
        let choice = next_choice(&lessons.learner, opponent);
        lines.extend(choice.map(|choice| format!("{:15}It picks {choice}.\n", "")));
    }
    let fixed = lessons.fixed.iter().flat_map(|manager| manager.statistics().records(None));
    let fixed: Vec<_> = fixed.map(|(name, record)| format!("{name} {}", record.wins)).collect();
    lines.push(format!("Rounds won: learning {}, {}\n", wins(&lessons.learner), fixed.join(", ")));
    lines.join("\n")
}

fn score(record: Record) -> String {
    let results = format!("{}-{}-{}", record.wins, record.losses, record.draws);
    format!("{results:9}{:.2}", record.damage_per_frame())
}
