//! The units that a battle's frame 0 shows, checked.

use std::ops::Range;

use sim_core::{Board, IntVector2D, KindId, SimulationManager};
use sim_units::{Kind, KindSpec, Recruit, Registry};

use super::{Listed, PastedBattle, Setting};
use crate::scenario::input::{Entry, Node, Problem, Value};
use crate::words::{listed, suggestion, thousands};

/// The course leaves this kind to each student, so a dump may give it any HP that Java can.
const DESTROYER: &str = "destroyer";
const MOST_DESTROYER_HP: u32 = i32::MAX as u32;

pub(crate) struct Opening {
    board: Board,
    /// With a destroyer that is as strong as the dump's.
    kinds: Registry,
    /// The destroyer's full HP, if the dump raises it.
    destroyer_hp: Option<u32>,
    units: Vec<Starter>,
    pub(super) blanks: Vec<Blank>,
}

struct Starter {
    kind: KindId,
    tile: IntVector2D,
    hp: u32,
    arguments: Vec<(&'static str, u32)>,
    span: Range<usize>,
}

/// A parameter of a unit that no line gives.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub(super) id: usize,
    pub(super) name: &'static str,
}

impl Opening {
    pub(crate) fn of(battle: &PastedBattle, kinds: &Registry) -> Result<Self, Problem> {
        let block = battle.opening_block().ok_or_else(|| battle.why_no_opening())?;
        if let Some(problem) = block.misplaced.first().or(battle.bad_setting.as_ref()) {
            return Err(problem.clone());
        }
        if let Some(stray) = battle.settings.iter().find(|it| it.id >= block.units.len()) {
            let message = format!("frame 0 has no unit {:X}", stray.id);
            return Err(Problem::at(stray.span.clone(), message).help("correct the id in brackets"));
        }
        let units = block.units.iter().enumerate().map(|(id, unit)| {
            let settings = battle.settings.iter().filter(|it| it.id == id);
            Starter::of(id, unit, kind_of(unit, kinds)?, settings)
        });
        let units = units.collect::<Result<Vec<_>, _>>()?;

        let mut blanks = Vec::new();
        for (id, unit) in units.iter().enumerate() {
            let names = kinds.get(unit.kind).parameters().iter().map(|parameter| parameter.name);
            let missing = names.filter(|&name| unit.arguments.iter().all(|given| given.0 != name));
            blanks.extend(missing.map(|name| Blank { id, name }));
        }
        let beyond_their_kind = units.iter().filter(|it| it.hp > kinds.get(it.kind).stats().hp);
        let destroyer_hp = beyond_their_kind.map(|it| it.hp).max();
        let mut kinds = kinds.clone();
        if let Some(hp) = destroyer_hp {
            let (name, base) = (DESTROYER.to_owned(), Some(DESTROYER.to_owned()));
            let spec = KindSpec { name, base, hp: Some(hp), ..KindSpec::default() };
            kinds.define(&[spec]).map_err(|error| Problem::at(block.span.clone(), error))?;
        }
        Ok(Self { board: block.board, kinds, destroyer_hp, units, blanks })
    }

    /// "mine C".
    pub(super) fn name(&self, id: usize) -> String {
        format!("{} {id:X}", self.kinds.get(self.units[id].kind).name())
    }

    /// Where the unit is listed.
    pub(super) fn span(&self, id: usize) -> Range<usize> {
        self.units[id].span.clone()
    }

    /// The unit's arguments, with `values` for the blanks.
    fn arguments(&self, id: usize, values: &[u32]) -> Vec<(&'static str, u32)> {
        let filled = self.blanks.iter().zip(values).filter(|(blank, _)| blank.id == id);
        let filled = filled.map(|(blank, &value)| (blank.name, value));
        self.units[id].arguments.iter().copied().chain(filled).collect()
    }

    /// The battle before its first frame, with `values` for the blanks.
    pub(super) fn battle(&self, values: &[u32]) -> SimulationManager {
        let mut battle = SimulationManager::new(self.board);
        for (id, unit) in self.units.iter().enumerate() {
            let arguments = &self.arguments(id, values);
            let recruit = Recruit { hp: Some(unit.hp), arguments, ..Recruit::at(unit.tile) };
            battle
                .spawn(self.kinds.get(unit.kind).build(&recruit))
                .expect("its tile and HP were checked");
        }
        battle
    }

