//! What the marks of one pack or of a term's come to: by pupil, and by kind and level.

use std::collections::{BTreeMap, BTreeSet};

use super::scheme::Worth;
use super::{MarkedPack, Outcome, PupilKey, Standing, pupil_keys};
use crate::error::{Error, Result};
use crate::puzzle::{Kind, Levels};

pub struct Summary {
    /// The title of each set, in the order in which they were given.
    pub titles: Vec<String>,
    /// In the order of the latest set, and then those who are only in earlier ones.
    pub pupils: Vec<PupilRecord>,
    /// In the order in which the class met them.
    pub topics: Vec<TopicRecord>,
}

pub struct PupilRecord {
    key: PupilKey,
    /// Or else the label of their sheet.
    pub name: String,
    /// One for each set. There is none for a set in which they had no sheet.
    pub sheets: Vec<Option<SheetRecord>>,
    /// By the place of the topic in [`Summary::topics`].
    by_topic: BTreeMap<usize, Tally>,
}

#[derive(Clone, Copy)]
pub struct SheetRecord {
    pub levels: Levels,
    /// What it is marked out of.
    pub total: f64,
    pub outcome: Option<Outcome>,
    pub is_absent: bool,
}

/// What some marks were given for.
#[derive(Clone)]
pub enum Topic {
    Kind(&'static Kind),
    Written,
    /// Several kinds that were given one score together, in the set at this place.
    Mixed {
        set: usize,
        kinds: Vec<&'static Kind>,
    },
}

pub struct TopicRecord {
    pub topic: Topic,
    pub by_level: BTreeMap<Levels, LevelRecord>,
}

#[derive(Default)]
pub struct LevelRecord {
    pub tally: Tally,
    /// The places in [`Summary::pupils`] of those who were marked.
    pub pupils: BTreeSet<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub earned: f64,
    pub possible: f64,
}

impl Summary {
    /// # Errors
    ///
    /// Fails if no pupil has a mark in any of `packs`.
    pub fn new(packs: &[MarkedPack]) -> Result<Self> {
        if !packs.iter().any(MarkedPack::has_marks) {
            return Err(Error::new("there are no marks to report on")
                .with_hint("type them into the marks.csv beside the pack, and save it there"));
        }
        let titles = packs.iter().map(|marked| marked.pack.options.title().to_owned()).collect();
        let mut summary = Self { titles, pupils: Vec::new(), topics: Vec::new() };
        let mut places: Vec<_> = packs.iter().rev().map(|marked| summary.enrol(marked)).collect();
        places.reverse();
        for (set, (marked, places)) in packs.iter().zip(places).enumerate() {
            for (sheet, pupil) in places.into_iter().enumerate() {
                summary.pupils[pupil].sheets[set] = Some(SheetRecord {
                    levels: marked.pack.sheets[sheet].level,
                    total: marked.schemes[sheet].total(),
                    outcome: marked.outcome(sheet),
                    is_absent: marked.pack.sheets[sheet].marks.is_absent,
                });
                for (topic, levels, tally) in tallies(marked, set, sheet) {
                    summary.add(pupil, topic, levels, tally);
                }
            }
        }
        Ok(summary)
    }

    /// Adds the pupils of a pack who are new, and gives the place of each of its pupils.
    fn enrol(&mut self, marked: &MarkedPack) -> Vec<usize> {
        let holders = marked.pack.holders(&marked.strings);
        let names = marked.pack.sheets.iter().zip(&holders);
        let names = names.map(|(sheet, holder)| if sheet.name.is_empty() { &**holder } else { &*sheet.name });
        let mut places = Vec::new();
        for (key, name) in pupil_keys(names).into_iter().zip(holders.iter().cloned()) {
            let known = self.pupils.iter().position(|pupil| pupil.key == key);
            places.push(known.unwrap_or(self.pupils.len()));
            if known.is_none() {
                let sheets = vec![None; self.titles.len()];
                self.pupils.push(PupilRecord { key, name, sheets, by_topic: BTreeMap::new() });
            }
        }
        places
    }

    fn add(&mut self, pupil: usize, topic: Topic, levels: Levels, tally: Tally) {
        let place = self.topics.iter().position(|record| record.topic.is(&topic)).unwrap_or_else(|| {
            self.topics.push(TopicRecord { topic, by_level: BTreeMap::new() });
            self.topics.len() - 1
        });
        let record = self.topics[place].by_level.entry(levels).or_default();
        record.tally.add(tally);
        record.pupils.insert(pupil);
        self.pupils[pupil].by_topic.entry(place).or_default().add(tally);
    }

