//! Puts the phrases of a figure into words, once its language is known.

use super::{Figure, Frame, Mark, Palette, Shape};
use crate::locale::{Phrase, Strings};

impl Figure<Phrase> {
    /// The same picture, with its title, description and labels in the language of `strings`.
    pub(crate) fn with_strings(mut self, strings: &Strings) -> Figure {
        render_labels(&mut self.marks, strings);
        Figure {
            view: self.view,
            title: strings.render(&self.title),
            description: strings.render(&self.description),
            marks: self.marks,
            print_width_mm: self.print_width_mm,
        }
    }

    /// The figure in colour, as a web page shows it.
    pub(crate) fn to_page_svg(&self, strings: &Strings) -> String {
        self.clone().with_strings(strings).to_svg(Palette::Colour)
    }
}

impl Frame<Phrase> {
    pub fn with_strings(self, strings: &Strings) -> Frame {
        Frame { figure: self.figure.with_strings(strings), caption: strings.render(&self.caption) }
    }

    pub fn all_with_strings(frames: impl IntoIterator<Item = Self>, strings: &Strings) -> Vec<Frame> {
        frames.into_iter().map(|frame| frame.with_strings(strings)).collect()
    }
}

fn render_labels(marks: &mut [Mark], strings: &Strings) {
    for mark in marks {
        match (&mut mark.shape, &mark.phrase) {
            (Shape::Text { text, .. }, Some(phrase)) => *text = strings.render(phrase),
            (Shape::Group(inner), _) => render_labels(inner, strings),
            _ => {}
        }
    }
}
