//! A stored chain takes a context that borrows for one call.

use sim_ai::chain::{BorrowingChain, Filter, KeepHighest, KeepIf, Nearest};
use sim_core::{UnitView, WorldView};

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

#[test]
fn a_unit_can_store_a_chain_over_the_world_view() {
    type Eyes = BorrowingChain<dyn for<'a> Filter<UnitView, WorldView<'a>>>;
    let is_weaker = |it: &UnitView, _, world: &WorldView<'_>| it.hp < world.me().hp;
    let eyes = Eyes::new().then(Box::new(KeepIf("weaker", is_weaker))).then(Box::new(Nearest));
    assert!(eyes.stages().map(|stage| stage.name()).eq(["weaker", "nearest"]));
}
