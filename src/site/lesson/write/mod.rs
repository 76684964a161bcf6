//! Writes a lesson's tree for each medium.

pub mod classroom;
pub mod handout;
pub mod html;
pub mod medium;
pub mod printables;
pub mod slides;
