//! A puzzle on the tetrahedron, and sheets to play on, to fold and to build from.

mod answering;
mod best_move;
mod net;
mod sheet;
mod straws;

pub use self::best_move::BestMove;
pub use self::net::SHEET as NET;
pub use self::sheet::{SHEET, rules};
pub use self::straws::{Materials, SHEET as STRAWS, steps as building_steps};
