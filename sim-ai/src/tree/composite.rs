//! Selectors, sequences and inverters: nodes made of other nodes.

use super::{Node, Status, Tree, branch::Branch};

impl<C: ?Sized + 'static> Tree<C> {
    /// Tries `children` in order until one succeeds or is running, and answers as that one did.
    /// It fails if they all fail, or if there are none.
    pub fn selector(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::branch(Branch::Selector, name.into(), children)
    }

    /// Runs `children` in order until one fails or is running, and answers as that one did.
    /// It succeeds if they all succeed, or if there are none.
    ///
    /// Each tick starts at the first child, so a condition guards the actions after it for as
    /// long as they run, and an action that has succeeded is ticked again.
    pub fn sequence(name: impl Into<String>, children: impl IntoIterator<Item = Self>) -> Self {
        Self::branch(Branch::Sequence, name.into(), children)
    }

    /// A sequence that carries on from the child that was running, so each is done once.
    /// It starts over after it has succeeded, failed or been interrupted.
    ///
    /// ```
    /// use sim_ai::tree::{Status, Tree};
    ///
    /// struct Ferry { coins: u32, wait: u32 }
    ///
    /// let mut cross = Tree::remembering_sequence("cross", [
    ///     Tree::action("pay", |ferry: &mut Ferry| { ferry.coins -= 1; Status::Success }),
    ///     Tree::action("wait", |ferry: &mut Ferry| {
    ///         ferry.wait -= 1;
    ///         if ferry.wait == 0 { Status::Success } else { Status::Running }
    ///     }),
    /// ]);
    /// let mut ferry = Ferry { coins: 5, wait: 3 };
    /// while cross.tick(&mut ferry) == Status::Running {}
    /// assert_eq!(ferry.coins, 4);
    /// ```
    pub fn remembering_sequence(
        name: impl Into<String>,
        children: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::branch(Branch::RememberingSequence, name.into(), children)
    }

    /// Swaps the success and failure of `child`. Running stays running.
    pub fn inverter(name: impl Into<String>, child: Self) -> Self {
        Self::branch(Branch::Inverter, name.into(), [child])
    }

    fn branch(branch: Branch, name: String, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Composite { name, branch, children: children.into_iter().collect() })
    }
}

struct Composite<C: ?Sized> {
    name: String,
    branch: Branch,
    children: Vec<Tree<C>>,
}

impl<C: ?Sized> Node<C> for Composite<C> {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> &str {
        self.branch.symbol()
    }

    fn tick(&mut self, context: &mut C) -> Status {
        let done = self.branch.done(self.children.iter().map(Tree::status));
        let mut children = self.children[done..].iter_mut();
        let answer = self.branch.settle(children.by_ref().map(|child| child.tick(context)));
        // If one of the rest was running, this interrupts it.
        children.for_each(Tree::reset);
        answer
    }

    fn reset(&mut self) {
        self.children.iter_mut().for_each(Tree::reset);
    }

    fn children(&self) -> &[Tree<C>] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Tree<C>] {
        &mut self.children
    }
}

// Deriving `Clone` would demand that `C` have it too.
impl<C: ?Sized> Clone for Composite<C> {
    fn clone(&self) -> Self {
        Self { name: self.name.clone(), branch: self.branch, children: self.children.clone() }
    }
}
