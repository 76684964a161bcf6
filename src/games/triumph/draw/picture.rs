//! What a figure of a board shows, and how it is painted.

use kurbo::{Point, Rect, Vec2};

use super::layout::{self, MM_A_UNIT, RADIUS, RISE, STEP, TEXT, centre, position};
use super::{cells, note, paths, vertex, words};
use crate::figure::{Figure, Ink, Mark};
use crate::games::triumph::rules::{Board, Cell, Claim, Colour, Colouring, Game, Player, Vertex};
use crate::games::triumph::sperner::{self, CellName, Door, IllegalBorder, Walk};
use crate::locale::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    None,
    /// A number beside each row of vertices.
    Rows,
    /// Those, and its place in each empty vertex.
    Places,
    /// A number beside each strip of triangles. They take no room, so they leave the view as it is.
    Strips,
}

/// A board and what to show on it. Start from a checked board, game or foul, and set the rest.
///
/// Each vertex is a `g.vertex` with `data-vertex="4,2"` and `data-colour`. Each small triangle is a
/// `path.cell` with `data-cell="3,2"` and `data-vertices`.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) colouring: &'a Colouring,
    pub(super) claims: &'a [Claim],
    pub(super) foul: Option<Vertex>,
    pub(super) doors: Vec<Door>,
    /// Starred like rainbows, whether or not they are rainbows yet.
    pub marked: Vec<Cell>,
    pub walks: Vec<Walk>,
    /// Hides what a pupil is to find: the stars of rainbows, the paths beyond their arrows, and a foul's ring.
    pub unsolved: bool,
    /// Stars just the rainbows among these, and not all of them.
    pub only_rainbows: Option<Vec<Cell>>,
    pub labels: Labels,
    /// Vertices that are called a, b, c and so on. Each shows its letter while it is empty.
    pub lettered: Vec<Vertex>,
    /// Draws the three sides boldly, and shrinks the inner vertices to points.
    pub only_border: bool,
    /// Draws the walls thickly and the vertices small, so that the doors are plain gaps.
    pub as_maze: bool,
    /// Vertices to look at: the last move, or an answer.
    pub ringed: Vec<Vertex>,
    /// One to three colours, whose letters are written in an empty vertex.
    pub notes: Vec<(Vertex, Vec<Colour>)>,
    /// What stands on the claims of the first player and of the second.
    pub initials: [String; 2],
}

impl<'a> Picture<'a> {
    pub fn board(board: &'a Board) -> Self {
        Self::new(board)
    }

    /// The board as it stands, with the claims. The last move is ringed until the game is over.
    pub fn game(game: &'a Game) -> Self {
        let last = game.moves().last().filter(|_| !game.board().is_full());
        Self {
            claims: game.claims(),
            ringed: last.iter().map(|play| play.vertex).collect(),
            ..Self::new(game.board())
        }
    }

    pub fn foul(foul: &'a IllegalBorder) -> Self {
        Self { foul: Some(foul.vertex()), ..Self::new(foul.colouring()) }
    }

    pub fn new(colouring: &'a Colouring) -> Self {
        Self {
            colouring,
            claims: &[],
            foul: None,
            doors: Vec::new(),
            marked: Vec::new(),
            walks: Vec::new(),
            unsolved: false,
            only_rainbows: None,
            labels: Labels::None,
            lettered: Vec::new(),
            only_border: false,
            as_maze: false,
            ringed: Vec::new(),
            notes: Vec::new(),
            initials: ["1", "2"].map(String::from),
        }
    }

    /// Draws every edge as a wall or a door.
    pub fn show_doors(&mut self) {
        self.doors = sperner::doors(self.colouring);
    }

    pub(super) fn initial(&self, player: Player) -> &str {
        &self.initials[player.number() - 1]
    }

    /// The rainbows that are starred: those that nobody has claimed.
    pub(super) fn rainbows(&self) -> Vec<Cell> {
        let mut rainbows = if self.unsolved { Vec::new() } else { self.colouring.rainbows() };
        rainbows.retain(|&cell| {
            self.owner(cell).is_none() && self.only_rainbows.as_ref().is_none_or(|only| only.contains(&cell))
        });
        rainbows
    }

    /// The walks that start outside, with their numbers if there are several.
    pub(super) fn arrows(&self) -> Vec<(&Walk, Option<usize>)> {
        let from_outside: Vec<&Walk> = self.walks.iter().filter(|walk| walk.entrance().is_some()).collect();
        let numbered = from_outside.len() > 1;
        from_outside.into_iter().zip(1..).map(|(walk, number)| (walk, numbered.then_some(number))).collect()
    }

