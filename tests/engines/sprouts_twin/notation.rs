//! A plain position in Lemoine and Viennot's notation.

use std::collections::BTreeSet;

use super::Plain;

type Region = Vec<Vec<usize>>;

impl Plain {
    /// The position as `solve sprouts` reads it, always with its closing `!`. A finished game is `!`.
    pub fn notation(&self) -> String {
        let mut regions = self.live_regions();
        let mut lands = Vec::new();
        while !regions.is_empty() {
            let mut land = vec![regions.remove(0)];
            let shares_a_dot = |region: &Region, land: &[Region]| {
                region.iter().flatten().any(|dot| land.iter().flatten().any(|dots| dots.contains(dot)))
            };
            while let Some(next) = regions.iter().position(|region| shares_a_dot(region, &land)) {
                land.push(regions.remove(next));
            }
            lands.push(self.spell(land));
        }
        lands.sort();
        lands.join("+") + "!"
    }

    /// The regions with two lives or more, without their dead dots. Two visits in a row count as one.
    fn live_regions(&self) -> Vec<Region> {
        let mut regions = self.regions.clone();
        for region in &mut regions {
            for dots in region.iter_mut() {
                dots.retain(|dot| self.lives[dot - 1] > 0);
                dots.dedup();
                if dots.len() > 1 && dots.first() == dots.last() {
                    dots.pop();
                }
            }
            region.retain(|dots| !dots.is_empty());
        }
        regions.retain(|region| {
            let dots: BTreeSet<&usize> = region.iter().flatten().collect();
            dots.iter().map(|&dot| self.lives[dot - 1]).sum::<usize>() >= 2
        });
        regions
    }

    fn spell(&self, mut land: Vec<Region>) -> String {
        let mut visits = vec![0; self.lives.len() + 1];
        land.iter().flatten().flatten().for_each(|&dot| visits[dot] += 1);
        // What a dot is written as, before the letters are told apart.
        let marks = |dots: &[usize]| -> Vec<u8> {
            let mark = |dot: &usize| match (visits[*dot], dots.iter().filter(|other| *other == dot).count()) {
                (1, _) => b'3' - self.lives[dot - 1] as u8,
                (_, 2) => b'a',
                _ => b'A',
            };
            dots.iter().map(mark).collect()
        };
        for region in &mut land {
            for dots in region.iter_mut() {
                let turns = (0..dots.len()).map(|turn| [&dots[turn..], &dots[..turn]].concat());
                *dots = turns.min_by_key(|turned| marks(turned)).unwrap();
            }
            region.sort_by_cached_key(|dots| marks(dots));
        }
        land.sort_by_cached_key(|region| region.iter().map(|dots| marks(dots)).collect::<Vec<_>>());

        let mut capitals = Vec::new();
        let mut spell_boundary = |dots: &Vec<usize>| {
            let mut small = Vec::new();
            let letter = |(mark, dot): (u8, &usize)| match mark {
                b'a' => (mark + first_come(&mut small, *dot)) as char,
                b'A' => (mark + first_come(&mut capitals, *dot)) as char,
                digit => digit as char,
            };
            marks(dots).into_iter().zip(dots).map(letter).collect::<String>()
        };
        let regions =
            land.iter().map(|region| region.iter().map(&mut spell_boundary).collect::<Vec<_>>().join("."));
        regions.collect::<Vec<_>>().join("|")
    }
}

fn first_come(seen: &mut Vec<usize>, dot: usize) -> u8 {
    if !seen.contains(&dot) {
        seen.push(dot);
    }
    let index = seen.iter().position(|&other| other == dot).unwrap();
    assert!(index < 26, "the alphabet is too short for this position");
    index as u8
}
