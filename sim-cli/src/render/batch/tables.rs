//! Batches as tables and sentences, which a terminal and a page both show.

use crate::render::{Cell, Table, on_one_line};
use crate::study::batch::report::{BatchReport, KindRow};
use crate::study::batch::sweep::{Row, Sweep};
use crate::words::{counted, thousands};

pub(crate) const MARGIN: &str =
    "A margin is the share of its full HP that a team has left, less that share for its enemies.";
pub(crate) const PER_UNIT: &str = "Damage dealt, damage taken and kills are for each unit spawned.";

fn or_dash(cells: Option<[Cell; 2]>) -> [Cell; 2] {
    cells.unwrap_or(["-", ""].map(Cell::from))
}

fn seed(seed: Option<u64>) -> Cell {
    seed.map_or(Cell::from("-"), Cell::from)
}

impl BatchReport {
    /// What was played, and how far to trust it.
    pub(crate) fn method(&self) -> String {
        let (battles, first, last) =
            (counted(self.battles, "battle"), self.seed, self.seed + (self.battles - 1));
        let seeds = if first == last {
            format!("seed {first}")
        } else {
            format!("seeds {first} to {last}")
        };
        let trust = if self.random {
            "Brackets hold 95% intervals."
        } else {
            "Nothing in this scenario is random, so every battle is the same and there are no intervals."
        };
        format!("{battles}, {seeds}. {trust}")
    }

    pub(crate) fn outcome_table(&self) -> Table {
        let mut table = (Table::new().words(["outcome"]).numbers(["battles"]))
            .estimates(["rate"])
            .numbers(["seed to watch"]);
        for row in self.outcome_rows() {
            let cells =
                [[row.name.into(), thousands(row.battles).into()], row.rate.percentage_cells()];
            table.row(cells.into_iter().flatten().chain([seed(row.example_seed)]));
        }
        table
    }

    pub(crate) fn length_in_words(&self) -> String {
        let mean = on_one_line(self.length.mean.cells("", |frames| format!("{frames:.1}")));
        format!("Length in frames: {mean} on average, {} at most.", thousands(self.length.longest))
    }

    /// `None` if there are no teams.
    pub(crate) fn team_table(&self) -> Option<Table> {
        let mut table = (Table::new().words(["team"]).numbers(["wins"]))
            .estimates(["rate", "HP margin"])
            .numbers(["seed to watch"]);
        for row in &self.teams {
            let wins = [Cell::from(&row.team), thousands(row.wins).into()];
            let cells = [wins, row.win_rate.percentage_cells(), row.margin.margin_cells()];
            table.row(cells.into_iter().flatten().chain([seed(row.example_seed)]));
        }
        (!self.teams.is_empty()).then_some(table)
    }

    pub(crate) fn kind_table(&self) -> Table {
        let mut table = (Table::new().words(["units"]).numbers(["spawned"]))
            .estimates(["survival"])
            .numbers(["dealt", "taken", "kills"]);
        for (team, KindRow { kind, counts, survival }) in self.kind_rows() {
            let name = team.map_or(kind.clone(), |team| format!("{team} {kind}"));
            let each = |count: u64| format!("{:.2}", count as f64 / counts.spawned.max(1) as f64);
            let mut cells = vec![Cell::from(name), thousands(counts.spawned).into()];
            cells.extend(or_dash(survival.map(|it| it.percentage_cells())));
            let totals = [counts.damage_dealt, counts.damage_taken, counts.kills];
            cells.extend(totals.map(each).map(Cell::from));
            table.row(cells);
        }
        table
    }
}

impl Sweep {
    pub(crate) fn scenario(&self) -> &str {
        &self.rows[0].report.scenario
    }

    /// What was played for each setting.
    pub(crate) fn method(&self) -> String {
        self.rows.iter().find(|row| row.report.random).unwrap_or(&self.rows[0]).report.method()
    }

    pub(crate) fn table(&self) -> Table {
        let (teams, kinds) = (self.teams(), self.kinds());
        // With teams, their wins stand in for the victories, which are the first outcome.
        let outcomes = |report: &BatchReport| {
            report.outcome_rows().into_iter().skip(usize::from(!teams.is_empty()))
        };
        let table = (Table::new().numbers(&self.vary))
            .numbers(teams.iter().map(|team| format!("{team} wins")))
            .numbers(outcomes(&self.rows[0].report).map(|outcome| outcome.name));
        let mut table = match teams.first() {
            Some(team) => table.estimates([format!("{team} margin")]).words([""]),
            None => table.estimates(kinds.iter().map(|kind| format!("{kind} survival"))),
        };
        for Row { setting, report } in &self.rows {
            let rows = report.teams_named(&teams);
            let mut cells: Vec<_> = setting.iter().map(Cell::from).collect();
            cells.extend(
                rows.iter().map(|row| row.map_or("-".into(), |it| thousands(it.wins).into())),
            );
            cells.extend(outcomes(report).map(|outcome| thousands(outcome.battles).into()));
            if let Some(row) = rows.first() {
                let margin = row.map(|row| row.margin);
                cells.extend(or_dash(margin.map(|it| it.margin_cells())));
                let is_open =
                    margin.is_some_and(|it| it.interval.is_some() && !it.is_clear_of_zero());
                cells.extend(is_open.then(|| "<- could be even".into()));
            } else {
                let survival =
                    |kind| or_dash(report.survival(kind).map(|it| it.percentage_cells()));
                cells.extend(kinds.iter().copied().flat_map(survival));
            }
            table.row(cells);
        }
        table
    }
}
