//! The addresses that a translation takes from its original, so that one link serves in every language.
//!
//! Anchors and the names of PDFs are made of a lesson's words. Where a translation has as many headings or
//! printed blocks as its original, each also has the address of the one in its place.

use super::node::Node;
use super::report::Report;
use super::write::printables;
use super::{calls, read};
use crate::sheets::layout::escape;
use crate::site::BuildContext;
use crate::site::page::Page;

#[derive(Default)]
pub struct Original {
    anchors: Vec<String>,
    titles: Vec<String>,
}

impl Original {
    /// Its mistakes are reported where it is built itself.
    pub fn of(translation: &Page, build: &BuildContext, site: &tera::Value) -> Option<Self> {
        let page =
            Page::read(&build.source, translation.original.as_ref()?, translation.path.clone()).ok()?;
        let mut report = Report::default();
        let expanded = calls::expand(&page, &build.runner, site, &mut report).ok()?;
        let tree = read::read(&page, &expanded, &[], build, &mut report);
        Some(Self { anchors: tree.outline.anchors, titles: printables::titles(&tree.nodes) })
    }

    /// What the PDFs of these nodes are named after, in the order of [`printables::titles`].
    pub fn titles_for(&self, nodes: &[Node]) -> Vec<String> {
        let own = printables::titles(nodes);
        if own.len() == self.titles.len() { self.titles.clone() } else { own }
    }

    /// Gives each heading of `html`, whose anchors are `own`, its original's too.
    pub fn add_anchors(&self, html: &mut String, own: &[String]) {
        let pairs = own.iter().zip(&self.anchors).filter(|_| own.len() == self.anchors.len());
        for (anchor, original) in pairs.filter(|(_, original)| !own.contains(original)) {
            let opening = format!(" id=\"{}\">", escape(anchor));
            *html =
                html.replacen(&opening, &format!("{opening}<span id=\"{}\"></span>", escape(original)), 1);
        }
    }
}
