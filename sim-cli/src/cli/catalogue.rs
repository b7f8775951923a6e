//! `sim kinds`, `sim scenarios` and `sim schema`: what there is to play with.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use sim_units::{Chain, IN_VISION, Kind};

use super::options::{Context, Destination};
use super::output::write_json;
use crate::render::Table;
use crate::scenario::{built_in, schema};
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
        let mut numbers = Table::new()
            .words(["kind", "symbol", "layer"])
            .numbers(["HP", "vision", "power", "splash"])
            .words(["attacks", "moves", "takes"]);
        let mut chains = Table::new().words(["kind", "to", "it narrows the enemies by"]);
        for kind in kinds.kinds() {
            numbers.row(row_of(kind, kind.can_move()));
            let stats = kind.stats();
            let stages = |chain: &Chain| {
                [IN_VISION].into_iter().chain(chain.names()).collect::<Vec<_>>().join(", ")
            };
            if stats.attack.is_some() {
                chains.row([kind.name(), "attack", &stages(kind.attack_chain())]);
            }
            if stats.chase.is_some() && kind.can_move() {
                chains.row([kind.name(), "chase", &stages(kind.chase_chain())]);
            }
        }
        self.destination.write(context, &source, |out, colour| {
            numbers.write(out, colour)?;
            writeln!(out)?;
            Ok(chains.write(out, colour)?)
        })
    }
}

fn row_of(kind: &Kind, moves: bool) -> [String; 10] {
    let stats = kind.stats();
    [
        kind.name().to_owned(),
        stats.symbol.to_string(),
        format!("{}{}", stats.layer, if stats.hidden { ", hidden" } else { "" }),
        stats.hp.to_string(),
        stats.vision.to_string(),
        stats.weapon.map_or("-".to_owned(), |weapon| weapon.power.to_string()),
        stats.weapon.map_or("-".to_owned(), |weapon| weapon.splash.to_string()),
        stats.targets().to_string(),
        if moves { "yes" } else { "no" }.to_owned(),
        kind.parameters().iter().map(|it| it.name).collect::<Vec<_>>().join(", "),
    ]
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
    #[command(flatten)]
    destination: Destination,
}

impl Schema {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let schema = schema::json_schema(context.kinds);
        self.destination.write(context, None, |out, _| Ok(write_json(out, &schema)?))
    }
}
