//! The options that put armies in an arena, or in place of a scenario's own.

use clap::{Args, ValueEnum};
use sim_core::Board;

use crate::Error;
use crate::study::arena::{Advance, Wishes};
use crate::study::lineup::{Lineup, NamedArmy};

pub(super) const HEADING: &str = "Armies and arena";

#[derive(Args, Clone, Copy)]
pub(crate) struct GroundOptions {
    /// The columns in the middle of the arena in which neither side starts [default: none, or on a
    /// board that is grown to fit, enough to start out of range]
    #[arg(help_heading = HEADING, long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..=i64::from(Board::MAX_SIDE)))]
    gap: Option<i32>,
    /// Where units in the arena go when they see no one [default: centre]
    #[arg(help_heading = HEADING, long, value_name = "TO", ignore_case = true)]
    advance: Option<AdvanceTo>,
}

#[derive(Clone, Copy, ValueEnum)]
enum AdvanceTo {
    /// To the centre, or into the other half when that side cannot move
    #[value(alias = "center")]
    Centre,
    /// Into the other half
    Across,
    /// Nowhere: they stand, patrol or go home
    None,
}

impl GroundOptions {
    pub(super) const fn on(self, board: Option<Board>) -> Wishes {
        let advance = match self.advance {
            Some(AdvanceTo::Centre) | None => Advance::Centre,
            Some(AdvanceTo::Across) => Advance::Across,
            Some(AdvanceTo::None) => Advance::None,
        };
        Wishes { board, gap: self.gap, advance }
    }
}

pub(super) fn parse_board(text: &str) -> Result<Board, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(w, h)| Some((w.trim().parse().ok()?, h.trim().parse().ok()?)));
    match sides.ok_or("write the width and the height, such as 16x8")? {
        (1, _) => Err("the board needs two halves, so it must be at least 2 wide".to_owned()),
        (width, height) => Board::new(width, height).map_err(|error| error.to_string()),
    }
}

#[derive(Args)]
pub(crate) struct LineupOptions {
    /// Field these in place of a team's groups, such as blue=marine:8,tank:2
    #[arg(help_heading = HEADING, long, value_name = "TEAM=KIND:N,...")]
    army: Vec<NamedArmy>,
    /// Play the armies of the teams `west` and `east` on open ground, as `matchup` does
    #[arg(help_heading = HEADING, long, value_name = "WxH", value_parser = parse_board)]
    arena: Option<Board>,
    #[command(flatten)]
    ground: GroundOptions,
}

impl LineupOptions {
    pub(super) fn lineup(&self) -> Result<Lineup, Error> {
        if self.arena.is_none() && (self.ground.gap.is_some() || self.ground.advance.is_some()) {
            return Err(Error::new("--gap and --advance describe an arena, and there is none")
                .help("give --arena WxH and an --army for each side"));
        }
        let arena = self.arena.map(|board| self.ground.on(None).on(board)).transpose()?;
        Ok(Lineup { armies: self.army.clone(), arena })
    }
}
