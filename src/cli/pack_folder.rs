//! A pack's folder, as it is read and written by `worksheet` and `reprint`.

use std::path::Path;

use super::console::{Progress, note, say};
use super::destination::write_pack;
use super::read_text::warn_of_encoding;
use crate::error::{Error, Result};
use crate::files::read;
use crate::files::write::Files;
use crate::sheets::layout::Document;
use crate::sheets::pack::{self, Pack};
use crate::sheets::printout::Printout;

const SHEETS: &str = "sheets.pdf";
const KEY: &str = "key.pdf";
const HINTS: &str = "hints.pdf";
const MARKS: &str = "marks.csv";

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
        let options = &printout.set.options;
        let layout = printout.layout()?;
        let key = layout.key();
        let hints = options.hints.then(|| layout.hints());
        let mut documents = vec![(SHEETS, &printout.sheets), (KEY, &key)];
        documents.extend(hints.as_ref().map(|hints| (HINTS, hints)));
        let paint = |&(name, document): &(&str, &Document)| Ok((name.to_owned(), printout.pdf(document)?));
        // One after another, as other threads pack the sides and a large PDF takes much memory.
        let mut files: Files = Progress::start()
            .during("Writing the PDFs", || documents.iter().map(paint).collect::<Result<_>>())?;
        files.insert(MARKS.into(), layout.marks_csv().into_bytes());
        let pack = printout.pack.write();
        // The same pack in an earlier format is no different pack.
        let is_there = self.existing().is_some_and(|there| there.write() == pack);
        files.insert(pack::FILE_NAME.into(), pack.into_bytes());
        write_pack(self.path, &files, self.force || is_there)?;

        warn_of_overruns(printout);
        say(format_args!(
            "Print {} ({}, {}), and mark from {} ({}).",
            self.path.join(SHEETS).display(),
            counted(printout.set.sheets.len(), "sheet"),
            counted(printout.sheets.side_count(), "side"),
            self.path.join(KEY).display(),
            counted(key.side_count(), "side"),
        ));
        if options.fold {
            say("Print it on both sides, flipped on the short edge. Then fold and staple.");
        }
        if let Some(hints) = &hints {
            let sides = counted(hints.side_count(), "side");
            say(format_args!(
                "Cut up {} ({sides}) for those who are stuck.",
                self.path.join(HINTS).display()
            ));
        }
        let pack = self.path.join(pack::FILE_NAME);
        say(format_args!("Keep {} to print them again with `pencilproof reprint`.", pack.display()));
        Ok(())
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

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
