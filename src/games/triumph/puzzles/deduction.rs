//! Solves `sperner-fill` as a pupil does: one forced vertex at a time, with no trial and error.
//!
//! Each step holds in every solution. So if the steps fill the board, it has no other solution.
//! Sets of colours are bits here, since the generator discards hundreds of boards for each one kept.

use crate::games::triumph::rules::{Board, Colour, Colouring, Move, Vertex};

type Colours = u8;
const EVERY: Colours = 0b111;

/// The kinds of step, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A starred triangle has two colours already.
    Finish,
    /// Two colours are each ruled out by some triangle round the vertex.
    CrossOut,
    /// The other two corners of a starred triangle are empty, and one colour is ruled out at both.
    OnlyPlace,
}

fn members(colours: Colours) -> impl Iterator<Item = Colour> {
    Colour::ALL.into_iter().filter(move |colour| colours >> colour.index() & 1 == 1)
}

/// The one colour that a set of two lacks.
fn third(colours: Colours) -> Option<Colour> {
    (colours.count_ones() == 2).then(|| Colour::ALL[(EVERY ^ colours).trailing_zeros() as usize])
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub play: Move,
    pub rule: Rule,
}

/// A triangle as seen from one corner: whether it is starred, and the indexes of the other two.
type Beside = (bool, [usize; 2]);

struct State {
    /// By vertex index: one bit, or none if the vertex is empty.
    colours: Vec<Colours>,
    /// The vertices still empty, in reading order, each with its six triangles.
    empty: Vec<(Vertex, [Beside; 6])>,
}

/// Fills `puzzle` by the easiest step each time, using no rule beyond `hardest`. `is_starred` takes
/// the corners of a small triangle, in any order.
pub fn deduce(puzzle: &Board, is_starred: &dyn Fn([Vertex; 3]) -> bool, hardest: Rule) -> Option<Vec<Step>> {
    let mut state = State::new(puzzle, is_starred);
    let mut steps = Vec::with_capacity(state.empty.len());
    while !state.empty.is_empty() {
        let rules = [Rule::Finish, Rule::CrossOut, Rule::OnlyPlace];
        steps.push(rules.into_iter().filter(|&rule| rule <= hardest).find_map(|rule| state.step(rule))?);
    }
    Some(steps)
}

impl State {
    fn new(puzzle: &Colouring, is_starred: &dyn Fn([Vertex; 3]) -> bool) -> Self {
        Self {
            colours: puzzle
                .grid()
                .vertices()
                .map(|vertex| puzzle.get(vertex).map_or(0, |colour| 1 << colour.index()))
                .collect(),
            empty: puzzle.empty_vertices().map(|vertex| surroundings(is_starred, vertex)).collect(),
        }
    }

    /// Takes the first step that `rule` allows.
    fn step(&mut self, rule: Rule) -> Option<Step> {
        let mut places = self.empty.iter().enumerate();
        let (place, colour) =
            places.find_map(|(place, (_, around))| Some((place, self.forced(around, rule)?)))?;
        let (vertex, _) = self.empty.remove(place);
        self.colours[vertex.index()] = 1 << colour.index();
        Some(Step { play: Move { vertex, colour }, rule })
    }

    fn seen(&self, [a, b]: [usize; 2]) -> Colours {
        self.colours[a] | self.colours[b]
    }

    /// The colours that would come twice in a starred triangle, or make a rainbow that has no star.
    fn bans(&self, around: &[Beside; 6]) -> Colours {
        let mut bans = 0;
        for &(starred, corners) in around {
            let seen = self.seen(corners);
            if starred {
                bans |= seen;
            } else if seen.count_ones() == 2 {
                bans |= EVERY ^ seen;
            }
        }
        bans
    }

    fn forced(&self, around: &[Beside; 6], rule: Rule) -> Option<Colour> {
        let mut starred = around.iter().filter_map(|&(starred, corners)| starred.then_some(corners));
        match rule {
            Rule::Finish => starred.find_map(|corners| third(self.seen(corners))),
            Rule::CrossOut => third(self.bans(around)),
            Rule::OnlyPlace => {
                starred.find_map(|[a, b]| members(self.banned_if_empty(a) & self.banned_if_empty(b)).next())
            }
        }
    }

    fn banned_if_empty(&self, index: usize) -> u8 {
        let found = self.empty.iter().find(|(vertex, _)| vertex.index() == index);
        found.map_or(0, |(_, around)| self.bans(around))
    }
}

fn surroundings(is_starred: &dyn Fn([Vertex; 3]) -> bool, vertex: Vertex) -> (Vertex, [Beside; 6]) {
    let row = vertex.row() - 1;
    let place = vertex.place() - 1;
    let ring = [(0, 0), (0, 1), (1, 2), (2, 2), (2, 1), (1, 0), (0, 0)]
        .map(|(down, along)| Vertex::new(row + down, place + along));
    let beside = std::array::from_fn(|turn| {
        (is_starred([vertex, ring[turn], ring[turn + 1]]), [ring[turn].index(), ring[turn + 1].index()])
    });
    (vertex, beside)
}
