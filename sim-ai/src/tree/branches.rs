//! Selectors, sequences and inverters: nodes made of other nodes.

use std::slice;

use super::{Node, Status, Tree};

impl<C: ?Sized + 'static> Tree<C> {
    /// Tries `children` in order until one succeeds or is running, and answers as that one did.
    /// It fails if they all fail, or if there are none.
    pub fn selector(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Series::new(name.into(), "?", Status::Failure, children))
    }

    /// Runs `children` in order until one fails or is running, and answers as that one did.
    /// It succeeds if they all succeed, or if there are none.
    ///
    /// Each tick starts at the first child, so a condition guards the actions after it for as
    /// long as they run, and an action that has succeeded is ticked again.
    pub fn sequence(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Series::new(name.into(), "→", Status::Success, children))
    }

    /// Swaps the success and failure of `child`. Running stays running.
    pub fn inverter(name: impl Into<String>, child: Self) -> Self {
        Self::new(Inverter { name: name.into(), child })
    }
}

/// A selector or a sequence. They differ only in which status moves them on to the next child.
struct Series<C: ?Sized> {
    name: String,
    symbol: &'static str,
    moves_on_after: Status,
    children: Vec<Tree<C>>,
}

impl<C: ?Sized> Series<C> {
    fn new(
        name: String,
        symbol: &'static str,
        moves_on_after: Status,
        children: impl IntoIterator<Item = Tree<C>>,
    ) -> Self {
        Self { name, symbol, moves_on_after, children: children.into_iter().collect() }
    }
}

impl<C: ?Sized> Node<C> for Series<C> {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> &str {
        self.symbol
    }

    fn tick(&mut self, context: &mut C) -> Status {
        let mut children = self.children.iter_mut();
        let answer = children
            .by_ref()
            .map(|child| child.tick(context))
            .find(|&status| status != self.moves_on_after);
        // If one of the rest was running, this interrupts it.
        children.for_each(Tree::reset);
        answer.unwrap_or(self.moves_on_after)
    }

    fn reset(&mut self) {
        self.children.iter_mut().for_each(Tree::reset);
    }

    fn children(&self) -> &[Tree<C>] {
        &self.children
    }
}

struct Inverter<C: ?Sized> {
    name: String,
    child: Tree<C>,
}

impl<C: ?Sized> Node<C> for Inverter<C> {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> &str {
        "!"
    }

    fn tick(&mut self, context: &mut C) -> Status {
        match self.child.tick(context) {
            Status::Success => Status::Failure,
            Status::Failure => Status::Success,
            Status::Running => Status::Running,
        }
    }

    fn reset(&mut self) {
        self.child.reset();
    }

    fn children(&self) -> &[Tree<C>] {
        slice::from_ref(&self.child)
    }
}

// Deriving `Clone` would demand that `C` have it too.

impl<C: ?Sized> Clone for Series<C> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), children: self.children.clone(), ..*self }
    }
}

impl<C: ?Sized> Clone for Inverter<C> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), child: self.child.clone() }
    }
}
