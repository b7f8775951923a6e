//! `sim watch`: a battle in the terminal, forwards and backwards.
//!
//! `keys` turns input into actions, the `viewer` carries them out, and `draw` shows the viewer.
//! Only `terminal` knows of a real screen or a clock, so the rest is tested without either.

mod camera;
mod draw;
mod keys;
mod layout;
mod log;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

use clap::Args;
use sim_core::UnitId;

use super::explain::{check_id, parse_id};
use super::options::{BattleOptions, Context};
use crate::Error;
use viewer::Viewer;

const EXAMPLES: &str = "\
Examples:
  sim watch first-contact
  sim watch skirmish --seed 3
  sim watch siege --frame 6 --unit 0     open paused, with a unit explained
  sim scenarios sniper | sim watch -

Space plays and pauses, Left and Right step, Tab selects a unit, ? lists every key, and q quits.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    #[command(flatten)]
    battle: BattleOptions,
    /// Open paused on this frame; 0 is the opening position
    #[arg(long, value_name = "F")]
    frame: Option<u64>,
    /// Open with this unit selected
    #[arg(long, value_name = "ID", value_parser = parse_id)]
    unit: Option<UnitId>,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let (_, scenario) = self.battle.load(context.kinds)?;
        let opening = scenario.battle(scenario.seed);
        self.unit.map(|unit| check_id(unit, &opening)).transpose()?;
        if !context.is_terminal {
            let help = "`sim run` plays the same battle to a file or a pipe";
            return Err(Error::new("`sim watch` needs a terminal").help(help));
        }
        let mut viewer = Viewer::new(&scenario, opening, self.battle.limit.max_frames);
        viewer.select(self.unit);
        if let Some(frame) = self.frame {
            viewer.pause_at(frame);
        }
        context.progress.stop();
        terminal::show(&mut viewer, context.colour).map_err(|error| {
            let help = "`sim run` plays the same battle without one";
            Error::new(format!("cannot use the terminal: {error}")).help(help)
        })
    }
}
