//! A pack's folder, as it is read and written by `worksheet` and `reprint`.

use std::collections::BTreeMap;
use std::path::Path;

use super::console::{Progress, counted, note, say};
use super::destination::write_pack;
use super::marks_files::keep_marks;
use super::read_text::warn_of_encoding;
use crate::error::{Error, Result};
use crate::files::read;
use crate::files::write::Files;

use crate::sheets::pack::{self, Pack};
use crate::sheets::printout::Printout;
use crate::sheets::set_files::{ANSWERS, HINTS, KEY, SHEETS, SLIPS};

pub struct PackFolder<'a> {
    pub path: &'a Path,
    /// Whether a different pack there may be replaced.
    pub force: bool,
}

impl PackFolder<'_> {
    /// Part of a class never replaces the whole, even by force. `is_one_pupil` tells that `pack` is such a part.
    pub fn refuse_to_shrink(&self, pack: &Pack, is_one_pupil: bool) -> Result<()> {
        let is_larger = |there: &Pack| pack.is_part_of(there) || is_one_pupil && there.sheets.len() > 1;
        match self.existing().filter(is_larger) {
            Some(there) => Err(Error::new(format!(
                "{} holds a pack of {} sheets, which part of a class cannot replace",
                self.path.display(),
                there.sheets.len()
            ))
            .with_hint("give another --out folder")),
            None => Ok(()),
        }
    }

    fn existing(&self) -> Option<Pack> {
        let bytes = read::read(&self.path.join(pack::FILE_NAME)).ok()?;
        Pack::parse(&read::decode(&bytes).ok()?).ok()
    }

    /// Writes the PDFs, the marking grid and the pack, and says what to do with them.
    pub fn write(&self, printout: &Printout) -> Result<()> {
        let made = Progress::start().during("Writing the PDFs", || printout.files())?;
        let sides: BTreeMap<&str, usize> = made.iter().filter_map(|it| Some((it.name, it.sides?))).collect();
        let mut files: Files = made.into_iter().map(|file| (file.name.to_owned(), file.bytes)).collect();
        let there = self.existing();
        let kept = keep_marks(self.path, there.as_ref(), printout)?;
        if let Some(kept) = &kept {
            files.insert(pack::MARKS_FILE_NAME.into(), kept.bytes.clone());
        }
        // The same pack in an earlier format is no different pack.
        let is_there = there.is_some_and(|there| there.write() == printout.pack.write());
        write_pack(self.path, &files, self.force || is_there)?;
        kept.map(|kept| kept.add_late_pupils(printout)).transpose()?;

        warn_of_overruns(printout);
        self.say_what_to_do(printout, &sides);
        Ok(())
    }

    /// `sides` are those of each PDF that was written.
    fn say_what_to_do(&self, printout: &Printout, sides: &BTreeMap<&str, usize>) {
        let named =
            |name: &str| format!("{} ({})", self.path.join(name).display(), counted(sides[name], "side"));
        say(format_args!(
            "Print {} ({}, {}), and mark from {}.",
            self.path.join(SHEETS).display(),
            counted(printout.set.sheets.len(), "sheet"),
            counted(sides[SHEETS], "side"),
            named(KEY),
        ));
        if printout.set.options.fold {
            say("Print it on both sides, flipped on the short edge. Then fold and staple.");
        }
        if sides.contains_key(SLIPS) {
            say(format_args!(
                "For pupils to mark, print {} one-sided, and cut the pile in half.",
                named(SLIPS)
            ));
        }
        if sides.contains_key(ANSWERS) {
            say(format_args!("To mark together, project {}.", named(ANSWERS)));
        }
        if sides.contains_key(HINTS) {
            say(format_args!("Cut up {} for those who are stuck.", named(HINTS)));
        }
        let pack = self.path.join(pack::FILE_NAME);
        say(format_args!("Keep {} to print them again with `pencilproof reprint`.", pack.display()));
    }
}

/// Reads a `pack.json`, or the one in a folder.
pub fn read_pack(path: &Path) -> Result<Pack> {
    let path = if path.is_dir() { path.join(pack::FILE_NAME) } else { path.to_owned() };
    let bytes = read::read(&path)?;
    warn_of_encoding(path.display(), &bytes);
    let text = read::decode(&bytes).map_err(|_| pack::not_a_pack("it is not text"));
    text.and_then(|text| Pack::parse(&text)).map_err(|error| error.into_failure().at(path.display()))
}

fn warn_of_overruns(printout: &Printout) {
    if printout.overruns.is_empty() {
        return;
    }
    let names = printout.overruns.iter().map(|overrun| &*overrun.name).filter(|name| !name.is_empty());
    let names = Vec::from_iter(names).join("; ");
    let whose = if names.is_empty() { names } else { format!(" ({names})") };
    note(format_args!(
        "warning: {} of the sheets need more sides than were asked for{whose}",
        printout.overruns.len()
    ));
}
