//! Paints a layout as a figure.

use std::ops::Range;

use kurbo::Point;

use super::describe::{caption, description, title};
use super::layout::Layout;
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::sprouts::rules::{Game, OUTSIDE};
use crate::locale::Phrase;

/// The width of a line, in dot radii.
pub const LINE_WIDTH: f64 = 0.38;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    Numbers,
    Lives,
    None,
}

/// What is made of the last moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Highlight {
    #[default]
    None,
    LastMove,
    /// So many moves are an answer.
    Answer(usize),
}

impl Highlight {
    fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }

    fn moves(self, game: &Game) -> Range<usize> {
        let count = match self {
            Self::None => 0,
            Self::LastMove => 1,
            Self::Answer(moves) => moves,
        };
        game.moves().len().saturating_sub(count)..game.moves().len()
    }
}

/// How a layout is painted. The default is plain pen, with numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub labels: Labels,
    /// Dots with no lives are hollow, and crossed.
    pub mark_dead: bool,
    /// Lines are in the players' colours.
    pub players: bool,
    /// Rooms are tinted. Each is a `path.room` with `data-room`, `data-live` and `data-dots`.
    pub rooms: bool,
    pub highlight: Highlight,
}

impl Layout {
    pub fn figure(&self, style: &Style) -> Figure<Phrase> {
        let game = self.game();
        let mut figure = Figure::new(self.view(), title(game), description(game, style));
        if style.rooms {
            figure.marks.extend(self.room_marks());
        }
        let highlighted = style.highlight.moves(game);
        figure.marks.extend(self.line_marks(style, &highlighted));
        let answers = if style.highlight.is_answer() { highlighted.len() } else { 0 };
        for (dot, centre) in self.dots().into_iter().enumerate() {
            let is_answer = dot + answers >= game.lives().len();
            figure.marks.extend(self.dot_marks(dot, centre, is_answer, style));
        }
        for (dot, &lives) in game.lives().iter().enumerate() {
            let text = match style.labels {
                Labels::Numbers => dot + 1,
                Labels::Lives => lives.into(),
                Labels::None => break,
            };
            let label = Mark::text(self.label(dot), self.label_size(), text.to_string());
            let label = if style.mark_dead && text == 0 { label.fill(Ink::Grey) } else { label };
            figure.add(label.class("label").data("label", dot + 1));
        }
        figure
    }

    /// The start, and then a frame for each move. All have the same view, and the dots stay put.
    pub fn frames(&self, style: &Style) -> Vec<Frame<Phrase>> {
        (0..=self.game().moves().len()).map(|moves| self.frame_after(moves, style)).collect()
    }

    fn frame_after(&self, moves: usize, style: &Style) -> Frame<Phrase> {
        let is_answer = moves == self.game().moves().len() && style.highlight.is_answer();
        let style =
            Style { highlight: if is_answer { style.highlight } else { Highlight::LastMove }, ..*style };
        let layout = self.rewound(moves);
        Frame { figure: layout.figure(&style), caption: caption(layout.game()) }
    }

    /// Washes that differ wherever two rooms share a line. The outside is left as bare paper.
    fn room_marks(&self) -> Vec<Mark> {
        let game = self.game();
        let mut inks = vec![None];
        for region in 1..game.rooms().len() {
            let taken: Vec<Ink> = (1..region)
                .filter(|&other| shares_line(game, region, other))
                .filter_map(|other| inks[other])
                .collect();
            let washes = Ink::WASHES.into_iter().cycle().skip(region - 1).take(Ink::WASHES.len());
            inks.push(washes.min_by_key(|wash| taken.contains(wash)));
        }
        inks.into_iter().enumerate().map(|(region, fill)| self.room_mark(region, fill)).collect()
    }

    fn room_mark(&self, region: usize, fill: Option<Ink>) -> Mark {
        let game = self.game();
        let dots: Vec<String> = game.dots_in(region).iter().map(|dot| (dot + 1).to_string()).collect();
        let mark = Mark { fill, ..Mark::path(self.room_outline(region)) }.class("room");
        let mark = if region == OUTSIDE { mark.class("outside") } else { mark };
        mark.data("room", region).data("live", game.is_live(region)).data("dots", dots.join(" "))
    }

    fn line_marks(&self, style: &Style, highlighted: &Range<usize>) -> Vec<Mark> {
        let radius = self.radius();
        let width = LINE_WIDTH * self.radius();
        let mut marks = Vec::new();
        for (stretch, curve) in self.curves().into_iter().enumerate() {
            let index = stretch / 2;
            let path = Mark::path(curve);
            let line = path.clone().class("line").data("move", index + 1);
            if highlighted.contains(&index) {
                marks.insert(0, path.clone().class("highlight").stroke(Ink::Highlight, 1.7 * radius));
            }
            if highlighted.contains(&index) && style.highlight.is_answer() {
                marks.push(line.class("answer").stroke(Ink::Answer, 1.5 * width));
            } else if !style.players {
                marks.push(line.stroke(Ink::Pen, width));
            } else if index % 2 == 0 {
                marks.push(line.class("first").stroke(Ink::Orange, 1.25 * width));
            } else {
                // Beads tell the second player's lines apart where colour cannot.
                marks.push(line.class("second").stroke(Ink::Blue, 1.4 * width));
                marks.push(
                    path.class("beads").stroke(Ink::Paper, 0.6 * width).dashed(0.3 * width, 1.7 * width),
                );
            }
        }
        marks
    }

    fn dot_marks(&self, dot: usize, centre: Point, is_answer: bool, style: &Style) -> Vec<Mark> {
        let radius = self.radius();
        let width = LINE_WIDTH * self.radius();
        let spot = Mark::circle(centre, radius).class("spot").data("spot", dot + 1);
        let spot = if is_answer { spot.class("answer") } else { spot };
        if style.mark_dead && self.game().lives()[dot] == 0 {
            vec![
                spot.class("dead").fill(Ink::Paper).stroke(Ink::Pen, 0.55 * width),
                Mark::cross(centre, 0.7 * radius).stroke(Ink::Pen, 0.55 * width),
            ]
        } else if is_answer {
            vec![spot.fill(Ink::Answer).stroke(Ink::Answer, width)]
        } else {
            vec![spot.fill(Ink::Pen)]
        }
    }
}

fn shares_line(game: &Game, region: usize, other: usize) -> bool {
    stretches_round(game, other).any(|shared| stretches_round(game, region).any(|own| own == shared))
}

fn stretches_round(game: &Game, region: usize) -> impl Iterator<Item = usize> {
    game.rooms()[region].iter().flatten().filter_map(|corner| Some(corner.leaving? / 2))
}
