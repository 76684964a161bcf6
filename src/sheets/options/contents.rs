//! What goes on a sheet, place by place, before any puzzle is generated.

use super::Translated;
use super::part::{CheckedPart, PlanPart, Question};
use crate::catalog::{self, ON_PAPER, PaperGame};
use crate::error::{Error, Result};
use crate::locale::Strings;
use crate::puzzle::{Kind, Level, Levels, PlaySheet, Puzzle};
use crate::sheets::limits::{MAX_PUZZLES_PER_SHEET, within};

/// The parts of a sheet. A kind that is named without a plan is a part with no count.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    parts: Vec<CheckedPart>,
    /// Whether the puzzles stand in order of level, and not part by part.
    is_graded: bool,
    /// Those of the parts, each once.
    pub kinds: Vec<&'static Kind>,
    pub play_sheets: Vec<&'static PlaySheet>,
}

/// What a generated puzzle is to be.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub kind: &'static Kind,
    pub level: Level,
}

impl Slot {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { kind: puzzle.kind, level: puzzle.level }
    }

    /// # Errors
    ///
    /// Fails if the kind has no such level.
    pub fn check(self) -> Result<()> {
        if self.kind.levels().contains(&self.level) {
            return Ok(());
        }
        let level = self.level.number();
        let others = catalog::kinds().filter(|kind| kind.levels().contains(&self.level));
        let others: Vec<&str> = others.map(|kind| kind.name).collect();
        Err(Error::usage(format!("{} has no level {level}", self.kind.name)).with_hint(format!(
            "give it level 1, or choose from those that have level {level}: {}",
            others.join(", ")
        )))
    }
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        self.kind.name == other.kind.name && self.level == other.level
    }
}

/// One numbered place on a sheet.
pub struct Place<'a> {
    pub task: Task<'a>,
    pub points: Option<usize>,
}

pub enum Task<'a> {
    Generated(Slot),
    OwnPuzzle(&'a Puzzle),
    Question(&'a Question<Translated>),
}

impl Place<'_> {
    /// The kind and level of its puzzle, unless it holds a question.
    pub fn slot(&self) -> Option<Slot> {
        match self.task {
            Task::Generated(slot) => Some(slot),
            Task::OwnPuzzle(puzzle) => Some(Slot::of(puzzle)),
            Task::Question(_) => None,
        }
    }
}

/// So many boards of one play sheet, at one level.
pub struct Boards {
    pub sheet: &'static PlaySheet,
    pub level: Level,
    pub count: usize,
}

