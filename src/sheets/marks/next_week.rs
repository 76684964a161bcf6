//! Next week's class: the pupils of a marked pack, each at the level that their marks call for.

use serde::Deserialize;
use ts_rs::TS;

use super::{MarkedPack, Outcome, Standing, number_text, pupil_keys};
use crate::error::{Error, Result, excerpt};
use crate::locale::Strings;
use crate::puzzle::{Level, Levels};
use crate::sheets::pupil::plain_name;
use crate::sheets::{Contents, Pupil, SheetOptions};

/// A newer class list, which says who has joined and who has left.
#[derive(Deserialize, TS)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    /// Whether it has a column for that. Without one, a pupil keeps what they had.
    pub has_languages: bool,
    pub has_large_print: bool,
}

pub struct NextWeek {
    /// In printing order.
    pub placements: Vec<Placement>,
    /// The names of those who are in the pack and not on the newer list.
    pub leavers: Vec<String>,
}

/// One pupil's level, and how they came by it.
pub struct Placement {
    /// With their new level. A newcomer who has none gets the set's.
    pub pupil: Pupil,
    /// What to call them, which tells namesakes and sheets without names apart.
    pub holder: String,
    /// A newcomer had none.
    pub before: Option<Levels>,
    pub reason: Reason,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Marks(Outcome),
    NoMarks,
    Absent,
    /// Their sheet had no puzzle at their own level, so its marks say nothing of that.
    OtherLevel,
    /// They were at level 0, which one of the new kinds lacks.
    NoLevelZero,
    Joined,
    /// By the teacher.
    Chosen,
}

impl NextWeek {
    /// `contents` are those of the new sheets. With `keeps_levels`, marks move nobody.
    pub fn new(last: &MarkedPack, contents: &Contents, roster: Option<Roster>, keeps_levels: bool) -> Self {
        let has_level_zero = contents.kinds.iter().all(|kind| kind.levels().contains(&Level::Zero));
        // Level 0 is for young children, so an older class is never moved down to it.
        let uses_level_zero = last.pack.sheets.iter().any(|sheet| sheet.level.first == Level::Zero);
        let lowest = if has_level_zero && uses_level_zero { Level::Zero } else { Level::One };
        let holders = last.pack.holders(&last.strings);
        let mut placements = Vec::new();
        for (place, (pupil, holder)) in last.pack.pupils().into_iter().zip(holders).enumerate() {
            let reason = if keeps_levels { Reason::Chosen } else { reason(last, place) };
            placements.push(Placement::new(pupil, holder, reason, lowest));
        }
        let same_class = Self { placements, leavers: Vec::new() };
        match roster {
            Some(roster) => same_class.brought_up_to_date(roster),
            None => same_class,
        }
    }

    /// A list that serves for a whole term still has the first week's levels, so those count only for newcomers.
    fn brought_up_to_date(self, roster: Roster) -> Self {
        let old_keys = pupil_keys(self.placements.iter().map(|placement| &*placement.pupil.name));
        let new_keys = pupil_keys(roster.pupils.iter().map(|pupil| &*pupil.name));
        let mut unlisted: Vec<Option<Placement>> = self.placements.into_iter().map(Some).collect();
        let mut placements = Vec::new();
        for (listed, key) in roster.pupils.into_iter().zip(new_keys) {
            let known = old_keys.iter().position(|old| *old == key).and_then(|place| unlisted[place].take());
            let Some(known) = known else {
                let holder = listed.name.clone();
                placements.push(Placement { pupil: listed, holder, before: None, reason: Reason::Joined });
                continue;
            };
            let pupil = Pupil {
                name: listed.name,
                levels: known.pupil.levels,
                large_print: listed.large_print || known.pupil.large_print && !roster.has_large_print,
                language: listed.language.or(known.pupil.language.filter(|_| !roster.has_languages)),
            };
            placements.push(Placement { pupil, ..known });
        }
        let leavers = unlisted.into_iter().flatten().map(|placement| placement.pupil.name);
        Self { placements, leavers: leavers.filter(|name| !name.is_empty()).collect() }
    }

    /// Gives a pupil the level that the teacher wants. `choice` is `NAME=LEVEL`, and may have the pupil's number
    /// in the new pile in place of their name.
    ///
    /// # Errors
    ///
    /// Fails if `choice` has another form, or is not about exactly one pupil.
    pub fn overrule(&mut self, choice: &str) -> Result<()> {
        let (who, levels) = choice.rsplit_once('=').ok_or_else(|| {
            Error::usage(format!("`{}` does not say who gets which level", excerpt(choice)))
                .with_hint("write it as \"Ada Example=2\"")
        })?;
        let place = self.find(who)?;
        self.placements[place].pupil.levels = Some(levels.parse()?);
        self.placements[place].reason = Reason::Chosen;
        Ok(())
    }

