//! Finds the battles in pasted text.

use std::collections::BTreeMap;

use sim_units::Registry;

use super::block::{BlockReader, WHOLE_BLOCK};
use super::lines::{after_frame, bare_lines, digit, frame_number, is_border, is_heading};
use super::opening::kind_of;
use super::{Block, Dump, PastedBattle, Setting, Unreadable};
use crate::scenario::input::{Problem, span_of};

/// Nothing in the text is an error yet: what cannot be read is kept as that.
pub(crate) fn parse(text: &str, kinds: &Registry) -> Dump {
    let lines = bare_lines(text);
    let is_start = |&at: &usize| is_heading(&lines[at..]);
    let starts: Vec<_> = (0..lines.len()).filter(is_start).chain([lines.len()]).collect();

    // There is a part for each `Frame: 0`, and one for what comes before the first.
    let (mut parts, mut part) = (Vec::new(), PastedBattle::default());
    let mut mentions = Vec::new();
    part.read_surroundings(&lines[..starts[0]], text, &mut mentions);
    part.find_headless_board(&lines[..starts[0]], text);
    for section in starts.array_windows().map(|&[start, end]| &lines[start..end]) {
        let (heading, rest) = (section[0], &section[1..]);
        let (frame, at) = (frame_number(heading), span_of(heading, text).start);
        if frame == Some(0) {
            parts
                .push(std::mem::replace(&mut part, PastedBattle { at, ..PastedBattle::default() }));
        }
        let mut reader = BlockReader { text, lines: rest.iter().copied().peekable() };
        match reader.block(heading) {
            Ok(block) => {
                part.blocks.push(block);
                part.find_headless_board(&rest[rest.len() - reader.lines.len()..], text);
            }
            Err(problem) => part.unreadable.push(Unreadable { frame, at, problem }),
        }
        part.read_surroundings(rest, text, &mut mentions);
    }
    parts.push(part);

    let stray_setting =
        parts[0].settings.first().map(|it| it.span.start).filter(|_| parts.len() > 1);
    (parts[0].settings, parts[0].bad_setting) = (Vec::new(), None);
    let mut battles: Vec<PastedBattle> = Vec::new();
    for part in parts.into_iter().filter(|it| it.blocks.len() + it.unreadable.len() > 0) {
        match battles.last_mut() {
            Some(battle) if battle.goes_on_in(&part, kinds) => battle.join(part),
            _ => battles.push(part),
        }
    }
    Dump { battles, mentions, stray_setting }
}

impl PastedBattle {
    fn read_surroundings(&mut self, lines: &[&str], text: &str, mentions: &mut Vec<usize>) {
        for line in lines {
            match settings(line, text) {
                Ok(settings) => self.settings.extend(settings),
                Err(problem) => drop(self.bad_setting.get_or_insert(problem)),
            }
            mentions.extend(after_frame(line).map(|_| span_of(line, text).start));
        }
    }

    fn find_headless_board(&mut self, lines: &[&str], text: &str) {
        let pairs = lines.array_windows();
        for [border, _] in pairs.filter(|[top, row]| is_border(top) && row.starts_with("0|")) {
            let span = span_of(border, text);
            let problem =
                Problem::at(span.clone(), "this board has no `Frame:` line and units above it");
            self.unreadable.push(Unreadable {
                frame: None,
                at: span.start,
                problem: problem.help(WHOLE_BLOCK),
            });
        }
    }

    /// Whether `part`, which starts with a `Frame: 0`, is more of this battle.
    fn goes_on_in(&self, part: &Self, kinds: &Registry) -> bool {
        let Some(again) = part.opening_block() else { return false };
        let Some(opening) = self.opening_block() else {
            // Blocks may come in any order, but these could also be the end of another battle.
            let is_before_any_start = self.unreadable.iter().all(|it| it.frame != Some(0));
            return is_before_any_start
                && self.blocks.iter().all(|it| it.symbols().eq(again.symbols()));
        };
        let mut given = BTreeMap::new();
        let mut settings = self.settings.iter().chain(&part.settings);
        let agree =
            settings.all(|it| *given.entry((it.id, &*it.name)).or_insert(it.value) == it.value);
        // A program that was run again may have had other settings, which nothing here would show.
        let is_all_known = opening.units.iter().enumerate().all(|(id, unit)| {
            let parameters = kind_of(unit, kinds).map(|kind| kind.parameters()).unwrap_or_default();
            parameters.iter().all(|it| given.contains_key(&(id, it.name)))
        });
        opening.opens_like(again) && agree && (is_all_known || self.last_frame() == 0)
    }

    fn join(&mut self, part: Self) {
        self.blocks.extend(part.blocks);
        self.unreadable.extend(part.unreadable);
        self.settings.extend(part.settings);
        // A report pasted twice says everything twice.
        self.settings.sort_by(|a, b| a.said().cmp(&b.said()));
        self.settings.dedup_by(|a, b| a.said() == b.said());
        self.bad_setting = self.bad_setting.take().or(part.bad_setting);
    }
}

impl Setting {
    fn said(&self) -> (usize, &str, i128) {
        (self.id, &self.name, self.value)
    }
}

impl Block {
    fn symbols(&self) -> impl Iterator<Item = char> {
        self.units.iter().map(|unit| unit.symbol.to_ascii_uppercase())
    }

    /// Whether both have the same units in the same places.
    fn opens_like(&self, other: &Self) -> bool {
        let same_places = self.units.iter().zip(&other.units).all(|(a, b)| a.tile == b.tile);
        self.board == other.board && self.symbols().eq(other.symbols()) && same_places
    }
}

/// The settings on a line such as `[2] # steps: 2, # enemies: 2`. Any other line has none.
fn settings(line: &str, text: &str) -> Result<Vec<Setting>, Problem> {
    let parts = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let parts =
        parts.and_then(|(id, rest)| Some((digit(id)?, rest.trim_start().strip_prefix('#')?)));
    let Some((id, rest)) = parts else { return Ok(Vec::new()) };
    let setting = |part: &str| {
        let part = part.trim_matches(|c: char| matches!(c, '#' | '`') || c.is_whitespace());
        let parsed =
            part.split_once(':').and_then(|(name, value)| Some((name, value.trim().parse().ok()?)));
        let (name, value) = parsed.ok_or_else(|| {
            Problem::at(span_of(part, text), "this is not a setting, such as `# steps: 2`")
        })?;
        Ok(Setting { id, name: name.trim().to_lowercase(), value, span: span_of(part, text) })
    };
    rest.split(',').map(setting).collect()
}
