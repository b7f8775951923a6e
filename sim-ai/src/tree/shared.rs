//! A tree as plain data, which many agents can share.

use std::fmt;

use super::branch::Branch;
use super::diagram::{self, Outline};
use super::{Progress, Status};

/// A behaviour tree that holds neither a context nor any progress.
///
/// Its leaves are values of your own type `L`, and each tick takes a closure that carries one out.
/// So the closure can borrow whatever it likes for that one call, as an ECS system does, and one
/// tree serves every agent of a kind, each with a [`Progress`] of its own. The branches are those
/// of a [`Tree`](super::Tree).
///
/// ```
/// use sim_ai::tree::{Progress, SharedTree, Status};
///
/// struct Turn<'a> { hp: u32, log: &'a mut Vec<&'static str> }
/// // An enum does as well, and can be read from a file.
/// type Leaf = fn(&mut Turn<'_>) -> Status;
///
/// let goblins = SharedTree::<Leaf>::selector("goblin", [
///     SharedTree::<Leaf>::condition("healthy", |turn| (turn.hp > 5).into()),
///     SharedTree::<Leaf>::action("whimper", |turn| { turn.log.push("ow"); Status::Running }),
/// ]);
///
/// let (mut progress, mut log) = (Progress::default(), Vec::new());
/// goblins.tick(&mut progress, |leaf| leaf(&mut Turn { hp: 2, log: &mut log }));
/// assert_eq!(log, ["ow"]);
/// assert!(goblins.fired(&progress).eq(["goblin", "whimper"]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedTree<L> {
    name: String,
    kind: Kind<L>,
    /// This node and all below it, which is the length of its part of a [`Progress`].
    nodes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind<L> {
    Condition(L),
    Action(L),
    Branch(Branch, Vec<SharedTree<L>>),
}

impl<L> SharedTree<L> {
    /// A leaf that a diagram marks `if`.
    pub fn condition(name: impl Into<String>, leaf: L) -> Self {
        Self { name: name.into(), kind: Kind::Condition(leaf), nodes: 1 }
    }

    /// A leaf that a diagram marks `do`.
    pub fn action(name: impl Into<String>, leaf: L) -> Self {
        Self { name: name.into(), kind: Kind::Action(leaf), nodes: 1 }
    }

    /// See [`Tree::selector`](super::Tree::selector).
    pub fn selector(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::branch(Branch::Selector, name.into(), children)
    }

    /// See [`Tree::sequence`](super::Tree::sequence).
    pub fn sequence(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::branch(Branch::Sequence, name.into(), children)
    }

    /// See [`Tree::remembering_sequence`](super::Tree::remembering_sequence).
    pub fn remembering_sequence(
        name: impl Into<String>,
        children: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::branch(Branch::RememberingSequence, name.into(), children)
    }

    /// See [`Tree::inverter`](super::Tree::inverter).
    pub fn inverter(name: impl Into<String>, child: Self) -> Self {
        Self::branch(Branch::Inverter, name.into(), [child])
    }

    fn branch(branch: Branch, name: String, children: impl IntoIterator<Item = Self>) -> Self {
        let children: Vec<Self> = children.into_iter().collect();
        let nodes = 1 + children.iter().map(|child| child.nodes).sum::<usize>();
        Self { name, kind: Kind::Branch(branch, children), nodes }
    }

    /// What a diagram calls its root.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The root's children. A leaf has none.
    pub fn children(&self) -> &[Self] {
        match &self.kind {
            Kind::Branch(_, children) => children,
            Kind::Condition(_) | Kind::Action(_) => &[],
        }
    }

    /// Decides and acts once for the agent that owns `progress`. Only its first tick allocates.
    /// Progress from a tree of another size is dropped, and the agent starts afresh.
    pub fn tick(&self, progress: &mut Progress, mut run: impl FnMut(&L) -> Status) -> Status {
        if progress.statuses.len() != self.nodes {
            *progress = Progress::default();
            progress.statuses.resize(self.nodes, None);
        }
        self.tick_part(&mut progress.statuses, &mut run)
    }

    /// A first tick of which no record is kept, for an agent that has nothing to remember.
    #[inline]
    pub fn decide(&self, mut run: impl FnMut(&L) -> Status) -> Status {
        self.decide_part(&mut run)
    }

    #[inline]
    fn decide_part(&self, run: &mut impl FnMut(&L) -> Status) -> Status {
        match &self.kind {
            Kind::Condition(leaf) | Kind::Action(leaf) => run(leaf),
            Kind::Branch(branch, children) => {
                branch.settle(children.iter().map(|child| child.decide_part(run)))
            }
        }
    }

    fn tick_part(
        &self,
        statuses: &mut [Option<Status>],
        run: &mut impl FnMut(&L) -> Status,
    ) -> Status {
        let answer = match &self.kind {
            Kind::Condition(leaf) | Kind::Action(leaf) => run(leaf),
            Kind::Branch(branch, children) => {
                let done =
                    branch.done(Ticked { tree: self, statuses }.children().map(Outline::status));
                let mut line = 1 + children[..done].iter().map(|child| child.nodes).sum::<usize>();
                let answer = branch.settle(children[done..].iter().map(|child| {
                    line += child.nodes;
                    child.tick_part(&mut statuses[line - child.nodes..line], run)
                }));
                // If one of the rest was running, this interrupts it.
                statuses[line..].fill(None);
                answer
            }
        };
        statuses[0] = Some(answer);
        answer
    }

    /// The names along the branch that fired in the agent's last tick. See [`Tree::fired`].
    ///
    /// [`Tree::fired`]: super::Tree::fired
    pub fn fired<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = &'a str> {
        diagram::fired(self.ticked(progress))
    }

    /// How the agent's last tick went at each of the root's [children](Self::children), with `None`
    /// for those that it did not try.
    pub fn tried<'a>(
        &'a self,
        progress: &'a Progress,
    ) -> impl Iterator<Item = (&'a str, Option<Status>)> {
        self.ticked(progress).children().map(|child| (child.name(), child.status()))
    }

    /// The agent's last tick, drawn as a [`Tree`](super::Tree) prints.
    pub fn diagram<'a>(&'a self, progress: &'a Progress) -> impl fmt::Display {
        self.ticked(progress)
    }

    fn ticked<'a>(&'a self, progress: &'a Progress) -> Ticked<'a, L> {
        let fits = progress.statuses.len() == self.nodes;
        Ticked { tree: self, statuses: if fits { &progress.statuses } else { &[] } }
    }
}

/// A part of a tree, and an agent's statuses from that part on.
struct Ticked<'a, L> {
    tree: &'a SharedTree<L>,
    statuses: &'a [Option<Status>],
}

impl<'a, L> Outline<'a> for Ticked<'a, L> {
    fn symbol(self) -> &'a str {
        match self.tree.kind {
            Kind::Condition(_) => "if",
            Kind::Action(_) => "do",
            Kind::Branch(branch, _) => branch.symbol(),
        }
    }

    fn name(self) -> &'a str {
        &self.tree.name
    }

    fn status(self) -> Option<Status> {
        *self.statuses.first()?
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.tree.children().iter().scan(1, move |line, tree| {
            let statuses = self.statuses.get(*line..).unwrap_or_default();
            *line += tree.nodes;
            Some(Self { tree, statuses })
        })
    }
}

impl<L> fmt::Display for Ticked<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        diagram::draw(f, *self)
    }
}

// Deriving these two would demand that `L` have the trait too.

impl<L> Clone for Ticked<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for Ticked<'_, L> {}
