//! Swaps the [`pieces`] of a graph for simpler ones.
//!
//! Single regions go first. Then each region is tried together with its *caps*: the small regions that
//! touch nothing else. No two such stars overlap and all are swapped at once, so the result does not
//! depend on how the land was written. That lets a proof be checked from any spelling.

use arrayvec::ArrayVec;

use super::index::{Index, hash};
use super::land_graph::LandGraph;
use super::pieces::{self, MAX_LIVES};
use super::shapes::{ShapeId, Shapes};
use crate::games::sprouts::position::land::{BOUNDARY, FIRST_LETTER};

const MAX_CAP_LIVES: u16 = 4;
const MAX_CAPS: usize = 3;

#[derive(Clone, Copy)]
struct Swap {
    shape: ShapeId,
    /// Whether its two ports come in the other order.
    is_turned: bool,
    heap: u8,
}

/// A region and its caps, by their places.
type Star = ArrayVec<usize, { MAX_CAPS + 1 }>;

#[derive(Default)]
pub struct Simplifier {
    /// By shape, once it has been looked up.
    singles: Vec<Option<Option<Swap>>>,
    /// The stars that have been looked up, each with its key.
    stars: Vec<(Vec<u8>, Option<Swap>)>,
    index: Index,
    key: Vec<u8>,
    /// For each cap, the place of the region that it touches and its own.
    caps: Vec<(usize, usize)>,
    gone: Vec<usize>,
}

impl Simplifier {
    /// Returns the heap that now stands beside the graph.
    pub fn simplify(&mut self, graph: &mut LandGraph, shapes: &mut Shapes) -> u8 {
        let mut heap = 0;
        loop {
            heap ^= self.swap_singles(graph, shapes);
            let Some(more) = self.swap_stars(graph, shapes) else { return heap };
            heap ^= more;
        }
    }

    fn swap_singles(&mut self, graph: &mut LandGraph, shapes: &mut Shapes) -> u8 {
        let mut heap = 0;
        self.singles.resize(shapes.ids().len(), None);
        for place in 0..graph.regions().len() {
            let node = graph.regions()[place];
            let swap = self.singles[node.shape as usize].get_or_insert_with(|| {
                let ports = graph.dots(node);
                let is_piece =
                    matches!(ports.len(), 1 | 2) && usize::from(shapes[node.shape].lives) <= MAX_LIVES;
                is_piece.then(|| look_up(&[place], ports, graph, shapes)).flatten()
            });
            if let Some(swap) = swap {
                let ports: ArrayVec<u8, 2> = graph.dots(node).iter().copied().collect();
                heap ^= apply(*swap, place, ports, graph);
            }
        }
        heap
    }

    /// The heap that the swaps leave, if there are any.
    fn swap_stars(&mut self, graph: &mut LandGraph, shapes: &mut Shapes) -> Option<u8> {
        graph.find_caps(|shape| shapes[shape].lives <= MAX_CAP_LIVES, &mut self.caps);
        let caps = std::mem::take(&mut self.caps);
        let mut heap = None;
        for group in caps.chunk_by(|left, right| left.0 == right.0).filter(|group| group.len() <= MAX_CAPS) {
            let centre = graph.regions()[group[0].0];
            let ports = |place: usize| graph.dots(graph.regions()[place]);
            let capped: usize = group.iter().map(|&(_, cap)| ports(cap).len()).sum();
            if !matches!(graph.dots(centre).len() - capped, 1 | 2)
                || usize::from(shapes[centre.shape].lives) > MAX_LIVES
            {
                continue;
            }
            let star: Star = [group[0].0].into_iter().chain(group.iter().map(|&(_, cap)| cap)).collect();
            let ports: ArrayVec<u8, 2> = graph
                .dots(centre)
                .iter()
                .copied()
                .filter(|dot| star[1..].iter().all(|&cap| !ports(cap).contains(dot)))
                .collect();
            if let Some(swap) = self.star(&star, &ports, graph, shapes) {
                *heap.get_or_insert(0) ^= apply(swap, star[0], ports, graph);
                self.gone.extend(&star[1..]);
            }
        }
        self.caps = caps;
        graph.remove(&mut self.gone);
        heap
    }

    fn star(&mut self, star: &[usize], ports: &[u8], graph: &LandGraph, shapes: &mut Shapes) -> Option<Swap> {
        let centre = graph.dots(graph.regions()[star[0]]);
        self.key.clear();
        for node in star.iter().map(|&place| graph.regions()[place]) {
            self.key.extend(node.shape.to_le_bytes());
            let ports =
                graph.dots(node).iter().filter_map(|dot| centre.iter().position(|other| other == dot));
            self.key.extend(ports.map(|port| port as u8));
        }
        let hash = hash(&self.key);
        if let Some(id) = self.index.find(hash, |id| self.stars[id as usize].0 == self.key) {
            return self.stars[id as usize].1;
        }
        let swap = look_up(star, ports, graph, shapes);
        self.index.insert(hash, self.stars.len() as u32);
        self.stars.push((self.key.clone(), swap));
        swap
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.singles) + 2 * size_of_val(&*self.stars) + self.index.bytes()
    }
}

fn apply(swap: Swap, place: usize, mut ports: ArrayVec<u8, 2>, graph: &mut LandGraph) -> u8 {
    if swap.is_turned {
        ports.reverse();
    }
    graph.replace(place, swap.shape, &ports);
    swap.heap
}

/// Spells out a piece, and finds it in the table.
fn look_up(star: &[usize], ports: &[u8], graph: &LandGraph, shapes: &mut Shapes) -> Option<Swap> {
    let mut piece = Vec::new();
    let mut dots = ports.to_vec();
    let mut spare = BOUNDARY;
    for node in star.iter().map(|&place| graph.regions()[place]) {
        let shape = shapes[node.shape];
        let own = graph.dots(node);
        let mut letters: Vec<u8> = (0..=u8::MAX).collect();
        for (port, letter) in letters[FIRST_LETTER.into()..][..shape.letters.into()].iter_mut().enumerate() {
            *letter = match own.get(port) {
                Some(dot) => {
                    dots.extend((!dots.contains(dot)).then_some(dot));
                    FIRST_LETTER + dots.iter().take_while(|&other| other != dot).count() as u8
                }
                None => {
                    spare -= 1;
                    spare
                }
            };
        }
        let text = shapes.text(&shape);
        piece.push(text[0]);
        piece.extend(text[1..].iter().map(|&byte| letters[usize::from(byte)]));
    }
    let simpler = pieces::simpler(&piece, ports.len() as u8)?;
    let mut order = Vec::new();
    let shape = shapes.add(&simpler.region, &mut order);
    Some(Swap { shape, is_turned: order[0] != FIRST_LETTER, heap: simpler.heap })
}
