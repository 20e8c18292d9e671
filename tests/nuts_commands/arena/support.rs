//! A scratch folder to run the command in, with a board and a bot.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Two nuts to the east of the centre, 2,2. The file's own squirrels stand elsewhere.
pub(crate) const BOARD: &str = "SIZE=4,4\nNUT=3,2\nNUT=4,2\nSQUIRREL=0,0\nSQUIRREL=0,1\nYOU=0,0\n";
/// The start of every test bot: it leaves its own square in `$x` and `$y`.
const PRELUDE: &str = r#"for file; do :; done; while IFS='=,' read -r word a b; do x=$a y=$b; done < "$file""#;
pub(crate) const STEP_EAST: &str = "echo $((x + 1)),$y";
/// A record of version 1, which every release must read. It must never be regenerated.
pub(crate) const VERSION_1: &str = include_str!("../../data/nuts-game-v1.json");

/// Holds `board.txt`, the bots `sh east` and `sh rest`, and the command's temporary folder. Its path has spaces.
pub(crate) struct Arena(TempDir);

impl Arena {
    pub(crate) fn new() -> Self {
        let arena = Self(TempDir::with_prefix("an arena ").unwrap());
        fs::create_dir(arena.path("tmp")).unwrap();
        arena.write("board.txt", BOARD);
        arena.bot("east", STEP_EAST);
        arena.bot("rest", "echo $x,$y");
        arena
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: &str) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn bot(&self, name: &str, script: &str) {
        self.write(name, &format!("{PRELUDE}\n{script}\n"));
    }

    pub(crate) fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Returns a shell that runs `setup` and then replaces itself by `nuts`. Bots get a time limit so long that they
    /// meet it even on a busy machine.
    pub(crate) fn command(&self, setup: &str, arguments: &str) -> Command {
        let is_timed = arguments.contains("--bot") && !arguments.contains("--time-limit");
        let script = format!("{setup}\nexec \"$0\" {arguments} {}", if is_timed { "--time-limit 600" } else { "" });
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_nuts")]).current_dir(self.0.path());
        command.env("TMPDIR", self.path("tmp")).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The status, stdout and stderr. However a command ends, it leaves no temporary file.
    pub(crate) fn ended(&self, Output { status, stdout, stderr }: Output) -> (Option<i32>, String, String) {
        assert_eq!(self.names("tmp"), [""; 0]);
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    /// Runs a command that must succeed quietly, and returns its stdout.
    pub(crate) fn run(&self, arguments: &str) -> String {
        let (status, stdout, stderr) = self.attempt(arguments);
        assert_eq!((status, &*stderr), (Some(0), ""), "{arguments}");
        stdout
    }

    pub(crate) fn play(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("play --json {arguments}"))).unwrap()
    }

    /// The standings as JSON.
    pub(crate) fn standings(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("tournament --json {arguments}"))).unwrap()
    }

    /// Runs a command that may fail or say something.
    pub(crate) fn attempt(&self, arguments: &str) -> (Option<i32>, String, String) {
        self.ended(self.command("", arguments).output().unwrap())
    }

    /// Runs a line of the shell, in which `nuts` is the command under test, and returns its stdout.
    pub(crate) fn paste(&self, line: &str) -> String {
        let script = format!("nuts() {{ \"$0\" \"$@\"; }}\n{line}; exit");
        let (status, stdout, stderr) = self.ended(self.command(&script, "").output().unwrap());
        assert_eq!((status, &*stderr), (Some(0), ""), "{line}");
        stdout
    }

    /// Runs a command that must fail with no result and no new file, and returns its stderr.
    pub(crate) fn refused(&self, arguments: &str) -> String {
        let before = self.names("");
        let (status, stdout, stderr) = self.attempt(arguments);
        assert_eq!((status, &*stdout, self.names("")), (Some(2), "", before), "{arguments}");
        stderr
    }

    /// Runs such a command, whose message must contain `cause`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, arguments: &str, cause: &str) {
        let error = self.refused(arguments);
        assert!(error.contains(cause), "{arguments}: {error}");
    }

    /// Sends SIGTERM to a command once `is_time` holds for its id. It must die by that. Returns its stdout and stderr.
    pub(crate) fn interrupt(&self, arguments: &str, is_time: impl Fn(u32) -> bool) -> (String, String) {
        let mut child = self.command("", arguments).spawn().unwrap();
        while !is_time(child.id()) {
            assert_eq!(child.try_wait().unwrap(), None);
            sleep(Duration::from_millis(5));
        }
        assert!(shell(&format!("kill -TERM {}", child.id())));
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(15));
        let (_, stdout, stderr) = self.ended(output);
        (stdout, stderr)
    }

    /// Waits for the end of the process whose id a bot wrote to `name`.
    pub(crate) fn assert_ended(&self, name: &str) {
        let probe = format!("kill -0 {} 2>/dev/null", self.read(name).trim().parse::<u32>().unwrap());
        let start = Instant::now();
        while shell(&probe) {
            assert!(start.elapsed().as_secs() < 30, "{name} is still running");
            sleep(Duration::from_millis(20));
        }
    }
}

/// The parts of the standings whose titles start with one of `titles`.
pub(crate) fn sections(standings: &str, titles: &[&str]) -> String {
    let wanted = standings.split("\n\n").filter(|section| titles.iter().any(|title| section.starts_with(title)));
    wanted.map(|section| format!("{}\n", section.trim_end())).collect::<Vec<_>>().join("\n")
}

/// The standings without the times, which differ from run to run.
pub(crate) fn untimed(standings: &str) -> &str {
    standings.split_once("Time for a move").unwrap().0
}

fn shell(script: &str) -> bool {
    Command::new("sh").args(["-c", script]).status().unwrap().success()
}