    /// The kind of puzzle, or the mixed set, in which the class lost the greatest share of the marks.
    pub fn weakest(&self) -> Option<&TopicRecord> {
        let tallies = self.topics.iter().map(TopicRecord::tally).enumerate();
        self.weakest_among(tallies)
    }

    /// The same, for one pupil.
    pub fn weakest_of(&self, pupil: &PupilRecord) -> Option<&TopicRecord> {
        self.weakest_among(pupil.by_topic.iter().map(|(&place, &tally)| (place, tally)))
    }

    fn weakest_among(&self, tallies: impl Iterator<Item = (usize, Tally)>) -> Option<&TopicRecord> {
        let missed = tallies.filter(|&(place, tally)| {
            tally.earned < tally.possible && !self.topics[place].topic.kinds().is_empty()
        });
        missed.min_by(|a, b| a.1.share().total_cmp(&b.1.share())).map(|(place, _)| &self.topics[place])
    }

    /// Those who have this standing by their latest marks, each with those marks.
    pub fn with_standing(&self, standing: Standing) -> impl Iterator<Item = (&PupilRecord, Outcome)> {
        let latest = self.pupils.iter().filter_map(|pupil| Some((pupil, pupil.outcomes().last()?)));
        latest.filter(move |(_, outcome)| outcome.standing() == standing)
    }
}

/// The marks of one sheet: each question's, and then whatever its score adds for the others together.
fn tallies(marked: &MarkedPack, set: usize, sheet: usize) -> Vec<(Topic, Levels, Tally)> {
    let marks = &marked.pack.sheets[sheet].marks;
    let scheme = &marked.schemes[sheet];
    let own_levels = marked.pack.sheets[sheet].level;
    let mut tallies = Vec::new();
    let mut unmarked = Vec::new();
    for (index, &worth) in scheme.0.iter().enumerate() {
        match marks.question(index) {
            Some(earned) => tallies.push(tally_of(&[worth], earned, set, own_levels)),
            None => unmarked.extend(worth.counts.then_some(worth)),
        }
    }
    if let Some(score) = marks.score {
        tallies.push(tally_of(&unmarked, score - scheme.sum_of(marks).earned, set, own_levels));
    }
    tallies
}

/// `earned` is for all of `questions` together. Written questions have no level, and go under the pupil's own.
fn tally_of(questions: &[Worth], earned: f64, set: usize, own_levels: Levels) -> (Topic, Levels, Tally) {
    let slots = questions.iter().filter_map(|worth| worth.slot);
    let mut kinds: Vec<&'static Kind> = Vec::new();
    for slot in slots.clone() {
        if !kinds.iter().any(|kind| kind.name == slot.kind.name) {
            kinds.push(slot.kind);
        }
    }
    let topic = match kinds[..] {
        [] => Topic::Written,
        [kind] if questions.iter().all(|worth| worth.slot.is_some()) => Topic::Kind(kind),
        _ => Topic::Mixed { set, kinds },
    };
    let levels = slots.map(|slot| slot.level);
    let levels =
        levels.clone().min().zip(levels.max()).map_or(own_levels, |(first, last)| Levels { first, last });
    (topic, levels, Tally { earned, possible: questions.iter().map(|worth| worth.most).sum() })
}

impl Topic {
    pub fn kinds(&self) -> &[&'static Kind] {
        match self {
            Self::Kind(kind) => std::slice::from_ref(kind),
            Self::Written => &[],
            Self::Mixed { kinds, .. } => kinds,
        }
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Kind(kind), Self::Kind(other)) => kind.name == other.name,
            (Self::Written, Self::Written) => true,
            (Self::Mixed { set, .. }, Self::Mixed { set: other, .. }) => set == other,
            _ => false,
        }
    }
}

impl TopicRecord {
    /// That of all levels together.
    pub fn tally(&self) -> Tally {
        let mut sum = Tally::default();
        self.by_level.values().for_each(|record| sum.add(record.tally));
        sum
    }
}

impl PupilRecord {
    /// Those of their marked sheets, in turn.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.sheets.iter().flatten().filter_map(|sheet| sheet.outcome)
    }

    /// All that they have been marked on.
    pub fn tally(&self) -> Tally {
        let mut sum = Tally::default();
        for outcome in self.outcomes() {
            sum.add(Tally { earned: outcome.earned, possible: outcome.total - outcome.unmarked });
        }
        sum
    }
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.earned += other.earned;
        self.possible += other.possible;
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        if self.possible > 0.0 { self.earned / self.possible } else { 0.0 }
    }

    pub fn percent(self) -> usize {
        (100.0 * self.share()).round() as usize
    }
}
