//! Batches as tables and sentences, which a terminal and a page both show.

use crate::render::{Cell, Part, Table, or_dash};
use crate::study::batch::headline::loner_name;
use crate::study::sweep::{Row, Standing, Sweep};
use crate::study::{BatchReport, KindRow, figure};
use crate::words::{counted, thousands};

pub(crate) const SCORE_AND_MARGIN: &str = "A battle scores 1 for a win, 0 for a loss, and otherwise a half. A margin is the share of its full HP that a team has left, less that share for its enemies.";
const PER_UNIT: &str = "The figures after survival are for each unit spawned. Those who kill a unit together share its HP and its death.";

fn seed(seed: Option<u64>) -> Cell {
    seed.map_or(Cell::from("-"), Cell::from)
}

fn count(count: Option<u64>) -> Cell {
    count.map_or("-".into(), |count| thousands(count).into())
}

impl BatchReport {
    pub(super) fn parts(&self) -> Vec<Part> {
        let mut parts = vec![Part::Finding(self.headline.clone())];
        parts.extend(self.stalling.as_ref().map(|stalling| Part::Note(stalling.why.clone())));
        parts.push(Part::Note(format!("{}: {}", self.scenario, self.method())));
        parts.extend([
            Part::Table("Outcomes", self.outcome_table()),
            Part::Note(self.length_in_words()),
        ]);
        parts.extend(frame_limit_note(self.outcomes.timeout, self.max_frames));
        if !self.teams.is_empty() {
            parts.extend([
                Part::Table("Teams", self.team_table()),
                Part::Note(SCORE_AND_MARGIN.into()),
            ]);
        }
        if self.loners.iter().any(|row| row.wins > 0) {
            parts.push(Part::Table("Units with no team", self.loner_table()));
        }
        parts.extend([Part::Table("Units", self.kind_table()), Part::Note(PER_UNIT.into())]);
        parts
    }

    /// What was played, and how far to trust it.
    fn method(&self) -> String {
        let trust = if self.random {
            "Brackets hold 95% intervals."
        } else {
            "Nothing in this scenario is random, so every battle is the same and there are no intervals."
        };
        format!("{}, {}. {trust}", counted(self.battles, "battle"), self.batch().seeds_in_words())
    }

    fn outcome_table(&self) -> Table {
        let mut table = (Table::new().words(["outcome"]).numbers(["battles"]))
            .estimates(["rate"])
            .numbers(["seed to watch"]);
        for (name, battles, rate, example) in self.outcome_rows() {
            let cells = [[name.into(), count(Some(battles))], rate.percentage_cells()];
            table.row(cells.into_iter().flatten().chain([seed(example)]));
        }
        table
    }

    fn length_in_words(&self) -> String {
        let mean = self.length.mean.in_words("", |frames| figure(frames, 1));
        format!("Length in frames: {mean} on average, {} at most.", thousands(self.length.longest))
    }

    fn team_table(&self) -> Table {
        let mut table = (Table::new().words(["team"]).numbers(["wins"]))
            .estimates(["rate", "score", "HP margin"])
            .numbers(["seed to watch"]);
        for row in &self.teams {
            let wins = [Cell::from(&row.team), count(Some(row.wins))];
            let (rate, score) = (row.win_rate.percentage_cells(), row.score.percentage_cells());
            let cells = [wins, rate, score, row.margin.margin_cells()];
            table.row(cells.into_iter().flatten().chain([seed(row.example_seed)]));
        }
        table
    }

    fn loner_table(&self) -> Table {
        let mut table = (Table::new().words(["no team"]).numbers(["wins"]))
            .estimates(["rate"])
            .numbers(["seed to watch"]);
        for row in &self.loners {
            let cells =
                [[Cell::from(&row.kind), count(Some(row.wins))], row.win_rate.percentage_cells()];
            table.row(cells.into_iter().flatten().chain([seed(row.example_seed)]));
        }
        table
    }