    fn find(&self, who: &str) -> Result<usize> {
        let names = self.placements.iter().map(|placement| &*placement.pupil.name);
        let named = names.clone().enumerate().filter(|(_, name)| plain_name(name) == plain_name(who));
        match named.map(|(place, _)| place).collect::<Vec<_>>()[..] {
            [place] => Ok(place),
            [] => {
                let number = who.trim().parse().ok().filter(|it| (1..=self.placements.len()).contains(it));
                number.map(|number| number - 1).ok_or_else(|| Error::unknown("pupil", who, names))
            }
            ref namesakes => {
                let numbers: Vec<String> = namesakes.iter().map(|place| (place + 1).to_string()).collect();
                Err(Error::usage(format!("{} pupils are called `{}`", numbers.len(), excerpt(who)))
                    .with_hint(format!("give their number in the list instead: {}", numbers.join(" or "))))
            }
        }
    }

    pub fn pupils(&self) -> Vec<Pupil> {
        self.placements.iter().map(|placement| placement.pupil.clone()).collect()
    }
}

/// Gives `options` what belongs to the class and not to one week, wherever they leave that open.
pub fn carry_over(options: &mut SheetOptions, last: &SheetOptions) {
    options.language.get_or_insert_with(|| last.tag().to_owned());
    options.paper = options.paper.or(last.paper);
    options.large_print |= last.large_print;
}

fn reason(last: &MarkedPack, place: usize) -> Reason {
    let own_levels = last.pack.sheets[place].level.range();
    let mut slots = last.schemes[place].0.iter().filter_map(|worth| worth.slot);
    match last.outcome(place) {
        Some(outcome) if slots.any(|slot| own_levels.contains(&slot.level)) => Reason::Marks(outcome),
        Some(_) => Reason::OtherLevel,
        None if last.pack.sheets[place].marks.is_absent => Reason::Absent,
        None => Reason::NoMarks,
    }
}

/// Both ends of a range move by `step`, as far as there are levels.
fn stepped(levels: Levels, step: isize, lowest: Level) -> Levels {
    let [first, last] = [levels.first, levels.last].map(|level| {
        let number = level.number().saturating_add_signed(step);
        Level::ALL[number.clamp(lowest.number(), Level::Three.number())]
    });
    Levels { first, last }
}

impl Placement {
    fn new(pupil: Pupil, holder: String, reason: Reason, lowest: Level) -> Self {
        let before = pupil.levels.unwrap_or_default();
        let step = match reason {
            Reason::Marks(outcome) if outcome.standing() == Standing::Strong => 1,
            Reason::Marks(outcome) if outcome.standing() == Standing::Weak => -1,
            _ => 0,
        };
        let reason = if before.first < lowest && step < 1 { Reason::NoLevelZero } else { reason };
        let pupil = Pupil { levels: Some(stepped(before, step, lowest)), ..pupil };
        Self { pupil, holder, before: Some(before), reason }
    }

    pub fn has_moved(&self) -> bool {
        self.before.is_some() && self.before != self.pupil.levels
    }

    /// Why they are where they are, in a few words.
    pub fn why(&self, strings: &Strings) -> String {
        let key = match self.reason {
            Reason::Marks(outcome) => return self.why_by_marks(outcome, strings),
            Reason::NoMarks => "no_marks",
            Reason::Absent => "absent",
            Reason::OtherLevel => "other_level",
            Reason::NoLevelZero => "no_level_zero",
            Reason::Joined => "joined",
            Reason::Chosen => "chosen",
        };
        strings.get(&format!("paper.next_week.{key}"))
    }

    fn why_by_marks(&self, outcome: Outcome, strings: &Strings) -> String {
        let key = match outcome.standing() {
            Standing::Strong if self.has_moved() => "up",
            Standing::Strong => "top",
            Standing::Weak if self.has_moved() => "down",
            Standing::Weak => "bottom",
            Standing::Middling => "same",
            Standing::Undecided => "undecided",
        };
        let gaps = [outcome.earned, outcome.total].map(number_text);
        strings.fill(&format!("paper.next_week.{key}"), &[("score", &gaps[0]), ("total", &gaps[1])])
    }
}
