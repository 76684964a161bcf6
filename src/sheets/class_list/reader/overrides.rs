//! The options that settle single rows. The teacher has the last word on a row.

use super::rows::{Line, Verdict};
use super::{ListOptions, Skip};
use crate::error::{Error, Result, excerpt};

/// # Errors
///
/// `options` name a line that the list does not have.
pub fn apply(sorted: &mut [Vec<Line>], options: &ListOptions) -> Result<()> {
    let mut lines: Vec<&mut Line> = sorted.iter_mut().flatten().collect();
    for index in chosen_lines(&lines, options.keep.as_deref())? {
        if !lines[index].printed.is_empty() {
            lines[index].verdict = Verdict::Pupil;
        }
    }
    for index in chosen_lines(&lines, options.as_typed.as_deref())? {
        let line = &mut *lines[index];
        if !line.name.typed.is_empty() {
            line.verdict = Verdict::Pupil;
            line.printed = line.name.typed.clone();
            line.name.trimmed.asides.clear();
        }
    }
    for renaming in &options.rename {
        let (place, name) =
            renaming.split_once('=').filter(|(_, name)| !name.trim().is_empty()).ok_or_else(|| {
                Error::usage(format!("`{}` gives no name", excerpt(renaming)))
                    .with_hint("write it as 4=Ben Sample")
            })?;
        for index in chosen_lines(&lines, Some(place))? {
            lines[index].verdict = Verdict::Pupil;
            lines[index].printed = name.trim().to_owned();
        }
    }
    for index in chosen_lines(&lines, options.leave_out.as_deref())? {
        lines[index].verdict = Verdict::Skip(Skip::LeftOut);
    }
    Ok(())
}

/// The indexes of the lines that `places` names, as in `3,7-9,12.2`.
fn chosen_lines(lines: &[&mut Line], places: Option<&str>) -> Result<Vec<usize>> {
    let mut chosen = Vec::new();
    for asked in places.unwrap_or_default().split(',').map(str::trim).filter(|it| !it.is_empty()) {
        let (range, part) =
            asked.split_once('.').map_or((asked, None), |(line, part)| (line, Some(part.parse().ok())));
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let range = first.parse().unwrap_or(usize::MAX)..=last.parse().unwrap_or(0);
        let count = chosen.len();
        chosen.extend((0..lines.len()).filter(|&index| {
            let row = &lines[index].row;
            range.contains(&row.line) && part.is_none_or(|part| part.is_some() && part == row.part)
        }));
        if chosen.len() == count {
            return Err(Error::new(format!("the list has nothing on line `{}`", excerpt(asked)))
                .with_hint("give the numbers of lines, such as 3,7-9"));
        }
    }
    Ok(chosen)
}
