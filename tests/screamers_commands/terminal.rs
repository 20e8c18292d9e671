//! The player and the progress bar in a pseudo-terminal, whose screen is read as a terminal would show it.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};

use crate::support::{Folder, HUNT, PASTURE, SCREAMERS, crowd, unignore_signals};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";
const SHIFT_RIGHT: &str = "\x1b[1;2C";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

struct Terminal {
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    shell: Child,
}

impl Terminal {
    /// Runs a shell command in which `$0` is `screamers`, and then reports on the terminal's settings.
    fn run(folder: &Folder, command: &str) -> Self {
        unignore_signals();
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let script =
            format!(r#"was=$(stty -g); {command}; s=$?; [ "$was" = "$(stty -g)" ] && echo "restored, $s"; read _"#);
        let shell = Command::new("sh").args(["-c", &script, SCREAMERS]).env_remove("NO_COLOR");
        let shell = shell.current_dir(folder.path("")).spawn(pts).unwrap();
        let pty = Arc::new(pty);
        let (sender, output) = channel();
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Self { pty, output, parser: vt100::Parser::default(), shell }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Waits until the screen has all of `texts`.
    fn shows(&mut self, texts: &[&str]) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let screen = self.parser.screen().contents();
            if texts.iter().all(|text| screen.contains(text)) {
                return self;
            }
            let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            assert!(bytes.is_ok() && Instant::now() < deadline, "no {texts:?} in:\n{screen}");
            self.parser.process(&bytes.unwrap());
        }
    }

