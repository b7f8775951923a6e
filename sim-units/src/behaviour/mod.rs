//! Behaviour as data: a list of rules, of which the first that applies decides.
//!
//! This is the Interpreter pattern. A [`Rule`] is a sentence of a small language, `Behaviour` turns
//! the list into one of sim-ai's trees, and `interpret.rs` says what each word means.

mod interpret;
mod reachability;
mod rule;

use sim_ai::tree::SharedTree;

pub(crate) use reachability::first_unreachable;
use rule::Condition;
pub use rule::{Action, Movement, Rule};

/// A kind's rules, and the tree that all its units share.
#[derive(Clone, Debug)]
pub(crate) struct Behaviour {
    rules: Vec<Rule>,
    tree: SharedTree<Leaf>,
    chases: bool,
    walks: bool,
}

/// One word of a rule, with what a reader needs to know about that rule.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Leaf {
    word: Word,
    path: Vec<usize>,
    rule: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Word {
    If(Condition),
    Do(Action),
}

impl Behaviour {
    pub(crate) fn new(rules: Vec<Rule>) -> Self {
        Self {
            tree: first_of(&rules, &[]),
            chases: any_action(&rules, |action| *action == Action::Chase),
            walks: any_action(&rules, |action| !matches!(action, Action::Attack | Action::Wait)),
            rules,
        }
    }

    pub(crate) fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub(crate) const fn chases(&self) -> bool {
        self.chases
    }

    pub(crate) const fn walks(&self) -> bool {
        self.walks
    }
}

/// A list is a selector, and a rule is the sequence of its conditions and then its action.
fn first_of(rules: &[Rule], inside: &[usize]) -> SharedTree<Leaf> {
    let branches = rules.iter().enumerate().map(|(place, rule)| {
        let (path, name) = ([inside, &[place]].concat(), rule.to_string());
        let leaf = |word| Leaf { word, path: path.clone(), rule: name.clone() };
        let action = match &rule.action {
            Action::FirstOf(rules) => first_of(rules, &path),
            action => SharedTree::action(action.to_string(), leaf(Word::Do(action.clone()))),
        };
        let test = |it: Condition| SharedTree::condition(it.to_string(), leaf(Word::If(it)));
        let tests: Vec<_> = rule.conditions().map(test).collect();
        if tests.is_empty() {
            action
        } else {
            SharedTree::sequence(&name, tests.into_iter().chain([action]))
        }
    });
    SharedTree::selector("the first that applies", branches)
}

fn any_action(rules: &[Rule], test: fn(&Action) -> bool) -> bool {
    rules.iter().any(|rule| match &rule.action {
        Action::FirstOf(rules) => any_action(rules, test),
        action => test(action),
    })
}
