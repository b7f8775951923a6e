//! What `balance` found, in each format.

mod page;

use std::io;

use super::html::Report;
use super::{
    Cell, Findings, Out, Part, Table, choice_cell, csv_cells, csv_headings, text_cell, write_csv,
};
use crate::study::balance::{Answer, Balance, BalanceCurve, Question, Verdict};
use crate::words::thousands;

const TO_SEE_IT: &str = "To see it:";

impl Findings for Balance {
    fn outline(&self) -> Vec<Part> {
        self.summary().into_iter().chain(self.details()).collect()
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        write_answers(out, &self.question, &[], std::slice::from_ref(&self.answer))
    }

    fn page(&self) -> Report {
        page::of_answer(self)
    }
}

impl Balance {
    fn summary(&self) -> Vec<Part> {
        let Self { question, answer } = self;
        let findings =
            [&answer.headline].into_iter().chain(&answer.notes).cloned().map(Part::Finding);
        findings.chain([Part::Note(question.method(std::slice::from_ref(answer)))]).collect()
    }

    fn details(&self) -> Vec<Part> {
        let Self { question, answer } = self;
        let mut table = (Table::new().numbers([&question.tune, "battles"]))
            .estimates([format!("{} score", question.team)]);
        for point in &answer.tried {
            let cells = [Cell::from(point.value), thousands(point.battles).into()];
            table.row(cells.into_iter().chain(point.score.percentage_cells()));
        }
        vec![
            Part::Table("The search", table),
            Part::Note(
                "These are the search's own figures. It plays a value only while it is in doubt."
                    .into(),
            ),
            Part::Code(TO_SEE_IT.into(), answer.command.clone()),
        ]
    }
}

impl Findings for BalanceCurve {
    fn outline(&self) -> Vec<Part> {
        self.summary().into_iter().chain(self.details()).collect()
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        write_answers(out, &self.question, &self.vary, &self.rows)
    }

    fn page(&self) -> Report {
        page::of_curve(self)
    }
}

impl BalanceCurve {
    fn summary(&self) -> Vec<Part> {
        vec![Part::Finding(self.headline.clone()), Part::Note(self.question.method(&self.rows))]
    }

    fn details(&self) -> Vec<Part> {
        let Question { tune, team, .. } = &self.question;
        let mut table = (Table::new().numbers(&self.vary).naming_rows().numbers([tune]))
            .estimates([format!("{team} score"), "HP margin".into()])
            .words([""]);
        for row in &self.rows {
            let mut cells: Vec<_> = row.setting.iter().map(Cell::from).collect();
            cells.push(row.value.map_or("-".into(), Cell::from));
            cells.extend(row.score.percentage_cells().into_iter().chain(row.margin.margin_cells()));
            cells.push(row.remark().into());
            table.row(cells);
        }
        // The first is enough to show what is the matter.
        let noted = self.rows.iter().find(|row| !row.notes.is_empty());
        let note =
            noted.map(|row| format!("With {}: {}", self.label(&row.setting), row.notes.join(" ")));
        let mut parts = vec![Part::Table("Each setting", table)];
        parts.extend(note.map(Part::Note));
        parts.push(Part::Code("To see the nearest:".into(), self.command.clone()));
        parts
    }
}

impl Answer {
    /// What is wrong with it in a few words, if anything is.
    fn remark(&self) -> String {
        let verdict = match (self.verdict, &self.neighbour) {
            (Verdict::Meets, _) => None,
            (Verdict::Jumps, Some(next)) => {
                Some(format!("jumps to {} at {}", next.score.as_percentage(), next.value))
            }
            (Verdict::Never, _) => Some(format!("never crosses; nearest at {}", self.measured_at)),
            (Verdict::Unsure, _) => Some("too few battles to tell".to_owned()),
            (Verdict::Stalls, _) => None,
            _ => Some("just misses".to_owned()),
        };
        let stalls = self.stalling.as_ref().map(|_| "most stall".to_owned());
        let turns = (!self.monotonic).then(|| "does not move one way".to_owned());
        [verdict, stalls, turns].into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

/// One setting a row.
fn write_answers(
    out: &mut Out<'_>,
    question: &Question,
    vary: &[String],
    rows: &[Answer],
) -> io::Result<()> {
    let mut header: Vec<_> =
        vary.iter().chain([&question.tune]).map(|key| text_cell(key)).collect();
    header.extend(["measured_at", "team", "target"].map(String::from));
    header.extend(csv_headings("score").into_iter().chain(csv_headings("margin")));
    header.extend(["battles", "remark"].map(String::from));
    let cells = |row: &Answer| {
        let mut cells: Vec<_> = row.setting.iter().map(choice_cell).collect();
        cells.push(row.value.map(|value| value.to_string()).unwrap_or_default());
        cells.extend([
            row.measured_at.to_string(),
            text_cell(&question.team),
            question.target.to_string(),
        ]);
        cells.extend([row.score, row.margin].map(Some).into_iter().flat_map(csv_cells));
        cells.extend([row.battles.to_string(), row.remark()]);
        cells
    };
    write_csv(out, [header].into_iter().chain(rows.iter().map(cells)))
}
