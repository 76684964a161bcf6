//! What `keys = false` takes out of a lesson: all that is written for the teacher, since any of it may hold an answer.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::block::Block;
use super::node::Node;
use super::raw_html::{Piece, pieces};
use crate::site::page::Page;
use crate::site::{BuildContext, address};

/// Removes the teacher's notes and prompts, with their footnotes. A link to a guide becomes plain words, as the
/// site has no guides. Gives the addresses of the links and pictures that have gone.
pub fn remove_teachers_parts(nodes: &mut Vec<Node>, page: &Page, build: &BuildContext) -> BTreeSet<String> {
    let mut remover = Remover { page, build, addresses: BTreeSet::new(), footnotes: BTreeSet::new() };
    remover.remove_blocks(nodes);
    // A footnote that the readers' text refers to as well stays.
    for_each_leaf(nodes, &mut |node| {
        if let Node::Markdown(Event::FootnoteReference(label)) = node {
            remover.footnotes.remove(&label.to_lowercase());
        }
    });
    remover.remove_footnotes(nodes);
    remover.addresses
}

struct Remover<'a> {
    page: &'a Page,
    build: &'a BuildContext,
    addresses: BTreeSet<String>,
    /// The labels of the footnotes that the removed parts refer to, in lower case.
    footnotes: BTreeSet<String>,
}

impl Remover<'_> {
    fn remove_blocks(&mut self, nodes: &mut Vec<Node>) {
        let mut is_in_guide_link = false;
        nodes.retain_mut(|node| match node {
            Node::Block { block: Block::Teacher | Block::Prompt, .. } => {
                self.note_removed(node);
                false
            }
            Node::Block { title, body, .. } => {
                self.remove_blocks(title);
                self.remove_blocks(body);
                true
            }
            Node::Pictures { caption, .. } => {
                self.remove_blocks(caption);
                true
            }
            Node::Markdown(Event::Start(Tag::Link { dest_url, .. })) if self.is_guide(dest_url) => {
                self.addresses.insert(dest_url.to_string());
                is_in_guide_link = true;
                false
            }
            Node::Markdown(Event::End(TagEnd::Link)) => !std::mem::take(&mut is_in_guide_link),
            _ => true,
        });
    }

    fn remove_footnotes(&mut self, nodes: &mut Vec<Node>) {
        let mut is_in_footnote = false;
        nodes.retain_mut(|node| {
            if let Node::Markdown(Event::Start(Tag::FootnoteDefinition(label))) = node {
                is_in_footnote = self.footnotes.contains(&label.to_lowercase());
            }
            if is_in_footnote {
                is_in_footnote = !matches!(node, Node::Markdown(Event::End(TagEnd::FootnoteDefinition)));
                self.note_removed(node);
                return false;
            }
            if let Node::Block { body, .. } = node {
                self.remove_footnotes(body);
            }
            true
        });
    }

    fn note_removed(&mut self, node: &Node) {
        for_each_leaf(std::slice::from_ref(node), &mut |node| match node {
            Node::Markdown(Event::Start(Tag::Link { dest_url, .. })) => {
                self.addresses.insert(dest_url.to_string());
            }
            Node::Html { html, .. } => {
                for (_, piece) in pieces(html) {
                    if let Piece::Open(element) = piece {
                        self.addresses.extend(["src", "href"].map(|name| element.get(name).to_owned()));
                    }
                }
            }
            Node::Markdown(Event::FootnoteReference(label)) => {
                self.footnotes.insert(label.to_lowercase());
            }
            _ => {}
        });
    }

    /// Whether `link` leads to the guide of one of the site's lessons.
    fn is_guide(&self, link: &str) -> bool {
        let path = address::resolve(&self.page.path, link).filter(|_| !address::is_outside(link));
        let Some(lesson) = path.as_deref().and_then(|path| path.strip_suffix("-teacher.pdf")) else {
            return false;
        };
        let mut pages = self.build.content.keys().filter_map(|file| Page::path_for(file));
        pages.any(|page| address::of(&page) == format!("content/{lesson}.html"))
    }
}

fn for_each_leaf(nodes: &[Node], visit: &mut impl FnMut(&Node)) {
    for node in nodes {
        match node {
            Node::Block { title, body, .. } => {
                for_each_leaf(title, visit);
                for_each_leaf(body, visit);
            }
            Node::Pictures { caption, .. } => for_each_leaf(caption, visit),
            leaf => visit(leaf),
        }
    }
}
