//! The game as text.

use sim_ai::{geometry::Measure, sight::Vision, tree::Progress};

use crate::creature::Body;
use crate::game::{Game, VISION};
use crate::level;

/// The map, dim outside the hero's field of view, and what each creature is doing.
pub(crate) fn frame(game: &Game) -> String {
    let vision = Vision::new(Measure::Euclidean, VISION).lighting_walls();
    let in_view = game.hero().map(|hero| vision.field_of_view(hero.tile, level::is_rock));
    let (bodies, in_view) = (game.bodies(), in_view.unwrap_or_default());

    let mut text = String::new();
    for tile in level::BOUNDS.tiles() {
        let ground = Some(level::symbol_at(tile)).filter(|symbol| "#~>".contains(*symbol));
        let creature = bodies.iter().find(|body| body.tile == tile.into());
        let symbol = creature.map(|body| body.kind.symbol()).or(ground).unwrap_or('.');
        let light = if in_view.contains(&tile) { "1;33" } else { "2" };
        text += &format!("\x1b[{light}m{symbol}\x1b[0m");
        if tile.x + 1 == level::BOUNDS.width.into() {
            text.push('\n');
        }
    }
    text + &doings(game).collect::<String>()
}

/// A line for each creature, with the branch of its tree that fired.
pub(crate) fn doings(game: &Game) -> impl Iterator<Item = String> {
    game.creatures.iter().filter_map(|&creature| {
        let mut query = game.world.query_one::<(&Body, &Progress)>(creature);
        let (body, progress) = query.get().ok()?;
        let branch: Vec<_> = game.minds[&body.kind].fired(progress).collect();
        Some(format!("{} {:>2} HP  {}\n", body.kind.symbol(), body.hp, branch.join(" > ")))
    })
}

pub(crate) fn summary(game: &Game, seed: u64) -> String {
    let monsters = game.bodies().len() - usize::from(game.hero().is_some());
    let ending = game.ending().unwrap_or("the game goes on");
    format!("Seed {seed}: {ending} in round {}. Monsters left: {monsters}.\n", game.round)
}
