//! Each exercise's solution, with that exercise's checks.

#[path = "1-armour/solution.rs"]
mod armour;
#[path = "5-cannon/solution.rs"]
mod cannon;
#[path = "4-crowd/solution.rs"]
mod crowd;
#[path = "2-rabbit/solution.rs"]
mod rabbit;
#[path = "6-vampire/solution.rs"]
mod vampire;
#[path = "3-veil/solution.rs"]
mod veil;
