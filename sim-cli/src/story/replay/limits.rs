//! How much a browser is asked to hold.

use sim_core::{Event, Observer, SimulationManager, Thought, UnitId};

use crate::Error;
use crate::story::Until;
use crate::words::{counted, thousands};

const UNITS: u32 = 20_000;
const FRAMES: u64 = 10_000;
/// The living units, summed over the frames. Each has an explanation.
const UNIT_FRAMES: u64 = 500_000;
/// Sightings and events in one frame, which are all in memory while it is put into words.
const ENCOUNTERS: usize = 4_000_000;
/// The words, both as the page holds them all and as it unpacks those of one frame.
const WORDS_MIB: usize = 64;

/// Stretches of one terrain along a row, each of which the page draws.
const RUNS: usize = 500_000;

const OTHER_WAYS: &str = "`sim watch` and --format jsonl take a battle of any size";

/// Plays a copy of the battle and keeps nothing, which finds one that is too large far sooner
/// than recording it would. The error comes with the number of frames that passed.
pub(super) fn rehearse(opening: &SimulationManager, until: Until) -> Result<(), (u64, Error)> {
    if opening.spawned() as usize + opening.expected().count() > UNITS as usize {
        return Err((0, too_large(0, &counted(UNITS.into(), "unit"))));
    }
    let (mut battle, mut unit_frames) = (opening.clone(), 0);
    while !until.is_reached(&battle) {
        let frames_that_fit = battle.frame();
        let refuse = |limit: String| Err((frames_that_fit, too_large(frames_that_fit, &limit)));
        if frames_that_fit == FRAMES {
            return refuse(counted(FRAMES, "frame"));
        }
        unit_frames += battle.units().count() as u64;
        if unit_frames > UNIT_FRAMES {
            let limit = counted(UNIT_FRAMES, "explanation");
            return refuse(format!("{limit}, one for each living unit in each frame"));
        }
        let mut encounters = Encounters(0);
        battle.update_with(&mut encounters);
        if encounters.0 > ENCOUNTERS {
            return refuse(format!("{} sightings and events in a frame", thousands(ENCOUNTERS)));
        }
    }
    Ok(())
}

/// Refuses words that have come to `bytes` in `frame`, if that is too many.
pub(crate) fn check_words(bytes: usize, frame: u64) -> Result<(), Error> {
    if bytes > WORDS_MIB << 20 {
        return Err(too_large(
            frame.saturating_sub(1),
            &format!("{WORDS_MIB} MiB of explanations"),
        ));
    }
    Ok(())
}

/// Refuses a map of this many `runs`, if that is too many.
pub(super) fn check_map(runs: usize) -> Result<(), Error> {
    if runs > RUNS {
        let limit = format!("{} stretches of terrain along its rows", thousands(RUNS));
        let message =
            format!("this map is too large for a browser: a replay holds at most {limit}");
        return Err(Error::new(message).help(OTHER_WAYS));
    }
    Ok(())
}

fn too_large(frames_that_fit: u64, limit: &str) -> Error {
    let way_out = match frames_that_fit {
        0 => "use fewer units".to_owned(),
        frames => format!(
            "record the start with --frames {frames}, in place of any --max-frames, or use fewer units"
        ),
    };
    Error::new(format!("this battle is too large for a browser: a replay holds at most {limit}"))
        .help(format!("{way_out}; {OTHER_WAYS}"))
}

struct Encounters(usize);

impl Observer for Encounters {
    fn on_event(&mut self, _: &Event) {
        self.0 += 1;
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        self.0 <= ENCOUNTERS
    }

    fn on_thought(&mut self, thought: Thought) {
        self.0 += thought.seen.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_may_fill_its_limit_and_no_more() {
        assert!(check_map(RUNS).is_ok());
        let error = check_map(RUNS + 1).unwrap_err().to_string();
        assert!(error.contains("500,000 stretches") && error.contains("sim watch"), "{error}");
    }

    #[test]
    fn words_may_fill_their_limit_and_no_more() {
        assert!(check_words(64 << 20, 8).is_ok());
        let error = check_words((64 << 20) + 1, 8).unwrap_err().to_string();
        assert!(error.contains("64 MiB") && error.contains("--frames 7,"), "{error}");
    }
}
