//! `sim explain`: why a unit did what it did in one frame.

use std::io::Write;

use clap::Args;
use sim_core::{SimulationManager, UnitId};

use super::options::{BattleOptions, Context, Destination};
use super::pasted::{DumpOptions, write_remarks};
use crate::Error;
use crate::scenario::dump::Certainty;
use crate::story::{Focus, Narrator, RecordedFrame};
use crate::words::counted;

#[derive(Args)]
#[command(after_help = "Example:\n  sim explain first-contact --frame 2 --unit 1")]
pub(crate) struct Command {
    #[command(flatten)]
    battle: BattleOptions,
    #[command(flatten)]
    dump: DumpOptions,
    /// The frame; the first that is played is 1
    #[arg(long, value_name = "F")]
    frame: u64,
    /// The unit's id: from 0, by arrival and then by place in the scenario. A to F stand for 10 to 15, as in a dump
    #[arg(long, value_name = "ID", value_parser = parse_id)]
    unit: UnitId,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn parse_id(text: &str) -> Result<UnitId, std::num::ParseIntError> {
    u32::from_str_radix(text, if text.len() == 1 { 16 } else { 10 }).map(UnitId)
}

pub(crate) fn check_id(unit: UnitId, battle: &SimulationManager) -> Result<(), Error> {
    let units = u64::from(battle.spawned()) + battle.expected().count() as u64;
    if u64::from(unit.0) >= units {
        let ids = format!("it has {}, with ids from 0", counted(units, "unit"));
        return Err(Error::new(format!("this scenario has no unit {unit}")).help(ids));
    }
    Ok(())
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let certainty = Certainty::UnlessShown(self.frame);
        let (source, scenario, remarks) = self.dump.load(&self.battle, context.kinds, certainty)?;
        let (frame, unit, max_frames) = (self.frame, self.unit, self.battle.limit.max_frames);
        let mut battle = scenario.battle(scenario.seed);
        check_id(unit, &battle)?;
        if frame == 0 {
            return Err(Error::new("frame 0 is the opening position, in which no one acts")
                .help("try --frame 1"));
        }
        if frame > max_frames {
            return Err(Error::new(format!("frame {frame} is past the limit of {max_frames}"))
                .help("raise --max-frames"));
        }
        let narrator = Narrator::new(&scenario, &battle);
        let late = unit.0.checked_sub(battle.spawned());
        let arrival =
            late.and_then(|late| battle.expected().nth(late as usize)).map_or(0, |it| it.0);
        if frame < arrival {
            let message = format!("{} arrives at the end of frame {arrival}", narrator.name(unit));
            return Err(
                Error::new(message).help(format!("it first acts in --frame {}", arrival + 1))
            );
        }
        let ending = |battle: &SimulationManager| {
            battle.outcome(max_frames).map(|outcome| narrator.outcome(outcome, battle))
        };
        let mut ended = ending(&battle);
        while battle.frame() + 1 < frame
            && (battle.frame() < arrival || battle.unit(unit).is_some())
        {
            battle.update();
            context.progress.reach_frame(battle.frame());
            ended = ended.or_else(|| ending(&battle));
        }
        let last_frame_alive = battle.frame();
        let recorded = RecordedFrame::play(&mut battle, Focus::Unit(unit));
        let explanation =
            narrator.explain(&recorded, unit).or_else(|| narrator.introduce(&battle, unit));
        let explanation = explanation.ok_or_else(|| {
            Error::new(format!("{} died in frame {last_frame_alive}", narrator.name(unit)))
                .help(format!("--frame {last_frame_alive} shows how"))
        })?;
        self.destination.write(context, [&source], |out, _| {
            write!(out, "{explanation}")?;
            if let Some(ending) = ended {
                writeln!(out, "\nThe battle was over before this frame. {ending}")?;
            }
            Ok(write_remarks(out, &remarks)?)
        })
    }
}
