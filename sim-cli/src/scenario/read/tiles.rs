//! Coordinates, checked against the board.

use sim_core::{Board, IntVector2D};

use crate::scenario::Area;
use crate::scenario::input::{Node, Problem};

pub(super) fn tile([x, y]: [i128; 2], node: &Node, board: Board) -> Result<IntVector2D, Problem> {
    let tile = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| IntVector2D::new(x, y));
    tile.filter(|&tile| board.contains(tile)).ok_or_else(|| {
        let last = Area::whole(board).last;
        node.problem(format!("({x}, {y}) is off the {board} board"))
            .help(format!("tiles run from (0, 0) to {last}; a [board] can be larger"))
    })
}

pub(super) fn area(sides: [i128; 4], node: &Node, board: Board) -> Result<Area, Problem> {
    let [left, top, right, bottom] = sides;
    let (first, last) = (tile([left, top], node, board)?, tile([right, bottom], node, board)?);
    if first.x > last.x || first.y > last.y {
        let problem = node.problem("this area is empty");
        return Err(problem.help("the order is left, top, right, bottom"));
    }
    Ok(Area { first, last })
}
