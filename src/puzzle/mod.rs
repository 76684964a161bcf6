//! What the puzzles of every game share: kinds, levels and codes.
//!
//! A puzzle is wholly decided by its kind, its level and its position. Its code holds just those, and
//! every puzzle, new or looked up, is drawn and solved from its code.

mod ages;
pub mod answering;
mod code;
mod finished;
mod kind;
mod level;
mod play_sheet;
mod reply;
mod solved;
mod words;

pub use ages::Ages;
pub use code::{Packer, Unpacker, read as decode};
pub use finished::{OnScreen, Puzzle, PuzzleJson};
pub use kind::{AnyPosition, HAS_PAPER, Kind, PuzzleKind};
pub use level::{Level, Levels};
pub use play_sheet::{PlayPage, PlaySheet, Record};
pub use reply::Reply;
pub use solved::{Needs, Solved};
pub use words::{step_caption, verdict};
