//! What only a whole scenario can get wrong.

use super::input::Problem;
use super::{Scenario, limits, pairs};
use crate::words::thousands;

impl Scenario {
    /// Refuses a scenario that is empty, or too big as a whole.
    pub(crate) fn checked(self) -> Result<Self, Problem> {
        let units = self.units();
        if units == 0 {
            let help = "add a group, such as [[units]] with kind = \"marine\" and count = 5";
            return Err(Problem::at(None, "the scenario has no units").help(help));
        }
        if units > limits::UNITS.into() {
            let (units, limit) = (thousands(units), thousands(limits::UNITS));
            let message = format!("{units} units are more than the limit of {limit}");
            return Err(Problem::at(None, message).help("lower the `count` of some groups"));
        }
        if let Some(pairs) = pairs::over_the_limit(&self, units) {
            let (pairs, limit) = (thousands(pairs), thousands(limits::PAIRS));
            let message = format!(
                "about {pairs} pairs of units would be within range of each other, and the limit is {limit}"
            );
            let help = "use fewer units, or spread them over a larger area; units that advance to one tile all meet, and a destroyer has everyone in range";
            return Err(Problem::at(None, message).help(help));
        }
        Ok(self)
    }
}
