//! `screamers tests`

use std::path::{Path, PathBuf};

use command_io::{count_in, defer_interrupt, note, one_line};
use screamers_contest::{Layout, MOST_RANDOM_CASES, Suite, write_test_set};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  screamers tests test --layout oj && oj test -c ./solution
  screamers tests problem --layout kattis --seed 7
  screamers tests screamers --layout kattis-package && verifyproblem screamers")]
pub(crate) struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The judging system that will read the files
    #[arg(long, default_value = "oj")]
    layout: Layout,
    /// Random cases to add to the fixed ones, at most 100000
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = count_in::<usize>(0..=MOST_RANDOM_CASES))]
    cases: usize,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = command_io::parse_count)]
    seed: u64,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let suite = Suite { seed: self.seed, random_cases: self.cases };
        // If a signal cancels the work, `command_io::run` will end the process by that signal.
        let Some(count) = write_test_set(&self.folder, self.layout, suite, defer_interrupt())? else { return Ok(()) };
        note(format_args!("wrote {count} cases to {}", one_line(&self.folder.to_string_lossy())));
        if self.layout == Layout::KattisPackage && !has_kattis_name(&self.folder) {
            note("Kattis takes the folder's name for the problem's, and allows only a to z and digits: rename it");
        }
        Ok(())
    }
}

fn has_kattis_name(folder: &Path) -> bool {
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let folder = folder.canonicalize().unwrap_or_default();
    folder.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(is_allowed))
}
