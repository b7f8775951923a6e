//! The `.map` and `.scen` files of Nathan Sturtevant's Moving AI benchmarks.

use std::path::Path;

use sim_ai::{IntVector2D, geometry::Bounds};

/// Which tiles can be walked on.
pub(crate) struct Map {
    pub(crate) bounds: Bounds,
    /// In reading order.
    pub(crate) open: Vec<bool>,
}

/// A start and a goal.
pub(crate) type Problem = [IntVector2D; 2];

/// Parses a file, and puts its name before any error.
pub(crate) fn read<T>(file: &Path, parse: fn(&str) -> Result<T, String>) -> Result<T, String> {
    let text = std::fs::read_to_string(file).map_err(|error| error.to_string());
    text.and_then(|text| parse(&text)).map_err(|error| format!("{}: {error}", file.display()))
}

/// The lines that have anything on them, numbered from 1.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

impl Map {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let mut lines = lines(text);
        let header: Vec<_> = lines.by_ref().take_while(|&(_, line)| line != "map").collect();
        let size = |name: &str| {
            let value = header.iter().find_map(|(_, line)| line.strip_prefix(name));
            let size = value.and_then(|value| value.trim().parse::<u16>().ok());
            size.ok_or(format!("a map starts with `{name} N`, where N is at most {}", u16::MAX))
        };
        let (height, width) = (size("height")?, size("width")?);

        let (mut open, mut rows) = (Vec::new(), 0);
        for (number, row) in lines {
            for symbol in row.chars() {
                open.push(match symbol {
                    '.' | 'G' | 'S' => true,
                    '@' | 'O' | 'T' | 'W' => false,
                    _ => return Err(format!("line {number}: {symbol:?} is no terrain")),
                });
            }
            if row.len() != width.into() {
                return Err(format!(
                    "line {number}: the width is {width}, but this row has {}",
                    row.len()
                ));
            }
            rows += 1;
        }
        if open.len() != Bounds::new(width, height).area() {
            return Err(format!("the height is {height}, but the rows after `map` number {rows}"));
        }
        Ok(Self { bounds: Bounds::new(width, height), open })
    }

    pub(crate) fn is_open(&self, tile: IntVector2D) -> bool {
        self.bounds.index_of(tile).is_some_and(|index| self.open[index])
    }
}

/// A line is: bucket, map, width, height, start x and y, goal x and y, and the published length.
pub(crate) fn parse_problems(text: &str) -> Result<Vec<Problem>, String> {
    let problem = |line: &str| {
        // The map's name may have spaces in it, so the fields are counted from the end.
        let fields: Vec<_> = line.split_whitespace().collect();
        let [_, _, _, _, .., x, y, goal_x, goal_y, _] = fields[..] else { return None };
        let tile = |x: &str, y: &str| Some(IntVector2D::new(x.parse().ok()?, y.parse().ok()?));
        Some([tile(x, y)?, tile(goal_x, goal_y)?])
    };
    let expected = "bucket, map, width, height, start x and y, goal x and y, and length";
    lines(text)
        .filter(|(_, line)| !line.starts_with("version"))
        .map(|(number, line)| {
            problem(line).ok_or_else(|| format!("line {number}: expected {expected}"))
        })
        .collect()
}
