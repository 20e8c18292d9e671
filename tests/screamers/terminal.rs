//! The player and the progress bar in a pseudo-terminal, whose screen is read as a terminal would show it.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};

use crate::support::{Folder, HUNT, PASTURE, SCREAMERS, crowd};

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
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let script =
            format!(r#"was=$(stty -g); {command}; s=$?; [ "$was" = "$(stty -g)" ] && echo "restored, $s"; read _"#);
        let shell = Command::new("sh").args(["-c", &script, SCREAMERS]).env_remove("NO_COLOR");
        let shell = shell.current_dir(folder.path("")).spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), channel());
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
fn a_large_world_is_panned_and_follows_a_resize() {
    Terminal::run(&Folder::with(&crowd(5, 100, 200)), "$0 watch world.in")
        .shows(&["rows 0-17 of 100, columns 0-38 of 200"])
        .press(&format!("{SHIFT_RIGHT}{UP}"))
        .shows(&["rows 82-99 of 100, columns 39-77 of 200", "row 99, column 39"])
        .resize(40, 130)
        .shows(&["rows 65-99 of 100, columns 39-102 of 200"]);
}

#[test]
fn ctrl_c_and_a_termination_request_restore_the_terminal() {
    let folder = Folder::with(PASTURE);
    Terminal::run(&folder, "$0 watch world.in").shows(&["paused"]).press("\x03").is_restored_with_status(130);

    let mut terminal = Terminal::run(&folder, "$0 watch world.in & echo $! >pid; wait $!");
    terminal.shows(&["paused"]);
    let script = "until [ -s pid ]; do sleep 1; done; kill $(cat pid)";
    std::process::Command::new("sh").args(["-c", script]).current_dir(folder.path("")).status().unwrap();
    terminal.is_restored_with_status(130);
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
    assert!(player.wait().unwrap().code().is_some(), "it had to be killed");
}

#[test]
fn the_bare_command_shows_help_instead_of_waiting() {
    Terminal::run(&Folder::with(""), "$0").shows(&["Examples:"]).is_restored_with_status(0);
}

#[test]
fn a_long_run_shows_its_progress() {
    let folder = Folder::with(&format!("1000000000000 200000 1\n{}", "S\n.\n.\n.\n.\n".repeat(40_000)));
    let mut terminal = Terminal::run(&folder, "$0 world.in -o out");
    terminal.shows(&["/1,000,000,000,000 turns"]).press("\x03");
}
