//! `pencilproof translate`

use std::path::PathBuf;
use std::process::ExitCode;

use super::console::say;
use crate::error::{Error, Result, excerpt};
use crate::files::source::{FOLDERS, Source, strings_path};
use crate::files::write::{self, Files, Purpose};
use crate::locale::{ENGLISH, Translation, is_tag};

/// Start the file of strings that adds a language
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof translate fr my-site
  pencilproof translate es-MX my-site")]
pub struct Args {
    /// The language's code, such as fr, ar or pt-BR
    tag: String,
    /// The site's folder, which is made if it is not there
    #[arg(default_value = ".")]
    dir: PathBuf,
}

pub fn run(Args { tag, dir }: Args) -> Result<ExitCode> {
    let Some(tag) = tag
        .replace('_', "-")
        .parse::<icu_locale::LanguageIdentifier>()
        .ok()
        .map(|id| id.to_string())
        .filter(|tag| is_tag(tag))
    else {
        return Err(Error::usage(format!("`{}` is not a language code", excerpt(&tag)))
            .with_hint("give one such as fr, ar or pt-BR"));
    };
    if tag == ENGLISH {
        return Err(Error::usage("the English is in templates/strings.toml")
            .with_hint("reword that file, or name a region, as in en-AU"));
    }
    let has_parts = FOLDERS.iter().any(|part| dir.join(part).is_dir());
    let source = Source::open_or_embedded(has_parts.then_some(&*dir))?;
    let from = source.translation(source.language_for(&tag).unwrap_or(ENGLISH))?.strings;
    let path = strings_path(&tag);
    let file = Files::from([(path.clone(), Translation::blank_file(&tag, &from).into_bytes())]);
    write::write_folder(&dir, &file, Purpose::Sources)?;
    say(format_args!(
        "Wrote {}. Fill in its strings, and run `pencilproof check \"{}\"` to see what is left.",
        dir.join(path).display(),
        dir.display()
    ));
    Ok(ExitCode::SUCCESS)
}
