//! Lists that all units share, so that choosing a target allocates nothing.

use std::fmt;

use crate::{Notepad, UnitView};

#[derive(Clone, Default)]
pub(crate) struct RoughWork {
    units: Vec<UnitView>,
    indices: Vec<usize>,
}

/// What is left here is what other units saw.
impl fmt::Debug for RoughWork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RoughWork").finish_non_exhaustive()
    }
}

impl Notepad {
    /// Lists `units`, and returns the one whose index `pick` gives. It is not called if there are
    /// none. Its second argument is an empty list for rough work.
    #[inline(always)]
    pub fn pick_from<'a>(
        &mut self,
        units: impl Iterator<Item = &'a UnitView>,
        pick: impl FnOnce(&[UnitView], &mut Vec<usize>) -> Option<usize>,
    ) -> Option<&UnitView> {
        let RoughWork { units: listed, indices } = &mut self.rough_work;
        listed.clear();
        units.fold(
            (),
            #[inline(always)]
            |(), unit| listed.extend_from_slice(std::slice::from_ref(unit)),
        );
        if listed.is_empty() {
            return None;
        }
        indices.clear();
        listed.get(pick(listed, indices)?)
    }
}
