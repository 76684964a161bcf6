//! Under the default settings nothing private reaches a site.

mod answers;
mod classes;
mod drafts;
mod plans;
mod unlinked;

use super::{build, with_forms_as_pages};
use crate::run::Scratch;

/// Builds the site, and gives the path of every published file that has `words` in it. An address is read with
/// its escapes undone, and a PDF as text.
#[track_caller]
fn published_with(site: &Scratch, words: &str) -> Vec<String> {
    build(site).ok();
    let squeezed: String = words.split_whitespace().collect();
    let files = site.listing("public").into_iter();
    files.filter(|(_, bytes)| text_of(bytes).contains(&squeezed)).map(|(path, _)| path).collect()
}

/// The text of a file, without its spaces.
fn text_of(bytes: &[u8]) -> String {
    let text = if bytes.starts_with(b"%PDF") {
        let pdf = lopdf::Document::load_mem(bytes).unwrap();
        let pages = Vec::from_iter(pdf.get_pages().into_keys());
        pdf.extract_text(&pages).unwrap() + &with_forms_as_pages(pdf).extract_text(&pages).unwrap()
    } else {
        percent_encoding::percent_decode(bytes).decode_utf8_lossy().into_owned()
    };
    text.split_whitespace().collect()
}

fn is_published(site: &Scratch, path: &str) -> bool {
    site.path("public").join(path).exists()
}
