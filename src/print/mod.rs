//! What only the installed program can print with: Typst for handouts, PNG, and the computer's fonts.

pub mod fonts;
pub mod handout;
pub mod join;
mod picture;
pub mod png;
mod renderer;
pub mod stationery;

pub use picture::{PrintedFigure, figure_pdf, picture};
pub use renderer::{PdfRenderer, edited_files};
