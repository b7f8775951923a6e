use rand_pcg::{Pcg32, rand_core::Rng};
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

    fn memory(&self) -> Vec<i64> {
        vec![self.depth.into()]
    }

    fn remember(&mut self, memory: &[i64]) {
        self.depth = memory[0].try_into().unwrap_or(0);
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

/// The answers that the leaves are to give, the next one last, and the leaves that were ticked.
#[derive(Clone, Debug, PartialEq)]
struct Script {
    answers: Vec<Status>,
    ticked: String,
}

impl Script {
    fn new(answers: impl DoubleEndedIterator<Item = Status>) -> Self {
        Self { answers: answers.rev().collect(), ticked: String::new() }
    }

    fn tick(&mut self, leaf: char) -> Status {
        self.ticked.push(leaf);
        self.answers.pop().unwrap()
    }
}

fn scripted(leaf: char) -> Tree<Script> {
    Tree::action(leaf, move |script: &mut Script| script.tick(leaf))
}

#[rstest]
#[case::each_is_done_once(&[Failure, Running, Failure, Success, Running, Failure, Success], "!a!ab!b")]
#[case::again_after_success(&[Failure, Success, Success, Failure, Running], "!ab!a")]
#[case::again_after_failure(&[Failure, Success, Running, Failure, Failure, Failure, Running], "!ab!b!a")]
#[case::again_after_an_interruption(&[Failure, Success, Running, Success, Failure, Running], "!ab!!a")]
fn a_remembering_sequence_keeps_its_place(#[case] answers: &[Status], #[case] ticked: &str) {
    let errand = Tree::remembering_sequence("errand", ['a', 'b'].map(scripted));
    let mut tree = Tree::selector("root", [scripted('!'), errand]);
    let mut script = Script::new(answers.iter().copied());
    while !script.answers.is_empty() {
        tree.tick(&mut script);
    }
    assert_eq!(script.ticked, ticked);
}

/// The same random tree, of both kinds.
fn twins(random: &mut Pcg32, depth: u32) -> (Tree<Script>, SharedTree<char>) {
    let (kind, count) = (random.next_u32() % if depth == 0 { 1 } else { 6 }, random.next_u32() % 4);
    let mut child = || twins(random, depth.saturating_sub(1));
    let mut children = || (0..count).map(|_| child()).collect::<(Vec<_>, Vec<_>)>();
    match kind {
        0 => {
            let leaf = char::from(b'a' + (random.next_u32() % 26) as u8);
            (scripted(leaf), SharedTree::action(leaf, leaf))
        }
        1 => {
            let (own, shared) = child();
            (Tree::inverter("not", own), SharedTree::inverter("not", shared))
        }
        2 => {
            let (own, shared) = children();
            (Tree::selector("any", own), SharedTree::selector("any", shared))
        }
        3 => {
            let (own, shared) = children();
            (Tree::sequence("all", own), SharedTree::sequence("all", shared))
        }
        _ => {
            let (own, shared) = children();
            (Tree::remembering_sequence("on", own), SharedTree::remembering_sequence("on", shared))
        }
    }
}

#[test]
fn a_shared_tree_and_a_restored_one_do_just_what_a_tree_does() {
    for seed in 0..300 {
        let mut random = Pcg32::new(seed, 0);
        let (mut tree, shared) = twins(&mut random, 4);
        let (unticked, mut progress) = (tree.clone(), Progress::default());
        for tick in 0..12 {
            let any_answer =
                |_| [Success, Success, Running, Failure][random.next_u32() as usize % 4];
            let mut scripts: [_; 4] =
                vec![Script::new((0..81).map(any_answer)); 4].try_into().unwrap();
            let mut restored = unticked.clone();
            restored.restore(&tree.progress()).unwrap();

            let answer = tree.tick(&mut scripts[0]);
            assert_eq!(restored.tick(&mut scripts[1]), answer);
            assert_eq!(shared.tick(&mut progress, |&leaf| scripts[2].tick(leaf)), answer);
            assert_eq!([&scripts[1], &scripts[2]], [&scripts[0]; 2]);
            assert_eq!(
                [restored.progress(), tree.progress()],
                [progress.clone(), progress.clone()]
            );
            assert_eq!(shared.diagram(&progress).to_string(), tree.to_string());
            assert!(shared.fired(&progress).eq(tree.fired()));
            if tick == 0 {
                assert_eq!(shared.decide(|&leaf| scripts[3].tick(leaf)), answer);
                assert_eq!(scripts[3], scripts[0]);
            }
        }
    }
}

#[test]
fn a_shared_tree_says_what_it_tried_and_drops_the_progress_of_another() {
    let tree = SharedTree::selector(
        "any",
        [Failure, Running, Success].map(|it| SharedTree::action("leaf", it)),
    );
    let mut progress = Progress::default();
    SharedTree::action("other", Success).tick(&mut progress, |&answer| answer);
    assert_eq!(tree.fired(&progress).next(), None);
    tree.tick(&mut progress, |&answer| answer);
    assert!(tree.tried(&progress).map(|(_, status)| status).eq([
        Some(Failure),
        Some(Running),
        None
    ]));
}

#[test]
fn progress_holds_the_memory_of_your_own_nodes() {
    let (mut tree, mut loaded) = (miner_tree(), miner_tree());
    depth_after_tick(&mut tree, false);
    let earlier = tree.progress();
    depth_after_tick(&mut tree, false);
    assert_ne!(tree.progress(), earlier);
    loaded.restore(&tree.progress()).unwrap();
    assert_eq!(depth_after_tick(&mut loaded, false), Some(3));
    loaded.restore(&Progress::default()).unwrap();
    assert_eq!(loaded.progress(), miner_tree().progress());
}

#[test]
fn progress_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut digger = Tree::new(Dig { depth: 0 });
    depth_after_tick(&mut digger, false);
    let other_tree = Err(RestoreError::OtherTree { saved: 1, nodes: 8 });
    assert_eq!(miner_tree().restore(&digger.progress()), other_tree);

    let mut forgetful = Tree::action("dig", |_: &mut Miner| Running);
    assert_eq!(forgetful.restore(&digger.progress()), Err(RestoreError::Forgetful { line: 1 }));
    assert_eq!(forgetful.status(), None);
}
