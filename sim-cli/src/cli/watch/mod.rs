//! `sim watch`: a battle in the terminal, forwards and backwards.
//!
//! `keys` turns keys into actions, `input` carries them out on the `viewer`, and `draw` shows the
//! viewer. Only `terminal` knows of a real screen or a clock, and only `follow` of files, so the
//! rest is tested without them.

mod camera;
mod draw;
mod follow;
mod input;
mod keys;
mod layout;
mod log;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod timeline;
mod viewer;

use std::io;

use clap::Args;
use sim_core::UnitId;

use super::explain::{check_id, parse_id};
use super::options::{BattleOptions, Context};
use crate::{Error, Scenario};
use follow::Follower;
use terminal::Screen;
use viewer::Viewer;

const EXAMPLES: &str = "\
Examples:
  sim watch first-contact
  sim watch skirmish --seed 3
  sim watch siege --frame 6 --unit 0     open paused, with a unit explained
  sim watch my-battle.toml               play again whenever the file is saved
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
        let load = || Ok(self.battle.load(context.kinds)?.1);
        let scenario: Scenario = load()?;
        if let Some(unit) = self.unit {
            check_id(unit, &scenario.battle(scenario.seed))?;
        }
        if !context.is_terminal {
            let help = "`sim run` plays the same battle to a file or a pipe";
            return Err(Error::new("`sim watch` needs a terminal").help(help));
        }
        context.progress.stop();
        // A pipe cannot be read twice.
        let files = if self.battle.names_a_file() { scenario.files() } else { &[] };
        let follower = Follower::new(files, &load);
        terminal::take_over(context.colour, |screen| self.watch(screen, scenario, follower))
            .map_err(|error| {
                let help = "`sim run` plays the same battle without one";
                Error::new(format!("cannot use the terminal: {error}")).help(help)
            })
    }

    /// Shows one version of the scenario after another, until the user quits.
    fn watch(
        &self,
        mut screen: Screen<'_>,
        scenario: Scenario,
        mut follower: Follower<'_>,
    ) -> io::Result<()> {
        let (mut next, mut bookmark) = (Some(scenario), None);
        while let Some(scenario) = next {
            let opening = scenario.battle(scenario.seed);
            let mut viewer = Viewer::new(&scenario, opening, self.battle.limit.max_frames);
            if let Some(bookmark) = &bookmark {
                viewer.resume(bookmark);
            } else {
                viewer.select(self.unit);
                if let Some(frame) = self.frame {
                    viewer.pause_at(frame);
                }
            }
            next = screen.show(&mut viewer, &mut follower)?;
            bookmark = Some(viewer.bookmark());
        }
        Ok(())
    }
}
