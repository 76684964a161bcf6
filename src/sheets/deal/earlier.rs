//! Going on from a pack. Whoever has a sheet there keeps its puzzles and its number, and late pupils come last.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use super::{Identity, Order};
use crate::catalog;
use crate::error::Result;
use crate::locale::Strings;
use crate::puzzle::{Level, Levels, Puzzle, decode};
use crate::sheets::options::{Contents, Slot, Task};
use crate::sheets::pack::{Pack, PackedSheet};
use crate::sheets::pupil::plain_name;
use crate::sheets::{Pupil, SheetOptions};

/// The pack that an order goes on from. Pupils are known by their indexes in the order.
pub struct Earlier {
    pub pack: Pack,
    /// The sheet that each pupil had.
    had: BTreeMap<usize, PackedSheet>,
    /// The pupils whose puzzles stay as they are.
    kept: BTreeSet<usize>,
}

/// How an order differs from the pack that it goes on from. Sheets are named by their holders.
#[derive(Default, Serialize, TS)]
#[ts(rename = "PackChanges")]
pub struct Changes {
    /// Whether no sheet stays, so that the order is for a new set.
    pub is_new_set: bool,
    /// The sheets that get other puzzles.
    pub redealt: Vec<String>,
    /// The sheets whose pupils are no longer on the list.
    pub dropped: Vec<String>,
}

impl Order {
    /// The class of `pack`, with `late` pupils after it.
    ///
    /// # Errors
    ///
    /// Fails if the pack is damaged, or if the class becomes too large.
    pub fn with_late_pupils(pack: &Pack, late: Vec<Pupil>, strings: &Strings) -> Result<Self> {
        let pupils = [pack.pupils(), late].concat();
        let mut order = Self::new(pack.options.clone(), pupils, super::History::default(), strings)?;
        order.go_on_from(pack, strings)?;
        Ok(order)
    }

    /// Keeps every sheet of `pack` that this order still asks for, and tells which do not stay.
    ///
    /// # Errors
    ///
    /// Fails if the pack is damaged.
    pub fn go_on_from(&mut self, pack: &Pack, strings: &Strings) -> Result<Changes> {
        let mut options = pack.options.clone();
        let contents = options.complete(strings)?;
        let mut earlier = Earlier { pack: pack.clone(), had: BTreeMap::new(), kept: BTreeSet::new() };
        let mut changes = Changes::default();
        let mut late = self.pupils.clone();
        let mut pupils = Vec::new();
        for (sheet, holder) in pack.sheets.iter().zip(pack.holders(strings)) {
            let Some(index) = self.holder_among(&late, sheet) else {
                changes.dropped.push(holder);
                continue;
            };
            let pupil = late.remove(index);
            if self.asks_for(sheet, &pupil, &options, &contents) && !self.bars(sheet)? {
                earlier.kept.insert(pupils.len());
                self.counts.insert(sheet.level, self.options.count.or(sheet.count));
            } else {
                changes.redealt.push(holder);
            }
            earlier.had.insert(pupils.len(), sheet.clone());
            pupils.push(pupil);
        }
        changes.is_new_set = earlier.kept.is_empty();
        if !changes.is_new_set {
            self.pupils = [pupils, late].concat();
            self.part_of_class = pack.part_of_class;
            self.earlier = Some(earlier);
        }
        Ok(changes)
    }

    /// The index of the pupil whose sheet this is. Of several namesakes, it is the first who is most like the sheet.
    fn holder_among(&self, pupils: &[Pupil], sheet: &PackedSheet) -> Option<usize> {
        let name = plain_name(&sheet.name);
        let namesakes = pupils.iter().enumerate().filter(|(_, pupil)| plain_name(&pupil.name) == name);
        let likest = namesakes.min_by_key(|(_, pupil)| {
            let large_print = pupil.large_print || self.options.large_print;
            [
                self.levels_of(pupil) != sheet.level,
                large_print != sheet.large_print,
                pupil.language != sheet.language,
            ]
        });
        likest.map(|(index, _)| index)
    }

    /// Whether `sheet`, which was dealt with those `options` and `contents`, is still what `pupil` is to get.
    fn asks_for(
        &self,
        sheet: &PackedSheet,
        pupil: &Pupil,
        options: &SheetOptions,
        contents: &Contents,
    ) -> bool {
        let is_same_draw = self.options.seed == options.seed
            && self.options.versions == options.versions
            && self.options.all_different == options.all_different;
        let fills_other_sides = self.sides_to_fill().is_some()
            && (options.count.is_some() || self.options.sides != options.sides);
        let count = self.options.count.or(sheet.count);
        is_same_draw
            && !fills_other_sides
            && self.levels_of(pupil) == sheet.level
            && outline(&self.contents, sheet.level, count) == outline(contents, sheet.level, sheet.count)
    }

    /// Whether `sheet` has a generated puzzle that its pupil is now not to be given.
    fn bars(&self, sheet: &PackedSheet) -> Result<bool> {
        let own: Vec<Identity> = self.contents.own_puzzles().map(Identity::of).collect();
        let had: BTreeSet<&Identity> = self.history.of(&sheet.name).filter(|it| !own.contains(it)).collect();
        for code in sheet.codes.iter().filter(|_| !had.is_empty()) {
            if had.contains(&Identity::of_code(code)?) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Something on a sheet that its key depends on.
#[derive(PartialEq)]
enum Entry {
    Generated { number: usize, slot: Slot },
    OwnPuzzle { number: usize, code: String },
    Boards { name: &'static str, level: Level, count: usize },
}

/// Written questions are not in it, so their words can be mended without a new deal.
fn outline(contents: &Contents, levels: Levels, count: Option<usize>) -> Vec<Entry> {
    let places = contents.places(levels, count).into_iter().enumerate();
    let puzzles = places.filter_map(|(number, place)| match place.task {
        Task::Generated(slot) => Some(Entry::Generated { number, slot }),
        Task::OwnPuzzle(puzzle) => Some(Entry::OwnPuzzle { number, code: puzzle.code.clone() }),
        Task::Question(_) => None,
    });
    let boards = contents.boards(levels, count).into_iter();
    let boards = boards.map(|it| Entry::Boards { name: it.sheet.name, level: it.level, count: it.count });
    puzzles.chain(boards).collect()
}

impl Earlier {
    pub fn kept_by(&self, pupil: usize) -> Option<&PackedSheet> {
        self.had.get(&pupil).filter(|_| self.kept.contains(&pupil))
    }

    /// The label of the sheet that a pupil had, even if its puzzles do not stay.
    pub fn label_of(&self, pupil: usize) -> Option<&str> {
        self.had.get(&pupil).map(|sheet| sheet.label.as_str())
    }

    /// The codes of the pack's own examples, and then those of `new` that go with no sheet which stays.
    pub fn examples_with(&self, new: &[Puzzle]) -> Result<Vec<String>> {
        let mut settled = Vec::new();
        if !self.pack.options.no_example {
            let kept = self.kept.iter().flat_map(|pupil| &self.had[pupil].codes);
            for code in kept.chain(&self.pack.examples) {
                let decoded = decode(code, catalog::kinds())?;
                settled.push(Slot { kind: decoded.kind, level: decoded.level });
            }
        }
        let added = new.iter().filter(|example| !settled.contains(&Slot::of(example)));
        Ok(self.pack.examples.iter().chain(added.map(|example| &example.code)).cloned().collect())
    }
}
