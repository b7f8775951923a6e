//! The terrain under the units. It shows the symbols of the map, as its author typed them.

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use sim_units::TerrainKind;

use super::theme;
use crate::story::scenery::Scenery;

/// One cell of a terrain.
pub(super) fn glyph(terrain: &TerrainKind) -> Span<'static> {
    let (symbol, ground) = match Scenery::of(terrain) {
        Scenery::Ground => (239, 233),
        Scenery::Wall => (246, 243),
        Scenery::Solid => (252, 243),
        Scenery::Water => (69, 18),
        Scenery::Forest => (65, 22),
        Scenery::Barrier => (173, 88),
        Scenery::Screen => (143, 58),
        Scenery::Rough => (180, 94),
    };
    let style = Style::new().fg(Color::Indexed(symbol)).bg(Color::Indexed(ground));
    Span::styled(theme::one_cell(terrain.symbol), style)
}
