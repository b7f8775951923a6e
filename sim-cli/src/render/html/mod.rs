//! Pages that are one file and need no network. Their markup, styles and scripts are in `web/`.
//!
//! Rust hands a page its data as JSON, and the page's script puts that on screen as text. So a
//! user's name has only one place in which to be made safe.

mod pictures;
mod report;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

pub(crate) use pictures::{
    Arrow, Axis, Chart, Graph, Heat, HeatMap, Mark, Measure, Point, Series, Text, Tone,
};
pub(crate) use report::{Block, Report};

const SHELL: &str = include_str!("../../../web/shared/page.html");
const SHARED_STYLE: &str = include_str!("../../../web/shared/page.css");
const SHARED_SCRIPTS: &[&str] = &[
    include_str!("../../../web/shared/dom.js"),
    include_str!("../../../web/shared/data.js"),
    include_str!("../../../web/shared/chart.js"),
];

/// What one kind of page adds to the shared files.
pub(crate) struct Page {
    pub(crate) body: &'static str,
    pub(crate) styles: &'static [&'static str],
    /// JavaScript modules, each after those that it imports.
    pub(crate) scripts: &'static [&'static str],
}

impl Page {
    /// The `attachments` are for bulk. They come last, so the page is drawn before they are read.
    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        data: &impl Serialize,
        attachments: &[Vec<u8>],
    ) -> io::Result<()> {
        // Only `<` can end or derail a script element, and JSON has it only inside strings.
        let data = serde_json::to_string(data)?.replace('<', "\\u003c");
        let page = SHELL
            .replace("/* style */", &[&[SHARED_STYLE], self.styles].concat().join("\n"))
            .replace("<!-- body -->", self.body)
            .replace("/* script */", &self.script());
        let (start, rest) = page.split_once("\"data goes here\"").expect("page.html has it");
        let (middle, end) = rest.split_once("<!-- attachments -->").expect("page.html has it");
        write!(out, "{start}{data}{middle}")?;
        for (index, bytes) in attachments.iter().enumerate() {
            let text = BASE64_STANDARD.encode(bytes);
            writeln!(out, r#"<script id="attachment-{index}" type="text/plain">{text}</script>"#)?;
        }
        write!(out, "{end}")
    }

    /// The modules as one. They then share a scope, so their imports, a line each, are dropped.
    fn script(&self) -> String {
        let lines = SHARED_SCRIPTS.iter().chain(self.scripts).flat_map(|module| module.lines());
        lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn data_comes_back_whole_and_adds_no_markup(
        #[values("</script><b>", "<!--<script>", "/* script */", "\"data goes here\"", "\\<")]
        name: &str,
    ) {
        let page_of = |data: &str| {
            let mut out = Vec::new();
            Page { body: "", styles: &[], scripts: &[] }.write(&mut out, &data, &[]).unwrap();
            String::from_utf8(out).unwrap()
        };
        let page = page_of(name);
        assert_eq!(page.matches('<').count(), page_of("").matches('<').count());
        let data = page.split_once(r#"type="application/json">"#).unwrap().1;
        let data = data.split_once("</script>").unwrap().0;
        assert_eq!(serde_json::from_str::<String>(data).unwrap(), name);
    }
}
