//! Reads a lesson, whose calls have been made, into one tree.
//!
//! `scan` finds what Markdown must not see, and `pieces` sets it aside. pulldown-cmark parses the rest, and
//! `element` folds its events into a tree. `blocks` and `inline` turn that into nodes.

mod blocks;
mod borders;
mod element;
mod foreign;
mod formulas;
mod inline;
mod links;
pub mod pieces;
pub mod scan;
mod signs;
mod title;

use self::pieces::{Piece, PieceKind};
use self::title::Title;
use super::block::Block;
use super::calls::{CallResult, Expanded, marker};
use super::math::Typesetter;
use super::node::Node;
use super::outline::Outline;
use super::report::Report;
use crate::error::Error;
use crate::site::BuildContext;
use crate::site::page::Page;

#[derive(Default)]
pub struct Tree {
    pub title: String,
    pub nodes: Vec<Node>,
    pub outline: Outline,
    /// Each link as the page will spell it, with its line in the file.
    pub links: Vec<(String, usize)>,
}

struct Reader<'a> {
    page: &'a Page,
    build: &'a BuildContext,
    results: &'a [Option<CallResult>],
    report: &'a mut Report,
    tree: Tree,
    /// What each marker stands for.
    pieces: Vec<Piece>,
    typesetter: Typesetter,
    title: Title,
    /// The blocks around what is being read.
    within: Vec<Block>,
    /// The quotation marks that are open in this paragraph.
    quotes: Vec<char>,
    /// The line of the file that is being read.
    line: usize,
}

/// `results` has what each of the lesson's calls shows, unless it has failed.
pub fn read(
    page: &Page,
    expanded: &Expanded,
    results: &[Option<CallResult>],
    build: &BuildContext,
    report: &mut Report,
) -> Tree {
    let calls = (0..expanded.calls.len())
        .map(|number| Piece { kind: PieceKind::Call(number), typed: marker(number) });
    let mut reader = Reader {
        page,
        build,
        results,
        report,
        tree: Tree::default(),
        pieces: calls.collect(),
        typesetter: Typesetter::default(),
        title: Title::default(),
        within: Vec::new(),
        quotes: Vec::new(),
        line: 1,
    };
    let elements = reader.parse(&expanded.text);
    reader.title = Title::new(page, &elements);
    let nodes = reader.blocks(&elements);
    let mut tree = Tree { nodes, title: reader.title.finish(page, reader.report), ..reader.tree };
    tree.outline.mend_links(&mut tree.nodes, &tree.title);
    tree.links.retain(|(link, _)| tree.outline.respelt(link, &tree.title).is_none());
    tree
}

impl Reader<'_> {
    fn fail(&mut self, problem: &str, hint: &str) {
        self.report.fail(self.line, Error::new(problem).with_hint(hint));
    }

    fn warn(&mut self, problem: &str, hint: &str) {
        self.report.warn(self.line, Error::new(problem).with_hint(hint));
    }

    fn refuse_figure(&mut self) {
        self.fail(
            "a figure or a block cannot stand here",
            "put it on a line of its own, with no spaces before it",
        );
    }
}
