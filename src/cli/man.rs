//! `pencilproof man`

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_mangen::Man;

use super::console::say;
use crate::{Error, Result};

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilproof man > pencilproof.1
  pencilproof man | man -l -")]
pub struct Args {}

pub fn run(_: Args) -> Result<ExitCode> {
    say(page().map_err(|error| Error::new(format!("cannot write the manual page: {error}")))?.trim_end());
    Ok(ExitCode::SUCCESS)
}

/// One page for the whole program, with a section for each command.
fn page() -> io::Result<String> {
    let mut program = super::Command::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in program.get_subcommands() {
        let man = Man::new(command.clone());
        let mut section = Vec::new();
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        let section = String::from_utf8_lossy(&section).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        page += &format!(".SH {}\n{section}", command.get_name().to_uppercase());
    }
    Ok(page)
}
