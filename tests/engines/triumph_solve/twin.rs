//! Triumph with nothing clever: colours in a map, cells from their definition, and every line searched.

use std::collections::{BTreeMap, HashMap};

/// A vertex's coordinates.
pub type Name = Vec<usize>;

/// A small seeded generator, so that the tests do not lean on the product's.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

#[derive(Clone, Debug)]
pub struct Twin {
    pub palette: &'static str,
    /// In reading order.
    pub names: Vec<Name>,
    pub colours: Vec<char>,
    /// As places in `names`.
    pub cells: Vec<Vec<usize>>,
}

pub fn spelt(name: &[usize]) -> String {
    name.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// Every way to go on from `path` by adding 1 to each of `axes` once.
fn chains(path: Vec<Name>, axes: &[usize]) -> Vec<Vec<Name>> {
    if axes.is_empty() {
        return vec![path];
    }
    let onward = |&axis: &usize| {
        let mut next = path[path.len() - 1].clone();
        next[axis] += 1;
        let rest: Vec<usize> = axes.iter().copied().filter(|&other| other != axis).collect();
        chains([path.clone(), vec![next]].concat(), &rest)
    };
    axes.iter().flat_map(onward).collect()
}

impl Twin {
    pub fn new(colours: BTreeMap<Name, char>) -> Self {
        let (names, colours): (Vec<Name>, Vec<char>) = colours.into_iter().unzip();
        let axes: Vec<usize> = (0..names[0].len()).collect();
        let cells = names.iter().flat_map(|name| chains(vec![name.clone()], &axes));
        let cells = cells
            .filter_map(|cell| cell.iter().map(|name| names.binary_search(name).ok()).collect())
            .collect();
        Self { palette: &"RGBY"[..=axes.len()], names, colours, cells }
    }

    pub fn read(board: &str) -> Self {
        let mut colours = BTreeMap::new();
        for (layer, rows) in (1..).zip(board.split('|')) {
            for (row, letters) in (1..).zip(rows.split('/')) {
                for (place, letter) in (1..).zip(letters.chars()) {
                    colours.insert([layer, row, place][usize::from(!board.contains('|'))..].to_vec(), letter);
                }
            }
        }
        Self::new(colours)
    }

    /// A legal border, clean or not, with its corners in any order, round `empty` empty vertices.
    pub fn random(axes: usize, side: usize, empty: usize, dice: &mut Dice) -> Self {
        let mut names: Vec<Name> = (1..=side + 1).map(|first| vec![first]).collect();
        for _ in 1..axes {
            names = names
                .iter()
                .flat_map(|n| (1..=n[n.len() - 1]).map(move |next| [&n[..], &[next]].concat()))
                .collect();
        }
        let mut corners: Vec<char> = "RGBY"[..=axes].chars().collect();
        (1..corners.len()).for_each(|last| corners.swap(last, dice.below(last + 1)));
        let (mut colours, mut inner) = (BTreeMap::new(), Vec::new());
        for name in names {
            let bounds = [&[side + 1], &name[..], &[1]].concat();
            let allowed: Vec<char> =
                (0..=axes).filter(|&at| bounds[at] > bounds[at + 1]).map(|at| corners[at]).collect();
            if allowed.len() > axes {
                inner.push(name.clone());
            }
            colours.insert(name, allowed[dice.below(allowed.len())]);
        }
        for _ in 0..empty.min(inner.len()) {
            colours.insert(inner.swap_remove(dice.below(inner.len())), '.');
        }
        Self::new(colours)
    }

    pub fn text(&self) -> String {
        let before = |name: &Name| match name[..] {
            [1, ..] => "",
            [_, 1, 1] => "|",
            [.., 1] => "/",
            _ => "",
        };
        self.names
            .iter()
            .zip(&self.colours)
            .map(|(name, colour)| format!("{}{colour}", before(name)))
            .collect()
    }

    pub fn is_rainbow(&self, cell: &[usize]) -> bool {
        self.palette.chars().all(|colour| cell.iter().any(|&vertex| self.colours[vertex] == colour))
    }

    pub fn rainbows(&self) -> usize {
        self.cells.iter().filter(|cell| self.is_rainbow(cell)).count()
    }

    pub fn moves(&self) -> Vec<(usize, char)> {
        let empty = (0..self.names.len()).filter(|&vertex| self.colours[vertex] == '.');
        empty.flat_map(|vertex| self.palette.chars().map(move |colour| (vertex, colour))).collect()
    }

    pub fn name(&self, (vertex, colour): (usize, char)) -> String {
        format!("{},{colour}", spelt(&self.names[vertex]))
    }

    /// Each move with its value, looking `depth` moves ahead.
    pub fn values(&self, depth: usize) -> Vec<(String, i32)> {
        let (moves, mut board) = (self.moves(), self.clone());
        board.cells.retain(|cell| cell.iter().any(|&vertex| self.colours[vertex] == '.'));
        let mut known = HashMap::new();
        moves.iter().map(|&play| (self.name(play), board.value(play, depth, &moves, &mut known))).collect()
    }

    fn value(
        &mut self,
        play: (usize, char),
        depth: usize,
        moves: &[(usize, char)],
        known: &mut HashMap<u64, i32>,
    ) -> i32 {
        self.colours[play.0] = play.1;
        let claims =
            self.cells.iter().filter(|cell| cell.contains(&play.0) && self.is_rainbow(cell)).count() as i32;
        if depth == 1 {
            self.colours[play.0] = '.';
            return claims;
        }
        let key = moves
            .iter()
            .fold(0, |key, &(vertex, colour)| key * 2 + u64::from(self.colours[vertex] == colour));
        let reply = known.get(&key).copied().unwrap_or_else(|| {
            let replies: Vec<_> = moves.iter().filter(|reply| self.colours[reply.0] == '.').collect();
            let best = replies.into_iter().map(|&reply| self.value(reply, depth - 1, moves, known)).max();
            *known.entry(key).or_insert(best.unwrap_or(0))
        });
        self.colours[play.0] = '.';
        claims - reply
    }

    /// The best value, and the moves that have it, looking `depth` moves ahead.
    pub fn best(&self, depth: usize) -> (i32, Vec<String>) {
        let values = self.values(depth);
        let top = values.iter().map(|&(_, value)| value).max().unwrap_or(0);
        (top, values.into_iter().filter(|&(_, value)| value == top).map(|(name, _)| name).collect())
    }

    /// The margin and all the best moves.
    pub fn solve(&self) -> (i32, Vec<String>) {
        self.best(usize::MAX)
    }
}
