//! The surface unfolded: the base in the middle, and the three other faces hinged to it.
//!
//! Each face is drawn a little inside its folds, as a whole Triumph border of its own, so that no
//! vertex is cut or creased. A vertex on an edge shows on both its faces.

use kurbo::{Point, Rect, Vec2};

use super::scene::{Panel, SNUG, Scene};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::rules::Vertex;
use crate::locale::Phrase;

/// The edge of a face at the largest size that fits a page. A side above 7 needs more.
const EDGE: f64 = 340.0;
const MIN_STEP: f64 = 38.0;
/// How much shorter a face's grid is than its folds.
const INSET: f64 = 68.0;
const TAB: f64 = 34.0;

impl Scene<'_> {
    pub fn net(&self) -> Figure<Phrase> {
        let grid = self.colouring.grid();
        let edge = EDGE.max(grid.side() as f64 * MIN_STEP + INSET);
        let rise = edge * 0.75f64.sqrt();
        let [top, left, right] = [(0.0, 0.0), (-edge, 2.0 * rise), (edge, 2.0 * rise)].map(Point::from);
        // The printed side goes outside, so the base is seen from below and its corners run clockwise.
        let base = [top.midpoint(left), top.midpoint(right), left.midpoint(right)];
        let faces = [
            [(1, base[0]), (2, base[1]), (3, base[2])],
            [(0, top), (1, base[0]), (2, base[1])],
            [(0, right), (2, base[1]), (3, base[2])],
            [(0, left), (3, base[2]), (1, base[0])],
        ];
        let mut marks = Vec::new();
        let mut outline = Vec::new();
        for (tip, fold) in [(top, base[1]), (right, base[2]), (left, base[0])] {
            let along = (fold - tip) / edge;
            let out = Vec2::new(along.y, -along.x) * TAB;
            let tab = [tip, tip + out + along * 2.0 * TAB, fold + out - along * 2.0 * TAB, fold];
            marks.push(Mark::polygon(tab).fill(Ink::WashYellow).class("tab"));
            marks.push(Mark::polyline([tip, fold]).stroke(Ink::Pen, 1.2).dashed(7.0, 6.0).class("fold"));
            outline.extend(tab);
        }
        let bounds =
            outline.iter().fold(Rect::ZERO, |bounds, &point| bounds.union_pt(point)).inflate(3.0, 3.0);
        marks.push(Mark::polygon(base).stroke(Ink::Pen, 1.2).dashed(7.0, 6.0).class("fold"));
        marks.push(Mark::polygon(outline).stroke(Ink::Pen, 2.4).class("cut"));
        marks.extend(faces.map(|face| self.face(face, 1.0 - INSET / edge)));
        self.figure(Panel { marks, bounds }, "net", self.colours_in_words())
    }

    /// One face, given the numbers and the places of its corners.
    fn face(&self, corners: [(usize, Point); 3], scale: f64) -> Mark {
        let grid = self.colouring.grid();
        let centre = (corners.iter().fold(Vec2::ZERO, |sum, (_, at)| sum + at.to_vec2()) / 3.0).to_point();
        let shares = |vertex: Vertex| corners.map(|(corner, _)| grid.weights(vertex)[corner]);
        let on_face = |vertex: Vertex| shares(vertex).iter().sum::<usize>() == grid.side();
        let position = |vertex: Vertex| {
            let pulls =
                corners.iter().zip(shares(vertex)).map(|((_, at), share)| (*at - centre) * share as f64);
            centre + pulls.fold(Vec2::ZERO, |sum, pull| sum + pull) * scale / grid.side() as f64
        };
        let edges = grid.edges().filter(|&(from, to)| on_face(from) && on_face(to));
        let edges = edges.map(|(from, to)| Mark::polyline([position(from), position(to)]));
        let mut marks = vec![Mark::group(edges.collect()).stroke(Ink::Pen, 1.2)];
        marks
            .extend(grid.vertices().filter(|&v| on_face(v)).map(|v| self.vertex(v, position(v), SNUG + 1.0)));
        Mark::group(marks).class("face")
    }
}
