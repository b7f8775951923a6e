//! Reads the `[[units]]` entries.

use std::collections::BTreeMap;

use sim_core::{Board, IntVector2D, KindId, TeamId};
use sim_units::Registry;

use super::input::{Fields, Node, Problem};
use super::{Area, Group, limits, schema};
use crate::words::{listed, suggestion, thousands};

pub(super) struct GroupReader<'a> {
    board: Board,
    kinds: &'a Registry,
    /// The fixed keys, and then the parameters that any kind takes.
    keys: Vec<&'static str>,
    teams: Vec<String>,
    team_ids: BTreeMap<String, TeamId>,
}

impl<'a> GroupReader<'a> {
    pub(super) fn new(board: Board, kinds: &'a Registry) -> Self {
        let mut keys = schema::names(schema::GROUP);
        keys.extend(schema::parameters(kinds).into_keys());
        Self { board, kinds, keys, teams: Vec::new(), team_ids: BTreeMap::new() }
    }

    pub(super) fn into_teams(self) -> Vec<String> {
        self.teams
    }

    pub(super) fn read(&mut self, node: &Node) -> Result<Group, Problem> {
        let fields = node.fields("units", &self.keys, schema::proper_place)?;
        let kinds = fields.read("kind", |node, key| choices(node, key, |item| self.kind(item)))?;
        let kinds = kinds.ok_or_else(|| {
            node.problem("this group has no `kind`").help("add one, such as kind = \"marine\"")
        })?;
        let at = fields.read("at", |node, key| self.tile(node, key))?;
        let area = fields.read("area", |node, key| match at {
            Some(_) => {
                Err(node.problem("a group cannot have both `at` and `area`").help("keep one"))
            }
            None => self.area(node, key),
        })?;
        Ok(Group {
            name: fields.read("name", Node::name)?,
            count: fields.number("count", 0..=limits::UNITS)?.unwrap_or(1),
            area: at.map(Area::tile).or(area).unwrap_or(Area::whole(self.board)),
            team: fields.read("team", |node, key| self.team(node, key))?,
            hp: fields.read("hp", |node, key| self.hp(node, key, &kinds))?,
            advance: fields.read("advance", |node, key| self.tile(node, key))?,
            parameters: self.parameters(&fields, &kinds)?,
            kinds,
        })
    }

    fn kind(&self, node: &Node) -> Result<KindId, Problem> {
        let name = node.text("kind")?;
        self.kinds.find(name).map(|kind| kind.id()).ok_or_else(|| {
            let help = suggestion(name, self.kinds.kinds().iter().map(|kind| kind.name()));
            node.problem(format!("unknown kind `{name}`")).help(help)
        })
    }

    fn tile(&self, node: &Node, key: &str) -> Result<IntVector2D, Problem> {
        let [x, y] = node.items() else { return Err(node.wrong_type(key, "a tile, [x, y]")) };
        self.on_board(node, key, [x, y])
    }

    fn area(&self, node: &Node, key: &str) -> Result<Area, Problem> {
        let [left, top, right, bottom] = node.items() else {
            return Err(node.wrong_type(key, "[left, top, right, bottom]"));
        };
        let (first, last) =
            (self.on_board(node, key, [left, top])?, self.on_board(node, key, [right, bottom])?);
        if first.x > last.x || first.y > last.y {
            return Err(node
                .problem("this `area` is empty")
                .help("the order is left, top, right, bottom"));
        }
        Ok(Area { first, last })
    }

    fn on_board(&self, node: &Node, key: &str, [x, y]: [&Node; 2]) -> Result<IntVector2D, Problem> {
        let (x, y) = (x.whole_number(key)?, y.whole_number(key)?);
        let tile = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| IntVector2D::new(x, y));
        if let Some(tile) = tile.filter(|&tile| self.board.contains(tile)) {
            return Ok(tile);
        }
        let help = format!(
            "tiles run from (0, 0) to {}; a [board] can be larger",
            Area::whole(self.board).last
        );
        Err(node.problem(format!("({x}, {y}) is off the {} board", self.board)).help(help))
    }

    fn team(&mut self, node: &Node, key: &str) -> Result<TeamId, Problem> {
        let name = node.name(key)?;
        let next = TeamId(self.teams.len() as u16);
        let id = *self.team_ids.entry(name.to_lowercase()).or_insert(next);
        if id == next {
            self.teams.push(name);
        }
        if self.teams.len() > limits::TEAMS {
            let problem = node.problem(format!(
                "this team is past the limit of {} teams",
                thousands(limits::TEAMS)
            ));
            return Err(problem.help("a unit with no `team` is a side of its own"));
        }
        Ok(id)
    }

    fn hp(&self, node: &Node, key: &str, kinds: &[KindId]) -> Result<u32, Problem> {
        let hp = node.number(key, 1..=limits::POINTS)?;
        match kinds.iter().map(|&id| self.kinds.get(id)).find(|kind| kind.stats().hp < hp) {
            None => Ok(hp),
            Some(kind) => {
                let (name, full) = (kind.name(), kind.stats().hp);
                let help = format!(
                    "`hp` here only wounds; for more, define a kind with base = \"{name}\" and hp = {hp}"
                );
                Err(node
                    .problem(format!("`hp` is {hp}, but a {name} has at most {full}"))
                    .help(help))
            }
        }
    }

    fn parameters(
        &self,
        fields: &Fields<'_>,
        kinds: &[KindId],
    ) -> Result<Vec<(&'static str, Vec<u32>)>, Problem> {
        let mut parameters = Vec::new();
        for &key in &self.keys[schema::GROUP.len()..] {
            let Some(node) = fields.get(key) else { continue };
            let takes_it =
                |id: KindId| self.kinds.get(id).parameters().iter().any(|it| it.name == key);
            if !kinds.iter().any(|&id| takes_it(id)) {
                let takers = self
                    .kinds
                    .kinds()
                    .iter()
                    .filter(|kind| takes_it(kind.id()))
                    .map(|kind| kind.name());
                let help = format!("remove it; `{key}` is for {}", listed(takers, 10));
                return Err(node
                    .problem(format!("no kind in this group takes `{key}`"))
                    .help(help));
            }
            parameters.push((key, choices(node, key, |item| item.number(key, 1..=u32::MAX))?));
        }
        Ok(parameters)
    }
}

/// One value, or a list to draw from.
fn choices<T>(
    node: &Node,
    key: &str,
    read: impl Fn(&Node) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    match node.items() {
        [] => {
            Err(node.problem(format!("`{key}` is an empty list")).help("give it a value to draw"))
        }
        items => items.iter().map(read).collect(),
    }
}
