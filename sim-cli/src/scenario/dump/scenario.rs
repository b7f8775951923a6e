//! A dump's frame 0 as a scenario, so that one reader checks every format.

use sim_units::{Kind, Registry};

use super::{Block, Dump, Listed};
use crate::scenario::input::{Entry, Node, Problem, Value};
use crate::words::{listed, suggestion};

impl Dump {
    /// The place of the block that the battle starts from.
    pub(crate) fn start(&self) -> Result<usize, Problem> {
        let start = self.blocks.iter().position(|block| block.frame == 0);
        start.ok_or_else(|| Problem::at(None, "there is no `Frame: 0` block to start from"))
    }

    pub(crate) fn scenario(&self, kinds: &Registry) -> Result<Node, Problem> {
        let help =
            "paste the `Frame: 0` block too; for TOML or JSON in a .txt file, give --input-format";
        let start = &self.blocks[self.start().map_err(|problem| problem.help(help))?];
        if let Some(problem) = start.misplaced.first() {
            return Err(problem.clone());
        }
        self.scenario_from(start, kinds)
            .map_err(|problem| self.other_battle(start).unwrap_or(problem))
    }

    /// The settings of a second battle's mines would be taken for the first one's.
    fn other_battle(&self, start: &Block) -> Option<Problem> {
        let symbols =
            |block: &Block| block.units.iter().map(|unit| unit.symbol).collect::<String>();
        let other = self.blocks.iter().find(|it| it.frame == 0 && symbols(it) != symbols(start))?;
        Some(
            Problem::at(other.span.clone(), "another battle starts here")
                .help("paste one battle at a time"),
        )
    }

    fn scenario_from(&self, start: &Block, kinds: &Registry) -> Result<Node, Problem> {
        if let Some(stray) = self.settings.iter().find(|setting| setting.id >= start.units.len()) {
            let message = format!("frame 0 has no unit {:X}", stray.id);
            return Err(Problem::at(stray.span.clone(), message).help("correct the id in brackets"));
        }
        let groups = start.units.iter().enumerate().map(|(id, unit)| self.group(id, unit, kinds));
        let groups = Value::List(groups.collect::<Result<_, _>>()?);
        let side = |key, tiles: i32| Entry::new(key, Value::Number(tiles.into()), None);
        let board = Value::Table(vec![
            side("width", start.board.width()),
            side("height", start.board.height()),
        ]);
        let scenario = vec![Entry::new("board", board, None), Entry::new("units", groups, None)];
        Ok(Node { value: Value::Table(scenario), span: None })
    }

    fn group(&self, id: usize, unit: &Listed, kinds: &Registry) -> Result<Node, Problem> {
        let span = || Some(unit.span.clone());
        let kind = kind_of(unit, kinds)?;
        if unit.hp <= 0 {
            return Err(Problem::at(
                span(),
                format!("unit {id:X} is dead in frame 0, so there is nothing to spawn"),
            )
            .help("give it its starting HP"));
        }
        let tile = unit.tile.ok_or_else(|| {
            let help =
                format!("if it shares a tile, add a line such as `0-{id:X}` under the board");
            Problem::at(span(), format!("unit {id:X} is not on the board")).help(help)
        })?;
        let at = [tile.x, tile.y].map(|it| Node { value: Value::Number(it.into()), span: span() });
        let mut entries = vec![
            Entry::new("kind", Value::Text(kind.name().to_owned()), span()),
            Entry::new("at", Value::List(at.into()), span()),
            Entry::new("hp", Value::Number(unit.hp.into()), span()),
        ];
        // A report pasted twice says everything twice, which is no conflict.
        let mut settings: Vec<_> =
            self.settings.iter().filter(|setting| setting.id == id).collect();
        settings.sort_by_key(|it| (&it.name, it.value));
        settings.dedup_by_key(|it| (&it.name, it.value));
        let takes = || kind.parameters().iter().map(|parameter| parameter.name);
        if let Some(odd) = settings.iter().find(|it| !takes().any(|name| name == it.name)) {
            let message = format!("{} {id:X} takes no `{}`", kind.name(), odd.name);
            let help = match kind.parameters() {
                [] => "correct the id in brackets".to_owned(),
                _ => suggestion(&odd.name, takes()),
            };
            return Err(Problem::at(odd.span.clone(), message).help(help));
        }
        if let Some(missing) =
            kind.parameters().iter().find(|it| !settings.iter().any(|given| given.name == it.name))
        {
            let line: Vec<_> = kind
                .parameters()
                .iter()
                .map(|it| format!("# {}: {}", it.name, it.default))
                .collect();
            let help =
                format!("add this line, with the right numbers: [{id:X}] {}", line.join(", "));
            let message =
                format!("{} {id:X} has no line that gives its {}", kind.name(), missing.name);
            return Err(Problem::at(span(), message).help(help));
        }
        entries.extend(
            settings
                .iter()
                .map(|it| Entry::new(&it.name, Value::Number(it.value), Some(it.span.clone()))),
        );
        Ok(Node { value: Value::Table(entries), span: span() })
    }
}

fn kind_of<'a>(unit: &Listed, kinds: &'a Registry) -> Result<&'a Kind, Problem> {
    let with_symbol = |symbol| kinds.kinds().iter().find(|kind| kind.stats().symbol == symbol);
    let kind = with_symbol(unit.symbol).or_else(|| with_symbol(unit.symbol.to_ascii_uppercase()));
    kind.map(AsRef::as_ref).ok_or_else(|| {
        let symbols =
            kinds.kinds().iter().map(|kind| format!("{} ({})", kind.stats().symbol, kind.name()));
        Problem::at(unit.span.clone(), format!("no kind has the symbol `{}`", unit.symbol))
            .help(format!("the symbols are {}", listed(symbols, 20)))
    })
}
