//! A lesson as a tree, from which both its page and its handout are written.

use std::sync::Arc;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::block::Block;
use super::math::{Formula, as_text};
use crate::site::calls::{EmbeddedWidget, RenderedFigure, RenderedPuzzle};
use crate::site::worksheets::WorksheetRequest;

pub enum Node {
    /// Ordinary Markdown stays a flat run of events. Each list of nodes closes all that it opens.
    Markdown(Event<'static>),
    /// Text that was escaped, and so is no part of any markup.
    Literal(String),
    /// HTML, with the line of the file on which it starts.
    Html {
        html: String,
        line: usize,
    },
    Math(Formula),
    Pictures {
        pictures: Vec<Arc<RenderedFigure>>,
        widget: Option<Arc<EmbeddedWidget>>,
        caption: Vec<Node>,
    },
    Block {
        block: Block,
        title: Vec<Node>,
        body: Vec<Node>,
    },
    /// What a question offers to choose from, and whether each is right.
    Choices(Vec<(Vec<Node>, bool)>),
    /// One worksheet, or with `None` all of them.
    Worksheet(Option<WorksheetRequest>),
}

impl Node {
    pub fn text(text: &str) -> Self {
        Self::Markdown(Event::Text(text.to_owned().into()))
    }

    /// A generated puzzle, as a question with its hints and its answer.
    pub fn puzzle(rendered: &RenderedPuzzle) -> Self {
        let RenderedPuzzle { puzzle, instructions, figure, widget, answer_figure, steps } = rendered;
        let mut answer = paragraph(&format!("{} {}", puzzle.answer(), puzzle.solved.reason));
        answer.push(Self::picture(answer_figure));
        if !steps.is_empty() {
            answer.push(Self::Pictures { pictures: steps.clone(), widget: None, caption: Vec::new() });
        }
        let asked = Self::Pictures {
            pictures: vec![figure.clone()],
            widget: Some(widget.clone()),
            caption: Vec::new(),
        };
        let mut body = vec![Self::block(Block::Paper, Vec::new(), paragraph(instructions)), asked];
        body.extend(
            puzzle.solved.hints.iter().map(|hint| Self::block(Block::Hint, Vec::new(), paragraph(hint))),
        );
        body.push(Self::block(Block::Answer, Vec::new(), answer));
        Self::block(Block::Question, vec![Self::text(puzzle.question())], body)
    }

    fn picture(picture: &Arc<RenderedFigure>) -> Self {
        Self::Pictures { pictures: vec![Arc::clone(picture)], widget: None, caption: Vec::new() }
    }

    /// A block. In a question, the first task list becomes its choices.
    pub fn block(block: Block, title: Vec<Self>, mut body: Vec<Self>) -> Self {
        if block.asks()
            && let Some(list) = first_task_list(&body)
        {
            let start = list.start;
            let choices = choices(body.drain(list));
            body.insert(start, Self::Choices(choices));
        }
        Self::Block { block, title, body }
    }

    /// Whether it is something that no paragraph can hold.
    pub fn is_figure(&self) -> bool {
        matches!(self, Self::Pictures { .. } | Self::Block { .. } | Self::Worksheet(_))
    }

    pub fn has_own_lines(&self) -> bool {
        match self {
            Self::Math(formula) => formula.is_block,
            Self::Html { html, .. } => html.starts_with("<br"),
            node => node.is_figure(),
        }
    }

    pub fn is_space(&self) -> bool {
        match self {
            Self::Markdown(Event::Text(text)) => text.trim().is_empty(),
            Self::Html { html, .. } => html.trim().is_empty(),
            node => matches!(node, Self::Markdown(Event::SoftBreak | Event::HardBreak)),
        }
    }

    pub fn is_question_part(&self) -> bool {
        matches!(self, Self::Block { block, .. } if block.is_part())
    }

    /// How far the node goes into Markdown's nesting, or comes out of it.
    pub fn step(&self) -> isize {
        match self {
            Self::Markdown(Event::Start(_)) => 1,
            Self::Markdown(Event::End(_)) => -1,
            _ => 0,
        }
    }
}

pub fn wrapped(tag: Tag<'static>, mut nodes: Vec<Node>) -> Vec<Node> {
    nodes.push(Node::Markdown(Event::End(tag.to_end())));
    nodes.insert(0, Node::Markdown(Event::Start(tag)));
    nodes
}

pub fn link_to(address: String, words: Vec<Node>) -> Vec<Node> {
    let link =
        Tag::Link { link_type: LinkType::Inline, dest_url: address.into(), title: "".into(), id: "".into() };
    wrapped(link, words)
}

fn paragraph(text: &str) -> Vec<Node> {
    wrapped(Tag::Paragraph, vec![Node::text(text)])
}

/// The words of some nodes, without their markup.
pub fn plain_text(nodes: &[Node]) -> String {
    words(nodes, as_text)
}

/// The same, but with math as its LaTeX.
pub fn written_text(nodes: &[Node]) -> String {
    words(nodes, str::to_owned)
}

fn words(nodes: &[Node], math: fn(&str) -> String) -> String {
    let mut text = String::new();
    for node in nodes {
        match node {
            Node::Markdown(Event::Text(words) | Event::Code(words)) => text += words,
            Node::Markdown(Event::SoftBreak | Event::HardBreak) => text += " ",
            Node::Literal(words) => text += words,
            Node::Html { html, .. } if html == "<sup>" => text += "^",
            Node::Math(formula) => text += &math(&formula.latex),
            _ => {}
        }
    }
    text
}

fn first_task_list(body: &[Node]) -> Option<std::ops::Range<usize>> {
    let mut depth = 0;
    let mut start = 0;
    let mut has_tasks = false;
    for (index, node) in body.iter().enumerate() {
        if depth == 0 {
            start = index;
            has_tasks = false;
        }
        depth += node.step();
        match node {
            Node::Markdown(Event::TaskListMarker(_)) => has_tasks = true,
            Node::Markdown(Event::End(TagEnd::List(_))) if depth == 0 && has_tasks => {
                return Some(start..index + 1);
            }
            _ => {}
        }
    }
    None
}

fn choices(list: impl Iterator<Item = Node>) -> Vec<(Vec<Node>, bool)> {
    let mut choices: Vec<(Vec<Node>, bool)> = Vec::new();
    let mut depth = 0;
    for node in list {
        let before = depth;
        depth += node.step();
        match (node, choices.last_mut()) {
            _ if (before, depth) == (1, 2) => choices.push((Vec::new(), false)),
            _ if depth < 2 => {}
            (Node::Markdown(Event::TaskListMarker(ticked)), Some((_, is_right))) => *is_right = ticked,
            // A choice becomes a button, which cannot hold paragraphs.
            (Node::Markdown(Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)), _) => {}
            (node, Some((words, _))) => words.push(node),
            (_, None) => {}
        }
    }
    choices
}
