//! A cake with its cuts, and the triangle of all the ways to cut it.

use kurbo::{Point, Rect, Shape as _, Vec2};

use super::search::{self, VIEW, place_of};
use super::{tenths, titled};
use crate::error::Result;
use crate::figure::{Anchor, Figure, Frame, Ink, Mark};
use crate::games::triumph::applications::Search;
use crate::games::triumph::applications::cake::{FLAVOURS, Sharing, Taste, owner, share};
use crate::games::triumph::draw::{ink, letter_mark};
use crate::games::triumph::rules::{Colour, Grid};
use crate::locale::{Gaps, Phrase};

const LENGTH: f64 = 300.0;
const TOP: f64 = 26.0;
const CAKE_DEPTH: f64 = 26.0;
/// Of the cake and the names under it.
const DEPTH: f64 = 60.0;
const TALLEST_BAR: f64 = 30.6;
/// The least distance between the labels of two pieces.
const LABEL_WIDTH: f64 = 46.0;
/// The height of one person's row under the cake.
const ROW: f64 = 58.0;

/// The names of those who share the cake, as they are to be written.
pub type People = [String; 3];

pub fn person(index: usize) -> Phrase {
    Phrase::new(&format!("leads.people.{}", index + 1))
}

pub fn flavour(index: usize) -> Phrase {
    Phrase::new(&format!("leads.flavours.{}", index + 1))
}

fn rectangle(x: [f64; 2], y: [f64; 2]) -> Mark {
    Mark::path(Rect::new(x[0], y[0], x[1], y[1]).to_path(0.1))
}

/// Bold or plain words on a patch of paper, so that no line runs through them.
fn label(at: Point, size: f64, words: String, is_bold: bool) -> [Mark; 2] {
    let patch = Rect::from_center_size(at, (0.66 * size * words.chars().count() as f64, size + 1.0));
    let text = Mark::text(at, size, words);
    [Mark::path(patch.to_path(0.1)).fill(Ink::Paper), if is_bold { text.bold() } else { text }]
}

/// Places for labels, as near to `middles` as they can be without touching or leaving the cake.
fn spread<const N: usize>(mut middles: [f64; N]) -> [f64; N] {
    let mut least = LABEL_WIDTH / 2.0;
    let mut most = LENGTH - LABEL_WIDTH / 2.0;
    for x in &mut middles {
        *x = x.max(least);
        least = *x + LABEL_WIDTH;
    }
    for x in middles.iter_mut().rev() {
        *x = x.min(most);
        most = *x - LABEL_WIDTH;
    }
    middles
}

/// The cake, and under it each person's tastes and what they think of each piece.
pub fn sharing<const N: usize>(sharing: &Sharing<N>, people: &People) -> Figure<Phrase> {
    let opinions = (0..N).map(|who| {
        let name = person(who);
        let values = Phrase::all_of(percents(sharing, who));
        Phrase::fill(
            "leads.sharing.opinion",
            &[("who", &name), ("piece", &(sharing.pieces[who] + 1)), ("values", &values)],
        )
    });
    let cuts = Phrase::all_of((0..N - 1).map(|cut| tenths(100.0 * sharing.cut_after(cut))));
    let bottom = TOP + DEPTH + ROW * N as f64 + 6.0;
    let gaps: Gaps = &[("cuts", &cuts), ("opinions", &Phrase::sentences(opinions))];
    let mut figure = titled("sharing", Rect::new(-50.0, 0.0, LENGTH + 8.0, bottom + 4.0), gaps);

    for (index, wash) in
        [Ink::WashRose, Ink::WashYellow, Ink::WashGreen, Ink::WashViolet].into_iter().enumerate()
    {
        figure.add(rectangle(flavour_span(index), [TOP, TOP + CAKE_DEPTH]).fill(wash));
    }
    figure.add(rectangle([0.0, LENGTH], [TOP, TOP + CAKE_DEPTH]).stroke(Ink::Pen, 2.0));
    let places = spread::<N>(std::array::from_fn(|index| middle(piece_span(sharing, index))));
    let mut labels = Vec::new();
    for who in 0..N {
        let floor = TOP + DEPTH + ROW * (who + 1) as f64 - 18.0;
        let own = piece_span(sharing, sharing.pieces[who]);
        let name = Point::new(places[sharing.pieces[who]], TOP + DEPTH - 13.0);
        figure.add(
            Mark::polyline([Point::new(middle(own), TOP + CAKE_DEPTH), name - (0.0, 9.0)])
                .stroke(Ink::Pen, 1.2),
        );
        labels.extend(label(name, 15.0, people[who].clone(), true));
        let step = TALLEST_BAR / sharing.tastes[who].likes().into_iter().fold(9, usize::max) as f64;
        figure.add(Mark::text(Point::new(-8.0, floor - 6.0), 15.0, &people[who]).anchor(Anchor::End));
        for (index, like) in sharing.tastes[who].likes().into_iter().enumerate() {
            let span = flavour_span(index);
            let height = [floor - step * like as f64, floor];
            let kept = [span[0].max(own[0]), span[1].min(own[1])];
            if kept[0] < kept[1] {
                figure.add(rectangle(kept, height).fill(Ink::Highlight));
            }
            figure.add(rectangle(span, height).stroke(Ink::Grey, 1.0));
        }
        for (index, percent) in percents(sharing, who).into_iter().enumerate() {
            let is_own = index == sharing.pieces[who];
            let [patch, text] =
                label(Point::new(places[index], floor + 11.0), 14.0, format!("{percent}%"), is_own);
            labels.extend([patch, if is_own { text.class("own") } else { text }]);
        }
    }
    for x in (0..N - 1).map(|cut| piece_span(sharing, cut)[1]) {
        let dashes = Mark::polyline([Point::new(x, TOP + DEPTH), Point::new(x, bottom)]);
        figure.add(dashes.stroke(Ink::Answer, 1.2).dashed(3.0, 4.0));
        figure.add(
            Mark::polyline([Point::new(x, TOP - 3.0), Point::new(x, TOP + CAKE_DEPTH)])
                .stroke(Ink::Answer, 3.0)
                .class("cut"),
        );
    }
    figure.marks.extend(labels);
    for index in 0..FLAVOURS {
        figure.add(Mark::phrase(Point::new(middle(flavour_span(index)), TOP - 13.0), 14.0, flavour(index)));
    }
    figure
}