    fn is_restored_with_status(&mut self, status: u8) {
        let screen = self.shows(&[&format!("restored, {status}")]).parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The shell leads the terminal's session, so its end hangs up on the player too.
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}

#[test]
fn without_a_terminal_it_says_so() {
    assert!(Folder::with(HUNT).refused("watch world.in").contains("needs a terminal"));
}

#[test]
fn a_piped_world_is_stepped_back_and_forth_and_inspected() {
    Terminal::run(&Folder::with(HUNT), "cat world.in | $0 watch")
        .shows(&["turn 0 of 14", "paused", "sheep 1", "[.]S .", " W . .", "soil, grass in 3", "q quit"])
        .press(&format!("..{DOWN}{LEFT}"))
        .shows(&["turn 2 of", "sheep 0", " . *[W]", "row 1, column 2", "soil, grass in 1", "wolf, hunger 1 of 10"])
        .press(",,,")
        .shows(&["turn 0 of", "sheep 1", " W .[.]"])
        .press("q")
        .is_restored_with_status(0);
}

#[test]
fn playing_stops_at_the_last_turn_and_a_step_back_from_there_is_a_whole_frame() {
    Terminal::run(&Folder::with(HUNT), "$0 watch world.in --every 4")
        .shows(&["speed 16 turns/s"])
        .press("+++- ")
        .shows(&["turn 14 of 14", "finished", "wolves 0", "speed 64 turns/s"])
        .press(".,")
        .shows(&["turn 12 of 14", "paused"]);
}

#[test]
fn either_end_of_an_endless_run_is_one_key_away() {
    Terminal::run(&Folder::with(PASTURE), &format!("$0 watch world.in --turns {}", u64::MAX))
        .shows(&["paused"])
        .press(&format!("{END},"))
        .shows(&[&format!("turn {} of", u64::MAX - 1), "sheep 3"])
        .press(HOME)
        .shows(&["turn 0 of"])
        .press(" ")
        .shows(&["playing"])
        .press(" ")
        .shows(&["paused"]);
}

#[test]
fn with_no_header_and_no_turns_it_plays_until_it_is_stopped() {
    let folder = Folder::with("S.\nS.\n.S\n");
    Terminal::run(&folder, "$0 world.in --turns 7 --save game >/dev/null; $0 watch game")
        .shows(&["turn 7   paused"])
        .press(".")
        .shows(&["turn 8   paused"]);
    Terminal::run(&folder, "$0 watch world.in --every 1e6")
        .shows(&["turn 0   paused"])
        .press("+++ ")
        .shows(&["000000   playing"])
        .press(" ")
        .shows(&["000000   paused"])
        .press("w")
        .shows(&["000000   this run has no wolves"])
        .press("d")
        .shows(&["000000   no animal ever dies"]);
}

#[test]
fn the_last_deaths_are_one_key_away_also_between_frames_and_past_the_end() {
    // The wolf starves in turn 2. The two sheep starve in turn 5, since no grass has grown by then.
    let folder = Folder::with("4 2 5\nW....\n...SS\n");
    Terminal::run(&folder, "$0 watch world.in --every 4 --wolf-starvation 2 --regrowth 9")
        .shows(&["turn 0 of 4"])
        .press("w")
        .shows(&["turn 2 of 4   the last wolf's death", "sheep 2", "wolves 0"])
        .press("d")
        .shows(&["turn 5 of 5   the last death", "sheep 0"])
        .press("w.")
        .shows(&["turn 4 of 5   paused"])
        .press("w,")
        .shows(&["turn 0 of 5   paused", "wolves 1"]);
}

#[test]
fn keys_are_answered_during_a_jump_however_long_it_is() {
    let folder = Folder::with(&format!(".\n{}", "S\n".repeat(100_000)));
    for key in [END, "d"] {
        let mut terminal = Terminal::run(&folder, "$0 watch world.in --threads 1");
        terminal.shows(&["paused"]).press(key);
        thread::sleep(Duration::from_millis(150));
        terminal.press(&format!("{HOME}.")).shows(&["turn 1   paused"]).press(key);
        thread::sleep(Duration::from_millis(150));
        terminal.press("q").is_restored_with_status(0);
    }
}

#[test]
fn a_large_world_is_panned_and_follows_a_resize() {
    Terminal::run(&Folder::with(&crowd(5, 100, 200)), "$0 watch world.in")
        .shows(&["rows 0-17 of 100, columns 0-38 of 200"])
        .press(&format!("{SHIFT_RIGHT}{UP}"))
        .shows(&["rows 82-99 of 100, columns 39-77 of 200", "row 99, column 39"])
        .resize(40, 130)
        .shows(&["rows 65-99 of 100, columns 39-102 of 200"]);
}

#[test]
fn signals_restore_the_terminal() {
    let folder = Folder::with(PASTURE);
    // A shell reports death by a signal as 128 and the signal's number.
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("ALRM", 142), ("ABRT", 134)] {
        let mut terminal = Terminal::run(&folder, r#"ulimit -c 0; sh -c 'echo $$ >pid; exec "$0" watch world.in' $0"#);
        terminal.shows(&["paused"]);
        assert_eq!(folder.script(&format!("kill -{signal} $(cat pid)")).0, Some(0));
        terminal.is_restored_with_status(status);
    }
}

#[test]
fn ctrl_c_restores_the_terminal_and_stops_a_scripts_loop() {
    let folder = Folder::with(PASTURE);
    let script = r#"trap : INT; sh -c 'for round in 1 2; do $0 watch world.in; touch went-on; done' $0"#;
    Terminal::run(&folder, script).shows(&["paused"]).press("\x03").is_restored_with_status(130);
    assert!(!folder.path("went-on").exists());
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_shell_resumes_the_player() {
    let folder = Folder::with(HUNT);
    let script = r#"set -m; cat world.in | $0 watch; [ "$was" = "$(stty -g)" ] && echo "restored, 1"; read _; fg"#;
    let mut terminal = Terminal::run(&folder, script);
    terminal.shows(&["paused"]).press(".").shows(&["turn 1 of"]).press("\x1a").is_restored_with_status(1);
    terminal.press("\n").shows(&["turn 1 of 14", "q quit"]).press(".").shows(&["turn 2 of"]);
    terminal.press("q").is_restored_with_status(0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume_the_player() {
    let folder = Folder::with(HUNT);
    let mut terminal = Terminal::run(&folder, "$0 watch world.in");
    terminal.shows(&["paused"]).press("\x1a.").shows(&["turn 1 of 14", "q quit"]).press("q").is_restored_with_status(0);
}

#[test]
fn ctrl_c_does_nothing_where_its_signal_is_ignored() {
    let folder = Folder::with(HUNT);
    let mut terminal = Terminal::run(&folder, "trap '' INT; $0 watch world.in");
    terminal.shows(&["paused"]).press("\x03.").shows(&["turn 1 of 14"]).press("q").is_restored_with_status(0);
}

#[test]
fn no_color_leaves_the_symbols() {
    for (setting, in_colour) in [("NO_COLOR=", true), ("NO_COLOR=1", false)] {
        let folder = Folder::with(HUNT);
        let mut terminal = Terminal::run(&folder, &format!("{setting} $0 watch world.in"));
        let sheep = terminal.shows(&["[.]S ."]).parser.screen().cell(2, 3).unwrap();
        assert_eq!((sheep.contents(), sheep.bgcolor() != vt100::Color::Default), ("S", in_colour));
    }
}

#[test]
fn the_player_ends_with_its_terminal_even_when_hang_ups_are_ignored() {
    let folder = Folder::with(PASTURE);
    let (pty, pts) = open().unwrap();
    pty.resize(Size::new(24, 80)).unwrap();
    let shell = Command::new("sh").args(["-c", "trap '' HUP; exec $0 watch world.in", SCREAMERS]);
    let mut player = shell.current_dir(folder.path("")).spawn(pts).unwrap();
    let mut screen = vt100::Parser::default();
    while !screen.screen().contents().contains("q quit") {
        let mut buffer = [0; 4096];
        let length = (&pty).read(&mut buffer).unwrap();
        screen.process(&buffer[..length]);
    }
    // Time to finish drawing: a failed write would end the player by another way.
    thread::sleep(Duration::from_millis(300));
    drop(pty);
    let deadline = Instant::now() + Duration::from_secs(60);
    while player.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    let _ = player.kill();
    assert_eq!(player.wait().unwrap().code(), Some(2));
}

#[test]
fn the_bare_command_shows_help_instead_of_waiting() {
    Terminal::run(&Folder::with(""), "$0").shows(&["Examples:"]).is_restored_with_status(0);
}

#[test]
fn a_long_run_shows_its_progress() {
    // A row for each turn is slow however quickly a turn is reached.
    let folder = Folder::with(PASTURE);
    let mut terminal = Terminal::run(&folder, "$0 stats world.in --turns 1e12 >/dev/null");
    terminal.shows(&["/1,000,000,000,000 turns"]).press("\x03");
}

#[test]
fn a_long_search_for_deaths_shows_its_progress_and_ctrl_c_keeps_the_old_file() {
    // The wolf eats one sheep in each turn, and the crowded column is played for all of those million turns.
    let folder = Folder::with(&format!("W\n{}", "S\n".repeat(1_000_000)));
    std::fs::write(folder.path("old.csv"), "old").unwrap();
    let mut terminal = Terminal::run(&folder, "trap : INT; $0 deaths world.in -o old.csv");
    terminal.shows(&["0/1 columns settled"]).press("\x03").shows(&["restored, 130"]);
    assert_eq!(folder.read("old.csv"), b"old");
}
