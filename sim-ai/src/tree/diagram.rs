//! A tree as text.

use std::{fmt, ptr};

use super::Tree;

/// One line a node: `?` is a selector, `→` a sequence, `!` an inverter, `if` a condition and `do`
/// an action. The nodes that the last tick reached show their status, and a `*` in the margin
/// marks the branch that [fired](Tree::fired).
impl<C: ?Sized> fmt::Display for Tree<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, self.has_fired(), "", "")
    }
}

impl<C: ?Sized> Tree<C> {
    /// `stem` leads up to this node, and `indent` starts the lines of those below it.
    fn draw(
        &self,
        f: &mut fmt::Formatter<'_>,
        fired: bool,
        stem: &str,
        indent: &str,
    ) -> fmt::Result {
        let margin = if fired { '*' } else { ' ' };
        write!(f, "{margin} {stem}{} {}", self.root.symbol(), self.root.name())?;
        match self.status() {
            Some(status) => writeln!(f, ": {status}")?,
            None => writeln!(f)?,
        }

        let fired_child = self.last_ticked_child().filter(|_| fired);
        let children = self.root.children();
        for (index, child) in children.iter().enumerate() {
            let is_last = index + 1 == children.len();
            let (fork, trunk) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            let fired = fired_child.is_some_and(|fired_child| ptr::eq(fired_child, child));
            child.draw(f, fired, &format!("{indent}{fork}"), &format!("{indent}{trunk}"))?;
        }
        Ok(())
    }
}
