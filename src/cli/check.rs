//! `pencilproof check`

use std::fmt::Display;
use std::process::ExitCode;

use super::build::SiteFolder;
use super::console::say;
use super::destination::check_site_folder;
use super::open_site::open_whole_site;
use crate::error::Result;
use crate::files::source::{SETTINGS, Source, strings_path};
use crate::locale::{ENGLISH, primary};
use crate::site::class_files::ClassFileDetector;
use crate::site::{Omission, SiteSettings, Translations};

/// Run every check of `build`, write nothing, and list what the site leaves out, overrides or has yet to translate
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof check
  pencilproof check my-site")]
pub struct Args {
    #[command(flatten)]
    site: SiteFolder,
}

/// # Errors
///
/// Fails for any mistake in the site.
pub fn run(args: Args) -> Result<ExitCode> {
    let source = open_whole_site(args.site.path())?;
    // These come before the build, since an old override may be why it fails.
    if args.site.path().is_some() {
        list_overrides(&source)?;
        list_untranslated(&source)?;
    }
    let detector = ClassFileDetector::new(&source);
    let site = args.site.build(source, None)?;
    check_site_folder(&args.site.usual_output(), &detector)?;
    list("Files that are left out", site.left_out.iter().map(|(file, why)| format!("{file}: {why}")));
    if site.left_out.values().any(|&omission| omission == Omission::Unlinked) {
        say("To publish a file that no page links to, move it to static/.");
    }
    say(format_args!("Checked {}: all is well.", site.summary()));
    Ok(ExitCode::SUCCESS)
}

fn list_overrides(source: &Source) -> Result<()> {
    let files = source.overrides();
    let strings = source.rewording()?;
    let set_aside = strings.set_aside.iter().map(|warning| warning.to_string().replace('\n', "\n  "));
    let listed = list("Files that override the built-in ones", &files.edited)
        + list(
            "Copies from an earlier release, kept because files that go with them changed",
            &files.held_back,
        )
        + list("Strings that override the built-in ones", &strings.overridden)
        + list("Edited strings that are set aside", set_aside);
    if listed == 0 {
        say("The site overrides no built-in file or string.");
    }
    Ok(())
}

fn list_untranslated(source: &Source) -> Result<()> {
    // The build reports a mistake in these.
    let settings = SiteSettings::read(source).unwrap_or_default();
    let translations = Translations::of(source);
    let own = settings.language.tag();
    if primary(own) != ENGLISH && source.language_for(own).is_none() {
        say(format_args!(
            "The site's language, {own}, has no strings file. `pencilproof translate {own}` starts one."
        ));
    }
    for tag in source.languages() {
        let translation = source.translation(tag)?;
        let file = strings_path(tag);
        list(&format!("Strings that {file} lacks"), &translation.missing);
        list(
            &format!("Strings of {file} that are set aside"),
            translation.set_aside.iter().map(|it| it.message()),
        );
        let is_listed = settings.languages.iter().any(|it| source.language_for(it.tag()) == Some(tag));
        if primary(tag) != primary(own)
            && (translations.has_any(tag) || is_listed && source.is_overridden(SETTINGS))
        {
            list(&format!("Lessons with no translation into {tag}"), translations.lacking(tag, source));
        }
    }
    list("Translations that may be older than their originals", translations.outdated(source));
    Ok(())
}

/// Prints the items under their heading, and gives their number.
fn list(heading: &str, items: impl IntoIterator<Item = impl Display>) -> usize {
    let lines: Vec<String> = items.into_iter().map(|item| format!("  {item}")).collect();
    if !lines.is_empty() {
        say(format_args!("{heading}:\n{}", lines.join("\n")));
    }
    lines.len()
}
