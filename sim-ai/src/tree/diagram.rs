//! A tick, told: the branch that fired, and the whole tree as text.

use std::{fmt, iter};

use super::Status;

/// A node of either kind of tree, with how its last tick went.
pub(super) trait Outline<'a>: Copy {
    fn symbol(self) -> &'a str;
    fn name(self) -> &'a str;
    fn status(self) -> Option<Status>;
    fn children(self) -> impl Iterator<Item = Self>;

    fn has_fired(self) -> bool {
        matches!(self.status(), Some(Status::Success | Status::Running))
    }

    /// The child that had the last word, and its place.
    fn last_ticked_child(self) -> Option<(usize, Self)> {
        self.children().enumerate().filter(|(_, child)| child.status().is_some()).last()
    }
}

/// The names from the root to the leaf that had the last word, unless the tree failed.
pub(super) fn fired<'a>(root: impl Outline<'a>) -> impl Iterator<Item = &'a str> {
    iter::successors(root.has_fired().then_some(root), |node| Some(node.last_ticked_child()?.1))
        .map(Outline::name)
}

pub(super) fn draw<'a>(f: &mut fmt::Formatter<'_>, root: impl Outline<'a>) -> fmt::Result {
    draw_node(f, root, root.has_fired(), "", "")
}

/// `stem` leads up to this node, and `indent` starts the lines of those below it.
fn draw_node<'a>(
    f: &mut fmt::Formatter<'_>,
    node: impl Outline<'a>,
    fired: bool,
    stem: &str,
    indent: &str,
) -> fmt::Result {
    let margin = if fired { '*' } else { ' ' };
    write!(f, "{margin} {stem}{} {}", node.symbol(), node.name())?;
    match node.status() {
        Some(status) => writeln!(f, ": {status}")?,
        None => writeln!(f)?,
    }

    let fired_child = node.last_ticked_child().filter(|_| fired).map(|(index, _)| index);
    let count = node.children().count();
    for (index, child) in node.children().enumerate() {
        let (fork, trunk) =
            if index + 1 == count { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        let fired = fired_child == Some(index);
        draw_node(f, child, fired, &format!("{indent}{fork}"), &format!("{indent}{trunk}"))?;
    }
    Ok(())
}
