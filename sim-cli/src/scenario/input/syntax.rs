//! Parses a source, and says what it looks like if it is not what it was taken for.

use super::{InputFormat, Node, Problem, Source, json, toml};

pub(super) fn parse(source: &Source) -> Result<Node, Problem> {
    let parse = if source.format() == InputFormat::Json { json::parse } else { toml::parse };
    parse(source.text()).map_err(|problem| mistaken(source, problem))
}

fn mistaken(source: &Source, problem: Problem) -> Problem {
    let text = source.text().trim_start();
    let help = match source.format() {
        _ if text.contains("Frame: 0") => "for a frame dump, give --input-format dump",
        _ if text.starts_with("```") => "take away the ``` lines around it",
        _ if is_yaml(source) => {
            return Problem::at(problem.span, "this looks like YAML, which sim does not read")
                .help(
                    "write it as TOML or JSON; `sim scenarios skirmish` prints one to start from",
                );
        }
        _ if text.starts_with("type octile") => {
            "this is a map; name it in a scenario, as `map_file` under [board]"
        }
        InputFormat::Toml if text.starts_with('{') => "for JSON, give --input-format json",
        InputFormat::Json if text.contains("[[units]]") => "for TOML, give --input-format toml",
        InputFormat::Toml if text.contains('\r') && !text.contains('\n') => {
            "its lines end in CR alone; save it with LF or CRLF"
        }
        _ => return problem,
    };
    problem.help(help)
}

fn is_yaml(source: &Source) -> bool {
    let name = source.name().to_lowercase();
    name.ends_with(".yaml")
        || name.ends_with(".yml")
        || source.text().lines().any(|line| matches!(line.trim_end(), "units:" | "kinds:"))
}
