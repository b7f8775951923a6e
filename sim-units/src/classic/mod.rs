//! The seven classic units.

pub(crate) mod destroyer;
pub(crate) mod marine;
pub(crate) mod mine;
pub(crate) mod smart_mine;
pub(crate) mod tank;
pub(crate) mod turret;
pub(crate) mod wraith;
