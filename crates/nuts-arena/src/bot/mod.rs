//! A bot is a built-in strategy or an *outside* program, with or without a name.

mod command_line;
mod files;

use std::path::Path;
use std::str::FromStr;

pub(crate) use files::is_source;
use nuts_core::Strategy;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A player, parsed from `SPEC` or `NAME=SPEC`.
///
/// A spec is a built-in strategy's name, or a command line with shell-style quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    /// The text as the user gave it.
    pub(crate) given: String,
    name: Option<String>,
    spec: String,
    /// The spec's first word. For a built-in bot this is the strategy's name, and nothing is run.
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
}

impl FromStr for Bot {
    type Err = anyhow::Error;

    fn from_str(given: &str) -> anyhow::Result<Self> {
        let given = given.trim_start();
        let (name, spec) = split_name(given).map_or((None, given), |(name, spec)| (Some(name.to_owned()), spec));
        let (program, arguments) = command_line::split(spec)?;
        Ok(Self { given: given.to_owned(), name, spec: spec.trim().to_owned(), program, arguments })
    }
}

fn split_name(given: &str) -> Option<(&str, &str)> {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-.+".contains(c) || !(c.is_ascii() || c.is_whitespace() || c.is_control());
    // A program such as `depth=3/bot` has an equals sign in its path, which does not end a name.
    let first_word = given.split_whitespace().next()?;
    let is_program = first_word.contains(std::path::is_separator) && Path::new(first_word).is_file();
    given.split_once('=').filter(|(name, _)| !name.is_empty() && name.chars().all(is_plain) && !is_program)
}

impl Bot {
    /// Returns the bot's name, or its spec if it was given none.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.spec)
    }

    /// Returns the name of the strategy, or the command line.
    pub fn spec(&self) -> &str {
        &self.spec
    }

    /// Returns the first unquoted word, such as `|`, that looks meant for a shell. No shell runs a bot, so the program
    /// gets it as an argument.
    pub fn shell_operator(&self) -> Option<&str> {
        let is_operator = |word: &str| {
            word.starts_with(['|', '&', ';']) || word.trim_start_matches(['0', '1', '2']).starts_with(['<', '>'])
        };
        self.spec.split_whitespace().find(|&word| is_operator(word) && self.arguments.iter().any(|known| known == word))
    }

    pub(crate) fn strategy(&self) -> Option<Strategy> {
        self.spec.parse().ok()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.strategy().is_some()
    }
}

/// Returns each bot's name, with `#1`, `#2` and so on after a name that is given more than once.
pub(crate) fn names(bots: &[Bot]) -> Vec<String> {
    numbered(bots, Bot::name)
}

/// Returns a seed for each seat. It is derived from the bot's spec, and for a copy from its number, so that neither the
/// order of the bots nor their names change a result.
pub(crate) fn seeds(bots: &[Bot], game_seed: u64) -> impl Iterator<Item = u64> {
    let scramble = |seed| Pcg64Mcg::seed_from_u64(seed).next_u64();
    let seed = move |spec: String| spec.bytes().fold(game_seed, |seed, byte| scramble(seed) ^ u64::from(byte));
    numbered(bots, Bot::spec).into_iter().map(seed)
}

fn numbered(bots: &[Bot], label: fn(&Bot) -> &str) -> Vec<String> {
    let number = |(seat, bot): (usize, &Bot)| {
        let copies = |among: &[Bot]| among.iter().filter(|other| label(other) == label(bot)).count();
        if copies(bots) == 1 { label(bot).to_owned() } else { format!("{} #{}", label(bot), copies(&bots[..=seat])) }
    };
    bots.iter().enumerate().map(number).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(given: &str) -> Vec<String> {
        let bot: Bot = given.parse().unwrap();
        [vec![bot.program], bot.arguments].concat()
    }

    fn error(given: &str) -> String {
        given.parse::<Bot>().unwrap_err().to_string()
    }

    #[test]
    fn a_spec_is_a_strategy_or_else_a_command_line() {
        assert_eq!(" route ".parse::<Bot>().unwrap().strategy(), Some(Strategy::Route));
        assert_eq!(words("./route"), ["./route"]);
        assert_eq!(words(r#"'my bot' "a b" $c ''"#), ["my bot", "a b", "$c", ""]);
        assert!(error("sh 'open").starts_with("a quote is not closed"));
        for empty in ["", " ", "''", "new="] {
            assert_eq!(error(empty), "expected a built-in strategy or a command line");
        }
    }

    #[test]
    fn no_word_is_dropped_as_a_comment() {
        for cut in ["bot # new", "bot --colour #fff", "#bot", "bot #it's", "bot\t#a\nb"] {
            assert!(error(cut).contains("would begin a comment"), "{cut}");
        }
        assert_eq!(words(r##"c#/bot '#' "a #b" a#"##), ["c#/bot", "#", "a #b", "a#"]);
    }

    #[test]
    fn only_a_plain_word_before_the_first_equals_sign_is_a_name() {
        for (given, name, spec) in [
            ("v1.2-b=./bot --depth=3", "v1.2-b", "./bot --depth=3"),
            ("गिलहरी= route", "गिलहरी", "route"),
            ("./bot --depth=3", "./bot --depth=3", "./bot --depth=3"),
            ("env DEPTH=3 bot", "env DEPTH=3 bot", "env DEPTH=3 bot"),
            ("./a=b", "./a=b", "./a=b"),
        ] {
            let bot: Bot = given.parse().unwrap();
            assert_eq!((bot.name(), bot.spec()), (name, spec));
        }
    }

    #[test]
    fn no_two_seats_share_a_seed_even_in_games_with_neighbouring_seeds() {
        let bots = vec!["random".parse().unwrap(); 256];
        let seeds = (0..16).flat_map(|seed| seeds(&bots, seed));
        assert_eq!(seeds.collect::<std::collections::HashSet<_>>().len(), 256 * 16);
    }
}
