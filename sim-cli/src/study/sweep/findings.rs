//! What a sweep says about balance, in sentences.

use super::{Crossing, Row, Standing, Sweep};
use crate::words::listed;

const MOST_LISTED: usize = 6;

impl Sweep {
    pub(super) fn find(&self) -> Vec<String> {
        let Some(team) = &self.team else {
            let no_teams = "There are no teams, so there is no score to balance.".to_owned();
            return self.stalls().into_iter().chain([no_teams]).collect();
        };
        // Lines of which the same is true share a sentence.
        let mut said: Vec<(String, Vec<String>)> = Vec::new();
        for line in self.lines() {
            let (finding, label) = (self.finding(team, &line), self.line_label(&line));
            match said.iter_mut().find(|(other, _)| *other == finding) {
                Some((_, labels)) => labels.push(label),
                None => said.push((finding, vec![label])),
            }
        }
        let sentence = |(finding, labels): (String, Vec<String>)| match &labels[..] {
            [only] if only.is_empty() => finding,
            _ => format!("With {}: {finding}", labels.join("; ")),
        };
        let findings = said.into_iter().filter(|(finding, _)| !finding.is_empty()).map(sentence);
        findings.chain(self.stalls()).collect()
    }

    fn finding(&self, team: &str, line: &[&Row]) -> String {
        let key = &self.vary[self.axis];
        let rows = |standing| line.iter().filter(move |row| self.standing(row) == Some(standing));
        let values = |standing| {
            let values = rows(standing).map(|row| &row.setting[self.axis]);
            rows(standing).next().map(|_| listed(values, MOST_LISTED))
        };
        let crossings = self.crossings_of(line);
        let mut sentences: Vec<_> =
            crossings.iter().filter(|it| it.from != it.to).map(|it| self.crossed(it)).collect();
        let has_crossed = !sentences.is_empty();
        for (standing, word) in [(Standing::Ahead, "ahead"), (Standing::Behind, "behind")] {
            if rows(standing).count() == line.len() && line.len() > 1 && self.is_numeric() {
                return format!(
                    "The score of {team} does not cross even along {key}: it is {word} at every value tried."
                );
            }
            if let Some(values) = values(standing).filter(|_| !has_crossed) {
                sentences.push(format!("With {key}={values}, {team} is {word}."));
            }
        }
        if let Some(values) = values(Standing::Even) {
            sentences.push(format!("The score of {team} is even with {key} at {values}."));
        }
        if let Some(values) = values(Standing::CouldBeEven) {
            let is_wide = rows(Standing::CouldBeEven)
                .filter_map(|row| self.followed(row))
                .any(|it| it.score.is_vague());
            let doubt = if is_wide {
                ", but there are too few battles to tell; raise --battles"
            } else {
                ""
            };
            sentences.push(format!("For {team}, {key}={values} could be even{doubt}."));
        }
        sentences.join(" ")
    }

    fn crossed(&self, crossing: &Crossing) -> String {
        let [from, to] = [&crossing.from, &crossing.to].map(|setting| &setting[self.axis]);
        let near = crossing.near().map(|near| format!(", {near}")).unwrap_or_default();
        let (team, key) = (&crossing.team, &self.vary[self.axis]);
        format!("The score of {team} crosses even with {key} between {from} and {to}{near}.")
    }

    /// The settings in which most battles stall, and why they do in the first.
    pub(crate) fn stalls(&self) -> Option<String> {
        let stalled: Vec<_> =
            self.rows.iter().filter_map(|row| Some((row, row.report.stalling.as_ref()?))).collect();
        let (first, stalling) = stalled.first()?;
        let is_idle = stalled.iter().all(|(_, it)| !it.anyone_fought);
        let what = if is_idle { "No one fought" } else { "Most battles stall" };
        let settings = match stalled.len() {
            1 => {
                return Some(format!(
                    "{what} with {}. {}",
                    self.label(&first.setting),
                    stalling.why
                ));
            }
            count if count == self.rows.len() => "whatever the setting".to_owned(),
            count => format!("in {count} of the settings"),
        };
        Some(format!("{what}, {settings}. With {}: {}", self.label(&first.setting), stalling.why))
    }
}
