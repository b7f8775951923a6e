use rstest::rstest;

use super::Status::{Failure, Running, Success};
use super::*;

/// Leaves that give these answers, and count in the context how many were ticked.
fn counted(answers: &[Status]) -> impl Iterator<Item = Tree<u32>> {
    answers.iter().map(|&answer| {
        Tree::action("leaf", move |ticked| {
            *ticked += 1;
            answer
        })
    })
}

#[rstest]
#[case(&[], (Failure, 0), (Success, 0))]
#[case(&[Failure, Failure], (Failure, 2), (Failure, 1))]
#[case(&[Success, Success], (Success, 1), (Success, 2))]
#[case(&[Failure, Running, Success], (Running, 2), (Failure, 1))]
#[case(&[Success, Running, Failure], (Success, 1), (Running, 2))]
fn a_branch_stops_at_the_child_that_settles_it(
    #[case] answers: &[Status],
    #[case] selector: (Status, u32),
    #[case] sequence: (Status, u32),
) {
    let run = |mut tree: Tree<u32>| {
        let mut ticked = 0;
        (tree.tick(&mut ticked), ticked)
    };
    assert_eq!(run(Tree::selector("any", counted(answers))), selector);
    assert_eq!(run(Tree::sequence("all", counted(answers))), sequence);
}

#[rstest]
#[case(Success, Failure)]
#[case(Failure, Success)]
#[case(Running, Running)]
fn an_inverter_swaps_success_and_failure(#[case] answer: Status, #[case] inverted: Status) {
    let mut tree = Tree::inverter("not", Tree::action("leaf", move |()| answer));
    assert_eq!(tree.tick(&mut ()), inverted);
}

/// Not `Clone`, which a tree must not ask of its context.
#[derive(Default)]
struct Miner {
    afraid: bool,
    depth: u32,
}

#[derive(Clone)]
struct Dig {
    depth: u32,
}

impl Node<Miner> for Dig {
    fn name(&self) -> &str {
        "dig"
    }

    fn tick(&mut self, miner: &mut Miner) -> Status {
        self.depth += 1;
        miner.depth = self.depth;
        Running
    }

    fn reset(&mut self) {
        self.depth = 0;
    }
}

fn miner_tree() -> Tree<Miner> {
    let calm = Tree::condition("calm", |miner: &Miner| !miner.afraid);
    let hide = [Tree::inverter("afraid", calm), Tree::action("duck", |_| Running)];
    let work = [Tree::inverter("undug", Tree::new(Dig { depth: 0 }))];
    Tree::selector("miner", [Tree::sequence("hide", hide), Tree::sequence("work", work)])
}

fn depth_after_tick(tree: &mut Tree<Miner>, afraid: bool) -> Option<u32> {
    let mut miner = Miner { afraid, ..Miner::default() };
    tree.tick(&mut miner);
    (miner.depth > 0).then_some(miner.depth)
}

#[test]
fn a_higher_priority_interrupts_a_running_branch_which_then_starts_over() {
    let mut tree = miner_tree();
    let depths = [false, false, true, false].map(|afraid| depth_after_tick(&mut tree, afraid));
    assert_eq!(depths, [Some(1), Some(2), None, Some(1)]);
}

#[test]
fn a_clone_keeps_the_progress_and_then_goes_its_own_way() {
    let mut tree = miner_tree();
    depth_after_tick(&mut tree, false);
    let mut clone = tree.clone();
    tree.reset();
    assert_eq!(tree.to_string(), miner_tree().to_string());
    assert_eq!(depth_after_tick(&mut tree, false), Some(1));
    assert_eq!(depth_after_tick(&mut clone, false), Some(2));
}

#[test]
fn the_diagram_shows_only_the_last_tick() {
    let mut tree = miner_tree();
    depth_after_tick(&mut tree, false);
    depth_after_tick(&mut tree, true);
    let expected = "\
* ? miner: running
* ├─ → hide: running
  │  ├─ ! afraid: success
  │  │  └─ if calm: failure
* │  └─ do duck: running
  └─ → work
     └─ ! undug
        └─ do dig
";
    assert_eq!(tree.to_string(), expected);
    assert!(tree.fired().eq(["miner", "hide", "duck"]));
}

#[test]
fn nothing_fires_in_a_tree_that_fails() {
    let mut tree = Tree::selector("any", counted(&[Failure]));
    tree.tick(&mut 0);
    assert_eq!(tree.fired().next(), None);
    assert_eq!(tree.to_string(), "  ? any: failure\n  └─ do leaf: failure\n");
}
