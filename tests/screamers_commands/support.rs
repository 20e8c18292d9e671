//! A scratch folder to run the command in, and worlds to run it on.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub(crate) const SCREAMERS: &str = env!("CARGO_BIN_EXE_screamers");
/// The wolf catches the sheep in turn 1.
pub(crate) const HUNT: &str = "14 2 3\n.S.\nW..\n";
/// Three sheep that live for ever.
pub(crate) const PASTURE: &str = "14 3 2\nS.\nS.\n.S\n";

/// An unprivileged user. Root ignores permissions and limits, so tests of those switch to this user.
#[cfg(unix)]
pub(crate) const NOBODY: u32 = 65534;

/// A world of any shape in which every kind of event happens.
pub(crate) fn crowd(turns: u64, rows: usize, columns: usize) -> String {
    let symbol = |row: usize, column: usize| match (row * row * 7 + column * column * 3 + row * column) % 23 {
        0 => 'W',
        1..9 => 'S',
        _ => '.',
    };
    let lines = (0..rows).flat_map(|row| (0..columns).map(move |column| symbol(row, column)).chain(['\n']));
    format!("{turns} {rows} {columns}\n{}", lines.collect::<String>())
}

/// How a command ended, and what it printed.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The names in a folder, sorted.
pub(crate) fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds a world as `world.in`.
    pub(crate) fn with(world: &str) -> Self {
        let folder = Self::empty();
        fs::write(folder.path("world.in"), world).unwrap();
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        names_in(self.0.path())
    }

    /// Paths to the drafts that a process is writing here.
    #[cfg(unix)]
    pub(crate) fn drafts(&self, child: &std::process::Child) -> Vec<PathBuf> {
        crate::drafts::drafts(child.id(), self.0.path())
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(SCREAMERS);
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    /// A shell script in which `$0` is the command.
    #[cfg(unix)]
    pub(crate) fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, SCREAMERS]).current_dir(self.0.path());
        shell
    }

    /// Runs such a script, and returns its status and stderr.
    #[cfg(unix)]
    pub(crate) fn script(&self, script: &str) -> (Option<i32>, String) {
        let Ran { status, stderr, .. } = run(&mut self.shell(script));
        (status, stderr)
    }

    /// Copies the command into the folder, for another user who may have no access to the build's folder.
    #[cfg(unix)]
    pub(crate) fn copy_of_the_command(&self) -> PathBuf {
        // `cp` does the writing, because a child that another test forks would inherit our handle and keep the file busy.
        assert_eq!(self.script("cp \"$0\" screamers && chmod a+rx screamers ."), (Some(0), String::new()));
        self.path("screamers")
    }

    /// Runs a command that must succeed quietly, and returns its stdout.
    pub(crate) fn run(&self, arguments: &str) -> String {
        let (stdout, stderr) = self.run_with_notes(arguments);
        assert_eq!(stderr, "", "{arguments}");
        stdout
    }

    /// Runs a command that must succeed, and returns its stdout and stderr.
    pub(crate) fn run_with_notes(&self, arguments: &str) -> (String, String) {
        let ran = run(&mut self.command(arguments));
        assert_eq!(ran.status, Some(0), "{arguments}: {ran:?}");
        (ran.stdout, ran.stderr)
    }

    /// Runs a command that must be refused before it makes anything, and returns its stderr.
    pub(crate) fn refused(&self, arguments: &str) -> String {
        let before = self.names();
        let Ran { status, stdout, stderr } = run(&mut self.command(arguments));
        assert_eq!((status, &*stdout, self.names()), (Some(2), "", before), "{arguments}");
        stderr
    }

    /// Runs such a command, whose message must contain `cause`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, arguments: &str, cause: &str) {
        let error = self.refused(arguments);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}

pub(crate) fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// The numbers of each row that `stats` printed.
pub(crate) fn rows(csv: &str) -> Vec<Vec<u64>> {
    csv.lines().skip(1).map(|line| line.split(',').map(|number| number.parse().unwrap()).collect()).collect()
}

/// Waits for as long as a loaded machine may need.
#[cfg(unix)]
pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    use std::time::{Duration, Instant};

    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Tests that run in the background inherit these signals as ignored, and would pass that on to the command. Catching
/// them here makes the command start with their default actions.
#[cfg(unix)]
pub(crate) fn unignore_signals() {
    use std::sync::{Arc, Once};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTSTP};

    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTSTP] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

/// The points of the first line in a chart whose tag starts with `tag`.
pub(crate) fn points(svg: &str, tag: &str) -> Vec<(f64, f64)> {
    let element = svg.lines().find(|line| line.starts_with(tag)).unwrap();
    let points = element.split('"').nth_back(1).unwrap().split_whitespace().map(|point| point.split_once(',').unwrap());
    points.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}
