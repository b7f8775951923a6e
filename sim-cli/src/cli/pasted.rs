//! Playing one battle of a dump, for the commands that can say what they made of it.

use std::io::{self, Write};

use clap::Args;
use sim_units::Registry;

use super::options::BattleOptions;
use crate::scenario::Draft;
use crate::scenario::dump::{self, Certainty};
use crate::words::printable;
use crate::{Error, InputFormat, Scenario, Source};

#[derive(Args)]
pub(crate) struct DumpOptions {
    /// In a dump that has several battles, play the one that this line is in [default: the first]
    #[arg(long, value_name = "N")]
    line: Option<usize>,
}

impl DumpOptions {
    /// Loads the `battle`. If it is from a dump, there may be remarks on what was assumed.
    pub(crate) fn load(
        &self,
        battle: &BattleOptions,
        kinds: &Registry,
        certainty: Certainty,
    ) -> Result<(Source, Scenario, Vec<String>), Error> {
        let mut remarks = Vec::new();
        let (source, scenario) = battle.load_with(|source| {
            if source.format() != InputFormat::Dump {
                return match self.line {
                    None => battle.read(source, kinds),
                    Some(_) => {
                        Err(Error::new("--line picks a battle from a dump, and this is not one"))
                    }
                };
            }
            let dump = dump::parse(source.text(), kinds);
            let line_of = |at: usize| source.text()[..at].matches('\n').count() + 1;
            let begun = |line| dump.battles.partition_point(|battle| line_of(battle.at) <= line);
            let pasted = match self.line.and_then(|line| begun(line).checked_sub(1)) {
                Some(index) => Ok(&dump.battles[index]),
                None => dump.first_battle(),
            };
            let reading =
                pasted.and_then(|it| it.read(kinds, certainty)).map_err(|it| source.error(it))?;
            if dump.battles.len() > 1 && self.line.is_none() {
                let battles = dump.battles.len();
                remarks.push(format!(
                    "This is the first of {battles} battles in the dump; --line picks another."
                ));
            }
            let assumed = reading.assumed.iter().map(|it| printable(it));
            remarks.extend(assumed.map(|it| format!("Assumed from the dump's frames for {it}.")));
            Draft::of_tree(source, reading.tree, kinds).scenario()
        })?;
        Ok((source, scenario, remarks))
    }
}

/// Ends a report with the `remarks`, if there are any.
pub(crate) fn write_remarks(out: &mut impl Write, remarks: &[String]) -> io::Result<()> {
    if remarks.is_empty() { Ok(()) } else { writeln!(out, "\n{}", remarks.join("\n")) }
}
