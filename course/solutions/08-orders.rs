//! A small language that says whom to shoot, and its interpreter.

mod check;

use sim_core::{Layer, UnitView};

#[derive(Clone, Debug)]
enum Target {
    Flier,
    HpBelow(u32),
    Not(Box<Target>),
    /// Every one of these. With none, anyone.
    All(Vec<Target>),
}

impl Target {
    fn except(other: Self) -> Self {
        Self::Not(Box::new(other))
    }

    /// At least one of these. Build it from the words above, and add none to the language.
    fn any(options: Vec<Self>) -> Self {
        Self::except(Self::All(options.into_iter().map(Self::except).collect()))
    }

    /// One meaning of a sentence: whether it describes `unit`.
    fn fits(&self, unit: &UnitView) -> bool {
        match self {
            Self::Flier => unit.layer == Layer::Air,
            Self::HpBelow(limit) => unit.hp < *limit,
            Self::Not(other) => !other.fits(unit),
            Self::All(parts) => parts.iter().all(|part| part.fits(unit)),
        }
    }

    /// Another meaning, such as "(a flier and not HP below 10)". `All` of none is "anyone".
    fn in_words(&self) -> String {
        match self {
            Self::Flier => "a flier".to_owned(),
            Self::HpBelow(limit) => format!("HP below {limit}"),
            Self::Not(other) => format!("not {}", other.in_words()),
            Self::All(parts) if parts.is_empty() => "anyone".to_owned(),
            Self::All(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::in_words).collect();
                format!("({})", parts.join(" and "))
            }
        }
    }
}
