//! Small pictures in a row, each over its caption: rules, a worked example, or the steps of a reason.

use super::node::{Align, Node};
use super::picture::Picture;
use super::type_style::Role;
use super::{Composer, STEP};
use crate::sheets::class_set::Captioned;

/// The narrowest panel, and the usual height of its picture, in ems.
const NARROWEST: f64 = 6.0;
const PICTURE_HEIGHT: f64 = 5.2;
/// A picture grows to so many times the usual height, if its labels could not be read otherwise.
const TALLEST: f64 = 1.7;
/// Between panels, where an arrow may stand, in ems.
const GAP: f64 = 1.1;

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    frame: &'a Captioned,
    /// Whether it follows from the panel before it.
    has_arrow: bool,
}

impl<'a> Panel<'a> {
    pub fn apart(frame: &'a Captioned) -> Self {
        Self { frame, has_arrow: false }
    }

    pub fn in_sequence(frames: &'a [Captioned]) -> impl Iterator<Item = Self> {
        frames.iter().enumerate().map(|(index, frame)| Self { frame, has_arrow: index > 0 })
    }
}

impl Composer<'_> {
    /// How many panels fit side by side.
    pub(super) fn panels_across(&self, width: f64) -> usize {
        ((width / self.text.em() + GAP) / (NARROWEST + GAP)).max(1.0) as usize
    }

    pub(super) fn strip(&self, panels: &[Panel], zoom: f64, width: f64) -> Node {
        Node::column(2.0 * STEP, self.strip_rows(panels, zoom, width))
    }

    /// As few rows as will do, and equally full.
    pub(super) fn strip_rows(&self, panels: &[Panel], zoom: f64, width: f64) -> Vec<Node> {
        let rows = panels.len().div_ceil(self.panels_across(width)).max(1);
        let columns = panels.len().div_ceil(rows).max(1);
        let gap = GAP * self.text.em();
        let each = (width + gap) / columns as f64 - gap;
        panels.chunks(columns).map(|row| self.strip_row(row, zoom, each).centred(width)).collect()
    }

    fn strip_row(&self, panels: &[Panel], zoom: f64, width: f64) -> Node {
        let pictures: Vec<Picture> =
            panels.iter().map(|panel| self.panel_picture(panel, zoom, width)).collect();
        let height = pictures.iter().map(Picture::height).fold(0.0, f64::max);

        let mut nodes = Vec::new();
        for (panel, picture) in panels.iter().zip(pictures) {
            if !nodes.is_empty() {
                nodes.push(self.between_panels(panel.has_arrow, height));
            }
            let caption =
                Node::text(Role::Note, &panel.frame.caption, self.text, width).aligned(Align::Center);
            nodes.push(Node::column(STEP / 2.0, [Node::picture(picture).within(width, height), caption]));
        }
        Node::row(0.0, nodes)
    }

    fn panel_picture(&self, panel: &Panel, zoom: f64, width: f64) -> Picture {
        let figure = &panel.frame.figure;
        let height = PICTURE_HEIGHT * self.text.em() * zoom;
        let usual = self.fitted(figure, width, height).width;
        self.fitted(figure, self.legible_width(figure).clamp(usual, width), TALLEST * height)
    }

    fn between_panels(&self, has_arrow: bool, height: f64) -> Node {
        let gap = GAP * self.text.em();
        if !has_arrow {
            return Node::space(gap, 0.0);
        }
        let arrow = if self.strings.is_right_to_left() { "←" } else { "→" };
        let arrow = Node::text(Role::Note, arrow, self.text, gap).aligned(Align::Center);
        Node::column(0.0, [Node::space(gap, (height - arrow.height) / 2.0), arrow])
    }
}
