//! The project's Markdown pages, cut into prose and fenced blocks.

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) struct Page {
    pub(crate) path: PathBuf,
    pub(crate) sections: Vec<Section>,
}

/// Some prose, and the fenced block that ends it. The last of a page has an empty block.
pub(crate) struct Section {
    pub(crate) prose: String,
    pub(crate) language: String,
    pub(crate) code: String,
}

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

impl Page {
    /// The README, and everything under `docs`.
    pub(crate) fn all() -> Vec<Self> {
        let (mut pages, mut paths) =
            (Vec::new(), vec![root().join("README.md"), root().join("docs")]);
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(Self::read(path));
            }
        }
        pages
    }

    pub(crate) fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let (mut pieces, mut sections) = (text.split("\n```"), Vec::new());
        while let Some(prose) = pieces.next() {
            let (language, code) =
                pieces.next().and_then(|it| it.split_once('\n')).unwrap_or_default();
            let [prose, language, code] = [prose, language.trim(), code].map(str::to_owned);
            sections.push(Section { prose, language, code });
        }
        Self { path, sections }
    }

    /// The file that `link` leads to from this page, and the heading in it, if any.
    pub(crate) fn follow<'a>(&self, link: &'a str) -> (PathBuf, &'a str) {
        match link.split_once('#').unwrap_or((link, "")) {
            ("", heading) => (self.path.clone(), heading),
            (file, heading) => (self.path.with_file_name(file), heading),
        }
    }
}

impl Section {
    /// The targets of the links to other files of the project.
    pub(crate) fn links(&self) -> impl Iterator<Item = &str> {
        let targets =
            self.prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        targets.filter(|target| !target.contains("://"))
    }
}

/// Whether `whole` has the lines of `excerpt`, in which a line of `gap` stands for any number.
/// Indentation does not count.
pub(crate) fn contains_excerpt(whole: &str, excerpt: &str, gap: &str) -> bool {
    let [whole, excerpt] =
        [whole, excerpt].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    let mut runs = excerpt.split(|&line| line == gap).filter(|run| !run.is_empty());
    let after = |rest, run: &[&str]| {
        let start = whole[rest..].windows(run.len()).position(|lines| lines == run)?;
        Some(rest + start + run.len())
    };
    runs.try_fold(0, after).is_some()
}

#[test]
fn an_excerpt_may_skip_lines_only_at_a_gap() {
    let found = |excerpt| contains_excerpt("a\n  b\nc", excerpt, "...");
    assert_eq!(["b\nc", "a\n...\nc", "a\nc", "c\n...\na"].map(found), [true, true, false, false]);
}
