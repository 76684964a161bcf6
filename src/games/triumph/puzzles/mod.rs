//! Puzzles on the Triumph board, and blank boards to play on.

pub mod answering;
mod best_move;
pub mod best_play;
mod blots;
mod boards;
mod border;
mod corners;
mod count;
mod deduction;
mod doors;
pub mod endgame;
pub mod figures;
mod fill;
mod gaps;
mod hidden;
mod inked_board;
pub mod packing;
pub mod rule_pictures;
mod sheet;
mod target;

pub use self::best_move::BestMove;
pub use self::border::CheckBorder;
pub use self::count::CountRainbows;
pub use self::doors::FollowDoors;
pub use self::fill::FillIn;
pub use self::hidden::UnderTheBlot;
pub use self::sheet::{SHEET, rules};
pub use self::target::MakeExactly;
