//! Numbers distinct slices from 0, in the order in which they are first seen.

/// The slices lie end to end, and an open-addressed index finds them.
#[derive(Default)]
pub struct Interner<T> {
    items: Vec<T>,
    ends: Vec<usize>,
    /// A slice's hash in the top half, then its id plus one. Zero is an empty place.
    index: Vec<u64>,
}

fn hash<T: Copy + Into<u64>>(slice: &[T]) -> u32 {
    (slice.iter().fold(1, |hash, &item| hash_step(hash, item)) >> 32) as u32
}

fn hash_step<T: Copy + Into<u64>>(hash: u64, item: T) -> u64 {
    (hash.rotate_left(26) ^ item.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<T: Copy + Eq + Into<u64>> Interner<T> {
    pub fn get(&self, id: u32) -> &[T] {
        let id = id as usize;
        &self.items[id.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[id]]
    }

    pub fn find(&self, slice: &[T]) -> Option<u32> {
        let hash = hash(slice);
        let mut place = self.home(hash);
        while let entry @ 1.. = *self.index.get(place)? {
            if (entry >> 32) as u32 == hash && self.get(entry as u32 - 1) == slice {
                return Some(entry as u32 - 1);
            }
            place = (place + 1) & (self.index.len() - 1);
        }
        None
    }

    /// Adds a slice that [`Self::find`] does not know.
    pub fn add(&mut self, slice: &[T]) -> u32 {
        self.items.extend_from_slice(slice);
        self.ends.push(self.items.len());
        if 3 * self.ends.len() > 2 * self.index.len() {
            let larger = vec![0; (2 * self.index.len()).max(64)];
            let old = std::mem::replace(&mut self.index, larger);
            old.into_iter().filter(|&entry| entry != 0).for_each(|entry| self.place(entry));
        }
        self.place(u64::from(hash(slice)) << 32 | self.ends.len() as u64);
        self.ends.len() as u32 - 1
    }

    /// The most that it holds at once. The index peaks as it grows, at four and a half places a slice.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + self.ends.len() * (size_of::<usize>() + size_of::<u64>() * 9 / 2)
    }

    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.index.len() as u64) >> 32) as usize
    }

    fn place(&mut self, entry: u64) {
        let mut place = self.home((entry >> 32) as u32);
        while self.index[place] != 0 {
            place = (place + 1) & (self.index.len() - 1);
        }
        self.index[place] = entry;
    }
}
