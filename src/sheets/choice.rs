//! What goes on a sheet, place by place, before any puzzle is generated.

use super::class_set::Item;
use super::deal::Slot;
use super::part::{CheckedPart, Part};
use super::settings::{MAX_PUZZLES_PER_SHEET, within};
use crate::catalog::{ON_PAPER, PaperGame};
use crate::error::{Error, Result};
use crate::locale::Strings;
use crate::puzzle::{Kind, Levels, PlayPage, PlaySheet, Puzzle};
use crate::rng::Rng;

/// The parts of a sheet. A kind that is named without a plan is a part with no count.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    parts: Vec<CheckedPart>,
    /// Those of the parts, each once.
    pub kinds: Vec<&'static Kind>,
    pub play_sheets: Vec<&'static PlaySheet>,
}

/// One numbered place on a sheet.
pub enum Place<'a> {
    Generated { slot: Slot, points: Option<usize> },
    Fixed(&'a Item),
}

impl Place<'_> {
    pub fn slot(&self) -> Option<Slot> {
        match *self {
            Self::Generated { slot, .. } => Some(slot),
            Self::Fixed(_) => None,
        }
    }
}

impl Choice {
    pub fn new(names: &[String]) -> Result<Self> {
        let mut choice = Self::default();
        for name in names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
            if choice.names().all(|chosen| chosen != name) {
                choice.add(CheckedPart::named(name)?);
            }
        }
        if choice.parts.is_empty() {
            return Err(Error::usage("no kind of puzzle is named")
                .with_hint("name one of those that `pencilproof puzzles --list` shows"));
        }
        Ok(choice)
    }

    pub fn of_kinds(kinds: Vec<&'static Kind>) -> Self {
        let mut choice = Self::default();
        kinds.into_iter().for_each(|kind| choice.add(CheckedPart::generated(kind)));
        choice
    }

    pub fn of_parts(parts: &[Part], set_levels: Levels, strings: &Strings) -> Result<Self> {
        within("parts", parts.len(), MAX_PUZZLES_PER_SHEET)?;
        let mut choice = Self::default();
        for (part, number) in parts.iter().zip(1..) {
            choice.add(
                part.check(set_levels, strings).map_err(|error| error.at(format_args!("part {number}")))?,
            );
        }
        Ok(choice)
    }

    fn add(&mut self, part: CheckedPart) {
        let is_new = |name: &str| self.names().all(|chosen| chosen != name);
        match &part {
            CheckedPart::Generated { kind, .. } if is_new(kind.name) => self.kinds.push(kind),
            CheckedPart::Boards { sheet, .. } if is_new(sheet.name) => self.play_sheets.push(sheet),
            CheckedPart::Fixed(item) => {
                let kind = item.puzzle().map(|puzzle| puzzle.kind).filter(|kind| is_new(kind.name));
                self.kinds.extend(kind);
            }
            _ => {}
        }
        self.parts.push(part);
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.play_sheets.iter().map(|sheet| sheet.name).chain(self.kinds.iter().map(|kind| kind.name))
    }

    /// The games that the kinds belong to.
    pub fn games(&self) -> impl Iterator<Item = &'static PaperGame> {
        ON_PAPER
            .iter()
            .filter(|game| game.sheet_names().any(|name| self.names().any(|chosen| chosen == name)))
    }

    /// The title of a sheet that was given none.
    pub fn title(&self, strings: &Strings) -> String {
        let (names, games): (Vec<_>, Vec<_>) = (self.names().collect(), self.games().collect());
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
        self.parts
            .iter()
            .filter_map(|part| if let CheckedPart::Fixed(item) = part { item.puzzle() } else { None })
    }

    /// How many generated parts leave their count to the sheet.
    pub fn parts_without_count(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, CheckedPart::Generated { count: None, .. })).count()
    }

    /// The kinds that get no puzzle when `count` is shared out.
    pub fn left_out(&self, count: usize) -> impl Iterator<Item = &'static Kind> {
        let open = self.parts.iter().filter_map(|part| match *part {
            CheckedPart::Generated { kind, count: None, .. } => Some(kind),
            _ => None,
        });
        open.skip(count)
    }

    /// Whether the sheet's count changes anything.
    pub fn takes_count(&self) -> bool {
        let has_open_boards =
            self.parts.iter().any(|part| matches!(part, CheckedPart::Boards { count: None, .. }));
        self.parts_without_count() > 0 || has_open_boards && self.kinds.is_empty()
    }

    /// Shares `count` among the parts that have none. Each part's puzzles stand together and climb through
    /// its levels. Where each such part has only one, the sheet as a whole climbs.
    pub fn places(&self, sheet_levels: Levels, count: usize) -> Vec<Place<'_>> {
        let sharing = self.parts_without_count().max(1);
        let mut shares = (0..).map(|index| count / sharing + usize::from(index < count % sharing));
        let (mut places, mut shared) = (Vec::new(), 0);
        for part in &self.parts {
            match *part {
                CheckedPart::Generated { kind, levels, count: own_count, points } => {
                    let steps = own_count.or_else(|| shares.next()).unwrap_or(0);
                    let is_lone = own_count.is_none() && levels.is_none() && steps == 1;
                    let level = |step| {
                        if is_lone {
                            sheet_levels.climb(shared, count)
                        } else {
                            levels.unwrap_or(sheet_levels).climb(step, steps)
                        }
                    };
                    places.extend(
                        (0..steps)
                            .map(|step| Place::Generated { slot: Slot { kind, level: level(step) }, points }),
                    );
                    shared += if own_count.is_none() { steps } else { 0 };
                }
                CheckedPart::Fixed(ref item) => places.push(Place::Fixed(item)),
                CheckedPart::Boards { .. } => {}
            }
        }
        places
    }

    /// The boards to play on. They have no codes, so a reprint makes them again from the same two seeds.
    pub fn play_pages(
        &self,
        [seed, sheet_seed]: [&str; 2],
        sheet_levels: Levels,
        sheet_count: Option<usize>,
        strings: &Strings,
    ) -> Result<Vec<(&'static PlaySheet, PlayPage)>> {
        let mut pages = Vec::new();
        for part in &self.parts {
            let CheckedPart::Boards { sheet, levels, count } = *part else { continue };
            let (levels, count) =
                (levels.unwrap_or(sheet_levels), count.or(sheet_count.filter(|_| self.kinds.is_empty())));
            for &level in levels.range() {
                let rng = Rng::new(&[seed, sheet.name, &format!("{sheet_seed}/{}", level.number())]);
                let shared =
                    |count: usize| (count + levels.last.number() - level.number()) / levels.range().len();
                let boards = count.map_or(level.pick(sheet.boards), shared);
                if boards > 0 {
                    let page = (sheet.make)(level, boards, &mut rng.clone())?;
                    pages.push((sheet, page.with_strings(strings)));
                }
            }
        }
        Ok(pages)
    }
}