impl Contents {
    /// # Errors
    ///
    /// Fails if a name is not that of a kind or a play sheet, or if there is none.
    pub fn named(names: &[String]) -> Result<Self> {
        let mut contents = Self::default();
        for name in names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
            if !contents.has(name) {
                contents.add(CheckedPart::named(name)?);
            }
        }
        if contents.parts.is_empty() {
            return Err(Error::usage("no kind of puzzle is named").with_hint(
                "give --kind one of those that `pencilproof puzzles --list` shows, or give a --plan",
            ));
        }
        Ok(contents)
    }

    pub fn of_kinds(kinds: Vec<&'static Kind>) -> Self {
        let mut contents = Self::default();
        kinds.into_iter().for_each(|kind| contents.add(CheckedPart::generated(kind)));
        contents
    }

    pub(super) fn of_parts(parts: &[PlanPart], set_levels: Levels) -> Result<Self> {
        within("parts", parts.len(), MAX_PUZZLES_PER_SHEET)?;
        let mut contents = Self::default();
        for (part, number) in parts.iter().zip(1..) {
            contents.add(part.check(set_levels).map_err(|error| error.at(format_args!("part {number}")))?);
        }
        Ok(contents)
    }

    /// The same, climbing from the easiest puzzles to the hardest.
    pub(super) fn graded(self) -> Self {
        Self { is_graded: true, ..self }
    }

    fn add(&mut self, part: CheckedPart) {
        match &part {
            CheckedPart::Generated { kind, .. } if !self.has(kind.name) => self.kinds.push(kind),
            CheckedPart::OwnPuzzle { puzzle, .. } if !self.has(puzzle.kind()) => self.kinds.push(puzzle.kind),
            CheckedPart::Boards { sheet, .. } if !self.has(sheet.name) => self.play_sheets.push(sheet),
            _ => {}
        }
        self.parts.push(part);
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.play_sheets.iter().map(|sheet| sheet.name).chain(self.kinds.iter().map(|kind| kind.name))
    }

    fn has(&self, name: &str) -> bool {
        self.names().any(|chosen| chosen == name)
    }

    /// The games that the kinds belong to.
    pub fn games(&self) -> impl Iterator<Item = &'static PaperGame> {
        ON_PAPER.iter().filter(|game| game.sheet_names().any(|name| self.has(name)))
    }

    /// The title of a sheet that was given none.
    pub fn title(&self, strings: &Strings) -> String {
        let names: Vec<_> = self.names().collect();
        let games: Vec<_> = self.games().collect();
        match (&names[..], &games[..]) {
            ([name], _) => strings.get(&format!("kind.{name}.title")),
            (_, [game]) => {
                let game = strings.get(&format!("game.{}.title", game.name));
                strings.fill("paper.game_title", &[("game", &game)])
            }
            _ => strings.get("paper.title"),
        }
    }

    /// The teacher's own positions.
    pub fn own_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.parts.iter().filter_map(|part| match part {
            CheckedPart::OwnPuzzle { puzzle, .. } => Some(&**puzzle),
            _ => None,
        })
    }

    /// The kind of each generated part that leaves its count to the sheet.
    fn open_parts(&self) -> impl Iterator<Item = &'static Kind> {
        self.parts.iter().filter_map(|part| match *part {
            CheckedPart::Generated { kind, count: None, .. } => Some(kind),
            _ => None,
        })
    }

    pub fn parts_without_count(&self) -> usize {
        self.open_parts().count()
    }

    /// The kinds that get no puzzle when `count` is shared out.
    pub fn left_out(&self, count: Option<usize>) -> impl Iterator<Item = &'static Kind> {
        self.open_parts().skip(count.unwrap_or(usize::MAX))
    }

    /// Whether the sheet's count changes anything.
    pub fn takes_count(&self) -> bool {
        let has_open_boards =
            self.parts.iter().any(|part| matches!(part, CheckedPart::Boards { count: None, .. }));
        self.parts_without_count() > 0 || has_open_boards && self.kinds.is_empty()
    }

    /// Shares `count` among the parts that have none. Each part's puzzles stand together and climb through
    /// its levels. Where each such part has only one, the sheet as a whole climbs.
    pub fn places(&self, sheet_levels: Levels, count: Option<usize>) -> Vec<Place<'_>> {
        let count = count.unwrap_or(0);
        let sharing = self.parts_without_count().max(1);
        let mut shares = (0..).map(|index| count / sharing + usize::from(index < count % sharing));
        let mut shared = 0;
        let mut places = Vec::new();
        for part in &self.parts {
            match *part {
                CheckedPart::Generated { kind, levels, count: own_count, points } => {
                    let steps = own_count.or_else(|| shares.next()).unwrap_or(0);
                    let is_lone = own_count.is_none() && levels.is_none() && steps == 1;
                    for step in 0..steps {
                        let level = if is_lone {
                            sheet_levels.climb(shared, count)
                        } else {
                            levels.unwrap_or(sheet_levels).climb(step, steps)
                        };
                        places.push(Place { task: Task::Generated(Slot { kind, level }), points });
                    }
                    shared += if own_count.is_none() { steps } else { 0 };
                }
                CheckedPart::OwnPuzzle { ref puzzle, points } => {
                    places.push(Place { task: Task::OwnPuzzle(puzzle), points });
                }
                CheckedPart::Question { ref question, points } => {
                    places.push(Place { task: Task::Question(question), points });
                }
                CheckedPart::Boards { .. } => {}
            }
        }
        if self.is_graded {
            places.sort_by_key(|place| place.slot().map(|slot| slot.level));
        }
        places
    }

    /// The boards to play on. The sheet's count is theirs only if it has no puzzles.
    pub fn boards(&self, sheet_levels: Levels, sheet_count: Option<usize>) -> Vec<Boards> {
        let mut boards = Vec::new();
        for part in &self.parts {
            let CheckedPart::Boards { sheet, levels, count } = *part else { continue };
            let levels = levels.unwrap_or(sheet_levels);
            let count = count.or(sheet_count.filter(|_| self.kinds.is_empty()));
            for &level in levels.range() {
                let count = match count {
                    Some(all) => (all + levels.last.number() - level.number()) / levels.range().len(),
                    None => level.pick(sheet.boards),
                };
                boards.extend((count > 0).then_some(Boards { sheet, level, count }));
            }
        }
        boards
    }
}
