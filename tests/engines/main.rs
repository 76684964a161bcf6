//! The engines, their figures and their puzzles, checked against published values and brute-force twins.
//!
//! These tests need only the library, so they also build without Typst:
//! `cargo test --no-default-features --test engines`.

mod answering;
mod best_play;
mod four_numbers;
mod lights_out;
mod sprouts_figures;
mod sprouts_misere;
mod sprouts_puzzles;
mod sprouts_solve;
mod sprouts_twin;
#[path = "../support/mod.rs"]
mod support;
mod tetra;
mod triumph_puzzles;
mod triumph_solve;
mod typed_code;
mod web;
