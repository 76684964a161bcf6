//! The blocks that `:::` lines open, divide and close.

use super::node::Node;
use super::report::Report;
use crate::error::{Error, Result};

const MAX_DEPTH: usize = 8;
/// The boxes of VitePress, Docusaurus, Quarto and Pandoc that are notes here.
const BOXES: &str =
    "caution corollary danger definition example important info lemma note proof remark theorem tip warning";

patterns! {
    /// Pandoc's `{.callout-tip title="Title" collapse="true"}`
    ATTRIBUTES = r#"^\{ *\.(?:callout-)?(\w+)(?: +(?:title="(?<title>[^"]*)"|(?<fold>collapse=\S+?)))* *\}$"#;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    Row,
    Note,
    Aside,
    Question,
    Bet,
    Teacher,
    Hint,
    Answer,
    Slide,
    Prompt,
    Screen,
    Paper,
    Reading,
    Projector,
    Activity,
    Session,
    Sheet,
    Sign,
    Cards,
    Bundle,
}

impl Block {
    const ALL: [Self; 20] = [
        Self::Row,
        Self::Note,
        Self::Aside,
        Self::Question,
        Self::Bet,
        Self::Teacher,
        Self::Hint,
        Self::Answer,
        Self::Slide,
        Self::Prompt,
        Self::Screen,
        Self::Paper,
        Self::Reading,
        Self::Projector,
        Self::Activity,
        Self::Session,
        Self::Sheet,
        Self::Sign,
        Self::Cards,
        Self::Bundle,
    ];

    /// As authors write it, and as its class and its string are called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Note => "note",
            Self::Aside => "aside",
            Self::Question => "question",
            Self::Bet => "bet",
            Self::Teacher => "teacher",
            Self::Hint => "hint",
            Self::Answer => "answer",
            Self::Slide => "slide",
            Self::Prompt => "prompt",
            Self::Screen => "screen",
            Self::Paper => "paper",
            Self::Reading => "reading",
            Self::Projector => "projector",
            Self::Activity => "activity",
            Self::Session => "session",
            Self::Sheet => "sheet",
            Self::Sign => "sign",
            Self::Cards => "cards",
            Self::Bundle => "bundle",
        }
    }

    /// One of ours by its name, or the one that stands for another tool's.
    pub fn named(written: &str) -> Option<Self> {
        let name = bare_name(written);
        match name.as_str() {
            _ if ATTRIBUTES.captures(written).is_some_and(|found| found.name("fold").is_some()) => {
                Some(Self::Aside)
            }
            "details" => Some(Self::Aside),
            "notes" => Some(Self::Prompt),
            _ if BOXES.split(' ').any(|known| known == name) => Some(Self::Note),
            _ => Self::ALL.into_iter().find(|block| block.name() == name),
        }
    }

    /// Whether the page shows its body as if there were no block.
    pub fn is_plain_on_the_page(self) -> bool {
        matches!(self, Self::Slide | Self::Screen | Self::Reading)
    }

    pub fn asks(self) -> bool {
        matches!(self, Self::Question | Self::Bet)
    }

    /// Whether it is a part of a question, which ends where the next part starts or the question ends.
    pub fn is_part(self) -> bool {
        matches!(self, Self::Hint | Self::Answer)
    }
}

fn bare_name(written: &str) -> String {
    ATTRIBUTES.captures(written).map_or(written.to_lowercase(), |found| found[1].to_lowercase())
}

/// The title of the block `name`, whose line goes on with `rest`. Another tool's box has its name for one.
pub fn title(name: &str, rest: &str) -> String {
    let given = ATTRIBUTES.captures(name).and_then(|found| found.name("title"));
    let bracketed = rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let title = given.map(|title| title.as_str()).or(bracketed).unwrap_or(rest.trim());
    let is_box = Block::named(name).is_some_and(|block| {
        matches!(block, Block::Note | Block::Aside) && !name.eq_ignore_ascii_case(block.name())
    });
    if title.is_empty() && is_box { capitalised(&bare_name(name)) } else { title.to_owned() }
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters.flat_map(char::to_lowercase))
        .collect()
}

