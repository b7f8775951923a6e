//! Batches for a browser. A sweep of one key is a chart, and a sweep of more is heat maps.

use crate::render::html::{
    Block, Chart, Heat, HeatMap, Mark, Measure, Point, Report, Series, Text, Tone,
};
use crate::render::settings::Settings;
use crate::render::{Part, as_blocks};
use crate::study::sweep::{Crossing, Row, Standing, Sweep};
use crate::study::{BatchReport, EVEN, Estimate, percent, rounded};
use crate::words::{listed, thousands};

const MARKS: &str = "A cell holds the score: 1 for a win, 0 for a loss, and otherwise a half. ~ could be even, and * is mostly stalls.";

pub(crate) fn of_batch(report: &BatchReport) -> Report {
    Report { title: report.scenario.as_str().into(), blocks: as_blocks(report.parts()) }
}

pub(crate) fn of_sweep(sweep: &Sweep) -> Report {
    let plot = Plot { sweep, all: Settings::new(&sweep.vary, &sweep.rows, |row| &row.setting) };
    let mut blocks = match (&sweep.team, plot.all.free_keys(&[sweep.axis]).pop()) {
        (Some(team), None) => plot.score_chart(team),
        (Some(team), Some(down)) => plot.score_maps(team, down),
        (None, None) => plot.survival_charts(),
        (None, Some(down)) => plot.survival_maps(down),
    };
    blocks.extend(as_blocks(sweep.details()));
    Report { title: sweep.scenario().into(), blocks }
}

/// A sweep's pictures, with the sentences that lead to them.
struct Plot<'a> {
    sweep: &'a Sweep,
    all: Settings<'a, Row>,
}

