//! The keys of a rule in a kind's `behaviour`.

use serde_json::{Value as Json, json};
use sim_units::{Action, Rule};

use super::form::Form;
use super::scalars::{choice, flag, whole};
use super::section::{Field, Section};
use crate::scenario::input::{Node, Problem, Value};
use crate::scenario::limits;

/// A rule before its `do` is known.
struct RuleSpec(Rule);

impl Default for RuleSpec {
    fn default() -> Self {
        Self(Action::Wait.into())
    }
}

/// A whole behaviour. Its size is checked before any of it is read.
pub(super) fn behaviour() -> Form<Vec<Rule>> {
    let Form { schema, scale, read } = rules();
    Form::new(schema, scale, move |node, key| {
        count_rules(node, 1, &mut 0)?;
        read(node, key)
    })
}

/// What the schema's references to a rule lead to.
pub(super) fn definitions() -> Json {
    json!({ "rule": rule().schema })
}

/// Rules hold rules, so this form makes that of a rule only when it meets one.
fn rules() -> Form<Vec<Rule>> {
    let reference = json!({ "$ref": "#/$defs/rule" });
    Form::new(reference, action().scale, |node, key| (rule().read)(node, key))
        .list(limits::RULES, "rules")
        .not_empty("give it a rule; \"wait\" does nothing")
}

fn rule() -> Form<Rule> {
    let table = section().1;
    action().map(Rule::from).or(table, |value| matches!(value, Value::Table(_)))
}

fn action() -> Form<Action> {
    choice("action", &Action::NAMED)
}

#[rustfmt::skip]
pub(super) fn section() -> (Section, Form<Rule>) {
    type Key = Field<RuleSpec>;
    let deed = action().or(rules().map(Action::FirstOf), |value| !matches!(value, Value::Text(_)));
    let (section, form) = Section::new("a rule", "in a rule of a kind's `behaviour`", vec![
        Key::new("do", "The action, or a list of rules.",
            deed, |rule, it| rule.0.action = it)
            .also_called(&["action", "then"]),
        Key::new("hp_below", "It has less than this per cent of its full HP.",
            whole(1..=100), |rule, it| rule.0.hp_below = Some(it))
            .also_called(&["hp", "health_below", "low_hp"]),
        Key::new("reloading", "It cannot attack yet, or with false, it can.",
            flag(), |rule, it| rule.0.reloading = Some(it))
            .also_called(&["cooldown", "on_cooldown"]),
        Key::new("enemy_within", "An enemy in sight is this near, measured like `range`.",
            whole(0..=limits::DISTANCE), |rule, it| rule.0.enemy_within = Some(it))
            .also_called(&["within", "range", "distance", "enemy_near"]),
        Key::new("outnumbered", "It sees more enemies than allies, itself included.",
            flag(), |rule, it| rule.0.outnumbered = Some(it)),
    ]);
    (section, form.needing("do", "this rule", "do = \"retreat\"").map(|RuleSpec(rule)| rule))
}

fn count_rules(list: &Node, depth: usize, count: &mut usize) -> Result<(), Problem> {
    for rule in list.items() {
        *count += 1;
        if *count > limits::RULES {
            let limit = limits::RULES;
            return Err(
                rule.problem(format!("this is past the limit of {limit} rules in a behaviour"))
            );
        }
        if depth > limits::RULE_DEPTH {
            let limit = limits::RULE_DEPTH;
            return Err(rule.problem(format!(
                "this is past the limit of {limit} lists of rules within one another"
            )));
        }
        if let Some(inner) = rule.get("do").filter(|inner| inner.text().is_none()) {
            count_rules(inner, depth + 1, count)?;
        }
    }
    Ok(())
}
