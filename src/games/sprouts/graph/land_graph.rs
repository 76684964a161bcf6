//! A land as shapes joined at their ports, and how a move changes it.

use super::changes::{ChangeId, Changes, Loss};
use super::shapes::{ShapeId, Shapes};
use crate::games::sprouts::position::land::regions;
use crate::games::sprouts::position::sort_few;

/// A shape in its place.
#[derive(Clone, Copy)]
pub struct Node {
    pub shape: ShapeId,
    /// Where the dots at its ports lie in [`LandGraph::dots`].
    start: u16,
    end: u16,
}

#[derive(Default)]
pub struct LandGraph {
    nodes: Vec<Node>,
    /// Each dot is at two ports.
    dots: Vec<u8>,
    /// Every dot's number is less than this.
    limit: u8,
}

impl LandGraph {
    pub fn read(&mut self, land: &[u8], shapes: &mut Shapes) {
        self.nodes.clear();
        self.dots.clear();
        let mut rest = land;
        for region in regions(land) {
            let text = rest.split_off(..region.bytes()).expect("it is there");
            let start = self.dots.len();
            let shape = shapes.add(text, &mut self.dots);
            self.nodes.push(Node { shape, start: start as u16, end: self.dots.len() as u16 });
        }
        let mut numbers = [None; 256];
        self.limit = 0;
        for dot in &mut self.dots {
            let number = &mut numbers[usize::from(*dot)];
            let is_new = number.is_none();
            *dot = *number.get_or_insert(self.limit);
            self.limit += u8::from(is_new);
        }
    }

    pub fn copy(&mut self, other: &Self) {
        self.nodes.clone_from(&other.nodes);
        self.dots.clone_from(&other.dots);
        self.limit = other.limit;
    }

    pub fn regions(&self) -> &[Node] {
        &self.nodes
    }

    pub fn dots(&self, node: Node) -> &[u8] {
        &self.dots[node.start.into()..node.end.into()]
    }

    /// Changes one region, and then those that shared the ports which it loses.
    pub fn apply(&mut self, place: usize, change: ChangeId, changes: &mut Changes, shapes: &mut Shapes) {
        let old = self.nodes.swap_remove(place);
        let first = usize::from(old.start);
        let ports = (old.end - old.start) as u8;
        let [sources, used, stranded] = changes.ports(change);
        let mut start = self.dots.len() as u16;
        let losses = [used.len(), stranded.len()];
        for &source in sources {
            let dot = match source.checked_sub(ports) {
                None => self.dots[first + usize::from(source)],
                Some(shared) => self.limit + shared,
            };
            self.dots.push(dot);
        }
        for &shape in changes.parts(change) {
            let end = start + u16::from(shapes[shape].ports);
            self.nodes.push(Node { shape, start, end });
            start = end;
        }
        for loss in [Loss::Used, Loss::Stranded] {
            for index in 0..losses[loss as usize] {
                let port = changes.ports(change)[1 + loss as usize][index];
                if let Some((place, port)) = self.find(self.dots[first + usize::from(port)]) {
                    let next = changes.loss(self.nodes[place].shape, port, loss, shapes);
                    self.apply(place, next, changes, shapes);
                }
            }
        }
    }

    /// Gives a region another shape, with no more ports than it had.
    pub fn replace(&mut self, place: usize, shape: ShapeId, dots: &[u8]) {
        let node = &mut self.nodes[place];
        node.shape = shape;
        node.end = node.start + dots.len() as u16;
        self.dots[node.start.into()..node.end.into()].copy_from_slice(dots);
    }

    /// Takes the regions at some places away, and empties that list.
    pub fn remove(&mut self, places: &mut Vec<usize>) {
        sort_few(places, |left, right| left < right);
        while let Some(place) = places.pop() {
            self.nodes.swap_remove(place);
        }
    }

    /// Lists the small regions whose ports all lead to one other, in order: its place, and then theirs.
    pub fn find_caps(&self, is_small: impl Fn(ShapeId) -> bool, caps: &mut Vec<(usize, usize)>) {
        let mut places = [0u8; 256];
        for (place, &node) in self.nodes.iter().enumerate() {
            self.dots(node).iter().for_each(|&dot| places[usize::from(dot)] ^= place as u8);
        }
        caps.clear();
        for (place, &node) in self.nodes.iter().enumerate().filter(|(_, node)| is_small(node.shape)) {
            let mut beyond = self.dots(node).iter().map(|&dot| usize::from(places[usize::from(dot)]) ^ place);
            caps.extend(
                beyond.next().filter(|&first| beyond.all(|other| other == first)).map(|first| (first, place)),
            );
        }
        sort_few(caps, |left, right| left < right);
    }

    /// The region and the port where a dot still is.
    fn find(&self, dot: u8) -> Option<(usize, usize)> {
        self.nodes.iter().enumerate().find_map(|(place, &node)| Some((place, self.port_of(dot, node)?)))
    }

    fn port_of(&self, dot: u8, node: Node) -> Option<usize> {
        self.dots(node).iter().position(|&other| other == dot)
    }
}
