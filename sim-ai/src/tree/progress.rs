//! How far a tree has got, as a plain value.

use derive_more::{Display, Error};

use super::{Status, Tree};

/// All that a tree keeps from one tick to the next. It can be compared, hashed and saved.
/// The default is that of a tree that has not been ticked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Progress {
    /// How the last tick went at each node, in the order of the diagram's lines.
    pub(super) statuses: Vec<Option<Status>>,
    /// The [memory](super::Node::memory) of each node that has any, with its line.
    memories: Vec<(usize, Vec<i64>)>,
}

/// Why [`Tree::restore`] refused some [`Progress`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
pub enum RestoreError {
    /// It is another tree's.
    #[display("the progress is of a tree of {saved} nodes, but this one has {nodes}")]
    OtherTree {
        /// The nodes of the tree that it came from.
        saved: usize,
        /// The nodes of this one.
        nodes: usize,
    },
    /// One of your own nodes did not take back what it had given.
    #[display("node {line} of the tree lacks `Node::remember` or `Node::children_mut`")]
    Forgetful {
        /// Its line in the diagram, from 1.
        line: usize,
    },
}

impl<C: ?Sized> Tree<C> {
    /// How far the tree has got.
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        self.write_progress(&mut progress);
        progress
    }

    /// Carries on from `progress`, which came from a tree built the same way.
    ///
    /// # Errors
    ///
    /// The progress does not fit. The tree is then as it was.
    pub fn restore(&mut self, progress: &Progress) -> Result<(), RestoreError> {
        let (saved, nodes) = (progress.statuses.len(), self.progress().statuses.len());
        if saved == 0 {
            self.reset();
            return Ok(());
        }
        if saved != nodes {
            return Err(RestoreError::OtherTree { saved, nodes });
        }
        let mut restored = self.clone();
        restored.read_progress(progress, &mut 0)?;
        *self = restored;
        Ok(())
    }

    fn write_progress(&self, progress: &mut Progress) {
        let memory = self.root.memory();
        if !memory.is_empty() {
            progress.memories.push((progress.statuses.len(), memory));
        }
        progress.statuses.push(self.status);
        self.root.children().iter().for_each(|child| child.write_progress(progress));
    }

    fn read_progress(&mut self, progress: &Progress, line: &mut usize) -> Result<(), RestoreError> {
        let saved = progress.memories.iter().find(|(owner, _)| owner == line);
        let memory = saved.map_or(&[][..], |(_, memory)| memory);
        self.root.reset();
        if !memory.is_empty() {
            self.root.remember(memory);
        }
        self.status = progress.statuses.get(*line).copied().flatten();
        *line += 1;

        let children = self.root.children().len();
        if self.root.memory() != memory || self.root.children_mut().len() != children {
            return Err(RestoreError::Forgetful { line: *line });
        }
        self.root
            .children_mut()
            .iter_mut()
            .try_for_each(|child| child.read_progress(progress, line))
    }
}
