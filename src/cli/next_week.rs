//! `worksheet --after`: the class of an earlier pack, and what the teacher is told of its levels.

use super::console::{note, say};
use crate::error::Result;
use crate::locale::Strings;
use crate::sheets::SheetOptions;
use crate::sheets::marks::MarkedPack;
use crate::sheets::marks::Standing;
use crate::sheets::marks::next_week::{NextWeek, Placement, Reason, Roster};
use crate::sheets::options::Plan;
use crate::sheets::pack::MARKS_FILE_NAME;

/// The class for a set with these `options`, with the choices of `plan` laid over the rule's.
///
/// # Errors
///
/// Fails if the options are wrong, or if a choice is about nobody in the class.
pub fn place(
    last: &MarkedPack,
    plan: &Plan,
    options: &SheetOptions,
    roster: Option<Roster>,
) -> Result<NextWeek> {
    let contents = options.clone().complete(&last.strings)?;
    if roster.iter().flat_map(|roster| &roster.pupils).any(|pupil| pupil.levels.is_some()) {
        note("Note: after a pack, the list's levels count only for newcomers. For others, use --set-level.");
    }
    let mut next = NextWeek::new(last, &contents, roster, plan.keep_levels);
    plan.set_level.iter().try_for_each(|choice| next.overrule(choice))?;
    Ok(next)
}

/// Says who moved and why, and who could not be judged.
pub fn tell(next: &NextWeek, last: &MarkedPack) {
    let strings = Strings::default();
    let has_marks = last.has_marks();
    if !has_marks {
        say(format_args!("The last pack has no marks in its {MARKS_FILE_NAME}, so no marks move anybody."));
    }
    for placement in next.placements.iter().filter(|it| it.has_moved()) {
        let [before, after] = [placement.before, placement.pupil.levels].map(Option::unwrap_or_default);
        say(format_args!("{}: level {before} to {after} ({}).", placement.holder, placement.why(&strings)));
    }
    let unmoved: Vec<&Placement> = next.placements.iter().filter(|it| !it.has_moved()).collect();
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for placement in unmoved.iter().filter(|it| it.before.is_some() && has_marks && is_unjudged(it)) {
        let why = placement.why(&strings);
        match groups.iter_mut().find(|(other, _)| *other == why) {
            Some((_, names)) => names.push(&placement.holder),
            None => groups.push((why, vec![&placement.holder])),
        }
    }
    for (why, names) in groups {
        say(format_args!("Same level ({why}): {}.", names.join("; ")));
    }
    let newcomers = unmoved.iter().filter(|it| it.before.is_none()).map(|it| &*it.holder);
    for (words, names) in
        [("Joined", newcomers.collect()), ("Left", Vec::from_iter(next.leavers.iter().map(String::as_str)))]
    {
        if !names.is_empty() {
            say(format_args!("{words}: {}.", names.join("; ")));
        }
    }
    if has_marks {
        say(format_args!(
            "{} of {} changed level. To overrule one, run this again with --force --set-level \"NAME=LEVEL\".",
            next.placements.len() - unmoved.len(),
            next.placements.len(),
        ));
    }
}

fn is_unjudged(placement: &Placement) -> bool {
    match placement.reason {
        Reason::Marks(outcome) => outcome.standing() == Standing::Undecided,
        Reason::NoMarks | Reason::Absent | Reason::OtherLevel => true,
        Reason::NoLevelZero | Reason::Joined | Reason::Chosen => false,
    }
}
