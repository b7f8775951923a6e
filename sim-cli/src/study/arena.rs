//! Open ground on which two armies meet.

use serde::Serialize;
use sim_core::{Board, IntVector2D, KindId, Splash, TeamId};

use crate::scenario::{Area, Group};
use crate::words::counted;
use crate::{Error, Scenario};

/// The arena's two teams.
pub(crate) const SIDES: [&str; 2] = ["west", "east"];

/// So many of each of some kinds.
pub(crate) type Army = [(KindId, u32)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arena {
    board: Board,
    /// The columns in the middle in which neither side starts.
    gap: i32,
    advance: Advance,
}

/// Where units go when they see no one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Advance {
    #[default]
    Centre,
    Across,
    None,
}

/// What the user asks of the arena. What is left open is settled by the armies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wishes {
    pub(crate) board: Option<Board>,
    pub(crate) gap: Option<i32>,
    pub(crate) advance: Advance,
}

impl Wishes {
    /// The arena on the board that was asked for, or else on this one.
    pub(crate) fn on(self, board: Board) -> Result<Arena, Error> {
        let (board, gap) = (self.board.unwrap_or(board), self.gap.unwrap_or(0));
        if board.width() - gap < 2 {
            let message = format!("a gap of {gap} leaves no room for two armies on {board}");
            return Err(Error::new(message).help("use a wider board, or a smaller --gap"));
        }
        Ok(Arena { board, gap, advance: self.advance })
    }

    /// Unless a board was asked for, one on which `units` of these `kinds` a side take up a third
    /// of their ground, which is twice as wide as deep, and start out of each other's range.
    pub(super) fn fitting(
        self,
        roster: &Scenario,
        kinds: &[KindId],
        units: u32,
    ) -> Result<Arena, Error> {
        if let Some(board) = self.board {
            return self.on(board);
        }
        let range = |&kind: &KindId| {
            let stats = roster.kinds.get(kind).stats();
            let splash = match stats.weapon.map(|weapon| weapon.splash) {
                Some(Splash::Radius(radius)) => i32::from(radius),
                _ => 0,
            };
            i32::from(stats.vision).max(stats.attack_area.reach() as i32 + splash)
        };
        let gap = self.gap.or(kinds.iter().map(range).max()).unwrap_or(0);
        let tiles = (3.0 * f64::from(units)).max(32.0);
        let height = (2.0 * tiles).sqrt().ceil();
        let board = Board::new(2 * (tiles / height).ceil() as i32 + gap, height as i32);
        Self { gap: Some(gap), ..self }.on(board.map_err(Error::new)?)
    }
}

impl Arena {
    /// Where each side starts. An odd column goes to neither.
    fn ends(&self) -> [Area; 2] {
        let (whole, depth) = (Area::whole(self.board), (self.board.width() - self.gap) / 2);
        let shift = IntVector2D::new(self.board.width() - depth, 0);
        [Area { last: whole.last - shift, ..whole }, Area { first: shift, ..whole }]
    }

    /// The first army in the west as team 0, and the second in the east as team 1, with the kinds,
    /// the time and the stacking of the `roster`.
    pub(crate) fn scenario(
        &self,
        roster: &Scenario,
        armies: [&Army; 2],
    ) -> Result<Scenario, Error> {
        let (ends, mut groups) = (self.ends(), Vec::new());
        for (side, enemy) in [(0, 1), (1, 0)] {
            let can_move = |kind: KindId| roster.kinds.get(kind).can_move();
            let will_come = armies[enemy].iter().any(|&(kind, _)| can_move(kind));
            let advance = match self.advance {
                Advance::Centre if will_come => Some(Area::whole(self.board).centre()),
                Advance::Centre | Advance::Across => Some(ends[enemy].centre()),
                Advance::None => None,
            };
            groups.extend(armies[side].iter().map(|&(kind, count)| Group {
                team: Some(TeamId(side as u16)),
                advance: advance.filter(|_| can_move(kind)),
                ..Group::new(kind, count, ends[side])
            }));
        }
        roster.arena(self.board, &SIDES, groups).map_err(|error| error.context("in this arena"))
    }

    /// The options that give `batch` or `watch` this arena.
    pub(crate) fn as_options(&self) -> String {
        let advance = match self.advance {
            Advance::Centre => "",
            Advance::Across => " --advance across",
            Advance::None => " --advance none",
        };
        let gap = if self.gap > 0 { format!(" --gap {}", self.gap) } else { String::new() };
        format!("--arena {}x{}{gap}{advance}", self.board.width(), self.board.height())
    }

    /// For `armies` such as "5 a side".
    pub(super) fn report(&self, roster: &Scenario, armies: &str) -> ArenaReport {
        let Self { board, gap, advance } = *self;
        let place = match gap {
            0 => format!("in opposite halves of {board}"),
            _ => format!("at opposite ends of {board}, {} apart", counted(gap as u64, "column")),
        };
        let advancing = match advance {
            Advance::Centre => {
                "advancing to the centre, or into the other half when that side cannot move"
            }
            Advance::Across => "advancing into the other half",
            Advance::None => "with no order to advance",
        };
        let description = format!("{armies} {place}, {advancing}{}", rules_in_words(roster));
        ArenaReport { description, width: board.width(), height: board.height(), gap, advance }
    }
}

/// What the roster changes of the classic rules.
fn rules_in_words(roster: &Scenario) -> String {
    let time = match roster.frames_per_second {
        1 => String::new(),
        frames => format!(", at {frames} frames a second"),
    };
    time + if roster.stacking { "" } else { ", with no stacking" }
}

#[derive(Debug, Serialize)]
pub(crate) struct ArenaReport {
    pub(crate) description: String,
    width: i32,
    height: i32,
    gap: i32,
    advance: Advance,
}
