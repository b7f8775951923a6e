//! Batches for a browser.

use super::tables::{MARGIN, PER_UNIT};
use crate::render::html::{Block, Curve, Curves, Point, Report};
use crate::render::{Cell, hues_for, on_one_line};
use crate::study::Estimate;
use crate::study::batch::report::BatchReport;
use crate::study::batch::sweep::{Row, Sweep};
use crate::words::printable;

/// More curves than this in one chart cannot be told apart.
const MOST_CURVES: usize = 7;

pub(crate) fn of_batch(report: &BatchReport) -> Report {
    let mut blocks = vec![
        Block::note(&report.method()),
        Block::heading("Outcomes"),
        Block::Table(report.outcome_table()),
        Block::note(&report.length_in_words()),
    ];
    if let Some(teams) = report.team_table() {
        blocks.extend([Block::heading("Teams"), Block::Table(teams), Block::note(MARGIN)]);
    }
    blocks.extend([
        Block::heading("Units"),
        Block::Table(report.kind_table()),
        Block::note(PER_UNIT),
    ]);
    Report { title: printable(&report.scenario), blocks }
}

pub(crate) fn of_sweep(sweep: &Sweep) -> Report {
    let mut blocks = vec![Block::note(&format!("For each setting: {}", sweep.method()))];
    blocks.extend(sweep.findings().iter().map(|finding| Block::finding(finding)));
    let plot = Plot::new(sweep);
    match sweep.teams().first() {
        Some(team) => {
            blocks.push(Block::heading(&format!("HP margin of {team}")));
            blocks.extend(plot.margins(team));
            blocks.push(Block::note(MARGIN));
        }
        None => blocks.extend(plot.survivals()),
    }
    blocks.extend([Block::heading("Each setting"), Block::Table(sweep.table())]);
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
        let is_numeric = sweep.rows.iter().all(|row| sweep.position(row).is_some());
        Self { sweep, lines: sweep.lines(), is_numeric }
    }

    /// A curve for each line.
    fn margins(&self, team: &str) -> Vec<Block> {
        let curve = |line: &Vec<&Row>| {
            let crossings = (self.sweep.crossings.iter())
                .filter(|it| self.is_numeric && it.team == team)
                .filter(|it| self.sweep.in_one_line(&it.from, &line[0].setting))
                .filter_map(|it| Some((it.at?, it.near()?)));
            let margin = |row: &Row| Some(row.report.team(team)?.margin);
            Curve {
                name: printable(&self.sweep.line_label(line)),
                points: self.points(line, margin, Estimate::margin_cells),
                crossings: crossings.collect(),
            }
        };
        self.charts(self.lines.iter().map(curve).collect(), true)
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
            let x = self.sweep.position(row).filter(|_| self.is_numeric).unwrap_or(index);
            (x as f64, printable(&row.setting[axis].to_string()))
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
