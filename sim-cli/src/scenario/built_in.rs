//! The scenarios that are embedded in the program.

use std::path::Path;

use sim_units::plain_name;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../scenarios/", $name, ".toml")) }),*]
    };
}

pub(crate) const ALL: &[BuiltIn] = embed![
    "first-contact",
    "mine-under-turret",
    "stacked-mines",
    "crowded-corner",
    "late-detection",
    "clockwise",
    "siege",
    "wraith-raid",
    "minefield",
    "destroyer",
    "field-hospital",
    "skirmish",
    "sniper",
    "free-for-all",
    "grand-melee",
    "smac",
    "the-pass",
    "hit-and-run",
    "escort",
    "hold-out",
];

impl BuiltIn {
    /// The comment on its first line.
    pub(crate) fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches("# ")
    }
}

pub(crate) fn find(name: &str) -> Option<&'static BuiltIn> {
    ALL.iter().find(|scenario| plain_name(scenario.name) == plain_name(name))
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|scenario| scenario.name)
}

/// Help for a missing file that is named after a built-in scenario.
pub(crate) fn help_for_file(path: &Path) -> Option<String> {
    let meant = find(path.file_stem()?.to_str()?)?;
    Some(format!("the built-in scenario is just `{}`", meant.name))
}

/// Help for an unknown kind that one of them defines.
pub(crate) fn help_for_kind(name: &str) -> Option<String> {
    let table = format!("[kinds.{}]", plain_name(name));
    let owner = ALL.iter().find(|scenario| scenario.text.contains(&table))?;
    Some(format!("include = [\"{}\"] at the top of the file gives one", owner.name))
}
