//! One battle told. A frame is recorded once, as it is played, and `explain`, `check`, `watch` and
//! the replay all put that record into the same words.

mod arithmetic;
pub(crate) mod check;
mod explanation;
mod headline;
mod muster;
mod narrator;
mod order;
pub(crate) mod outlook;
pub(crate) mod prospects;
mod reasons;
mod record;
pub(crate) mod replay;
pub(crate) mod scenery;
pub(crate) mod stall;
mod until;

pub(crate) use explanation::{Explanation, Section};
pub(crate) use muster::Muster;
pub(crate) use narrator::Narrator;
pub(crate) use order::put_in_order;
pub(crate) use reasons::DECIDED;
pub(crate) use record::{Focus, RecordedFrame};
pub(crate) use until::Until;
