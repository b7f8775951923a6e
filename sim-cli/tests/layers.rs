//! The crate's shape: its modules import in one direction, and only `cli` touches the system.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may import only from those before it.
const LAYERS: [&str; 7] = ["words", "error", "scenario", "story", "study", "render", "cli"];

/// The system's doors in the standard library. The crates that open others belong to the feature.
const SYSTEM: [&str; 6] =
    ["std::fs", "std::env", "std::thread", "std::process", "std::net", "std::time"];
const SYSTEM_CALLS: [&str; 10] = [
    "stdin()",
    "stdout()",
    "stderr()",
    "println!",
    "print!",
    ".is_file()",
    ".is_dir()",
    ".exists()",
    ".canonicalize()",
    ".metadata()",
];

/// The code of each module, by its path, without comments and tests.
fn modules() -> BTreeMap<String, String> {
    fn visit(path: &Path, name: &str, found: &mut BTreeMap<String, String>) {
        for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = match entry.file_stem().unwrap().to_str().unwrap() {
                "main" | "tests" => continue,
                "lib" | "mod" => name.to_owned(),
                stem => format!("{name}::{stem}"),
            };
            if entry.is_dir() {
                visit(&entry, &name, found);
                continue;
            }
            let text = fs::read_to_string(entry).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.insert(name, code.join("\n"));
        }
    }
    let mut found = BTreeMap::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut found);
    found
}

/// The whole path of everything that the `code` of `module` imports, or names from the root.
fn imports(module: &str, code: &str) -> Vec<String> {
    let statements = code.split("use ").skip(1).filter_map(|rest| rest.split_once(';'));
    let inline = code.match_indices("crate::").filter(|&(at, _)| !code[..at].ends_with("use "));
    let inline = inline.filter_map(|(at, _)| {
        code[at..].split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).next()
    });
    let paths = statements.map(|it| it.0).chain(inline).flat_map(leaves);
    paths.map(|path| absolute(module, &path)).collect()
}

/// `a::{b, c::{d}}` as `a::b` and `a::c::d`.
fn leaves(tree: &str) -> Vec<String> {
    let (mut prefixes, mut found) = (vec![String::new()], Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let name = piece.trim_end_matches(['{', '}', ',']).split_whitespace().next();
        let path = prefixes.last().cloned().unwrap_or_default() + name.unwrap_or_default();
        if piece.ends_with('{') {
            prefixes.push(path);
            continue;
        }
        found.extend(name.map(|_| path.trim_end_matches("::self").to_owned()));
        prefixes.pop_if(|_| piece.ends_with('}'));
    }
    found
}

fn absolute(module: &str, path: &str) -> String {
    match path.split_once("::") {
        Some(("super", rest)) => absolute(module.rsplit_once("::").unwrap().0, rest),
        Some(("crate" | "std", _)) => path.to_owned(),
        _ => format!("{module}::{path}"),
    }
}

/// The module that defines `path`, through any re-exports.
fn home(path: &str, modules: &BTreeMap<String, String>) -> Option<String> {
    if modules.contains_key(path) {
        return Some(path.to_owned());
    }
    let (module, name) = path.rsplit_once("::")?;
    let Some(code) = modules.get(module) else { return home(module, modules) };
    let source = imports(module, code)
        .into_iter()
        .find(|it| it != path && it.ends_with(&format!("::{name}")));
    source.and_then(|it| home(&it, modules)).or(Some(module.to_owned()))
}

/// Each pair of modules with one parent, of which the first imports from the second.
fn dependencies() -> BTreeSet<(String, String)> {
    let (modules, mut found) = (modules(), BTreeSet::new());
    for (module, code) in &modules {
        for target in imports(module, code).iter().filter_map(|path| home(path, &modules)) {
            let [from, to] = [module, &target].map(|it| it.split("::").collect::<Vec<_>>());
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                found.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            }
        }
    }
    found
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let rank = |module: &str| LAYERS.iter().position(|it| module == format!("crate::{it}"));
    let mut between_layers = dependencies();
    between_layers.retain(|(from, _)| from.matches("::").count() == 1);
    assert!(between_layers.contains(&("crate::render".into(), "crate::story".into())));
    for (from, to) in between_layers {
        assert!(rank(&to).is_some() && rank(&to) < rank(&from), "{from} imports from {to}");
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut left = dependencies();
    // A dependency that leads nowhere, or that nothing leads to, is on no circle.
    while let Some(loose) = left.iter().find(|(from, to)| {
        left.iter().all(|next| next.0 != *to) || left.iter().all(|previous| previous.1 != *from)
    }) {
        left.remove(&loose.clone());
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn only_cli_touches_the_system() {
    for (module, code) in modules().iter().filter(|it| !it.0.starts_with("crate::cli")) {
        let imports = imports(module, code);
        for door in SYSTEM.iter().chain(&SYSTEM_CALLS) {
            let is_used = code.contains(door) || imports.iter().any(|it| it.starts_with(door));
            assert!(!is_used, "{module} uses {door}");
        }
    }
}
