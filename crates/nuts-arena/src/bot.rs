//! Who plays: a built-in strategy or a command line.

use std::str::FromStr;

use nuts_core::Strategy;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::platform;

/// A player, parsed from a built-in strategy's name or from a command line with shell-style quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    spec: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    BuiltIn(Strategy),
    Command { program: String, arguments: Vec<String> },
}

/// Text that is no [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBotError {
    /// It has no words.
    #[error("expected a built-in strategy or a command line")]
    Empty,
    /// It cannot be split into words.
    #[error("a quote is not closed, or a backslash comes last")]
    Quoting,
}

impl FromStr for Bot {
    type Err = ParseBotError;

    fn from_str(spec: &str) -> Result<Self, ParseBotError> {
        let spec = spec.trim_start();
        let kind = match spec.trim_end().parse() {
            Ok(strategy) => Kind::BuiltIn(strategy),
            Err(_) => {
                let mut words = platform::split_words(spec).ok_or(ParseBotError::Quoting)?.into_iter();
                let program = words.next().filter(|word| !word.is_empty()).ok_or(ParseBotError::Empty)?;
                Kind::Command { program, arguments: words.collect() }
            }
        };
        Ok(Self { spec: spec.trim_end().to_owned(), kind })
    }
}

/// Each bot's spec, numbered `#1`, `#2` and so on where it is given more than once.
pub(crate) fn names(bots: &[Bot]) -> Vec<String> {
    let name = |(seat, bot): (usize, &Bot)| {
        let copies = |among: &[Bot]| among.iter().filter(|other| other.spec == bot.spec).count();
        if copies(bots) == 1 { bot.spec.clone() } else { format!("{} #{}", bot.spec, copies(&bots[..=seat])) }
    };
    bots.iter().enumerate().map(name).collect()
}

/// A seat's own seed. It follows the name and not the seat, so that the order of the bots changes no result.
pub(crate) fn seed_for(name: &str, game_seed: u64) -> u64 {
    let scramble = |seed| Pcg64Mcg::seed_from_u64(seed).next_u64();
    name.bytes().fold(game_seed, |seed, byte| scramble(seed) ^ u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spec_is_a_strategy_or_else_a_command_line() {
        let kind = |spec: &str| spec.parse::<Bot>().map(|bot| bot.kind);
        let command = |program: &str, arguments: &[&str]| {
            Ok(Kind::Command {
                program: program.into(),
                arguments: arguments.iter().map(|&word| word.into()).collect(),
            })
        };
        assert_eq!(kind(" route "), Ok(Kind::BuiltIn(Strategy::Route)));
        assert_eq!(kind("./route"), command("./route", &[]));
        assert_eq!(kind(r#"'my bot' "a b" $c ''"#), command("my bot", &["a b", "$c", ""]));
        assert_eq!(kind("sh 'open"), Err(ParseBotError::Quoting));
        for empty in ["", " ", "''"] {
            assert_eq!(kind(empty), Err(ParseBotError::Empty));
        }
    }

    #[test]
    fn only_repeated_specs_are_numbered() {
        let bots = ["nearest", "route", "nearest"].map(|spec| spec.parse().unwrap());
        assert_eq!(names(&bots), ["nearest #1", "route", "nearest #2"]);
    }

    #[test]
    fn no_two_seats_share_a_seed_even_in_games_with_neighbouring_seeds() {
        let names = names(&vec!["random".parse().unwrap(); 256]);
        let seeds = names.iter().flat_map(|name| (0..16).map(|seed| seed_for(name, seed)));
        assert_eq!(seeds.collect::<std::collections::HashSet<_>>().len(), 256 * 16);
    }
}
