//! Errors that show the right command for the usual first mistakes.
//!
//! `screamers FILE` needs no command, so clap takes a misplaced or misspelt command for a file and has no advice.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use clap::CommandFactory;
use clap::error::ErrorKind::UnknownArgument;
use command_io::one_line;

use crate::commands::Cli;

/// The least Jaro similarity at which a word counts as a misspelt command. clap uses the same for its suggestions.
const MIN_SIMILARITY: f64 = 0.7;

/// Fails if a word that was taken for a file does not exist, and is probably meant as a command.
pub(crate) fn check_command(parsed: &Result<Cli, clap::Error>) -> anyhow::Result<()> {
    let files: Vec<PathBuf> = match parsed {
        Ok(Cli { command: None, run }) if run.out_dir.is_none() => run.files(),
        // In `screamers wach grid.in --fps 2`, the option is unknown only because the command is misspelt.
        Err(error) if error.kind() == UnknownArgument => env::args_os().skip(1).take(1).map(PathBuf::from).collect(),
        _ => return Ok(()),
    };
    let missing = files.iter().enumerate().filter(|(_, file)| !file.exists());
    for (index, word) in missing.filter_map(|(index, file)| Some((index, file.to_str()?))) {
        match similar_command(word) {
            Some(command) if command != word && index == 0 => {
                bail!("there is no file or command `{word}`; did you mean `screamers {command}`?")
            }
            Some(command) if command == word && parsed.is_ok() => {
                bail!("the command comes before its file and options, as in `screamers {command} FILE ...`")
            }
            _ => {}
        }
    }
    Ok(())
}

fn similar_command(word: &str) -> Option<String> {
    if !word.chars().all(char::is_alphabetic) {
        return None;
    }
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name);
    let (similarity, name) =
        names.map(|name| (strsim::jaro(&word.to_lowercase(), name), name)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (similarity > MIN_SIMILARITY).then(|| name.to_owned())
}

/// Returns the error for several `files` without `--out-dir`.
pub(crate) fn several_files(files: &[PathBuf]) -> anyhow::Error {
    let (first, second) = (quoted(&files[0]), quoted(&files[1]));
    if files.len() == 2 && !files[1].exists() {
        return anyhow!(
            "there is no file {second}; to write the answer there, run `screamers {first} -o {second}`, \
             or to run several files, add `--out-dir answers`"
        );
    }
    let rest = if files.len() > 2 { " ..." } else { "" };
    anyhow!("several files need a folder for their answers: run `screamers {first} {second}{rest} --out-dir answers`")
}

/// Fails if `file` is a folder.
pub(crate) fn check_not_folder(file: &Path) -> anyhow::Result<()> {
    if file != "-" && file.is_dir() {
        let folder = quoted(file.components().as_path());
        bail!("{folder} is a folder; to run the grids in it, run `screamers {folder}/*.in --out-dir answers`");
    }
    Ok(())
}

/// Returns the path as one word for a shell, so that a suggested command can be pasted.
fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    one_line(&shlex::try_quote(&path).unwrap_or_default())
}
