//! Behaviour trees: decide what to do by trying behaviours in order of priority.
//!
//! Every tick starts again at the root, so a higher priority interrupts a running branch as soon
//! as it applies. A tick allocates nothing, unless your own nodes do.
//!
//! ```
//! use sim_ai::tree::{Status, Tree};
//!
//! struct Guard { sees_thief: bool, paces: u32 }
//!
//! let mut tree = Tree::selector("guard", [
//!     Tree::sequence("alarm", [
//!         Tree::condition("sees a thief", |guard: &Guard| guard.sees_thief),
//!         Tree::action("shout", |_| Status::Success),
//!     ]),
//!     Tree::action("patrol", |guard: &mut Guard| {
//!         guard.paces += 1;
//!         Status::Running
//!     }),
//! ]);
//!
//! let mut guard = Guard { sees_thief: false, paces: 0 };
//! assert_eq!(tree.tick(&mut guard), Status::Running);
//! assert_eq!(tree.to_string(), "\
//! * ? guard: running
//!   ├─ → alarm: failure
//!   │  ├─ if sees a thief: failure
//!   │  └─ do shout
//! * └─ do patrol: running
//! ");
//!
//! guard.sees_thief = true;
//! tree.tick(&mut guard);
//! assert!(tree.fired().eq(["guard", "alarm", "shout"]));
//! assert_eq!(guard.paces, 1);
//! ```
//!
//! This is the Composite pattern. A leaf and a branch are both a [`Node`], so a branch holds its
//! children without knowing which they are, and a node of your own fits anywhere.
//!
//! A [`SharedTree`] has the same branches, with plain values for leaves. Use it when the context
//! borrows for one tick, or when many agents behave alike.

mod behaviour_tree;
mod branch;
mod composite;
mod diagram;
mod leaves;
mod node;
mod progress;
mod shared;
#[cfg(test)]
mod tests;

pub use behaviour_tree::Tree;
pub use node::{Node, Status};
pub use progress::{Progress, RestoreError};
pub use shared::SharedTree;
