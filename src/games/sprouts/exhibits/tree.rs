//! The two-dot game as a tree of pictures: the whole of it, and the part that is the winner's plan.

use std::collections::BTreeSet;

use kurbo::{Point, Rect, Size};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::{WITH_LIVES, uncaptioned};
use crate::error::Result;
use crate::figure::{Figure, Frame, Ink, Mark};
use crate::games::exhibit::{Fact, Widget};
use crate::games::sprouts::draw::{Highlight, Labels, Layout, Style};
use crate::games::sprouts::foul::reframed;
use crate::games::sprouts::position::Position;
use crate::games::sprouts::puzzles::{Detail, Lookahead, walled_in, words};
use crate::games::sprouts::rules::{Game, Move};
use crate::locale::{Phrase, Strings};
use crate::options::options;

const DOTS: usize = 2;
/// Across one position of the plan, on paper.
const CELL_MM: f64 = 36.0;
const STYLE: Style =
    Style { labels: Labels::None, players: true, highlight: Highlight::LastMove, ..WITH_LIVES };

/// The box of one picture in the plan, and the gaps beside and below it.
const CELL: Size = Size::new(140.0, 112.0);
const GAP: Size = Size::new(8.0, 26.0);

/// The width of the words to the left of the plan.
const MARGIN: f64 = 72.0;

struct Node {
    game: Game,
    first_wins: bool,
    next: Vec<Node>,
}

#[derive(Serialize, TS)]
pub struct ExplorerData {
    next: Vec<Branch>,
}

/// A node as the explorer shows it.
#[derive(Serialize, TS)]
pub struct Branch {
    svg: String,
    r#move: String,
    first_wins: bool,
    next: Vec<Branch>,
}

/// One move to each position that can be reached: of several, the one that walls in least.
pub fn different_moves(game: &Game) -> Vec<Move> {
    let mut moves: Vec<Move> = game.legal_moves().collect();
    moves.sort_by_cached_key(|way| walled_in(game, way));
    let mut seen = BTreeSet::new();
    moves.retain(|way| seen.insert(Position::of(&game.after(way))));
    moves
}

impl Node {
    fn grown(game: Game, lookahead: &mut Lookahead) -> Result<Self> {
        let first_wins = lookahead.outlook(&game)?.wins() == game.moves().len().is_multiple_of(2);
        let next = different_moves(&game).into_iter().map(|way| Self::grown(game.after(&way), lookahead));
        Ok(Self { next: next.collect::<Result<_>>()?, game, first_wins })
    }

    fn whole() -> Result<Self> {
        Self::grown(Game::start(DOTS)?, &mut Lookahead::default())
    }

    /// Keeps every move of the loser, and the winner's answer that leaves the fewest.
    fn pruned(mut self) -> Self {
        let is_winners_turn = self.first_wins == self.game.moves().len().is_multiple_of(2);
        let next = self.next.into_iter().filter(|next| next.first_wins == self.first_wins).map(Self::pruned);
        self.next =
            if is_winners_turn { Vec::from_iter(next.min_by_key(Self::endings)) } else { next.collect() };
        self
    }

    fn endings(&self) -> usize {
        self.next.iter().map(Self::endings).sum::<usize>().max(1)
    }

    fn last(&self) -> &Self {
        self.next.first().map_or(self, Self::last)
    }

    /// The layout for this node. It goes on from its parent's if there is room, so that a reader can see
    /// what has changed. If not, it leaves room for the first branch below.
    fn layout(&self, parent: Option<&Layout>) -> Result<Layout> {
        let moves = self.game.moves();
        let whole = &self.last().game;
        let inherited = parent.and_then(|parent| {
            if parent.game() == whole {
                return Some(parent.clone());
            }
            let start = parent.rewound(moves.len() - 1);
            whole.moves()[moves.len() - 1..].iter().try_fold(start, |layout, way| layout.with_move(way).ok())
        });
        inherited.filter(|_| moves.len() > 1).map_or_else(|| Layout::of(whole), Ok)
    }

    fn figure(&self, layout: &Layout) -> Figure<Phrase> {
        reframed(layout.rewound(self.game.moves().len()).figure(&STYLE), 22.0)
    }

    fn last_move(&self) -> Phrase {
        let moves = self.game.moves();
        moves
            .last()
            .map(|way| words(&self.game.rewound(moves.len() - 1), way, Detail::Sides))
            .unwrap_or_default()
    }

    fn data(&self, parent: Option<&Layout>, strings: &Strings) -> Result<Branch> {
        let layout = self.layout(parent)?;
        Ok(Branch {
            svg: self.figure(&layout).to_page_svg(strings),
            r#move: strings.render(&self.last_move()),
            first_wins: self.first_wins,
            next: self.next.iter().map(|next| next.data(Some(&layout), strings)).collect::<Result<_>>()?,
        })
    }