struct OpenBlock {
    block: Block,
    title: Vec<Node>,
    line: usize,
    /// The nodes that came before it.
    before: Vec<Node>,
}

/// Nests nodes as the `:::` lines between them say.
#[derive(Default)]
pub struct OpenBlocks {
    open: Vec<OpenBlock>,
    /// Those of the innermost block so far.
    pub nodes: Vec<Node>,
}

impl OpenBlocks {
    /// Acts on a `:::` line, and keeps `within` as the list of all the blocks that are open.
    ///
    /// # Errors
    /// If the line closes nothing, or its block is unknown or out of place.
    pub fn line(&mut self, name: &str, title: Vec<Node>, line: usize, within: &mut Vec<Block>) -> Result<()> {
        let block = Block::named(name);
        let is_closing = name.is_empty() && title.is_empty();
        if (is_closing || block.is_some_and(Block::is_part)) && self.innermost().is_some_and(Block::is_part) {
            self.close();
            within.pop();
        }
        if is_closing {
            let hint = "remove it; a question's hint and answer need no ::: of their own";
            self.close().ok_or_else(|| Error::new("this `:::` closes no block").with_hint(hint))?;
            within.pop();
            return Ok(());
        }
        if within.len() >= MAX_DEPTH {
            return Err(Error::new(format!("blocks are nested more than {MAX_DEPTH} deep"))
                .with_hint("close each block with a line that holds just :::"));
        }
        let checked = block
            .ok_or_else(|| Error::unknown("block", name, Block::ALL.map(Block::name)))
            .and_then(|block| self.check(block, !title.is_empty()));
        // A block that is refused is read on as a note, so that its end is no second error.
        let block = checked.clone().unwrap_or(Block::Note);
        self.open.push(OpenBlock { block, title, line, before: std::mem::take(&mut self.nodes) });
        within.push(block);
        checked.map(drop)
    }

    fn check(&self, block: Block, has_title: bool) -> Result<Block> {
        use Block::{Activity, Bundle, Cards, Paper, Projector, Prompt, Reading, Row, Screen, Sheet, Sign};
        let (problem, hint) = match block {
            _ if block.is_part() && !self.innermost().is_some_and(Block::asks) => (
                "is outside any question",
                "put it in a `::: question` or a `::: bet`, before the ::: that closes it",
            ),
            Row if has_title => ("has no title", "give each of its figures a caption"),
            Prompt | Screen | Paper | Reading | Projector | Activity if has_title => {
                ("has no title", "start its words on the next line")
            }
            Sheet | Sign | Cards | Bundle if !has_title => {
                ("needs a title, which names its PDF", "write one after it, on the same line")
            }
            _ => return Ok(block),
        };
        Err(Error::new(format!("`::: {}` {problem}", block.name())).with_hint(hint))
    }

    fn innermost(&self) -> Option<Block> {
        self.open.last().map(|open| open.block)
    }

    /// Closes the innermost block, and gives it with its line.
    fn close(&mut self) -> Option<(Block, usize)> {
        let OpenBlock { block, title, line, before } = self.open.pop()?;
        let body = std::mem::replace(&mut self.nodes, before);
        self.nodes.push(Node::block(block, title, body));
        Some((block, line))
    }

    /// Reports each block that is still open.
    pub fn finish(mut self, within: &mut Vec<Block>, report: &mut Report) -> Vec<Node> {
        while let Some((block, line)) = self.close() {
            within.pop();
            if !block.is_part() && !report.has_failed_at(line) {
                let hint = "end it with a line that holds just :::, and in a list indent all of it alike";
                report.fail(
                    line,
                    Error::new(format!("this `::: {}` is never closed", block.name())).with_hint(hint),
                );
            }
        }
        self.nodes
    }
}
