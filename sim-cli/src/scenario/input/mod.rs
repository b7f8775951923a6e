//! From a file to a tree of values that remember where they were written.

mod json;
mod node;
mod problem;
mod source;
mod toml;

pub(crate) use node::{Entry, Fields, Node, Value};
pub(crate) use problem::Problem;
pub(crate) use source::span_of;
pub use source::{InputFormat, Source};
