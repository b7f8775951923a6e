//! What leaves and branches have in common.

use derive_more::Display;
use dyn_clone::DynClone;

use super::Tree;

/// How a node's tick went.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// It is done, or its condition holds.
    #[display("success")]
    Success,
    /// It cannot be done, or its condition does not hold.
    #[display("failure")]
    Failure,
    /// It is under way, and wants another tick.
    #[display("running")]
    Running,
}

/// `true` is success and `false` is failure.
impl From<bool> for Status {
    fn from(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Failure }
    }
}

/// One behaviour, over the caller's context `C`.
///
/// Implement it for a node that remembers something between ticks, or for a new kind of branch.
///
/// ```
/// use sim_ai::tree::{Node, Status, Tree};
///
/// #[derive(Clone)]
/// struct Aim { ticks: u32 }
///
/// impl<C> Node<C> for Aim {
///     fn name(&self) -> &str { "aim" }
///     fn tick(&mut self, _: &mut C) -> Status {
///         self.ticks = (self.ticks + 1) % 2;
///         if self.ticks == 0 { Status::Success } else { Status::Running }
///     }
///     fn reset(&mut self) { self.ticks = 0 }
/// }
///
/// let mut archer = Tree::sequence("shoot", [
///     Tree::condition("sees the deer", |visible: &bool| *visible),
///     Tree::new(Aim { ticks: 0 }),
/// ]);
/// // The deer hides on the second tick, so the aim starts over.
/// assert_eq!(
///     [true, false, true, true].map(|mut visible| archer.tick(&mut visible)),
///     [Status::Running, Status::Failure, Status::Running, Status::Success],
/// );
/// ```
pub trait Node<C: ?Sized>: DynClone + Send + Sync {
    /// What a diagram calls this node.
    fn name(&self) -> &str;

    /// What a diagram puts before the name, to show the kind of node.
    fn symbol(&self) -> &str {
        "do"
    }

    /// Does one tick's work. A branch [resets](Tree::reset) the children that it does not tick.
    fn tick(&mut self, context: &mut C) -> Status;

    /// Forgets any progress, because a tick passed this node by. A branch resets its children.
    fn reset(&mut self) {}

    /// The children, in the order they are ticked. A leaf has none.
    fn children(&self) -> &[Tree<C>] {
        &[]
    }

    /// The same children, so that [`Tree::restore`] can reach them.
    fn children_mut(&mut self) -> &mut [Tree<C>] {
        &mut []
    }

    /// What it keeps between ticks, as numbers, for the tree's [`Progress`](super::Progress).
    fn memory(&self) -> Vec<i64> {
        Vec::new()
    }

    /// Takes back what [`memory`](Self::memory) gave, if that was anything. It has just been reset.
    fn remember(&mut self, _memory: &[i64]) {}
}

dyn_clone::clone_trait_object!(<C> Node<C> where C: ?Sized);
