//! All the files of one scenario.

use std::ops::Range;
use std::path::PathBuf;

use super::{Node, Problem, Source, syntax};
use crate::Error;

/// The files lie end to end, as they do in a compiler, so that a span tells the file too.
///
/// ```text
/// 0            120            410
/// | battle.toml | roster.toml  | pass.map
/// ```
#[derive(Clone, Debug)]
pub(crate) struct Sources(Vec<(usize, Source)>);

impl Sources {
    pub(crate) fn new(first: Source) -> Self {
        Self(vec![(0, first)])
    }

    /// The scenario's own file.
    pub(crate) fn first(&self) -> &Source {
        &self.0[0].1
    }

    /// Adds a file, and gives its span.
    pub(crate) fn add(&mut self, source: Source) -> Range<usize> {
        // The gap keeps an error at the very end of a file inside that file.
        let start = self.0.last().map_or(0, |(start, last)| start + last.text().len() + 1);
        let span = start..start + source.text().len();
        self.0.push((start, source));
        span
    }

    /// The tree of the file that was added last, which is TOML or JSON.
    pub(crate) fn parse_last(&self) -> Result<Node, Error> {
        let (start, source) = &self.0[self.0.len() - 1];
        let mut tree = syntax::parse(source).map_err(|problem| source.error(problem))?;
        tree.shift(*start);
        Ok(tree)
    }

    /// The file in which `span` lies, and where it lies in that file.
    fn find(&self, span: &Range<usize>) -> (&Source, Range<usize>) {
        let (start, source) = &self.0[self.0.partition_point(|it| it.0 <= span.start) - 1];
        (source, span.start - start..span.end - start)
    }

    /// What is written at `span`.
    pub(crate) fn text_at(&self, span: &Range<usize>) -> &str {
        let (source, span) = self.find(span);
        &source.text()[span]
    }

    /// The file in which `node` was written.
    pub(crate) fn holding(&self, node: &Node) -> &Source {
        node.span.as_ref().map_or(self.first(), |span| self.find(span).0)
    }

    /// The problem, pointing into the file that has it.
    pub(crate) fn error(&self, mut problem: Problem) -> Error {
        let Some(span) = &problem.span else { return self.first().error(problem) };
        let (source, span) = self.find(span);
        problem.span = Some(span);
        source.error(problem)
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.0.iter().map(|(_, source)| source.size()).sum()
    }

    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        self.0.iter().filter_map(|(_, source)| Some(source.path()?.to_owned())).collect()
    }
}
