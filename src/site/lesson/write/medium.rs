//! Which blocks appear in which form of a lesson.

use crate::site::lesson::block::Block;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Page,
    Slides,
    Paper,
}

impl Medium {
    pub fn shows(self, block: Block) -> bool {
        match block {
            Block::Screen => self != Self::Paper,
            Block::Paper => self == Self::Paper,
            Block::Projector | Block::Prompt => self == Self::Slides,
            Block::Reading | Block::Teacher => self != Self::Slides,
            // Each is a PDF of its own.
            Block::Activity | Block::Session | Block::Sheet | Block::Sign | Block::Cards => false,
            _ => true,
        }
    }
}
