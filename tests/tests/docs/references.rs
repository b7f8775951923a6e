//! What a page points to or quotes is still there.

use std::fs;

use crate::page::{Page, contains_excerpt, root};

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in Page::all() {
        for link in page.sections.iter().flat_map(|section| section.links()) {
            let (file, heading) = page.follow(link);
            if !file.exists() || !(heading.is_empty() || has_anchor(&Page::read(file), heading)) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn has_anchor(page: &Page, anchor: &str) -> bool {
    let lines = page.sections.iter().flat_map(|section| section.prose.lines());
    lines.filter_map(|line| line.strip_prefix('#')?.split_once(' ')).any(|(_, title)| {
        let words = title.to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor
    })
}

/// A block marked `rs` is an excerpt from the source file that was linked last before it.
#[test]
fn no_excerpt_has_drifted_from_its_source() {
    for page in Page::all() {
        let mut link = None;
        for section in &page.sections {
            link = section.links().filter(|link| link.ends_with(".rs")).last().or(link);
            if section.language == "rs" {
                let (file, _) = page.follow(link.expect("an excerpt follows a link to its source"));
                let source = fs::read_to_string(&file).unwrap();
                let found = contains_excerpt(&source, &section.code, "// ...");
                assert!(found, "{file:?} does not have this:\n{}", section.code);
            }
        }
    }
}

#[test]
fn every_page_with_a_listing_is_a_doctest() {
    let listed = include_str!("../../src/listings.rs");
    for page in Page::all() {
        if page.sections.iter().any(|section| section.language.starts_with("rust")) {
            let path = page.path.strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/");
            assert!(listed.contains(&path), "add {path} to src/listings.rs");
        }
    }
}

#[test]
fn the_guides_reading_list_is_as_long_as_it_says() {
    let page = Page::read(root().join("docs/guide/README.md"));
    let list = page.sections.last().unwrap();
    let files = list.links().map(|link| fs::read_to_string(page.follow(link).0).unwrap());
    let lines: usize = files.map(|file| file.lines().count()).sum();
    let stated = list.prose.split("about ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    let stated: usize = stated.replace(',', "").parse().unwrap();
    assert!(stated.abs_diff(lines) <= lines / 20, "it says {stated} lines, and has {lines}");
}
