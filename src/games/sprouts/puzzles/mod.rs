//! Sprouts puzzles: one file a kind, and what they share.

mod answering;
mod argument;
mod detective;
mod endgames;
mod explained;
mod figures;
mod fog;
mod foul;
mod games;
mod identity;
mod lands;
mod length;
mod lives;
mod outlook;
mod packing;
mod reasons;
mod rooms;
mod rule_pictures;
mod same;
mod sheet;
mod sizes;
mod winner;
mod winning_move;
mod wording;

pub use games::{likely_move, positions};
pub use lands::Land;
pub use outlook::Lookahead;
pub use wording::{Detail, live_dots, walled_in, words};

pub use self::detective::Detective;
pub use self::foul::FindFoul;
pub use self::length::FinishIn;
pub use self::lives::CountLives;
pub use self::rooms::CountRooms;
pub use self::same::SameGame;
pub use self::sheet::{SHEET, rules};
pub use self::winner::WhoWins;
pub use self::winning_move::WinningMove;
