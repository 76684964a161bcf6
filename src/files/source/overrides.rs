//! Which of a folder's files take the place of the built-in ones. A copy that is as `init` wrote it does
//! not, so that the site follows the program from release to release.

use std::collections::{BTreeMap, BTreeSet};

use super::{Contents, LESSONS, SETTINGS, STRINGS};
use crate::error::Error;
use crate::originals::{Originals, is_same};

/// Earlier releases printed sheets from these, so sites may still have edited copies.
const RETIRED_TEMPLATES: [&str; 6] = [
    "templates/sheets.typ",
    "templates/key.typ",
    "templates/hints.typ",
    "templates/blocks.typ",
    "templates/blocks-0.1.typ",
    "templates/figure.typ",
];

/// How a site's files depart from the built-in ones.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// The site's own versions of built-in files. Strings are counted one by one, and not here.
    pub edited: BTreeSet<String>,
    /// Unchanged copies from an earlier release that are used all the same, as they go with edited files.
    pub held_back: BTreeSet<String>,
    /// Edited templates for sheets, which nothing reads.
    pub retired_templates: Vec<&'static str>,
    /// Edited scripts whose built-in versions have changed since.
    pub warnings: Vec<Error>,
}

/// Lays a folder's `own` files over the built-in `files`. `has_lessons` tells whether it has a `content/`.
pub fn lay_over(
    files: &mut Contents,
    own: BTreeMap<String, Vec<u8>>,
    has_lessons: bool,
    originals: &Originals,
) -> Overrides {
    let (unchanged, changed): (BTreeSet<&str>, BTreeSet<&str>) = own
        .keys()
        .map(String::as_str)
        .partition(|path| is_current(files, path, &own[*path]) || is_original(originals, path, &own[*path]));

    // Lessons link to each other's headings, so they are upgraded all together or not at all.
    let mut course = originals.paths().filter(|path| path.starts_with(LESSONS));
    let keeps_lessons = has_lessons && !course.all(|path| unchanged.contains(path));
    let (held, unused): (BTreeSet<&str>, BTreeSet<&str>) =
        unchanged.into_iter().partition(|path| keeps_lessons && path.starts_with(LESSONS));

    let edited = changed.iter().copied().filter(|&path| files.contains_key(path) && path != STRINGS);
    let held_back = held.into_iter().filter(|path| !is_current(files, path, &own[*path]));
    let scripts =
        changed.iter().copied().filter(|path| is_script(path) && has_moved_on(files, originals, path));
    let overrides = Overrides {
        edited: edited.map(str::to_owned).collect(),
        held_back: held_back.map(str::to_owned).collect(),
        retired_templates: RETIRED_TEMPLATES.into_iter().filter(|path| changed.contains(path)).collect(),
        warnings: scripts.map(outdated_script).collect(),
    };

    let unused: BTreeSet<String> = unused.into_iter().map(str::to_owned).collect();
    if keeps_lessons {
        files.retain(|path, _| !path.starts_with(LESSONS));
    }
    if has_lessons && !own.contains_key(SETTINGS) {
        files.remove(SETTINGS);
    }
    files.extend(
        own.into_iter().filter(|(path, _)| !unused.contains(path)).map(|(path, bytes)| (path, bytes.into())),
    );
    overrides
}

/// Whether a folder's copy is the same as the built-in file.
fn is_current(built_in: &Contents, path: &str, copy: &[u8]) -> bool {
    built_in.get(path).is_some_and(|file| is_same(file, copy))
}

/// Whether a copy is as `init` wrote it. A folder of any age may have been given files from the first release's.
fn is_original(originals: &Originals, path: &str, copy: &[u8]) -> bool {
    originals.has_file(path, copy) || Originals::first_release().has_file(path, copy)
}

/// Whether the built-in file has changed or gone since the folder was written.
fn has_moved_on(built_in: &Contents, originals: &Originals, path: &str) -> bool {
    originals.has_path(path) && !built_in.get(path).is_some_and(|file| originals.has_file(path, file))
}

/// Scripts speak to the engine, which is one of them, and change with it.
pub fn is_script(path: &str) -> bool {
    path.starts_with("static/") && path.ends_with(".js")
}