    pub fn figure(&self) -> Figure<Phrase> {
        let arrows = self.arrows();
        let labels = self.labels();
        let mut view = layout::bounds(self.colouring.grid());
        for (walk, number) in &arrows {
            view = view.union(text_box(paths::reach(walk, number.is_some()), TEXT + 2.0));
        }
        for &(at, number) in labels.iter().filter(|_| self.labels != Labels::Strips) {
            view = view.union(text_box(at, if number < 10 { 12.0 } else { 24.0 }));
        }
        let mut figure = Figure::new(view, words::title(self), words::description(self));
        figure.print_width_mm = view.width() * MM_A_UNIT;

        let rainbows = self.rainbows();
        figure.add(self.cells(&rainbows));
        if self.only_border {
            figure.add(
                Mark::polygon(self.colouring.grid().corners().into_iter().map(position))
                    .stroke(Ink::Pen, 3.5),
            );
        }
        figure.marks.extend(
            self.claims
                .iter()
                .map(|claim| cells::claim(claim.cell, claim.player, self.initial(claim.player))),
        );
        if !self.doors.is_empty() {
            figure.marks.extend(paths::walls_and_doors(
                self.colouring.grid(),
                &self.doors,
                if self.as_maze { 5.0 } else { 2.4 },
            ));
        }
        figure.marks.extend(self.paths());
        figure.marks.extend(arrows.iter().map(|&(walk, number)| paths::arrow(walk, number)));
        let stars = rainbows.iter().chain(self.marked.iter().filter(|cell| !rainbows.contains(cell)));
        let stars = stars.filter(|&&cell| self.owner(cell).is_none());
        figure.marks.extend(
            stars.map(|&cell| cells::star(centre(cell), cells::STAR).data("cell", CellName::of(cell))),
        );
        figure.marks.extend(self.vertices());
        figure.marks.extend(labels.into_iter().map(|(at, number)| number_label(at, number)));
        figure
    }

    fn owner(&self, cell: Cell) -> Option<Player> {
        self.claims.iter().find(|claim| claim.cell == cell).map(|claim| claim.player)
    }

    fn cells(&self, rainbows: &[Cell]) -> Mark {
        let painted = self.colouring.grid().cells().map(|cell| {
            let mut outline = cells::outline(cell);
            if self.marked.contains(&cell) {
                outline = outline.class("marked").fill(Ink::Highlight);
            }
            match self.owner(cell) {
                Some(Player::First) => outline.class("rainbow").fill(Ink::WashOrange),
                Some(Player::Second) => outline.class("rainbow").fill(Ink::WashViolet),
                None if rainbows.contains(&cell) => outline.class("rainbow").fill(Ink::Highlight),
                None => outline,
            }
        });
        let cells = Mark::group(painted.collect()).class("cells");
        if self.doors.is_empty() && !self.only_border { cells.stroke(Ink::Pen, 1.2) } else { cells }
    }

    fn paths(&self) -> Vec<Mark> {
        let entrances: Vec<Door> = self.walks.iter().filter_map(Walk::entrance).collect();
        let shown = self.walks.iter().filter(|_| !self.unsolved);
        shown
            .filter_map(|walk| match walk.exit().filter(|exit| entrances.contains(exit)) {
                // With an arrow at each end, one line serves both walks.
                Some(exit) => (walk.doors[0] < exit).then(|| paths::path(walk, false)),
                None => Some(paths::path(walk, true)),
            })
            .collect()
    }

    fn vertices(&self) -> Vec<Mark> {
        let ringed = self.ringed.iter().copied().chain(self.foul.filter(|_| !self.unsolved));
        let mut marks: Vec<Mark> = ringed.map(ring).collect();
        for at in self.colouring.grid().vertices() {
            let colour = self.colouring.get(at);
            marks.push(vertex(position(at), self.radius(at), colour).data("vertex", at));
            if let Some((_, colours)) = self.notes.iter().find(|(noted, _)| *noted == at) {
                marks.push(note(position(at), colours).data("at", at));
            } else if let (None, Some(index)) = (colour, self.lettered.iter().position(|&it| it == at)) {
                let letter =
                    Mark::phrase(position(at) - (0.0, 1.0), 1.15 * TEXT, words::circle_letter(index));
                marks.push(letter.fill(Ink::Grey).class("label"));
            } else if colour.is_none() && self.labels == Labels::Places {
                marks.push(
                    Mark::text(position(at), TEXT, at.place().to_string()).fill(Ink::Grey).class("label"),
                );
            }
        }
        marks
    }

    fn radius(&self, vertex: Vertex) -> f64 {
        if self.only_border && self.colouring.grid().is_inner(vertex) {
            1.5
        } else if self.as_maze {
            0.7 * RADIUS
        } else {
            RADIUS
        }
    }

    /// Numbers down the left side, or down the right if arrows stand on the left.
    fn labels(&self) -> Vec<(Point, usize)> {
        let flip = if self.walks.iter().filter_map(Walk::entrance).any(is_on_left) { -1.0 } else { 1.0 };
        let side = self.colouring.grid().side();
        let (count, offset) = match self.labels {
            Labels::None => (0, Vec2::ZERO),
            Labels::Rows | Labels::Places => (side + 1, Vec2::new(if side < 9 { -27.0 } else { -31.0 }, 0.0)),
            Labels::Strips => (side, Vec2::new(-STEP / 4.0 - 22.0, RISE / 2.0 - 5.0)),
        };
        (1..=count)
            .map(|row| {
                let at = position(Vertex::new(row, 1)) + offset;
                (Point::new(at.x * flip, at.y), row)
            })
            .collect()
    }
}

fn is_on_left(door: Door) -> bool {
    door.0.place() == 1 && door.1.place() == 1
}

fn ring(at: Vertex) -> Mark {
    let ring = Mark::circle(position(at), RADIUS + 3.8).fill(Ink::Paper).stroke(Ink::Answer, 3.0);
    ring.class("answer").data("at", at)
}

fn number_label(at: Point, number: usize) -> Mark {
    Mark::text(at, TEXT, number.to_string()).fill(Ink::Grey).class("label")
}

fn text_box(at: Point, width: f64) -> Rect {
    Rect::from_center_size(at, (width, TEXT + 2.0))
}