/// What one person thinks that each piece is worth.
fn percents<const N: usize>(sharing: &Sharing<N>, who: usize) -> [f64; N] {
    sharing.tastes[who].shares(sharing.lengths).map(|share| (share * 100.0).round())
}

fn middle([from, to]: [f64; 2]) -> f64 {
    f64::midpoint(from, to)
}

fn piece_span<const N: usize>(sharing: &Sharing<N>, index: usize) -> [f64; 2] {
    [index.checked_sub(1), Some(index)].map(|cut| cut.map_or(0.0, |cut| LENGTH * sharing.cut_after(cut)))
}

fn flavour_span(index: usize) -> [f64; 2] {
    [index, index + 1].map(|edge| LENGTH * edge as f64 / FLAVOURS as f64)
}

/// A little cake at each vertex, cut in the way that the vertex stands for.
pub fn cuttings(grid: Grid) -> Figure<Phrase> {
    const SMALL: Vec2 = Vec2::new(54.0, 16.0);
    let mut figure = titled("cuttings", VIEW.inflate(12.0, 8.0), &[]);
    figure.add(search::edges(grid));
    for at in grid.vertices() {
        let mut corner = place_of(grid, at) - SMALL / 2.0;
        for (length, colour) in
            grid.weights(at).into_iter().zip(Colour::ALL).filter(|&(length, _)| length > 0)
        {
            let right = corner.x + SMALL.x * length as f64 / grid.side() as f64;
            figure.add(
                rectangle([corner.x, right], [corner.y, corner.y + SMALL.y])
                    .fill(ink(colour))
                    .stroke(Ink::Pen, 1.2),
            );
            let letter =
                letter_mark(Point::new(corner.x.midpoint(right), corner.y + SMALL.y / 2.0), 13.0, colour);
            figure.add(letter);
            corner.x = right;
        }
    }
    figure
}

/// The choices and the walk. On a coarse grid each vertex is named for its owner.
pub fn choices(search: &Search, people: &People) -> Figure<Phrase> {
    let grid = search.board.grid();
    let mut figure = titled("choices", VIEW.inflate(12.0, 8.0), &[("side", &grid.side())]);
    figure.marks = search::marks(search);
    for at in grid.vertices().filter(|_| grid.side() <= 4) {
        let above = place_of(grid, at) + Vec2::new(0.0, -22.0);
        figure.marks.extend(label(above, 12.0, people[owner(grid, at)].clone(), false));
    }
    figure
}

/// A cake shared among three, as the lesson shows it first and the browser shows it again.
pub struct SharedCake {
    pub sharing: Sharing<3>,
    pub cake: Frame<Phrase>,
    pub triangle: Figure<Phrase>,
}

impl SharedCake {
    pub fn new(tastes: &str, side: usize, people: &People) -> Result<Self> {
        let (shared, search) = share(Taste::parse_three(tastes)?, side)?;
        let key = if shared.envy() == 0.0 { "leads.served.no_envy" } else { "leads.served.envy" };
        // Rounded up, so that a little envy is never reported as none.
        let envy = (shared.envy() * 1_000.0).ceil() / 10.0;
        let caption = Phrase::fill(key, &[("side", &side), ("envy", &envy)]);
        Ok(Self {
            cake: Frame { figure: sharing(&shared, people), caption },
            triangle: choices(&search, people),
            sharing: shared,
        })
    }
}
