//! `sim kinds`, `sim scenarios` and `sim schema`: what there is to play with.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::options::{Context, Destination};
use super::output::write_json;
use crate::render::{Table, kinds};
use crate::scenario::keys::Keys;
use crate::scenario::{built_in, limits};
use crate::words::suggestion;
use crate::{Error, Source, scenario};

#[derive(Args)]
#[command(after_help = "Examples:\n  sim kinds\n  sim kinds --scenario sniper")]
pub(crate) struct Kinds {
    /// Also list the kinds that this scenario defines
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Kinds {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let source = self.scenario.map(|path| Source::open(&path, None)).transpose()?;
        let scenario =
            source.as_ref().map(|it| scenario::read_unchecked(it, context.kinds)).transpose()?;
        let kinds = scenario.as_ref().map_or(context.kinds, |scenario| scenario.kinds());
        self.destination
            .write(context, &source, |out, colour| Ok(kinds::write(out, kinds, colour)?))
    }
}

#[derive(Args)]
#[command(after_help = "Examples:\n  sim scenarios\n  sim scenarios skirmish -o mine.toml")]
pub(crate) struct Scenarios {
    /// Print this scenario's TOML, to read or to start your own from
    name: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

impl Scenarios {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let Some(name) = &self.name else {
            let mut table = Table::new().words(["scenario", "shows"]);
            built_in::ALL.iter().for_each(|scenario| table.row([scenario.name, scenario.about()]));
            return self
                .destination
                .write(context, None, |out, colour| Ok(table.write(out, colour)?));
        };
        let unknown = || {
            Error::new(format!("unknown scenario `{name}`"))
                .help(suggestion(name, built_in::names()))
        };
        let text = built_in::find(name).ok_or_else(unknown)?.text;
        self.destination.protect_edits(text)?;
        self.destination.write(context, None, |out, _| Ok(out.write_all(text.as_bytes())?))
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  sim schema -o scenario.schema.json")]
pub(crate) struct Schema {
    /// For a roster: a file to include, which needs no units
    #[arg(long)]
    roster: bool,
    #[command(flatten)]
    destination: Destination,
}

impl Schema {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let keys = Keys::new(context.kinds, limits::POINTS);
        let schema = if self.roster { keys.roster_schema() } else { keys.schema() };
        self.destination.write(context, None, |out, _| Ok(write_json(out, &schema)?))
    }
}
