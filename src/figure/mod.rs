//! [`Figure`] and its SVG. One figure serves the page, the PNG and the PDF.

mod find;
mod ink;
mod lean;
mod marks;
mod pair;

mod strip;
mod svg;
mod wording;

pub use self::find::PagePoint;
pub use self::ink::{Ink, Palette};
pub use self::marks::{Anchor, Figure, Frame, Mark, Shape};
pub use self::strip::strip;
pub use self::svg::{HALF_DIGIT, path_data};
