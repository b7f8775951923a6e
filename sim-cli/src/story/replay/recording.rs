//! All that a replay shows. `web/replay/types.js` describes the same shapes to its script.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::{Event, IntVector2D, Layer, Outcome, Side, SimulationManager, Splash, UnitView};
use sim_units::Kind;

use super::camps::{Camp, Camps};
use super::{limits, words};
use crate::Error;
use crate::story::{Focus, Narrator, RecordedFrame, Until};
use crate::words::printable;

#[derive(Serialize)]
pub(crate) struct Recording {
    width: i32,
    height: i32,
    pub(crate) camps: Vec<Camp>,
    /// Those that take part, by id.
    kinds: BTreeMap<usize, KindCard>,
    units: Vec<Track>,
    /// From frame 0.
    frames: Vec<Frame>,
    /// Its place among the camps.
    winner: Option<usize>,
    /// Those of each frame, packed. The page takes them as attachments.
    #[serde(skip)]
    pub(crate) words: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct KindCard {
    name: String,
    symbol: String,
    hp: u32,
    flies: bool,
    hidden: bool,
    vision: u8,
    /// The attack area, as offsets from the unit.
    reach: Vec<[i32; 2]>,
}

/// One unit's life.
#[derive(Serialize)]
struct Track {
    name: String,
    kind: usize,
    /// Its place in the recording's camps.
    camp: usize,
    /// How it stood after frame 0, and after each frame that changed it.
    changes: Vec<(u64, Standing)>,
}

/// Tile, HP and status. It is a tuple to keep the page small.
#[derive(PartialEq, Serialize)]
struct Standing([i32; 2], u32, String);

#[derive(Default, Serialize)]
struct Frame {
    /// Who, where, and the radius of the splash, which is `None` for the whole board.
    attacks: Vec<(u32, [i32; 2], Option<u8>)>,
    /// Who, where, and the spell.
    casts: Vec<(u32, [i32; 2], &'static str)>,
    /// Those who absorbed a hit.
    shielded: Vec<u32>,
}

impl Recording {
    /// Plays `battle` from its opening `until` it is to stop, or refuses one that is too large.
    pub(crate) fn of(
        narrator: &Narrator<'_>,
        battle: &mut SimulationManager,
        until: Until,
    ) -> Result<Self, Error> {
        match limits::rehearse(battle, until) {
            Ok(()) => Self::record(narrator, battle, until),
            Err((0, refusal)) => Err(refusal),
            // The refusal advises these frames, and only their words can show that they fit.
            Err((frames, refusal)) => {
                Self::record(narrator, battle, Until::Frame(frames)).and(Err(refusal))
            }
        }
    }

    fn record(
        narrator: &Narrator<'_>,
        battle: &mut SimulationManager,
        until: Until,
    ) -> Result<Self, Error> {
        let scenario = narrator.scenario;
        let camps = Camps::of(scenario, &narrator.cast);
        let (mut kinds, mut units) = (BTreeMap::new(), Vec::new());
        for unit in battle.units() {
            let kind = unit.kind.index();
            kinds.entry(kind).or_insert_with(|| KindCard::of(scenario.kinds.get(unit.kind)));
            units.push(Track {
                name: narrator.name(unit.id),
                kind,
                camp: camps.place_of(unit),
                changes: vec![(0, Standing::of(unit, battle.status(unit.id).as_deref()))],
            });
        }

        let mut frames = vec![Frame::default()];
        let mut words = vec![words::of_opening(narrator, battle)?];
        let mut bytes = words[0].len();
        while !until.is_reached(battle) {
            let recorded = RecordedFrame::play(battle, Focus::Everyone);
            let packed = words::of_frame(narrator, &recorded)?;
            bytes += packed.len();
            limits::check_words(bytes, recorded.number)?;
            words.push(packed);
            frames.push(Frame::of(&recorded, &mut units));
        }

        let winner = match until.outcome(battle) {
            Some(Outcome::Victory(Side::Team(team))) => Some(camps.place_of_team(team)),
            Some(Outcome::Victory(Side::Unit(unit))) => Some(units[unit.index()].camp),
            _ => None,
        };
        Ok(Self {
            width: scenario.board.width(),
            height: scenario.board.height(),
            camps: camps.list,
            kinds,
            units,
            frames,
            words,
            winner,
        })
    }
}

impl Frame {
    /// Also brings the `tracks` up to date.
    fn of(recorded: &RecordedFrame, tracks: &mut [Track]) -> Self {
        let mut frame = Self::default();
        for (&id, record) in &recorded.units {
            let track = &mut tracks[id.index()];
            for event in &record.events {
                match *event {
                    Event::Attacked(intent) => {
                        let radius = match intent.weapon.splash {
                            Splash::Radius(radius) => Some(radius),
                            Splash::WholeBoard => None,
                        };
                        frame.attacks.push((id.0, intent.tile.into(), radius));
                    }
                    Event::Cast { spell, tile, .. } => frame.casts.push((id.0, tile.into(), spell)),
                    Event::Absorbed { hit, .. } if hit.victim == id => frame.shielded.push(id.0),
                    Event::Died { at, .. } => track.note(recorded.number, Standing::dead(at)),
                    _ => {}
                }
            }
            if let Some(after) = &record.after {
                track.note(recorded.number, Standing::of(&after.view, after.status.as_deref()));
            }
        }
        frame.shielded.dedup();
        frame
    }
}

impl Track {
    fn note(&mut self, frame: u64, standing: Standing) {
        if self.changes.last().is_none_or(|(_, last)| *last != standing) {
            self.changes.push((frame, standing));
        }
    }
}

impl Standing {
    fn of(unit: &UnitView, status: Option<&str>) -> Self {
        Self(unit.position.into(), unit.hp, printable(status.unwrap_or_default()))
    }

    fn dead(tile: IntVector2D) -> Self {
        Self(tile.into(), 0, String::new())
    }
}

impl KindCard {
    fn of(kind: &Kind) -> Self {
        let stats = kind.stats();
        Self {
            name: printable(kind.name()),
            symbol: printable(&stats.symbol.to_string()),
            hp: stats.hp,
            flies: stats.layer == Layer::Air,
            hidden: stats.hidden,
            vision: stats.vision,
            reach: stats.tiles_in_reach().map(Into::into).collect(),
        }
    }
}
