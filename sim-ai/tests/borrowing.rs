//! A stored chain takes a context that borrows for one call.

use sim_ai::chain::{BorrowingChain, Filter, KeepHighest, KeepIf};

/// Like an ECS system's parameters, it has two lifetimes, and neither can be shortened.
struct Lent<'call, 'world> {
    wanted: &'call mut Vec<&'world str>,
}

#[test]
fn one_chain_serves_contexts_that_come_and_go() {
    type Chain = BorrowingChain<dyn for<'call, 'world> Filter<String, Lent<'call, 'world>>>;
    let is_wanted = |name: &String, _, lent: &Lent<'_, '_>| lent.wanted.contains(&name.as_str());
    let chain = Chain::new()
        .then(Box::new(KeepIf("wanted", is_wanted)))
        .then(Box::new(KeepHighest("longest", |name: &String, _, _: &Lent<'_, '_>| name.len())));
    let names = ["imp", "ogre", "troll"].map(String::from);

    for (poster, expected) in
        [("imp ogre", "wanted: [0, 1]\nlongest: [1]\n"), ("imp", "wanted: [0]\n")]
    {
        let poster = poster.to_owned();
        let lent = Lent { wanted: &mut poster.split(' ').collect() };
        assert_eq!(chain.clone().trace([0, 0], &names, &lent).to_string(), expected);
    }
}
