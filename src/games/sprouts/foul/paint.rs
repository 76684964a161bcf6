//! Paints a foul: hidden in a puzzle, found in its key, or as a warning among the rules.

use super::{Breach, FoulDrawing};
use crate::figure::{Figure, Ink, Mark};
use crate::games::sprouts::draw::{LINE_WIDTH, RADIUS};
use crate::locale::Phrase;

/// The radius of the ring round a foul, in dot radii.
const RING: f64 = 2.1;

impl FoulDrawing {
    /// Only the starting dots are numbered, since the highest number would point to the foul.
    pub fn puzzle(&self) -> Figure<Phrase> {
        self.figure(Vec::new(), self.foul.game.starting_dots())
    }

    /// The same, with the foul ringed.
    pub fn key(&self) -> Figure<Phrase> {
        // A ring round a dot must take in its label too.
        let ring = if self.foul.breach == Breach::FourthLine { 2.0 * RING } else { RING };
        self.figure(vec![self.ring(ring)], self.foul.game.starting_dots())
    }

    /// Whether the foul is in the left half of the picture.
    pub fn is_on_the_left(&self) -> bool {
        self.place.x < self.frame.center().x
    }

    /// The foul ringed. Only a line through a dot needs numbers, to tell that dot from a new one.
    pub(super) fn warning(&self) -> Figure<Phrase> {
        let numbered =
            if matches!(self.foul.breach, Breach::Through(_)) { self.foul.game.starting_dots() } else { 0 };
        self.figure(vec![self.ring(RING)], numbered)
    }

    fn ring(&self, radius: f64) -> Mark {
        Mark::circle(self.place, radius)
            .class("answer")
            .fill(Ink::Highlight)
            .stroke(Ink::Answer, 0.6 * LINE_WIDTH)
    }

    fn figure(&self, mut marks: Vec<Mark>, numbered: usize) -> Figure<Phrase> {
        let description = self.description(!marks.is_empty());
        marks.extend(
            self.curves
                .iter()
                .map(|curve| Mark::path(curve.clone()).class("line").stroke(Ink::Pen, LINE_WIDTH)),
        );
        for (dot, &centre) in self.dots.iter().enumerate() {
            marks.push(Mark::circle(centre, 1.0).class("spot").data("spot", dot + 1).fill(Ink::Pen));
        }
        for (dot, &centre) in self.labels.centres.iter().enumerate().take(numbered) {
            marks.push(
                Mark::text(centre, self.labels.size, (dot + 1).to_string())
                    .class("label")
                    .data("label", dot + 1),
            );
        }
        let view = self.frame.with_origin((0.0, 0.0)).scale_from_origin(RADIUS);
        let mut figure = Figure::new(view, Phrase::new("sprouts_foul.title"), description);
        for mut mark in marks {
            mark.place(RADIUS, -RADIUS * self.frame.origin().to_vec2());
            figure.add(mark);
        }
        figure
    }

    /// What a reader would see. The lines are sorted, or the foul would always be told last.
    fn description(&self, is_marked: bool) -> Phrase {
        let mut lines: Vec<_> =
            self.foul.lines().into_iter().map(|[a, b]| [a.min(b) + 1, a.max(b) + 1]).collect();
        lines.sort_unstable();
        let lines =
            lines.iter().map(|[from, to]| Phrase::fill("sprouts_foul.line", &[("from", from), ("to", to)]));
        let dots = self.dots.len();
        let start = self.foul.game.starting_dots();
        let lines = Phrase::all_of(lines);
        let mut sentences =
            vec![Phrase::fill("sprouts_foul.dots", &[("dots", &dots), ("start", &start), ("lines", &lines)])];
        if let breach @ (Breach::Crossing(dot) | Breach::Through(dot)) = self.foul.breach {
            sentences.push(Phrase::fill(
                &format!("sprouts_foul.{}", breach.name()),
                &[("new", &dots), ("dot", &(dot + 1))],
            ));
        }
        sentences.extend(is_marked.then(|| Phrase::new("sprouts_foul.marked")));
        Phrase::sentences(sentences)
    }
}
