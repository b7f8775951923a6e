//! A replay: the recording of a battle, in a page that plays it.

use sim_core::SimulationManager;

use super::Out;
use super::html::Page;
use crate::story::Until;
use crate::story::replay::limits;
use crate::story::replay::recording::Recording;
use crate::{Error, Scenario};

const PAGE: Page = Page {
    body: concat!(
        include_str!("../../web/replay/replay.html"),
        include_str!("../../web/replay/glyphs.html"),
    ),
    styles: &[
        include_str!("../../web/replay/replay.css"),
        include_str!("../../web/replay/board.css"),
        include_str!("../../web/replay/panel.css"),
        include_str!("../../web/replay/timeline.css"),
    ],
    scripts: &[
        include_str!("../../web/replay/battle.js"),
        include_str!("../../web/replay/camera.js"),
        include_str!("../../web/replay/ground.js"),
        include_str!("../../web/replay/tokens.js"),
        include_str!("../../web/replay/effects.js"),
        include_str!("../../web/replay/board.js"),
        include_str!("../../web/replay/timeline.js"),
        include_str!("../../web/replay/panel.js"),
        include_str!("../../web/replay/player.js"),
        include_str!("../../web/replay/controls.js"),
        include_str!("../../web/replay/main.js"),
    ],
};

/// Writes nothing unless the whole recording fits.
pub(crate) fn write(
    out: &mut Out<'_>,
    scenario: &Scenario,
    battle: SimulationManager,
    until: Until,
) -> Result<(), Error> {
    limits::rehearse(&battle, until)?;
    let recording = Recording::of(scenario, battle, until)?;
    Ok(PAGE.write(out, &recording, &recording.words)?)
}
