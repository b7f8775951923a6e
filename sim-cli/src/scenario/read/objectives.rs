//! Reads the `[[objectives]]` entries.

use sim_core::TeamId;
use sim_units::{Goal, Objective, seen_name};

use super::tiles;
use crate::scenario::input::{Node, Problem};
use crate::scenario::keys::ObjectiveSpec;
use crate::scenario::{Mission, Scenario};
use crate::words::suggestion;

/// Its groups are looked up when the scenario is [`checked`](Scenario::checked).
pub(super) fn read(
    spec: ObjectiveSpec,
    node: &Node,
    scenario: &Scenario,
) -> Result<Mission, Problem> {
    let team = team(&spec.team, node.at("team"), &scenario.teams)?;
    let goal = if let Some(seconds) = spec.survive {
        Goal::Survive { frames: seconds.in_frames(scenario.frames_per_second) }
    } else if let Some(sides) = spec.reach {
        let area = tiles::area(sides, node.at("reach"), scenario.board)?;
        Goal::Reach {
            area: [area.first, area.last],
            groups: spec.group.as_ref().map(|_| Vec::new()),
        }
    } else if spec.destroy.is_some() {
        Goal::Destroy { groups: Vec::new() }
    } else {
        return Err(node.problem("this objective has nothing to do").help(
            "add survive = SECONDS, reach = [left, top, right, bottom] or destroy = \"GROUP\"",
        ));
    };
    let span = node.get("group").unwrap_or(node.at("destroy")).span.clone();
    Ok(Mission { objective: Objective { team, goal }, group: spec.group.or(spec.destroy), span })
}

fn team(name: &str, node: &Node, teams: &[String]) -> Result<TeamId, Problem> {
    let seen = seen_name(name);
    let index = teams.iter().position(|team| seen_name(team) == seen).ok_or_else(|| {
        let help = match teams {
            [] => format!("give its groups the line team = \"{name}\""),
            _ => suggestion(name, teams.iter().map(String::as_str)),
        };
        node.problem(format!("no group is on team `{name}`")).help(help)
    })?;
    Ok(TeamId(index as u16))
}
