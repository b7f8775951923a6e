//! A short way to write a battle by hand.

use sim_core::Board;
use sim_tests::reference::{Field, Kind, Terrain, Tile, Unit};
use sim_tests::setup::Setup;

/// A battle on the classic board, such as `"M,0,0 N,3,4,2 | T,9,4 hp=20"`.
///
/// A unit is `symbol,x,y[,steps[,enemies]]`, and `hp=` wounds the one before it. If there is a
/// `|`, each part is a team.
pub(crate) fn classic(text: &str) -> Setup {
    let mut units: Vec<Unit> = Vec::new();
    for (team, words) in (0..).zip(text.split('|')) {
        for word in words.split_whitespace() {
            match word.strip_prefix("hp=") {
                Some(hp) => units.last_mut().unwrap().hp = hp.parse().unwrap(),
                None => units.push(unit(word, text.contains('|').then_some(team))),
            }
        }
    }
    Setup::classic(Board::CLASSIC, units)
}

/// The same on a drawing of a map, where units do not stack.
pub(crate) fn blocking(drawing: &str, units: &str) -> Setup {
    let (height, tiles) = (drawing.lines().count() as i32, drawing.replace('\n', ""));
    let place = |symbol| Terrain::ALL.iter().position(|it| it.symbol == symbol).unwrap() as u8;
    let (open, map) =
        (Field::classic(tiles.len() as i32 / height, height), tiles.chars().map(place));
    Setup { field: Field { stacking: false, map: Some(map.collect()), ..open }, ..classic(units) }
}

fn unit(word: &str, team: Option<u16>) -> Unit {
    let (symbol, numbers) = word.split_once(',').unwrap();
    let kind = match symbol {
        "M" => Kind::Marine,
        "T" => Kind::Tank,
        "W" => Kind::Wraith,
        "U" => Kind::Turret,
        "N" => Kind::Mine,
        "A" => Kind::SmartMine,
        "D" => Kind::Destroyer,
        "H" => Kind::Medic,
        "Z" => Kind::Shaman,
        _ => panic!("no kind has the symbol {symbol}"),
    };
    let mut numbers = numbers.split(',').map(|number| number.parse::<u32>().unwrap());
    let [x, y, steps, enemies] = [(); 4].map(|()| numbers.next().unwrap_or(1));
    let mut unit = Unit::new(kind, Tile::new(x as i32, y as i32));
    (unit.team, unit.steps, unit.enemies) = (team, steps, enemies);
    unit
}