    fn kind_table(&self) -> Table {
        let mut table = (Table::new().words(["units"]).numbers(["spawned"]))
            .estimates(["survival"])
            .numbers(["dealt", "taken", "kills", "shots", "misses", "overkill"]);
        for (team, row) in self.kind_rows() {
            let KindRow { kind, spawned, damage_dealt, kills, overkill, .. } = row;
            let name = team.map_or(kind.clone(), |team| format!("{team} {kind}"));
            let mut cells = vec![Cell::from(name), count(Some(*spawned))];
            cells.extend(or_dash(row.survival.map(|it| it.percentage_cells())));
            let [taken, shots, misses] =
                [row.damage_taken, row.shots, row.misses].map(|it| it as f64);
            let each = |total: f64| Cell::from(figure(total / (*spawned).max(1) as f64, 2));
            cells.extend([*damage_dealt, taken, *kills, shots, misses, *overkill].map(each));
            table.row(cells);
        }
        table
    }
}

/// A word on the frame limit, if it ended any battles.
pub(crate) fn frame_limit_note(timeouts: u64, max_frames: u64) -> Option<Part> {
    let (limit, battles) = (counted(max_frames, "frame"), counted(timeouts, "battle"));
    (timeouts > 0)
        .then(|| Part::Note(format!("The limit of {limit} ended {battles}; --max-frames sets it.")))
}

impl Sweep {
    pub(crate) fn scenario(&self) -> &str {
        &self.rows[0].report.scenario
    }

    /// What it found, and how.
    pub(crate) fn summary(&self) -> Vec<Part> {
        let report =
            &self.rows.iter().find(|row| row.report.random).unwrap_or(&self.rows[0]).report;
        let method = format!("{}, for each setting: {}", self.scenario(), report.method());
        self.findings.iter().cloned().map(Part::Finding).chain([Part::Note(method)]).collect()
    }

    /// The table of settings, with its notes.
    pub(crate) fn details(&self) -> Vec<Part> {
        let mut parts = vec![Part::Table("Each setting", self.table())];
        parts.extend(self.team.as_ref().map(|_| Part::Note(SCORE_AND_MARGIN.into())));
        let timeouts = self.rows.iter().map(|row| row.report.outcomes.timeout).sum();
        parts.extend(frame_limit_note(timeouts, self.rows[0].report.max_frames));
        parts
    }

    /// Each battle is counted in one column: as someone's win, or as another outcome.
    fn table(&self) -> Table {
        let (teams, loners, kinds) = (self.teams(), self.loners(), self.kinds());
        // With no teams, the victories are not told apart, and survival is the measure.
        let (loners, skipped) = if self.team.is_some() { (loners, 1) } else { (Vec::new(), 0) };
        let outcomes = |report: &BatchReport| report.outcomes.named().into_iter().skip(skipped);
        let table = (Table::new().numbers(&self.vary).naming_rows())
            .numbers(teams.iter().map(|team| format!("{team} wins")))
            .numbers(loners.iter().map(|kind| format!("{} wins", loner_name(kind))))
            .numbers(outcomes(&self.rows[0].report).map(|(name, _)| name));
        let mut table = match &self.team {
            Some(team) => {
                table.estimates([format!("{team} score"), "HP margin".into()]).words([""])
            }
            None => table.estimates(kinds.iter().map(|kind| format!("{kind} survival"))),
        };
        for row @ Row { setting, report } in &self.rows {
            let mut cells: Vec<_> = setting.iter().map(Cell::from).collect();
            cells.extend(report.teams_named(&teams).iter().map(|it| count(it.map(|it| it.wins))));
            cells.extend(loners.iter().map(|kind| count(report.lone_wins(kind))));
            cells.extend(outcomes(report).map(|(_, battles)| count(Some(battles))));
            if self.team.is_some() {
                cells.extend(or_dash(self.followed(row).map(|it| it.score.percentage_cells())));
                cells.extend(or_dash(self.followed(row).map(|it| it.margin.margin_cells())));
                cells.extend(self.remark(row).map(|remark| format!("<- {remark}").into()));
            } else {
                let survival =
                    |kind| or_dash(report.survival(kind).map(|it| it.percentage_cells()));
                cells.extend(kinds.iter().copied().flat_map(survival));
            }
            table.row(cells);
        }
        table
    }

    fn remark(&self, row: &Row) -> Option<&'static str> {
        match (&row.report.stalling, self.standing(row)) {
            (Some(stalling), _) => {
                Some(if stalling.anyone_fought { "most stall" } else { "no one fought" })
            }
            (None, Some(Standing::CouldBeEven)) => Some("could be even"),
            (None, Some(Standing::Even)) => Some("even"),
            _ => None,
        }
    }
}
