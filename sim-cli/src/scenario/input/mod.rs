//! From a file to a tree of values that remember where they were written.

mod decimal;
mod json;
mod node;
mod problem;
mod source;
mod sources;
mod syntax;
mod toml;

pub(crate) use decimal::{Decimal, NotDecimal};
pub(crate) use node::{Entry, Node, Value};
pub(crate) use problem::{Problem, span_of};
pub use source::{Files, InputFormat, Source};
pub(crate) use sources::Sources;
