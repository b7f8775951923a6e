//! Maps, and problems to solve on them.

use std::path::Path;

use rand_pcg::{Pcg32, rand_core::Rng};
use sim_ai::geometry::{Bounds, Neighbourhood};
use sim_ai::{IntVector2D, path::PreparedMap};

use crate::moving_ai::{self, Map, Problem};

const PROBLEMS: usize = 40;

pub(crate) struct Course {
    pub(crate) name: String,
    pub(crate) map: Map,
    /// Each has a path.
    pub(crate) problems: Vec<Problem>,
    /// From 1 to 5 for each open tile, and 0 for a wall.
    costs: Vec<u8>,
}

impl Course {
    fn new(name: &str, map: Map, given: Option<Vec<Problem>>) -> Self {
        let mut random = Pcg32::new(1, 0);
        let mut draw = |below: usize| random.next_u32() as usize % below;
        let costs =
            map.open.iter().map(|&open| u8::from(open) * [1, 1, 1, 2, 3, 5][draw(6)]).collect();

        let open: Vec<_> = map.bounds.tiles().filter(|&tile| map.is_open(tile)).collect();
        let any_problem = |_| [(); 2].map(|()| open[draw(open.len())]);
        let mut problems =
            given.unwrap_or_else(|| (0..PROBLEMS.min(open.len())).map(any_problem).collect());
        let mut walker = PreparedMap::new(Neighbourhood::Four, map.bounds, |tile| {
            map.is_open(tile).then_some(1)
        });
        problems =
            problems.iter().step_by(problems.len().div_ceil(PROBLEMS).max(1)).copied().collect();
        problems.retain(|&[from, to]| map.is_open(from) && walker.find(from, to).is_ok());
        Self { name: name.to_owned(), map, problems, costs }
    }

    pub(crate) fn read(file: &Path) -> Result<Self, String> {
        let scen = file.with_extension("map.scen");
        let problems = scen.exists().then(|| moving_ai::read(&scen, moving_ai::parse_problems));
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self::new(&name, moving_ai::read(file, Map::parse)?, problems.transpose()?))
    }

    #[inline]
    pub(crate) fn cost_of(&self, tile: IntVector2D) -> Option<u32> {
        Some(self.costs[self.map.bounds.index_of(tile)?].into()).filter(|&cost| cost > 0)
    }

    /// The steps from `tile` as `pathfinding` takes them, with no allocation. With diagonals the
    /// lengths are 70 and 99.
    #[inline]
    pub(crate) fn steps<const DIAGONALS: bool>(
        &self,
        (x, y): (i32, i32),
    ) -> impl Iterator<Item = ((i32, i32), u32)> {
        let offsets = &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        offsets[..if DIAGONALS { 8 } else { 4 }].iter().filter_map(move |&(dx, dy)| {
            let (to, cost) = ((x + dx, y + dy), self.cost_of((x + dx, y + dy).into())?);
            if dx == 0 || dy == 0 {
                return Some((to, cost * if DIAGONALS { 70 } else { 1 }));
            }
            self.cost_of((x + dx, y).into()).and(self.cost_of((x, y + dy).into()))?;
            Some((to, cost * 99))
        })
    }
}

pub(crate) fn generated() -> Vec<Course> {
    let mut random = Pcg32::new(0, 0);
    let mut draw = move |below: u32| (random.next_u32() % below) as i32;
    let bounds = Bounds::new(256, 256);
    let course = |name, is_open: &mut dyn FnMut(IntVector2D) -> bool| {
        Course::new(name, Map { bounds, open: bounds.tiles().map(is_open).collect() }, None)
    };
    let doors: Vec<_> = (0..256).map(|_| [1 + draw(15), 1 + draw(15)]).collect();
    let mut rooms = |IntVector2D { x, y }| {
        let [across, down] = doors[(y / 16 * 16 + x / 16) as usize];
        (x % 16 != 0 || y % 16 == down) && (y % 16 != 0 || x % 16 == across)
    };
    let passages = maze(64, &mut draw);
    let mut maze = |IntVector2D { x, y }| {
        let [west, north] = passages[(y / 4 * 64 + x / 4) as usize];
        (x % 4 != 0 || (west && y % 4 != 0)) && (y % 4 != 0 || (north && x % 4 != 0))
    };
    vec![
        course("open", &mut |_| draw(100) > 0),
        course("rubble", &mut |_| draw(4) > 0),
        course("rooms", &mut rooms),
        course("maze", &mut maze),
    ]
}

/// For each cell of a square maze, whether it opens to the west and to the north.
fn maze(side: u16, draw: &mut impl FnMut(u32) -> i32) -> Vec<[bool; 2]> {
    let cells = Bounds::new(side, side);
    let (mut passages, mut seen) = (vec![[false; 2]; cells.area()], vec![false; cells.area()]);
    let index = |cell| cells.index_of(cell).expect("the walk stays inside");
    let mut walk = vec![IntVector2D::ZERO];
    while let Some(&cell) = walk.last() {
        seen[index(cell)] = true;
        let is_new = |next| cells.contains(next) && !seen[index(next)];
        let choices: Vec<_> = Neighbourhood::Four.steps(cell, is_new).collect();
        if choices.is_empty() {
            walk.pop();
        } else {
            let next = choices[draw(choices.len() as u32) as usize];
            passages[index(cell.max(next))][usize::from(cell.x == next.x)] = true;
            walk.push(next);
        }
    }
    passages
}
