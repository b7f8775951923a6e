//! Which kinds of a file take a key from which.

use std::collections::BTreeSet;

use sim_units::plain_name;

use crate::scenario::input::Node;

/// The value of `key` in the table of `kind`, or else in that of its nearest base that has one.
pub(super) fn inherited<'a>(tree: &'a Node, kind: &str, key: &str) -> Option<&'a Node> {
    let kinds = tree.get("kinds")?;
    let base_of = |&table: &&'a Node| {
        kinds.get(table.get("base")?.text()?).filter(|&base| !std::ptr::eq(base, table))
    };
    let bases = std::iter::successors(kinds.get(kind), base_of);
    // The bases may form a cycle, which the reader has yet to refuse.
    bases.take(kinds.entries().count()).find_map(|table| table.get(key))
}

/// The plain names of `kind`, and of those below it that have no `key` of their own.
pub(super) fn heirs(tree: &Node, kind: &str, key: &str) -> BTreeSet<String> {
    let kinds = tree.get("kinds").into_iter().flat_map(Node::entries);
    let bases: Vec<_> = (kinds.filter(|kind| kind.node.get(key).is_none()))
        .filter_map(|kind| {
            Some((plain_name(&kind.key), plain_name(kind.node.get("base")?.text()?)))
        })
        .collect();
    let (mut heirs, mut unvisited) = (BTreeSet::new(), vec![plain_name(kind)]);
    while let Some(kind) = unvisited.pop() {
        if heirs.insert(kind.clone()) {
            unvisited.extend(bases.iter().filter(|it| it.1 == kind).map(|it| it.0.clone()));
        }
    }
    heirs
}
