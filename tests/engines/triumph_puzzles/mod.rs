//! Triumph figures and puzzles, read back from their pictures and solved by a plain twin.

pub mod cases;
mod claims;
mod codes;
mod figures;
mod keys;
pub mod twin;
