//! Whole games through `nut_muncher`, one process a move, and what becomes of its plans.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use nuts_core::Strategy::{Muncher, Nearest};
use nuts_core::{Ending, Game, Generator, Player, Square};
use tempfile::TempDir;

use crate::muncher::ask;

fn new_game(seed: u64, seats: usize) -> Game {
    Game::new(Generator::new().side(9).nuts(10).generate(seed).unwrap(), seats).unwrap()
}

/// The moves of `choose` in seat 0 against `nearest` rivals, in a game that must be cleared.
fn play(mut game: Game, mut choose: impl FnMut(&nuts_core::Position) -> Square) -> Vec<Square> {
    let mut rivals = Player::new(Nearest, 1);
    let mut ours = Vec::new();
    let ending = game.play_with(|seat, position| match seat {
        0 => *ours.push_mut(choose(position)),
        _ => rivals.choose(position),
    });
    assert_eq!((ending, game.seats()[0].out()), (Ending::Cleared, None));
    ours
}

fn in_process(game: Game) -> Vec<Square> {
    let mut player = Player::new(Muncher, 99);
    play(game, |position| player.choose(position))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn plans(temporary: &TempDir) -> Vec<PathBuf> {
    entries(temporary.path()).iter().flat_map(|folder| entries(folder)).collect()
}

/// Makes the first move of a game and no more.
fn abandon(seed: u64, temporary: &TempDir) {
    ask(&new_game(seed, 1).position(0).unwrap(), temporary.path());
}

#[test]
fn games_that_share_a_folder_at_once_play_as_the_built_in_muncher_and_leave_nothing() {
    let temporary = TempDir::new().unwrap();
    thread::scope(|scope| {
        for (seed, seats) in [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 4)] {
            let folder = temporary.path();
            scope.spawn(move || {
                let played = play(new_game(seed, seats), |position| ask(position, folder));
                assert_eq!(played, in_process(new_game(seed, seats)));
            });
        }
    });
    assert_eq!(plans(&temporary), [] as [PathBuf; 0]);
}

#[test]
fn a_game_ends_when_every_seat_is_the_command_and_all_share_a_folder() {
    let temporary = TempDir::new().unwrap();
    assert_eq!(new_game(1, 3).play_with(|_, position| ask(position, temporary.path())), Ending::Cleared);
}

#[test]
fn a_game_is_finished_when_its_plan_is_always_missing_damaged_or_stale() {
    let other = TempDir::new().unwrap();
    abandon(7, &other);
    let stale = fs::read(&plans(&other)[0]).unwrap();
    let mishaps: [&dyn Fn(&Path); 4] = [
        &|plan| fs::remove_file(plan).unwrap(),
        &|plan| fs::write(plan, "").unwrap(),
        &|plan| fs::write(plan, &fs::read(plan).unwrap()[1..]).unwrap(),
        &|plan| fs::write(plan, &stale).unwrap(),
    ];
    for (mishap, seats) in mishaps.iter().flat_map(|mishap| [(mishap, 1), (mishap, 2)]) {
        let temporary = TempDir::new().unwrap();
        let moves = play(new_game(1, seats), |position| {
            let square = ask(position, temporary.path());
            plans(&temporary).iter().for_each(|plan| mishap(plan));
            square
        });
        assert!(seats > 1 || moves.len() == in_process(new_game(1, 1)).len());
    }
}

#[test]
fn a_game_is_finished_when_the_temporary_folder_is_missing_or_is_a_file() {
    let scratch = TempDir::new().unwrap();
    fs::write(scratch.path().join("file"), "").unwrap();
    for (name, seats) in [("missing", 1), ("file", 1), ("file", 2)] {
        play(new_game(1, seats), |position| ask(position, &scratch.path().join(name)));
    }
    assert_eq!(entries(scratch.path()), [scratch.path().join("file")]);
}

#[test]
fn the_plans_of_abandoned_games_do_not_pile_up() {
    let temporary = TempDir::new().unwrap();
    [1, 1].into_iter().for_each(|seed| abandon(seed, &temporary));
    assert_eq!(plans(&temporary).len(), 1);
    (2..40).for_each(|seed| abandon(seed, &temporary));
    assert_eq!(plans(&temporary).len(), 32);

    let long_ago = SystemTime::now() - Duration::from_secs(2 * 60 * 60);
    for plan in plans(&temporary) {
        File::options().write(true).open(plan).unwrap().set_modified(long_ago).unwrap();
    }
    abandon(40, &temporary);
    assert_eq!(plans(&temporary).len(), 1);
}

#[cfg(unix)]
#[test]
fn plans_are_private_and_a_folder_that_is_not_is_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let temporary = TempDir::new().unwrap();
    abandon(1, &temporary);
    let folder = entries(temporary.path()).remove(0);
    let before = plans(&temporary);
    assert_eq!(
        [&folder, &before[0]].map(|path| fs::metadata(path).unwrap().permissions().mode() & 0o777),
        [0o700, 0o600]
    );

    let linked = TempDir::new().unwrap();
    symlink(&folder, linked.path().join(folder.file_name().unwrap())).unwrap();
    abandon(2, &linked);
    fs::set_permissions(&folder, PermissionsExt::from_mode(0o777)).unwrap();
    abandon(3, &temporary);
    assert_eq!(plans(&temporary), before);
}
