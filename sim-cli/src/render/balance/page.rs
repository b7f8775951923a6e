//! What `balance` found, for a browser.

use crate::render::as_blocks;
use crate::render::html::{Axis, Block, Chart, Mark, Measure, Point, Report, Series};
use crate::render::settings::Settings;
use crate::scenario::Choice;
use crate::study::balance::{Answer, Balance, BalanceCurve, Verdict};

const SEARCH: &str =
    "The curve joins the values that the search tried. A diamond is measured afresh.";

/// The score at each value that was tried, with the answer marked.
pub(super) fn of_answer(balance: &Balance) -> Report {
    let Balance { question, answer } = balance;
    let tried: Vec<_> = answer.tried.iter().map(|it| Choice::Number(it.value)).collect();
    let mut chart = Chart::new(
        Axis::of_values(&question.tune, &Vec::from_iter(&tried)),
        Measure::score(&question.team, question.target),
        vec![Series::new("", answer.tried.iter().map(|it| Point::share(Some(it.score))))],
    );
    let neighbour = answer.neighbour.as_ref().map(|it| (it.value, it.score));
    for (value, estimate) in [(answer.measured_at, answer.score)].into_iter().chain(neighbour) {
        let label = format!("{value} scores {}", estimate.as_percentage()).into();
        chart.marks.push(Mark { at: value.to_f64(), estimate, label });
    }

    let mut blocks = as_blocks(balance.summary());
    let heading = Block::Heading(format!("Score of {}", question.team).into());
    blocks.extend([heading, Block::Chart(chart), Block::Note(SEARCH.into())]);
    blocks.extend(as_blocks(balance.details()));
    Report { title: question.scenario.as_str().into(), blocks }
}

/// The answer against one varied key, with a curve for each setting of the others.
pub(super) fn of_curve(curve: &BalanceCurve) -> Report {
    let BalanceCurve { question, axis, .. } = curve;
    let all = Settings::new(&curve.vary, &curve.rows, |row| &row.setting);
    let others = all.free_keys(&[*axis]);
    let series = |line: Settings<'_, Answer>| {
        Series::new(&line.label(&others), line.along(*axis).map(point))
    };
    let series: Vec<_> = all.split(&others).into_iter().map(series).collect();

    let mut blocks = as_blocks(curve.summary());
    let heading = format!("The {} for {}", question.tune, question.goal());
    blocks.push(Block::Heading(heading.into()));
    blocks.extend(all.charts(*axis, &Measure::amount(&question.tune), &series));
    blocks.extend(as_blocks(curve.details()));
    Report { title: question.scenario.as_str().into(), blocks }
}

fn point(answer: &Answer) -> Point {
    let Some(value) = answer.value else { return Point::new(None, "no value found") };
    let caveat = match answer.verdict {
        Verdict::Meets => None,
        Verdict::Stalls => Some("most battles stall"),
        _ => Some("nearest, but off the target"),
    };
    Point::exact(value.to_f64(), format!("{value}, which scores {}", answer.score.as_percentage()))
        .unless(caveat)
}