    /// The same as the tree of a scenario, so that every format is read in the same way from here.
    pub(super) fn tree(&self, values: &[u32]) -> Node {
        let number = |key: &str, value: i64| Entry::new(key, Value::Number(value.into()), None);
        let text = |key, value: &str| Entry::new(key, Value::Text(value.to_owned()), None);
        let table = |key, entries| Entry::new(key, Value::Table(entries), None);
        let group = |(id, unit): (usize, &Starter)| {
            let at = [unit.tile.x, unit.tile.y].map(|it| number("", it.into()).node);
            let mut entries = vec![
                text("kind", self.kinds.get(unit.kind).name()),
                Entry::new("at", Value::List(at.into()), None),
                number("hp", unit.hp.into()),
            ];
            entries.extend(self.arguments(id, values).iter().map(|it| number(it.0, it.1.into())));
            Node { value: Value::Table(entries), span: Some(unit.span.clone()) }
        };
        let (width, height) = (self.board.width().into(), self.board.height().into());
        let mut scenario = vec![
            table("board", vec![number("width", width), number("height", height)]),
            Entry::new(
                "units",
                Value::List(self.units.iter().enumerate().map(group).collect()),
                None,
            ),
        ];
        if let Some(hp) = self.destroyer_hp {
            let destroyer =
                table(DESTROYER, vec![text("base", DESTROYER), number("hp", hp.into())]);
            scenario.push(table("kinds", vec![destroyer]));
        }
        Node { value: Value::Table(scenario), span: None }
    }
}

/// Whether the course leaves the rules of `kind` to each student.
pub(crate) fn is_left_open(kind: &Kind) -> bool {
    kind.name() == DESTROYER
}

impl Starter {
    fn of<'a>(
        id: usize,
        unit: &Listed,
        kind: &Kind,
        settings: impl Iterator<Item = &'a Setting>,
    ) -> Result<Self, Problem> {
        let problem = |message: String| Problem::at(unit.span.clone(), message);
        if unit.hp <= 0 {
            let message = format!("unit {id:X} is dead in frame 0, so there is nothing to spawn");
            return Err(problem(message).help("give it its starting HP"));
        }
        let most = if is_left_open(kind) { MOST_DESTROYER_HP } else { kind.stats().hp };
        let hp = u32::try_from(unit.hp).ok().filter(|&hp| hp <= most).ok_or_else(|| {
            let name = kind.name();
            problem(format!(
                "{name} {id:X} starts with {} HP, but can have at most {}",
                unit.hp,
                thousands(most)
            ))
        })?;
        let tile = unit.tile.ok_or_else(|| {
            let help =
                format!("if it shares a tile, add a line such as `0-{id:X}` under the board");
            problem(format!("unit {id:X} is not on the board")).help(help)
        })?;
        let mut arguments = Vec::new();
        for setting in settings {
            let (name, value) = argument(setting, kind)?;
            match arguments.iter().find(|&&(given, _)| given == name) {
                None => arguments.push((name, value)),
                Some(&(_, first)) if first == value => {}
                Some(&(_, first)) => {
                    let message =
                        format!("`{name}` of {} {id:X} is both {first} and {value}", kind.name());
                    return Err(Problem::at(setting.span.clone(), message).help("keep one of them"));
                }
            }
        }
        Ok(Self { kind: kind.id(), tile, hp, arguments, span: unit.span.clone() })
    }
}

fn argument(setting: &Setting, kind: &Kind) -> Result<(&'static str, u32), Problem> {
    let Setting { id, name, value, span } = setting;
    let takes = || kind.parameters().iter().map(|parameter| parameter.name);
    let name = takes().find(|it| it == name).ok_or_else(|| {
        let help = match kind.parameters() {
            [] => "correct the id in brackets".to_owned(),
            _ => suggestion(name, takes()),
        };
        Problem::at(span.clone(), format!("{} {id:X} takes no `{name}`", kind.name())).help(help)
    })?;
    let value = u32::try_from(*value).ok().filter(|&it| it > 0).ok_or_else(|| {
        Problem::at(span.clone(), format!("`{name}` must be from 1 to {}", thousands(u32::MAX)))
    })?;
    Ok((name, value))
}

pub(super) fn kind_of<'a>(unit: &Listed, kinds: &'a Registry) -> Result<&'a Kind, Problem> {
    let with_symbol = |symbol| kinds.kinds().iter().find(|kind| kind.stats().symbol == symbol);
    let kind = with_symbol(unit.symbol).or_else(|| with_symbol(unit.symbol.to_ascii_uppercase()));
    kind.map(AsRef::as_ref).ok_or_else(|| {
        let symbols =
            kinds.kinds().iter().map(|kind| format!("{} ({})", kind.stats().symbol, kind.name()));
        Problem::at(unit.span.clone(), format!("no kind has the symbol `{}`", unit.symbol))
            .help(format!("the symbols are {}", listed(symbols, 20)))
    })
}
