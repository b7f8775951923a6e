//! One sentence on who wins a batch, which claims no more than its intervals allow.

use std::cmp::{Ordering, Reverse};

use super::report::BatchReport;
use super::rows::TeamRow;
use crate::study::intervals::rate;
use crate::study::{EVEN, Estimate};
use crate::words::{counted, thousands};

/// A team, or the units of one kind that have none.
struct Contender<'a> {
    name: String,
    wins: u64,
    win_rate: Estimate,
    team: Option<&'a TeamRow>,
}

/// What the units of this kind that have no team are called.
pub(crate) fn loner_name(kind: &str) -> String {
    format!("lone {kind}")
}

impl BatchReport {
    pub(super) fn who_wins(&self) -> String {
        let contenders = self.contenders();
        let leader = &contenders[0];
        if let Some(stalling) = &self.stalling {
            let summary = stalling.summary();
            return match leader.team.filter(|team| team.score.side_of(EVEN).is_gt()) {
                Some(team) => {
                    format!("{summary}, but {} is ahead: it {}.", team.team, self.record(team))
                }
                None => format!("{summary}, so the battles do not show who is stronger."),
            };
        }
        if leader.wins == 0 {
            let (draws, battles) = (thousands(self.outcomes.draw), counted(self.battles, "battle"));
            return format!("No one wins: {draws} of {battles} end in a draw.");
        }
        // Between two sides, one team's score tells all. Among more, it does only if it is high.
        let Some(team) = contenders.iter().find_map(|it| it.team) else {
            return self.most_wins(&contenders);
        };
        let (name, record) = (&team.team, self.record(team));
        match (team.score.side_of(EVEN), contenders.len()) {
            (Ordering::Greater, _) => format!("{name} wins: it {record}."),
            (Ordering::Less, 2) => format!("{} wins: {name} {record}.", leader.name),
            (Ordering::Equal, ..=2) => format!("Too close to call: {name} {record}."),
            _ => self.most_wins(&contenders),
        }
    }

    /// Those with the most wins first.
    fn contenders(&self) -> Vec<Contender<'_>> {
        let teams = self.teams.iter().map(|row| Contender {
            name: row.team.clone(),
            wins: row.wins,
            win_rate: row.win_rate,
            team: Some(row),
        });
        let loners = self.loners.iter().map(|row| Contender {
            name: loner_name(&row.kind),
            wins: row.wins,
            win_rate: row.win_rate,
            team: None,
        });
        let mut contenders: Vec<_> = teams.chain(loners).collect();
        contenders.sort_by_key(|it| Reverse(it.wins));
        contenders
    }

    fn record(&self, team: &TeamRow) -> String {
        let (won, lost) = (thousands(team.wins), thousands(self.outcomes.victory - team.wins));
        let (score, battles) = (team.score.as_percentage(), counted(self.battles, "battle"));
        format!("scores {score}, winning {won} and losing {lost} of {battles}")
    }

    fn most_wins(&self, contenders: &[Contender<'_>]) -> String {
        let (name, often) = (&contenders[0].name, contenders[0].win_rate.as_percentage());
        let Some(next) = contenders.get(1) else {
            return format!("One {name} is left in {often} of the battles.");
        };
        let (other, less_often) = (&next.name, next.win_rate.as_percentage());
        let between_the_two = rate(contenders[0].wins, contenders[0].wins + next.wins);
        if between_the_two.if_random(self.random).side_of(EVEN).is_gt() {
            format!("The most wins go to {name}: {often}, against {less_often} for {other}.")
        } else {
            format!("Too close to call: {name} wins {often}, and {other} {less_often}.")
        }
    }
}
