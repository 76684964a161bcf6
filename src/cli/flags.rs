//! Command-line flags made from the options that the games declare.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::catalog::{GAMES, Game};
use crate::error::{Error, Result};
use crate::options::{Options, Param, Takes};

/// Which of a game's two lists of options a command takes.
pub trait Params {
    fn of(game: &Game) -> &'static [Param];
}

/// Every game's options as flags. Games that share a name for an option share its flag.
pub struct GameFlags<P> {
    given: Vec<(&'static str, serde_json::Value)>,
    params: PhantomData<P>,
}

impl<P: Params> GameFlags<P> {
    /// The flags that were given, all of which `game` must take.
    ///
    /// # Errors
    ///
    /// Names the first flag that it does not take.
    pub fn options(&self, game: &Game) -> Result<Options> {
        self.given.iter().try_fold(Options::default(), |options, (name, value)| {
            if P::of(game).iter().any(|param| param.name == *name) {
                return Ok(options.with(name, value.clone()));
            }
            Err(Error::usage(format!("--{} does not apply to {}", name.replace('_', "-"), game.name))
                .with_hint("leave it out"))
        })
    }

    fn declared() -> BTreeMap<&'static str, Vec<(&'static str, &'static Param)>> {
        let mut declared = BTreeMap::<_, Vec<_>>::new();
        for game in GAMES {
            for param in P::of(game) {
                declared.entry(param.name).or_default().push((game.name, param));
            }
        }
        declared
    }
}

impl<P: Params> clap::Args for GameFlags<P> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::declared().into_iter().map(|(name, uses)| {
            let help = uses.iter().map(|(game, param)| match param.takes {
                Takes::OneOf(choices) => format!("{game}: {} [{}]", param.help, choices.join(", ")),
                _ => format!("{game}: {}", param.help),
            });
            let help = help.collect::<Vec<_>>().join("\n");
            let flag =
                Arg::new(name).long(name.replace('_', "-")).help(help).help_heading("Options of one game");
            match uses[0].1.takes {
                Takes::Flag => flag.action(ArgAction::SetTrue),
                Takes::Number(_) => flag.value_name("N").value_parser(value_parser!(u64)),
                Takes::Text | Takes::OneOf(_) | Takes::Other { .. } => flag.value_name("TEXT"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Params> clap::FromArgMatches for GameFlags<P> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = Self::declared().into_iter().filter_map(|(name, uses)| {
            let value = match uses[0].1.takes {
                Takes::Flag => matches.get_flag(name).then_some(true)?.into(),
                Takes::Number(_) => (*matches.get_one::<u64>(name)?).into(),
                Takes::Text | Takes::OneOf(_) | Takes::Other { .. } => {
                    matches.get_one::<String>(name)?.as_str().into()
                }
            };
            Some((name, value))
        });
        Ok(Self { given: given.collect(), params: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// The help of a GAME argument.
pub fn game_help() -> String {
    format!("One of {}", GAMES.iter().map(|game| game.name).collect::<Vec<_>>().join(", "))
}

/// The seed that was given, or else a new one, which is reported so that the run can be repeated.
pub fn seed_or_new(seed: Option<String>) -> String {
    use std::hash::{BuildHasher, RandomState};
    seed.unwrap_or_else(|| {
        let seed = (100_000_000 + RandomState::new().hash_one(0) % 900_000_000).to_string();
        super::console::note(format_args!("Seed: {seed} (add --seed {seed} to get these puzzles again)"));
        seed
    })
}