    /// Draws this node and those below it, over the columns from `column` on. Gives its box.
    fn draw(
        &self,
        column: usize,
        parent: Option<&Layout>,
        flow: Flow,
        tree: &mut Figure<Phrase>,
    ) -> Result<Rect> {
        let across = column as f64 + self.endings() as f64 / 2.0;
        let down = self.game.moves().len() as f64 + 0.5;
        let cell = Rect::from_center_size(flow.point(across, down), CELL);
        let layout = self.layout(parent)?;
        // A branch keeps one view from top to bottom, so that its dots stay put.
        let ink = reframed(layout.figure(&STYLE), 22.0).view;
        let figure = self.figure(&layout);
        let scale = CELL.width / ink.width();
        let mut marks = figure.marks;
        marks
            .iter_mut()
            .for_each(|mark| mark.place(scale, cell.center().to_vec2() - scale * ink.center().to_vec2()));
        let corners = [(cell.x0, cell.y0), (cell.x1, cell.y0), (cell.x1, cell.y1), (cell.x0, cell.y1)];
        marks.push(Mark::polygon(corners.map(Point::from)).stroke(Ink::Faint, 1.0));
        tree.add(Mark::group(marks).class("frame").data("record", &self.game));

        let mut column = column;
        for next in &self.next {
            let below = next.draw(column, Some(&layout), flow, tree)?;
            let elbow = flow.elbow(cell, below);
            tree.add(
                Mark::polyline(elbow)
                    .stroke(if next.game.moves().len() % 2 == 1 { Ink::Orange } else { Ink::Blue }, 2.5),
            );
            column += next.endings();
        }
        Ok(cell)
    }

    /// Each way from here to the end, in words.
    fn told(&self, so_far: &[Phrase]) -> Vec<Phrase> {
        if self.next.is_empty() {
            return vec![Phrase::fill(
                "sprouts_lesson.branch",
                &[("moves", &Phrase::joined(so_far, Phrase::new("sprouts_reason.then")))],
            )];
        }
        self.next.iter().flat_map(|next| next.told(&[so_far, &[next.last_move()]].concat())).collect()
    }
}

pub fn explorer((): (), strings: &Strings) -> Result<Widget<ExplorerData>> {
    let root = Node::whole()?;
    let stills = root.next.iter().map(|node| still(strings, node)).collect::<Result<_>>()?;
    let next = root.next.iter().map(|node| node.data(None, strings)).collect::<Result<Vec<_>>>()?;
    Ok(Widget { data: ExplorerData { next }, stills, scripts: &[] })
}

fn still(strings: &Strings, node: &Node) -> Result<Frame> {
    let winner = if node.first_wins { "first" } else { "second" };
    let caption = strings.get(&format!("widget.sprouts-explorer.wins.{winner}"));
    Ok(Frame { figure: node.figure(&node.layout(None)?).with_strings(strings), caption })
}

/// The way in which the moves of a drawn tree follow each other.
#[derive(Clone, Copy)]
enum Flow {
    Down,
    Right,
}

impl Flow {
    /// The point so many branches across and so many moves along.
    fn point(self, branches: f64, moves: f64) -> Point {
        match self {
            Self::Down => Point::new((CELL.width + GAP.width) * branches, (CELL.height + GAP.height) * moves),
            Self::Right => {
                Point::new((CELL.width + GAP.height) * moves, (CELL.height + GAP.width) * branches)
            }
        }
    }

    fn elbow(self, from: Rect, to: Rect) -> [Point; 4] {
        let start = from.center();
        let end = to.center();
        let middle = start.midpoint(end);
        match self {
            Self::Down => [(start.x, from.y1), (start.x, middle.y), (end.x, middle.y), (end.x, to.y0)],
            Self::Right => [(from.x1, start.y), (middle.x, start.y), (middle.x, end.y), (to.x0, end.y)],
        }
        .map(Point::from)
    }
}

options! {
    pub struct PlanOptions {
        /// show only what follows this first move, from left to right, to suit a slide
        opening: Option<usize> [1..=2],
    }
}

pub fn plan(PlanOptions { opening }: PlanOptions) -> Result<Vec<Frame<Phrase>>> {
    let mut root = Node::whole()?.pruned();
    let mut flow = Flow::Down;
    if let Some(opening) = opening {
        root.next = vec![root.next.swap_remove(opening - 1)];
        flow = Flow::Right;
    }
    let corner = flow.point(root.endings() as f64, (root.last().game.moves().len() + 1) as f64);
    let description = Phrase::sentences(root.told(&[]));
    let mut tree = Figure::new(
        Rect::from_points(Point::ZERO, corner),
        Phrase::new("sprouts_lesson.plan_title"),
        description,
    );
    root.draw(0, None, flow, &mut tree)?;
    let (room, aside) = match flow {
        Flow::Down => (&mut tree.view.x0, (MARGIN / 2.0, 0.0)),
        Flow::Right => (&mut tree.view.y0, (0.0, MARGIN / 2.0)),
    };
    *room -= MARGIN;
    for moves in 1..=root.last().game.moves().len() {
        let (player, ink) = if moves % 2 == 1 { ("first", Ink::Orange) } else { ("second", Ink::Blue) };
        let at = flow.point(0.0, moves as f64 + 0.5) - aside;
        tree.add(Mark::phrase(
            at - (0.0, 11.0),
            18.0,
            Phrase::fill("sprouts_lesson.plan_move", &[("move", &moves)]),
        ));
        tree.add(
            Mark::phrase(at + (0.0, 11.0), 18.0, Phrase::new(&format!("sprouts_lesson.{player}")))
                .bold()
                .fill(ink),
        );
    }
    tree.print_width_mm = tree.view.width() / CELL.width * CELL_MM;
    Ok(uncaptioned(tree))
}

pub fn fact((): (), _: &Strings) -> Result<Fact> {
    let positions = (1..=3).map(count_positions).collect::<Result<Vec<_>>>()?;
    Ok(Fact(json!({ "plan_endings": Node::whole()?.pruned().endings(), "positions": positions })))
}

/// How many different positions a game of so many dots can reach.
fn count_positions(dots: usize) -> Result<usize> {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![Position::start(dots)?];
    while let Some(position) = waiting.pop() {
        if seen.insert(position.clone()) {
            waiting.extend(position.children());
        }
    }
    Ok(seen.len())
}