fn outdated_script(path: &str) -> Error {
    Error::new("this script was edited from another release's, and may not work with this release's engine")
        .at(path)
        .with_hint(
            "move it out of the site and build; then make your change again in a copy of the built script",
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    type Listing<'a> = &'a [(&'a str, &'a str)];

    const WRITTEN: Listing = &[
        ("content/a.md", "old"),
        ("content/b.md", "old"),
        ("static/gone.js", "old"),
        ("static/play.js", "old"),
        ("static/same.js", "same"),
        ("templates/blocks.typ", "old"),
        ("templates/handout.typ", "old"),
        ("templates/key.typ", "old"),
    ];
    const BUILT_IN: Listing = &[
        ("content/a.md", "new"),
        ("content/b.md", "new"),
        ("content/c.md", "new"),
        ("static/play.js", "new"),
        ("static/same.js", "same"),
        ("templates/handout.typ", "new"),
    ];

    /// The files in use after an upgrade, in a folder with these `edits`. An empty text deletes a file.
    fn upgraded(edits: Listing) -> (BTreeMap<String, String>, Overrides) {
        let mut originals = Originals::default();
        WRITTEN.iter().for_each(|(path, text)| originals.add_file(path, text.as_bytes()));
        let mut own: BTreeMap<String, Vec<u8>> =
            WRITTEN.iter().chain(edits).map(|&(path, text)| (path.into(), text.into())).collect();
        own.retain(|_, bytes| !bytes.is_empty());
        let mut files = BUILT_IN.iter().map(|&(path, text)| (path.into(), text.as_bytes().into())).collect();
        let overrides = lay_over(&mut files, own, true, &originals);
        (
            files.into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes.into()).unwrap())).collect(),
            overrides,
        )
    }

    fn under<'a>(files: &'a BTreeMap<String, String>, folder: &str) -> Vec<(&'a str, &'a str)> {
        files.iter().filter_map(|(path, text)| Some((path.strip_prefix(folder)?, text.as_str()))).collect()
    }

    #[test]
    fn unchanged_copies_are_no_overrides_whatever_their_line_endings() {
        let (files, overrides) =
            upgraded(&[("content/a.md", "\u{feff}old\r\n"), ("static/play.js", "old\n")]);
        assert_eq!(under(&files, ""), BUILT_IN);
        assert!(
            overrides.edited.is_empty() && overrides.held_back.is_empty() && overrides.warnings.is_empty()
        );
    }

    #[test]
    fn lessons_are_upgraded_together_or_not_at_all() {
        let (added, _) = upgraded(&[("content/d.md", "mine")]);
        assert_eq!(
            under(&added, "content/"),
            [("a.md", "new"), ("b.md", "new"), ("c.md", "new"), ("d.md", "mine")]
        );
        let (edited, overrides) = upgraded(&[("content/a.md", "mine")]);
        assert_eq!(under(&edited, "content/"), [("a.md", "mine"), ("b.md", "old")]);
        assert_eq!(Vec::from_iter(overrides.held_back), ["content/b.md"]);
        let (deleted, _) = upgraded(&[("content/a.md", "")]);
        assert_eq!(under(&deleted, "content/"), [("b.md", "old")]);
        assert_eq!(deleted["static/play.js"], "new");
    }

    #[test]
    fn only_an_edited_sheet_template_is_reported() {
        let (_, overrides) = upgraded(&[("templates/key.typ", "mine")]);
        assert_eq!(overrides.retired_templates, ["templates/key.typ"]);
    }

    #[test]
    fn an_edited_script_is_kept_and_warned_of_if_the_built_in_one_has_changed() {
        let edits = ["static/play.js", "static/same.js", "static/extra.js"].map(|path| (path, "mine"));
        let (files, overrides) = upgraded(&edits);
        assert_eq!(
            under(&files, "static/"),
            [("extra.js", "mine"), ("play.js", "mine"), ("same.js", "mine")]
        );
        let places: Vec<_> = overrides.warnings.iter().map(|warning| warning.place().unwrap()).collect();
        assert_eq!(places, ["static/play.js"]);
    }
}
