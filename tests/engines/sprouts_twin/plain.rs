//! The game, with nothing left out and nothing identified.

/// The dots met on a walk round one connected piece of the drawing, with the region always on the
/// same hand. Dead dots are listed, and a dot is listed each time that it is met.
pub type Boundary = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plain {
    /// The lives of dot `d` are at `d - 1`.
    pub lives: Vec<usize>,
    /// In a position read from a picture, the first region is the outside.
    pub regions: Vec<Vec<Boundary>>,
}

/// A line in `region` between two corners, each given as a boundary and a place on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub region: usize,
    pub from: (usize, usize),
    pub to: (usize, usize),
    /// If the line closes a loop: the other boundaries that go with the walk from `from` on to `to`.
    pub enclosed: Vec<usize>,
}

impl Plain {
    pub fn start(dots: usize) -> Self {
        Self { lives: vec![3; dots], regions: vec![(1..=dots).map(|dot| vec![dot]).collect()] }
    }

    pub fn total_lives(&self) -> usize {
        self.lives.iter().sum()
    }

    /// The two dots that a move joins.
    pub fn ends(&self, choice: &Move) -> [usize; 2] {
        [choice.from, choice.to].map(|(boundary, place)| self.regions[choice.region][boundary][place])
    }

    /// Every legal move on the sphere, each once.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (region, boundaries) in self.regions.iter().enumerate() {
            let corners: Vec<(usize, usize)> = (0..boundaries.len())
                .flat_map(|boundary| (0..boundaries[boundary].len()).map(move |place| (boundary, place)))
                .filter(|&(boundary, place)| self.lives[boundaries[boundary][place] - 1] > 0)
                .collect();
            for (index, &from) in corners.iter().enumerate() {
                for &to in &corners[index..] {
                    let (first, second) = (boundaries[from.0][from.1], boundaries[to.0][to.1]);
                    if first == second && self.lives[first - 1] < 2 {
                        continue;
                    }
                    let mut others: Vec<usize> =
                        (0..boundaries.len()).filter(|&other| from.0 == to.0 && other != from.0).collect();
                    // The two sides of a loop on a lone dot are alike, so one boundary may stay put.
                    if self.lives[first - 1] == 3 {
                        others.pop();
                    }
                    for subset in 0..1_u64 << others.len() {
                        let chosen = (0..others.len()).filter(|bit| subset >> bit & 1 == 1);
                        moves.push(Move {
                            region,
                            from,
                            to,
                            enclosed: chosen.map(|bit| others[bit]).collect(),
                        });
                    }
                }
            }
        }
        moves
    }

    /// The position after a move. If it closes a loop, the side with `enclosed` is the last region.
    pub fn play(&self, choice: &Move) -> Self {
        let mut next = self.clone();
        self.ends(choice).iter().for_each(|dot| next.lives[dot - 1] -= 1);
        next.lives.push(1);
        let new = vec![next.lives.len()];
        let boundaries = &self.regions[choice.region];
        // All the way round a boundary and back to the same corner. A lone dot has no way round.
        let round = |(boundary, place): (usize, usize)| {
            let dots = &boundaries[boundary];
            if self.lives[dots[place] - 1] == 3 {
                dots.clone()
            } else {
                [&dots[place..], &dots[..=place]].concat()
            }
        };
        let (from, to) = (choice.from, choice.to);
        let untouched = |other: &usize| ![from.0, to.0].contains(other) && !choice.enclosed.contains(other);
        let mut kept: Vec<Boundary> =
            (0..boundaries.len()).filter(untouched).map(|other| boundaries[other].clone()).collect();
        if from.0 == to.0 {
            let dots = &boundaries[from.0];
            let rest = if from == to { round(from) } else { [&dots[to.1..], &dots[..=from.1]].concat() };
            kept.push([rest, new.clone()].concat());
            let mut inside = vec![[&dots[from.1..=to.1], &new].concat()];
            inside.extend(choice.enclosed.iter().map(|&other| boundaries[other].clone()));
            next.regions.push(inside);
        } else {
            kept.push([round(from), new.clone(), round(to), new].concat());
        }
        next.regions[choice.region] = kept;
        next
    }

    /// The same position with its lists in a standard order. The first region stays first.
    pub fn tidy(&self) -> Self {
        let mut tidy = self.clone();
        for region in &mut tidy.regions {
            for dots in region.iter_mut() {
                *dots = (0..dots.len()).map(|turn| [&dots[turn..], &dots[..turn]].concat()).min().unwrap();
            }
            region.sort();
        }
        tidy.regions[1..].sort();
        tidy
    }

    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.regions.iter_mut().flatten().for_each(|boundary| boundary.reverse());
        mirrored
    }

    /// Whether two positions are the same dot for dot, whichever region is outside, up to reflection.
    pub fn same_as(&self, other: &Self) -> bool {
        let sorted = |position: &Self| {
            let mut tidy = position.tidy();
            tidy.regions.sort();
            tidy
        };
        sorted(self) == sorted(other) || sorted(self) == sorted(&other.mirrored())
    }
}

/// Seeded random numbers (SplitMix64).
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}

/// Every position of a random game, from the start to the end.
pub fn random_game(dots: usize, seed: u64) -> Vec<Plain> {
    let mut dice = Dice(seed);
    std::iter::successors(Some(Plain::start(dots)), |position| {
        // Ends first and enclosure second, or nearly every move would be a loop.
        let moves = position.moves();
        let bare: Vec<&Move> = moves.iter().filter(|choice| choice.enclosed.is_empty()).collect();
        let line = bare.get(dice.below(bare.len().max(1)))?;
        let ways: Vec<&Move> = moves
            .iter()
            .filter(|way| (way.region, way.from, way.to) == (line.region, line.from, line.to))
            .collect();
        Some(position.play(ways[dice.below(ways.len())]))
    })
    .collect()
}
