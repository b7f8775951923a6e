//! Conditions and actions: closures as nodes.

use super::{Node, Status, Tree};

impl<C: ?Sized> Tree<C> {
    /// A leaf that succeeds when `test` holds, and otherwise fails. It cannot change the context.
    pub fn condition(
        name: impl Into<String>,
        test: impl Fn(&C) -> bool + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::new(Condition { name: name.into(), test })
    }

    /// A leaf that does something. Keep its progress in the context, or write a [`Node`].
    pub fn action(
        name: impl Into<String>,
        act: impl Fn(&mut C) -> Status + Clone + Send + Sync + 'static,
    ) -> Self {
        Self::new(Action { name: name.into(), act })
    }
}

#[derive(Clone)]
struct Condition<F> {
    name: String,
    test: F,
}

impl<C: ?Sized, F: Fn(&C) -> bool + Clone + Send + Sync> Node<C> for Condition<F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> &str {
        "if"
    }

    fn tick(&mut self, context: &mut C) -> Status {
        (self.test)(context).into()
    }
}

#[derive(Clone)]
struct Action<F> {
    name: String,
    act: F,
}

impl<C: ?Sized, F: Fn(&mut C) -> Status + Clone + Send + Sync> Node<C> for Action<F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn tick(&mut self, context: &mut C) -> Status {
        (self.act)(context)
    }
}
