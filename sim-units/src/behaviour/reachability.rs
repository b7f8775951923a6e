//! Finds a rule that could never decide anything, which is surely not what its author meant.

use super::{Action, Condition, Rule};

/// A rule that is only a name, under all the conditions of the lists around it.
struct Plain<'a> {
    path: Vec<usize>,
    rule: &'a Rule,
    conditions: Vec<Condition>,
}

/// The place of the first such rule, and why.
pub(crate) fn first_unreachable(rules: &[Rule]) -> Option<(Vec<usize>, String)> {
    let mut all = Vec::new();
    flatten(rules, &[], &[], &mut all);
    all.iter().enumerate().find_map(|(place, plain)| {
        let why = plain.why_impossible().or_else(|| plain.why_forestalled(&all[..place]))?;
        Some((plain.path.clone(), why))
    })
}

fn flatten<'a>(rules: &'a [Rule], inside: &[usize], given: &[Condition], all: &mut Vec<Plain<'a>>) {
    for (place, rule) in rules.iter().enumerate() {
        let path = [inside, &[place]].concat();
        let conditions: Vec<_> = given.iter().copied().chain(rule.conditions()).collect();
        match &rule.action {
            Action::FirstOf(rules) if !rules.is_empty() => flatten(rules, &path, &conditions, all),
            _ => all.push(Plain { path, rule, conditions }),
        }
    }
}

impl Plain<'_> {
    fn why_impossible(&self) -> Option<String> {
        let has = |condition| self.conditions.contains(&condition);
        let why = match self.rule.action {
            Action::FirstOf(_) => "its list is empty",
            _ if has(Condition::HpBelow(0)) => "no living unit has HP below 0%",
            _ if !self.cases().any(|case| self.can_meet(case)) => {
                "its conditions contradict each other"
            }
            _ => return None,
        };
        Some(why.to_owned())
    }

    /// Whether some earlier rule applies in every case in which this one could.
    fn why_forestalled(&self, earlier: &[Self]) -> Option<String> {
        let mut blamed = None;
        for case in self.cases().filter(|&case| self.can_meet(case)) {
            blamed = Some(earlier.iter().find(|it| it.can_meet(case) && it.forestalls(self))?);
        }
        Some(format!("`{}` above it always applies first", blamed?.rule))
    }

    /// Each way that the two conditions of yes or no can stand.
    fn cases(&self) -> impl Iterator<Item = [Condition; 2]> + use<> {
        let cases = [(false, false), (false, true), (true, false), (true, true)].into_iter();
        cases.map(|(reloading, outnumbered)| {
            [Condition::Reloading(reloading), Condition::Outnumbered(outnumbered)]
        })
    }

    fn can_meet(&self, case: [Condition; 2]) -> bool {
        let is_yes_or_no =
            |it: &&Condition| matches!(it, Condition::Reloading(_) | Condition::Outnumbered(_));
        self.conditions.iter().filter(is_yes_or_no).all(|condition| case.contains(condition))
    }

    /// Whether it applies whenever `later` does, the conditions of yes or no aside.
    fn forestalls(&self, later: &Self) -> bool {
        let is_implied = |condition: &Condition| {
            later.conditions.iter().any(|stricter| match (*condition, *stricter) {
                (Condition::HpBelow(a), Condition::HpBelow(b))
                | (Condition::EnemyWithin(a), Condition::EnemyWithin(b)) => b <= a,
                _ => false,
            }) || matches!(condition, Condition::Reloading(_) | Condition::Outnumbered(_))
        };
        let acts = match &self.rule.action {
            Action::GoHome | Action::Patrol | Action::Wait => true,
            Action::Chase => later.needs_an_enemy(),
            action => *action == later.rule.action,
        };
        acts && self.conditions.iter().all(is_implied)
    }

    fn needs_an_enemy(&self) -> bool {
        let asks_for_one =
            |it: &Condition| matches!(it, Condition::EnemyWithin(_) | Condition::Outnumbered(true));
        matches!(self.rule.action, Action::Attack | Action::Chase | Action::Retreat)
            || self.conditions.iter().any(asks_for_one)
    }
}
