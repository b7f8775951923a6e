//! A node, and how its last tick went.

use std::fmt;

use super::diagram::{self, Outline};
use super::{Node, Status};

/// A behaviour tree, or any part of one, over the caller's context `C`.
///
/// It remembers its last tick, so give each agent a clone of its own. It prints as a diagram.
/// For a context that borrows for one tick, use a [`SharedTree`](super::SharedTree).
pub struct Tree<C: ?Sized> {
    pub(super) root: Box<dyn Node<C>>,
    pub(super) status: Option<Status>,
}

impl<C: ?Sized> Tree<C> {
    /// A tree with your own node at its root.
    pub fn new(root: impl Node<C> + 'static) -> Self {
        Self { root: Box::new(root), status: None }
    }

    /// Decides and acts once, starting from the root.
    pub fn tick(&mut self, context: &mut C) -> Status {
        let status = self.root.tick(context);
        self.status = Some(status);
        status
    }

    /// Forgets the last tick, and any progress that its nodes had made.
    pub fn reset(&mut self) {
        // A part that was not ticked has nothing to forget, however large it is.
        if self.status.take().is_some() {
            self.root.reset();
        }
    }

    /// How the last tick went, or `None` if it did not reach this part of the tree.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// The names along the branch that fired in the last tick, from the root to the leaf that had
    /// the last word. Nothing fired if the tree failed.
    pub fn fired(&self) -> impl Iterator<Item = &str> {
        diagram::fired(self)
    }
}

impl<'a, C: ?Sized> Outline<'a> for &'a Tree<C> {
    fn symbol(self) -> &'a str {
        self.root.symbol()
    }

    fn name(self) -> &'a str {
        self.root.name()
    }

    fn status(self) -> Option<Status> {
        self.status
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.root.children().iter()
    }
}

/// One line a node: `?` is a selector, `→` a sequence, `⇒` one that remembers, `!` an inverter,
/// `if` a condition and `do` an action. The nodes that the last tick reached show their status, as
/// do those that a `⇒` has done. A `*` in the margin marks the branch that [fired](Tree::fired).
impl<C: ?Sized> fmt::Display for Tree<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        diagram::draw(f, self)
    }
}

// Deriving these two would demand that `C` have the trait too.

impl<C: ?Sized> Clone for Tree<C> {
    fn clone(&self) -> Self {
        Self { root: self.root.clone(), status: self.status }
    }
}

impl<C: ?Sized> fmt::Debug for Tree<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
