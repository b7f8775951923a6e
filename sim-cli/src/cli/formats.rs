//! From a result to the format that was asked for.

use std::io::{self, Write};

use clap::{Args, ValueEnum};

use super::options::{Context, Destination};
use super::output::write_json;
use crate::render::{Findings, Out, write_outline};
use crate::words::listed;
use crate::{Error, Source};

/// What is known of where a result is going.
#[derive(Clone, Copy)]
pub(crate) struct Medium {
    pub(crate) colour: bool,
    is_file: bool,
}

/// A result that can be written in each of the formats `F`.
pub(crate) trait WriteAs<F> {
    fn write_as(self, format: F, out: &mut Out<'_>, medium: Medium) -> Result<(), Error>;
}

/// Where results go, and in which of a command's formats.
#[derive(Args)]
pub(crate) struct Output<F: ValueEnum + Send + Sync + 'static> {
    /// What to write [default: as the extension of -o says, or else report]
    #[arg(long, value_name = "F", ignore_case = true, value_enum)]
    format: Option<F>,
    #[command(flatten)]
    destination: Destination,
}

impl<F: ValueEnum + Default + Send + Sync> Output<F> {
    /// Does the `work`, once the format and the file are known to be good, and writes its result.
    pub(crate) fn present<'s, R: WriteAs<F>>(
        &self,
        context: Context<'_>,
        inputs: impl IntoIterator<Item = &'s Source>,
        work: impl FnOnce() -> Result<R, Error>,
    ) -> Result<(), Error> {
        let format = self.format()?;
        let is_file = self.destination.file().is_some();
        self.destination.write(context, inputs, |out, colour| {
            work()?.write_as(format, out, Medium { colour, is_file })
        })
    }

    /// The format that was asked for, or the one that the file's extension names, or the default.
    fn format(&self) -> Result<F, Error> {
        if let Some(format) = &self.format {
            return Ok(format.clone());
        }
        let extension = self.destination.file().and_then(|path| path.extension()?.to_str());
        let named = match extension.map(str::to_ascii_lowercase).as_deref() {
            Some("htm" | "html") => "html",
            Some("csv") => "csv",
            Some("json") => "json",
            Some("jsonl") => "jsonl",
            _ => return Ok(F::default()),
        };
        F::from_str(named, true).map_err(|_| {
            let formats = F::value_variants().iter().filter_map(F::to_possible_value);
            let formats = listed(formats.map(|format| format.get_name().to_owned()), 20);
            Error::new(format!("-o names a {named} file, which this command does not write"))
                .help(format!("its formats are {formats}; change the extension, or give --format"))
        })
    }
}

/// The formats of statistics.
#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    /// Tables for a terminal
    #[default]
    Report,
    /// For a spreadsheet
    Csv,
    /// For a program
    Json,
    /// A page with charts, in one file
    Html,
}

impl<T: Findings> WriteAs<Format> for T {
    fn write_as(self, format: Format, out: &mut Out<'_>, medium: Medium) -> Result<(), Error> {
        Ok(match format {
            Format::Report => write_outline(out, self.outline(), medium.colour),
            Format::Csv if medium.is_file => write_csv_file(out, &self),
            Format::Csv => self.write_csv(out),
            Format::Json => write_json(out, &self),
            Format::Html => self.page().write(out),
        }?)
    }
}

/// Excel takes a file for UTF-8 only if it starts with a byte order mark. Programs trip over the
/// mark, so a file that is all ASCII goes without, and so does a pipe.
fn write_csv_file(out: &mut Out<'_>, findings: &impl Findings) -> io::Result<()> {
    let mut csv = Vec::new();
    let mut buffer = Out::new(&mut csv);
    findings.write_csv(&mut buffer)?;
    buffer.into_inner().map_err(io::IntoInnerError::into_error)?;
    if !csv.is_ascii() {
        write!(out, "\u{feff}")?;
    }
    out.write_all(&csv)
}