impl Plot<'_> {
    fn score(&self, row: &Row) -> Option<Estimate> {
        Some(self.sweep.followed(row)?.score)
    }

    fn score_chart(&self, team: &str) -> Vec<Block> {
        let Self { sweep, all } = self;
        let point = |row: &Row| {
            let stalls = row.report.stalling.as_ref().map(|_| "most battles stall");
            Point::share(self.score(row)).unless(stalls)
        };
        let mark = |crossing: &Crossing| {
            let estimate = Estimate { value: EVEN, interval: None };
            Some(Mark { at: crossing.at?, estimate, label: crossing.near()?.into() })
        };
        let series = vec![Series::new("", all.along(sweep.axis).map(point))];
        let mut chart = Chart::new(all.axis(sweep.axis), Measure::score(team, EVEN), series);
        chart.marks.extend(sweep.crossings.iter().filter_map(mark));

        let mut blocks = as_blocks(sweep.summary());
        blocks.extend([Block::Heading(format!("Score of {team}").into()), Block::Chart(chart)]);
        blocks
    }

    /// A sentence for each row would bury the map, so one leads, and those come after it.
    fn score_maps(&self, team: &str, down: usize) -> Vec<Block> {
        let stalls = self.sweep.stalls();
        let (mut lead, mut by_row) = (vec![Part::Finding(self.census(team))], Vec::new());
        for part in self.sweep.summary() {
            match part {
                Part::Finding(text) if Some(&text) != stalls.as_ref() => {
                    by_row.push(Block::Note(text.into()));
                }
                other => lead.push(other),
            }
        }
        let legend = [
            (Tone::Ahead, format!("{team} is ahead").into()),
            (Tone::Behind, format!("{team} is behind").into()),
            (Tone::Open, "could be even".into()),
            (Tone::Void, "no measure of strength".into()),
        ];
        let mut blocks = as_blocks(lead);
        let title = format!("Score of {team}");
        blocks.extend(self.maps(&title, down, &legend, |row| self.score_heat(row)));
        blocks.push(Block::Note(MARKS.into()));
        if !by_row.is_empty() {
            blocks.push(Block::Heading("Row by row".into()));
            blocks.extend(by_row);
        }
        blocks
    }

    /// In how many settings the team stands each way.
    fn census(&self, team: &str) -> String {
        let rows = &self.sweep.rows;
        let clause = |(standing, words): (Option<Standing>, &str)| {
            let count = rows.iter().filter(|row| self.sweep.standing(row) == standing).count();
            (count > 0).then(|| format!("{words} in {}", thousands(count)))
        };
        let clauses = [
            (Some(Standing::Ahead), "is ahead"),
            (Some(Standing::Behind), "is behind"),
            (Some(Standing::Even), "is even"),
            (Some(Standing::CouldBeEven), "could be even"),
            (Some(Standing::Stalled), "mostly stalls"),
            (None, "takes no part"),
        ];
        let clauses = listed(clauses.into_iter().filter_map(clause), usize::MAX);
        format!("Of {} settings, {team} {clauses}.", thousands(rows.len()))
    }

    fn score_heat(&self, row: &Row) -> Heat {
        let (Some(score), Some(standing)) = (self.score(row), self.sweep.standing(row)) else {
            return self.share_heat(row, None);
        };
        let tone = match standing {
            Standing::Ahead => Tone::Ahead,
            Standing::Behind => Tone::Behind,
            Standing::Even | Standing::CouldBeEven => Tone::Open,
            Standing::Stalled => Tone::Void,
        };
        // A mark says that 50 is not meant exactly.
        let marked = |mark| format!("{mark}{}%", rounded(score.value * 100.0, 0, &[0.0, 100.0]));
        let plain = self.share_heat(row, Some(score));
        let text = match standing {
            _ if row.report.stalling.is_some() => marked('*').into(),
            Standing::CouldBeEven => marked('~').into(),
            _ => plain.text,
        };
        Heat { text, tone, strength: 2.0 * (score.value - EVEN).abs(), detail: plain.detail }
    }

    fn share_heat(&self, row: &Row, share: Option<Estimate>) -> Heat {
        let setting = self.sweep.label(&row.setting);
        match share {
            Some(share) => Heat {
                text: format!("{}%", percent(share.value, 0)).into(),
                detail: format!("{setting}: {}", share.as_percentage()).into(),
                tone: Tone::Ahead,
                strength: share.value,
            },
            None => {
                Heat { text: "-".into(), detail: setting.into(), tone: Tone::Void, strength: 0.0 }
            }
        }
    }

    fn survival_charts(&self) -> Vec<Block> {
        let Self { sweep, all } = self;
        let series = |kind| {
            Series::new(
                kind,
                all.along(sweep.axis).map(|it| Point::share(it.report.survival(kind))),
            )
        };
        let series: Vec<_> = sweep.kinds().into_iter().map(series).collect();
        let mut blocks = as_blocks(sweep.summary());
        blocks.push(Block::Heading("Survival".into()));
        blocks.extend(all.charts(sweep.axis, &Measure::share("survival"), &series));
        blocks
    }

    fn survival_maps(&self, down: usize) -> Vec<Block> {
        let mut blocks = as_blocks(self.sweep.summary());
        for kind in self.sweep.kinds() {
            let heat = |row: &Row| self.share_heat(row, row.report.survival(kind));
            blocks.extend(self.maps(&format!("Survival of {kind}"), down, &[], heat));
        }
        blocks
    }

    /// The sweep's axis runs across and one key runs `down`. Each setting of any others has a map.
    fn maps(
        &self,
        title: &str,
        down: usize,
        legend: &[(Tone, Text)],
        heat: impl Fn(&Row) -> Heat,
    ) -> Vec<Block> {
        let across = self.sweep.axis;
        let others = self.all.free_keys(&[across, down]);
        let map = |sheet: Settings<'_, Row>| {
            let heading = match sheet.label(&others).as_str() {
                "" => title.to_owned(),
                fixed => format!("{title} with {fixed}"),
            };
            let lines = sheet.split(&[down]);
            let map = HeatMap {
                rows: sheet.axis(down),
                columns: sheet.axis(across),
                cells: lines.iter().map(|line| line.along(across).map(&heat).collect()).collect(),
                legend: legend.to_vec(),
                // Nothing lies between two words.
                has_fair_line: self.sweep.team.is_some() && self.sweep.is_numeric(),
            };
            [Block::Heading(heading.into()), Block::HeatMap(map)]
        };
        self.all.split(&others).into_iter().flat_map(map).collect()
    }
}
