//! The verdicts on a dump, in words.

use std::io::{self, Write};

use super::Out;
use crate::scenario::dump::{PastedBattle, Unreadable};
use crate::story::check::{Case, Examination, Finding, Verdict};
use crate::words::{counted, listed, printable};

/// A mistake in an early frame makes most units wrong in the end.
const MOST_NAMES: usize = 4;

pub(crate) struct CheckReport<'a> {
    examination: &'a Examination,
    /// Where each line of the dump ends.
    line_ends: Vec<usize>,
    /// How a command line names the dump, and the scenario that was given.
    dump_argument: String,
    scenario_argument: String,
}

impl<'a> CheckReport<'a> {
    pub(crate) fn new(
        examination: &'a Examination,
        text: &str,
        dump_argument: String,
        scenario_argument: String,
    ) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Self { examination, line_ends, dump_argument, scenario_argument }
    }

    fn line(&self, at: usize) -> usize {
        self.line_ends.partition_point(|&end| end < at) + 1
    }

    pub(crate) fn write(&self, out: &mut Out<'_>) -> io::Result<()> {
        let Examination { dump, cases } = self.examination;
        for (index, (battle, case)) in dump.battles.iter().zip(cases).enumerate() {
            if cases.len() > 1 {
                writeln!(out, "Battle {} (from line {}):", index + 1, self.line(battle.at))?;
            }
            match case {
                Ok(case) => self.write_case(out, battle, case)?,
                Err(problem) => {
                    writeln!(out, "It cannot be checked: {}.", printable(problem.message()))?
                }
            }
            if cases.len() > 1 {
                writeln!(out)?;
            }
        }
        if let Some(at) = dump.stray_setting {
            writeln!(
                out,
                "Line {} sets a mine, but was passed over: it is above the battle, and belongs under its frame 0.",
                self.line(at)
            )?;
        }
        if !dump.mentions.is_empty() {
            let lines = listed(
                dump.mentions.iter().map(|&at| format!("line {}", self.line(at))),
                MOST_NAMES,
            );
            writeln!(out, "Passed over, because no list of units follows the `Frame:`: {lines}.")?;
        }
        self.write_total(out)
    }

    fn write_total(&self, out: &mut Out<'_>) -> io::Result<()> {
        let Examination { dump, cases } = self.examination;
        let unjudged: usize = (dump.battles.iter().zip(cases))
            .map(|(battle, case)| {
                battle.unreadable.len() + if case.is_err() { battle.blocks.len() } else { 0 }
            })
            .sum();
        let rest = match unjudged {
            0 => String::new(),
            _ => format!(" {} could not be checked.", counted(unjudged as u64, "other block")),
        };
        match self.examination.score() {
            (0, _) if unjudged == 0 => writeln!(
                out,
                "There is only frame 0, so there is nothing to compare. `sim run --format classic` prints the right frames."
            ),
            (all, wrong) => writeln!(
                out,
                "{} checked: {} right, {wrong} wrong.{rest}",
                counted(all as u64, "block"),
                all - wrong
            ),
        }
    }

    fn write_case(&self, out: &mut Out<'_>, battle: &PastedBattle, case: &Case) -> io::Result<()> {
        let verdicts = &case.judgement.verdicts;
        if !case.assumed.is_empty() && !verdicts.is_empty() {
            writeln!(out, "Assumed for each mine that has no line, as the frames imply:")?;
            case.assumed.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
        }
        let mut unreadable = battle.unreadable.iter().peekable();
        for verdict in verdicts {
            while let Some(block) = unreadable.next_if(|it| it.at < verdict.at) {
                self.write_unreadable(out, block)?;
            }
            self.write_verdict(out, verdict)?;
        }
        unreadable.try_for_each(|block| self.write_unreadable(out, block))?;
        self.remarks(battle, case).iter().try_for_each(|remark| writeln!(out, "{remark}"))
    }

    fn write_unreadable(&self, out: &mut Out<'_>, block: &Unreadable) -> io::Result<()> {
        let name = block.frame.map_or("A block".to_owned(), |frame| format!("Frame {frame}"));
        let why = printable(block.problem.message());
        writeln!(out, "{name} (line {}) cannot be read: {why}.", self.line(block.at))
    }

    fn write_verdict(&self, out: &mut Out<'_>, verdict: &Verdict) -> io::Result<()> {
        write!(out, "Frame {} (line {}) is ", verdict.frame, self.line(verdict.at))?;
        match &verdict.finding {
            Finding::Right => writeln!(out, "right."),
            Finding::AlsoWrong(subjects) => {
                writeln!(out, "wrong: {}.", printable(&listed(subjects, MOST_NAMES)))
            }
            Finding::FirstWrong(differences) => {
                writeln!(out, "wrong.")?;
                differences.iter().try_for_each(|difference| {
                    writeln!(out, "  {}", printable(&difference.text))?;
                    difference.story.iter().try_for_each(|line| writeln!(out, "    {line}"))
                })
            }
        }
    }

    fn remarks(&self, battle: &PastedBattle, case: &Case) -> Vec<String> {
        let (judgement, mut remarks) = (&case.judgement, Vec::new());
        let verdicts = &judgement.verdicts;
        let first_wrong = verdicts.iter().find(|it| matches!(it.finding, Finding::FirstWrong(_)));
        if let Some(Verdict { frame, .. }) = first_wrong.filter(|_| !case.assumed.is_empty()) {
            // Of two blocks for one frame, other values might have made the other one right.
            let has_a_twin = verdicts.iter().any(|it| it.frame == *frame && it.is_right());
            remarks.push(if case.gave_up || has_a_twin {
                format!("Other values for the mines might fit frame {frame}. To be sure, add their lines, such as `[0] # steps: 2`, under frame 0.")
            } else {
                format!("No values of `steps` and `enemies` fit the frames up to {frame}; those above come nearest.")
            });
        }
        if judgement.has_open_rules {
            remarks.push("The course leaves the destroyer open, so its rules here are this project's: it kills every enemy in every frame, and each hit costs it 1 HP.".to_owned());
        }
        if case.is_from_the_dump && verdicts.len() > 1 && !verdicts.iter().any(Verdict::is_right) {
            remarks.push("A dump says nothing of teams or `advance`. If this battle has them, give --scenario.".to_owned());
        }
        let is_flawless = first_wrong.is_none() && battle.unreadable.is_empty();
        if let Some((last, end)) = judgement.stops_early.filter(|_| is_flawless) {
            // What mines without lines would do after the last frame is not known.
            let when = if case.assumed.is_empty() {
                format!(": the fighting goes on to frame {end}")
            } else {
                String::new()
            };
            remarks
                .push(format!("The output stops at frame {last}, before the battle ends{when}."));
        }
        if let Some((frame, unit)) = judgement.to_explain {
            let battle = match self.line(battle.at) {
                _ if !case.is_from_the_dump => self.scenario_argument.clone(),
                _ if self.examination.cases.len() == 1 => self.dump_argument.clone(),
                line => format!("{} --line {line}", self.dump_argument),
            };
            remarks.push(format!(
                "To see why: sim explain {} --frame {frame} --unit {:X}",
                printable(&battle),
                unit.0
            ));
        }
        remarks
    }
}
