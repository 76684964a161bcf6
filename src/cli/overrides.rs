//! Flags that are laid over a value from a file, where only those that were typed count.

use std::marker::PhantomData;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::error::{Error, Result};

/// The flags of `T` that were typed.
pub struct Overrides<T> {
    typed: ArgMatches,
    target: PhantomData<T>,
}

impl<T: FromArgMatches> Overrides<T> {
    pub fn has(&self, field: &str) -> bool {
        self.typed.contains_id(field)
    }

    pub fn apply(&self, target: &mut T) -> Result<()> {
        target.update_from_arg_matches(&self.typed).map_err(|error| Error::usage(error.to_string()))
    }
}

impl<T> FromArgMatches for Overrides<T> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut typed = matches.clone();
        // A switch that is left out has the value `false`, which would turn off the file's.
        for id in matches.ids().map(clap::Id::as_str) {
            if matches.value_source(id) == Some(ValueSource::DefaultValue) {
                typed.try_clear_id(id).expect("the id is one of these matches");
            }
        }
        Ok(Self { typed, target: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|overrides| *self = overrides)
    }
}

impl<T: Args> Args for Overrides<T> {
    fn augment_args(command: Command) -> Command {
        T::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        T::augment_args_for_update(command)
    }
}
