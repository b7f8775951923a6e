//! Where and how two kinds meet.

use std::sync::Arc;

use clap::{Args, ValueEnum};
use serde::Serialize;
use sim_core::{Board, IntVector2D, KindId, TeamId};
use sim_units::Registry;

use crate::scenario::{Area, Group, limits};
use crate::{Error, Scenario};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Arena")]
pub(crate) struct Arena {
    /// How many units a side
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::UNITS / 2)))]
    pub(crate) count: u32,
    /// The board. Each side starts anywhere in its own half
    #[arg(long, value_name = "WxH", default_value = "16x8", value_parser = parse_board)]
    pub(crate) board: Board,
    /// Where units go when they see no one
    #[arg(long, value_name = "TO", default_value = "centre", ignore_case = true)]
    pub(crate) advance: Advance,
}

#[derive(Clone, Copy, Debug, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Advance {
    /// To the centre, or into the other half when that side cannot move
    #[value(alias = "center")]
    Centre,
    /// Into the other half
    Across,
    /// Nowhere: they stand, patrol or go home
    None,
}

fn parse_board(text: &str) -> Result<Board, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(w, h)| Some((w.trim().parse().ok()?, h.trim().parse().ok()?)));
    match sides.ok_or("write the width and the height, such as 16x8")? {
        (1, _) => Err("the board needs two halves, so it must be at least 2 wide".to_owned()),
        (width, height) => Board::new(width, height).map_err(|error| error.to_string()),
    }
}

impl Arena {
    /// The first of `pair` in the west half as team 0, and the second in the east as team 1.
    pub(crate) fn scenario(
        &self,
        kinds: &Arc<Registry>,
        pair: [KindId; 2],
    ) -> Result<Scenario, Error> {
        let whole = Area::whole(self.board);
        // An odd width leaves the middle column to neither.
        let shift = IntVector2D::new((self.board.width() + 1) / 2, 0);
        let halves = [Area { last: whole.last - shift, ..whole }, Area { first: shift, ..whole }];
        let group = |side: usize| Group {
            name: None,
            kinds: vec![pair[side]],
            count: self.count,
            area: halves[side],
            team: Some(TeamId(side as u16)),
            hp: None,
            advance: match self.advance {
                Advance::Centre if kinds.get(pair[1 - side]).can_move() => Some(whole.centre()),
                Advance::Centre | Advance::Across => Some(halves[1 - side].centre()),
                Advance::None => None,
            },
            ..Group::new(pair[side], 0, halves[side])
        };
        let groups = vec![group(0), group(1)];
        let arena = Scenario::of_kinds(kinds).arena(self.board, &["west", "east"], groups);
        arena.map_err(|error| error.context("in this arena"))
    }

    /// The arena in words.
    pub(crate) fn description(&self) -> String {
        let advancing = match self.advance {
            Advance::Centre => {
                "advancing to the centre, or into the other half when that side cannot move"
            }
            Advance::Across => "advancing into the other half",
            Advance::None => "with no order to advance",
        };
        format!("{} a side in opposite halves of {}, {advancing}", self.count, self.board)
    }
}
