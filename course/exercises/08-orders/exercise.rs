//! A small language that says whom to shoot, and its interpreter.

mod check;

use sim_core::{Layer, UnitView};

// TODO: this does not compile. In Java every field that holds an object is a pointer.
#[derive(Clone, Debug)]
enum Target {
    Flier,
    HpBelow(u32),
    Not(Target),
    /// Every one of these. With none, anyone.
    All(Vec<Target>),
}

impl Target {
    fn except(other: Self) -> Self {
        Self::Not(other)
    }

    /// At least one of these. Build it from the words above, and add none to the language.
    fn any(options: Vec<Self>) -> Self {
        todo!("any of {options:?}")
    }

    /// One meaning of a sentence: whether it describes `unit`.
    fn fits(&self, unit: &UnitView) -> bool {
        match self {
            Self::Flier => unit.layer == Layer::Air,
            _ => todo!("the other words"),
        }
    }

    /// Another meaning, such as "(a flier and not HP below 10)". `All` of none is "anyone".
    fn in_words(&self) -> String {
        todo!("each word")
    }
}
