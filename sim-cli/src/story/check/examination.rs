//! Every battle of a dump, judged.

use sim_units::Registry;

use super::{Judgement, judge};
use crate::scenario::Draft;
use crate::scenario::dump::{self, Certainty, Dump, PastedBattle};
use crate::scenario::input::Problem;
use crate::{Error, Scenario, Source};

pub(crate) struct Examination {
    pub(crate) dump: Dump,
    /// For each of the dump's battles.
    pub(crate) cases: Vec<Result<Case, Problem>>,
}

pub(crate) struct Case {
    pub(crate) judgement: Judgement,
    /// Whether it was played from its own frame 0, and not from a given scenario.
    pub(crate) is_from_the_dump: bool,
    /// For each mine that has no line: "mine 3: steps 2".
    pub(crate) assumed: Vec<String>,
    /// Whether other values for those mines were left untried.
    pub(crate) gave_up: bool,
}

impl Examination {
    /// Judges the dump in `source`, by the `given` scenario or else by each battle's own frame 0.
    pub(crate) fn of(
        source: &Source,
        given: Option<&Scenario>,
        kinds: &Registry,
        max_frames: u64,
    ) -> Result<Self, Error> {
        let dump = dump::parse(source.text(), kinds);
        refuse_at_once(&dump, max_frames).map_err(|problem| source.error(problem))?;

        // If the scenario is that of one battle among several, the others have their own starts.
        let opening = given.map(|scenario| scenario.battle(scenario.seed));
        let is_given = |battle: &PastedBattle| {
            (battle.opening_block().zip(opening.as_ref()))
                .is_some_and(|(block, it)| block.is_opening_of(it))
        };
        let any_is_given = dump.battles.iter().any(is_given);
        let is_another = |it: &PastedBattle| {
            any_is_given && !is_given(it) && it.opening_block().is_some() && it.last_frame() > 0
        };

        let mut cases = Vec::new();
        for battle in &dump.battles {
            let mut blocks: Vec<_> = battle.blocks.iter().collect();
            cases.push(match given.filter(|_| !is_another(battle)) {
                Some(scenario) => {
                    let judgement = judge(scenario, &blocks, max_frames);
                    Ok(Case {
                        judgement,
                        is_from_the_dump: false,
                        assumed: Vec::new(),
                        gave_up: false,
                    })
                }
                None => match battle.read(kinds, Certainty::UnlessShown(0)) {
                    Ok(reading) => {
                        let scenario = Draft::of_tree(source, reading.tree, kinds).scenario()?;
                        blocks.retain(|&it| {
                            !battle.opening_block().is_some_and(|start| start.span == it.span)
                        });
                        let judgement = judge(&scenario, &blocks, max_frames);
                        Ok(Case {
                            judgement,
                            is_from_the_dump: true,
                            assumed: reading.assumed,
                            gave_up: reading.gave_up,
                        })
                    }
                    Err(problem) => Err(problem),
                },
            });
        }
        Ok(Self { dump, cases })
    }

    /// How many blocks were judged, and how many of them are wrong.
    pub(crate) fn score(&self) -> (usize, usize) {
        let verdicts = self.cases.iter().flatten().flat_map(|case| &case.judgement.verdicts);
        (verdicts.clone().count(), verdicts.filter(|verdict| !verdict.is_right()).count())
    }

    /// The first thing that kept any block from being judged.
    pub(crate) fn first_obstacle(&self) -> Option<&Problem> {
        self.dump.battles.iter().zip(&self.cases).find_map(|(battle, case)| {
            case.as_ref().err().or(battle.unreadable.first().map(|it| &it.problem))
        })
    }
}

fn refuse_at_once(dump: &Dump, max_frames: u64) -> Result<(), Problem> {
    if dump.battles.is_empty() {
        let help = "paste frames as the visualizer prints them; `sim run first-contact --format classic` shows how they look";
        let mention = dump.mentions.first().map(|&at| at..at);
        return Err(Problem::at(mention, "there is no `Frame:` block in it").help(help));
    }
    let mut blocks = dump.battles.iter().flat_map(|battle| &battle.blocks);
    blocks.find(|block| block.frame > max_frames).map_or(Ok(()), |late| {
        let message = format!("this frame is past the limit of {max_frames}");
        Err(Problem::at(late.span.clone(), message).help("raise --max-frames"))
    })
}
