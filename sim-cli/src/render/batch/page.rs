//! Batches for a browser.

use crate::render::html::{Block, Curve, Curves, Point, Report};
use crate::render::{Cell, as_blocks, hues_for, on_one_line};
use crate::study::sweep::{Row, Sweep};
use crate::study::{BatchReport, Estimate};
use crate::words::printable;

/// More curves than this in one chart cannot be told apart.
const MOST_CURVES: usize = 7;

pub(crate) fn of_batch(report: &BatchReport) -> Report {
    Report { title: printable(&report.scenario), blocks: as_blocks(report.parts()) }
}

pub(crate) fn of_sweep(sweep: &Sweep) -> Report {
    let (mut blocks, plot) = (as_blocks(sweep.summary()), Plot::new(sweep));
    match &sweep.team {
        Some(team) => {
            blocks.push(Block::heading(&format!("Score of {team}")));
            blocks.extend(plot.scores());
        }
        None => blocks.extend(plot.survivals()),
    }
    blocks.extend(as_blocks(sweep.details()));
    Report { title: printable(sweep.scenario()), blocks }
}

/// A sweep laid out along its last key. Each setting of the other keys makes a line.
struct Plot<'a> {
    sweep: &'a Sweep,
    lines: Vec<Vec<&'a Row>>,
    /// If not, the last key has words among its values, and they are spaced evenly.
    is_numeric: bool,
}

impl<'a> Plot<'a> {
    fn new(sweep: &'a Sweep) -> Self {
        Self { sweep, lines: sweep.lines(), is_numeric: sweep.is_numeric() }
    }

    /// A curve for each line.
    fn scores(&self) -> Vec<Block> {
        let curve = |line: &Vec<&Row>| {
            let crossings = (self.sweep.crossings.iter())
                .filter(|it| self.sweep.in_one_line(&it.from, &line[0].setting))
                .filter_map(|it| Some((it.at?, it.near()?)));
            let score = |row: &Row| Some(self.sweep.followed(row)?.score);
            Curve {
                name: printable(&self.sweep.line_label(line)),
                points: self.points(line, score, Estimate::percentage_cells),
                crossings: crossings.collect(),
            }
        };
        self.charts(self.lines.iter().map(curve).collect(), false)
    }

    /// Charts for each line, with a curve for each kind.
    fn survivals(&self) -> Vec<Block> {
        let (mut blocks, kinds) = (Vec::new(), self.sweep.kinds());
        for line in &self.lines {
            let curve = |&kind: &&str| Curve {
                name: printable(kind),
                points: self.points(
                    line,
                    |row| row.report.survival(kind),
                    Estimate::percentage_cells,
                ),
                crossings: Vec::new(),
            };
            blocks.push(match self.sweep.line_label(line).as_str() {
                "" => Block::heading("Survival"),
                fixed => Block::heading(&format!("Survival with {fixed}")),
            });
            blocks.extend(self.charts(kinds.iter().map(curve).collect(), false));
        }
        blocks
    }

    /// Every line has a point for each row of the first, even if `--vary` repeats a value.
    fn points(
        &self,
        line: &[&Row],
        measure: impl Fn(&Row) -> Option<Estimate>,
        cells: fn(&Estimate) -> [Cell; 2],
    ) -> Vec<Option<Point>> {
        let axis = self.sweep.axis;
        let point = |tick: &&Row| {
            let row = line.iter().find(|row| row.setting[axis] == tick.setting[axis])?;
            let estimate = measure(row)?;
            let setting = printable(&self.sweep.label(&row.setting));
            Some(Point { estimate, text: format!("{setting}: {}", on_one_line(cells(&estimate))) })
        };
        self.lines[0].iter().map(point).collect()
    }

    fn charts(&self, curves: Vec<Curve>, signed: bool) -> Vec<Block> {
        let axis = self.sweep.axis;
        let tick = |(index, row): (i64, &&Row)| {
            let x = self.sweep.position(row).filter(|_| self.is_numeric);
            (x.map_or(index as f64, |x| x.to_f64()), printable(&row.setting[axis].to_string()))
        };
        let chart = |curves: &[Curve]| {
            Block::Curves(Curves {
                key: printable(&self.sweep.vary[axis]),
                ticks: (0..).zip(&self.lines[0]).map(tick).collect(),
                signed,
                curves: curves.to_vec(),
                colours: hues_for(curves.iter().map(|curve| &curve.name)),
            })
        };
        curves.chunks(MOST_CURVES).map(chart).collect()
    }
}
