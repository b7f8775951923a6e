//! Batches for a terminal.

use std::io::{self, Write};

use super::tables::{MARGIN, PER_UNIT};
use crate::study::batch::report::BatchReport;
use crate::study::batch::sweep::Sweep;
use crate::words::printable;

pub(crate) fn write_batch(
    out: &mut impl Write,
    report: &BatchReport,
    colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}: {}\n", printable(&report.scenario), report.method())?;
    report.outcome_table().write(out, colour)?;
    writeln!(out, "\n{}\n", report.length_in_words())?;
    if let Some(teams) = report.team_table() {
        teams.write(out, colour)?;
        writeln!(out, "{MARGIN}\n")?;
    }
    report.kind_table().write(out, colour)?;
    writeln!(out, "{PER_UNIT}")
}

pub(crate) fn write_sweep(out: &mut impl Write, sweep: &Sweep, colour: bool) -> io::Result<()> {
    writeln!(out, "{}, for each setting: {}\n", printable(sweep.scenario()), sweep.method())?;
    sweep.table().write(out, colour)?;
    writeln!(out)?;
    sweep.findings().iter().try_for_each(|finding| writeln!(out, "{}", printable(finding)))?;
    if sweep.teams().is_empty() { Ok(()) } else { writeln!(out, "{MARGIN}") }
}
