//! Many seeds of one scenario.

pub(crate) mod headline;
pub(crate) mod report;
pub(super) mod rows;
pub(super) mod totals;

use std::ops::Range;

use super::crew::{Crew, share};
use super::player::Player;
use crate::words::thousands;
use crate::{Error, Scenario};
use report::BatchReport;
use totals::Totals;

const MOST_BATTLES: u64 = 1_000_000_000;

/// Which battles to play: consecutive seeds, each up to a frame limit.
///
/// ```
/// use sim_cli::{Alone, Batch, InputFormat, Scenario, Source};
///
/// let text = "units = [
///     { kind = 'wraith', team = 'air', count = 3, advance = [8, 4] },
///     { kind = 'tank', team = 'ground', count = 3, advance = [8, 4] },
/// ]";
/// let source = Source::new("raid", text, InputFormat::Toml);
/// let scenario = Scenario::read(&source, &sim_units::Registry::built_in())?;
///
/// let report = Batch::new(0, 50)?.with_max_frames(500).play(&scenario, &Alone);
/// assert_eq!(report.team("air").unwrap().wins, 50);
/// assert!(report.headline.starts_with("air wins"));
/// # Ok::<(), sim_cli::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    pub(crate) seed: u64,
    pub(crate) battles: u64,
    pub(crate) max_frames: u64,
}

impl Batch {
    /// The frame limit, unless another is given.
    pub const MAX_FRAMES: u64 = 10_000;

    /// From one battle to a billion, on the seeds from `seed` up.
    pub fn new(seed: u64, battles: u64) -> Result<Self, Error> {
        if !(1..=MOST_BATTLES).contains(&battles) {
            return Err(Error::new(format!(
                "--battles is {battles}, but must be from 1 to the limit of {}",
                thousands(MOST_BATTLES)
            )));
        }
        if seed.checked_add(battles - 1).is_none() {
            return Err(Self::past_the_last_seed(seed, battles));
        }
        Ok(Self { seed, battles, max_frames: Self::MAX_FRAMES })
    }

    fn past_the_last_seed(seed: u64, battles: u64) -> Error {
        let last = u64::MAX;
        Error::new(format!("{battles} battles from seed {seed} would pass the last seed, {last}"))
            .help("use a lower --seed")
    }

    /// The same, with a timeout after this many frames.
    #[must_use]
    pub const fn with_max_frames(self, max_frames: u64) -> Self {
        Self { max_frames, ..self }
    }

    /// Plays them all. The report is the same with any `crew`.
    pub fn play(self, scenario: &Scenario, crew: &dyn Crew) -> BatchReport {
        crew.expect(self.battles);
        BatchReport::new(scenario, self, &self.totals(scenario, crew))
    }

    /// As many battles again, on the seeds that come next.
    pub(super) fn following(self) -> Result<Self, Error> {
        match self.seed.checked_add(2 * self.battles - 1) {
            Some(_) => Ok(Self { seed: self.seed + self.battles, ..self }),
            None => Err(Self::past_the_last_seed(self.seed, 2 * self.battles)),
        }
    }

    /// Its battles at these places, as far as it has them.
    pub(super) fn part(self, places: Range<u64>) -> Self {
        let battles = places.end.min(self.battles).saturating_sub(places.start);
        Self { seed: self.seed.saturating_add(places.start), battles, ..self }
    }

    pub(super) fn totals(self, scenario: &Scenario, crew: &dyn Crew) -> Totals {
        let shares = self.share(
            crew,
            || (Player::new(scenario, self.max_frames), Totals::new(scenario)),
            |(player, totals), seed| totals.add(seed, &player.play(seed, crew)),
        );
        let mut sum = Totals::new(scenario);
        shares.into_iter().for_each(|(_, share)| sum += share);
        sum
    }

    /// Has a worker `play` each seed, and returns the workers.
    pub(super) fn share<W: Send>(
        self,
        crew: &dyn Crew,
        hire: impl Fn() -> W + Sync,
        play: impl Fn(&mut W, u64) + Sync,
    ) -> Vec<W> {
        share(crew, self.battles, hire, |worker, piece| {
            piece.clone().for_each(|place| play(worker, self.seed + place));
            crew.played(piece.end - piece.start);
        })
    }

    /// The options that make `batch` play it, with a space before each.
    pub(super) fn as_options(self) -> String {
        format!("{} --battles {}", self.first_as_options(), self.battles)
    }

    /// The same for its first battle, and `watch`.
    pub(super) fn first_as_options(self) -> String {
        match self.max_frames {
            Self::MAX_FRAMES => format!(" --seed {}", self.seed),
            limit => format!(" --seed {} --max-frames {limit}", self.seed),
        }
    }

    /// "seed 3", or "seeds 0 to 999".
    pub(crate) fn seeds_in_words(self) -> String {
        match self.battles {
            1 => format!("seed {}", self.seed),
            _ => format!("seeds {} to {}", self.seed, self.seed + (self.battles - 1)),
        }
    }
}
