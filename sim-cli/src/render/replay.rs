//! A replay: the recording of a battle, in a page that plays it.

use serde::Serialize;
use sim_core::SimulationManager;

use super::html::Page;
use super::run::report;
use super::{Hue, Out, hues_for};
use crate::story::replay::Recording;
use crate::story::{Narrator, Until};
use crate::words::printable;
use crate::{Error, Scenario};

const PAGE: Page = Page {
    body: concat!(
        include_str!("../../web/replay/replay.html"),
        include_str!("../../web/replay/glyphs.html"),
    ),
    styles: &[
        include_str!("../../web/replay/replay.css"),
        include_str!("../../web/replay/board.css"),
        include_str!("../../web/replay/terrain.css"),
        include_str!("../../web/replay/panel.css"),
        include_str!("../../web/replay/timeline.css"),
        include_str!("../../web/replay/small-screens.css"),
    ],
    scripts: &[
        include_str!("../../web/replay/glyph.js"),
        include_str!("../../web/replay/battle.js"),
        include_str!("../../web/replay/words.js"),
        include_str!("../../web/replay/camera.js"),
        include_str!("../../web/replay/ground.js"),
        include_str!("../../web/replay/terrain.js"),
        include_str!("../../web/replay/outlook.js"),
        include_str!("../../web/replay/motion.js"),
        include_str!("../../web/replay/tokens.js"),
        include_str!("../../web/replay/effects.js"),
        include_str!("../../web/replay/board.js"),
        include_str!("../../web/replay/timeline.js"),
        include_str!("../../web/replay/score.js"),
        include_str!("../../web/replay/captions.js"),
        include_str!("../../web/replay/panel.js"),
        include_str!("../../web/replay/player.js"),
        include_str!("../../web/replay/address.js"),
        include_str!("../../web/replay/controls.js"),
        include_str!("../../web/replay/pointer.js"),
        include_str!("../../web/replay/main.js"),
    ],
};

/// The recording, with the captions and colours that the report of the same battle has.
#[derive(Serialize)]
struct Data<'a> {
    title: String,
    setting: String,
    /// The outcome, and then anything more that there is to say of it.
    verdict: Vec<&'a str>,
    /// One for each camp.
    colours: Vec<Hue>,
    #[serde(flatten)]
    recording: &'a Recording<'a>,
}

/// Writes nothing unless the whole recording fits.
pub(crate) fn write(
    out: &mut Out<'_>,
    scenario: &Scenario,
    mut battle: SimulationManager,
    until: Until,
    on_frame: &dyn Fn(u64),
) -> Result<(), Error> {
    let narrator = Narrator::new(scenario, &battle);
    let setting = report::setting(scenario, &battle);
    let recording = Recording::of(&narrator, &mut battle, until, on_frame)?;
    let verdict = report::verdict(&narrator, &battle, until);
    let data = Data {
        title: printable(&scenario.name),
        setting,
        verdict: verdict.lines().collect(),
        colours: hues_for(recording.camps.iter().map(|camp| &camp.name)),
        recording: &recording,
    };
    Ok(PAGE.write(out, &data, &recording.words)?)
}
