//! All that a replay shows. `web/replay/types.js` describes the same shapes to its script.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::{Event, IntVector2D, Outcome, Side, SimulationManager, Splash, UnitView};

use super::camps::{Camp, Camps};
use super::cards::{KindCard, ObjectiveCard, TerrainCard};
use super::history::History;
use super::{limits, words};
use crate::Error;
use crate::story::prospects::{self, Aim, Wave};
use crate::story::{Focus, Narrator, RecordedFrame, Until};
use crate::words::printable;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Recording<'a> {
    width: i32,
    height: i32,
    frames_per_second: u8,
    terrain: Vec<TerrainCard>,
    objectives: Vec<ObjectiveCard<'a>>,
    waves: Vec<Wave>,
    pub(crate) camps: Vec<Camp>,
    /// Those that take part, by id.
    kinds: BTreeMap<usize, KindCard>,
    /// Those that arrive before the recording ends, by id.
    units: Vec<Track>,
    /// From frame 0.
    frames: Vec<Frame>,
    /// Its place among the camps.
    winner: Option<usize>,
    /// Those of each frame, packed. The page takes them as attachments.
    #[serde(skip)]
    pub(crate) words: Vec<Vec<u8>>,
}

/// One unit's life.
#[derive(Serialize)]
struct Track {
    name: String,
    kind: usize,
    /// Its place in the recording's camps.
    camp: usize,
    /// How it stood after each frame, from that of its arrival.
    changes: History<Standing>,
}

/// Tile, HP, status and lasting effects. It is a tuple to keep the page small.
#[derive(PartialEq, Serialize)]
struct Standing([i32; 2], u32, String, Vec<&'static str>);

#[derive(Default, Serialize)]
struct Frame {
    /// Who, where, and the radius of the splash, which is `None` for the whole board.
    attacks: Vec<(u32, [i32; 2], Option<u8>)>,
    /// Who, where, and the spell.
    casts: Vec<(u32, [i32; 2], &'static str)>,
    /// Those who absorbed a hit.
    shielded: Vec<u32>,
}

impl<'a> Recording<'a> {
    /// Plays `battle` from its opening `until` it is to stop, or refuses one that is too large.
    pub(crate) fn of(
        narrator: &Narrator<'a>,
        battle: &mut SimulationManager,
        until: Until,
        on_frame: &dyn Fn(u64),
    ) -> Result<Self, Error> {
        match limits::rehearse(battle, until) {
            Ok(()) => Self::record(narrator, battle, until, on_frame),
            Err((0, refusal)) => Err(refusal),
            // The refusal advises these frames, and only their words can show that they fit.
            Err((frames, refusal)) => {
                Self::record(narrator, battle, Until::Frame(frames), on_frame).and(Err(refusal))
            }
        }
    }

    fn record(
        narrator: &Narrator<'a>,
        battle: &mut SimulationManager,
        until: Until,
        on_frame: &dyn Fn(u64),
    ) -> Result<Self, Error> {
        let (scenario, width) = (narrator.scenario, battle.board().width());
        let camps = Camps::of(scenario, &narrator.cast);
        let terrain = scenario.map.as_ref().map_or_default(|it| TerrainCard::all_on(it, width));
        limits::check_map(terrain.iter().map(|card| card.runs.len()).sum())?;
        let objective = |aim| ObjectiveCard::of(scenario, aim, &camps);
        let mut recording = Self {
            width,
            height: battle.board().height(),
            frames_per_second: scenario.frames_per_second,
            terrain,
            objectives: Aim::all_of(scenario, battle).into_iter().map(objective).collect(),
            waves: prospects::waves(scenario),
            camps: Vec::new(),
            kinds: BTreeMap::new(),
            units: Vec::new(),
            frames: vec![Frame::default()],
            winner: None,
            words: vec![words::of_opening(narrator, battle)?],
        };
        recording.note_the_living(narrator, &camps, battle);

        let mut bytes = recording.words[0].len();
        while !until.is_reached(battle) {
            let recorded = RecordedFrame::play(battle, Focus::Everyone);
            let packed = words::of_frame(narrator, &recorded, battle)?;
            bytes += packed.len();
            limits::check_words(bytes, recorded.number)?;
            recording.words.push(packed);
            recording.note_deeds(&recorded);
            recording.note_the_living(narrator, &camps, battle);
            on_frame(recorded.number);
        }

        recording.winner = match until.outcome(battle) {
            Some(Outcome::Victory(Side::Team(team))) => Some(camps.place_of_team(team)),
            Some(Outcome::Victory(Side::Unit(unit))) => Some(recording.units[unit.index()].camp),
            _ => None,
        };
        Ok(Self { camps: camps.list, ..recording })
    }

    /// Notes how everyone stands, and gives a track to each newcomer.
    fn note_the_living(
        &mut self,
        narrator: &Narrator<'_>,
        camps: &Camps,
        battle: &SimulationManager,
    ) {
        let scenario = narrator.scenario;
        for unit in battle.units() {
            if unit.id.index() == self.units.len() {
                let kind = unit.kind.index();
                let card = || KindCard::of(scenario, scenario.kinds.get(unit.kind));
                self.kinds.entry(kind).or_insert_with(card);
                let (name, camp) = (narrator.name(unit.id), camps.place_of(unit));
                self.units.push(Track { name, kind, camp, changes: History::default() });
            }
            self.units[unit.id.index()].changes.note(battle.frame(), Standing::of(unit, battle));
        }
        self.objectives.iter_mut().for_each(|objective| objective.note(battle));
    }

    fn note_deeds(&mut self, recorded: &RecordedFrame) {
        let mut frame = Frame::default();
        for (&id, record) in &recorded.units {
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
                    Event::Died { at, .. } => {
                        self.units[id.index()].changes.note(recorded.number, Standing::dead(at));
                    }
                    _ => {}
                }
            }
        }
        frame.shielded.dedup();
        self.frames.push(frame);
    }
}

impl Standing {
    fn of(unit: &UnitView, battle: &SimulationManager) -> Self {
        let status = printable(&battle.status(unit.id).unwrap_or_default());
        let effects = battle.effects_on(unit.id).iter().map(|effect| effect.name).collect();
        Self(unit.position.into(), unit.hp, status, effects)
    }

    fn dead(tile: IntVector2D) -> Self {
        Self(tile.into(), 0, String::new(), Vec::new())
    }
}
