//! What touches the whole process. Each test runs itself again, alone in a process of its own.

use std::env;
use std::time::Instant;

use super::*;

/// Runs `test` in a new process, after `setup` in the shell that it replaces.
fn alone(setup: &str, test: impl FnOnce()) {
    if env::var_os("ALONE").is_some() {
        return test();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = shell(&format!("{setup}\nexec \"$0\" --exact \"$1\""));
    command.arg(env::current_exe().unwrap()).arg(thread::current().name().unwrap());
    let output = command.env("ALONE", "1").current_dir(&folder).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

fn wait_for(file: &str) -> Vec<u8> {
    let written = |_| {
        thread::sleep(Duration::from_millis(10));
        fs::read(file).ok().filter(|bytes| bytes.ends_with(b"\n"))
    };
    (0..6000).find_map(written).expect(file)
}

#[test]
fn a_pause_stops_the_program_and_its_clock() {
    alone("", || {
        let own_session = if cfg!(target_os = "linux") { "setsid" } else { "" };
        let beat = "until [ -e resumed ]; do echo >>beats; sleep 0.01; done";
        let start = Instant::now();
        let running = thread::spawn(move || outcome(&format!("{own_session} sh -c '{beat}'; exit"), AMPLE));
        wait_for("beats");
        let mut pause = Duration::ZERO;
        program_runner::while_paused(|| {
            let paused = Instant::now();
            let beats_after_a_while = || {
                thread::sleep(Duration::from_millis(150));
                wait_for("beats").len()
            };
            assert_eq!(beats_after_a_while(), beats_after_a_while());
            fs::write("resumed", "").unwrap();
            pause = paused.elapsed();
        });
        let outcome = running.join().unwrap();
        assert!(outcome.ending == Ending::Success && outcome.time + pause <= start.elapsed(), "{outcome:?}");
    });
}

#[test]
#[cfg(target_os = "linux")]
fn the_orphan_of_an_inherited_child_is_spared_and_a_disguised_stray_is_not() {
    // The helper leaves its orphan while the program runs, as one behind a shell's `>(…)` may.
    let helper = "(until [ -e running ]; do sleep 0.01; done; \
        sh -c 'setsid sh -c \"echo \\$\\$ >orphan; exec sleep 600\" &'; echo >left) >/dev/null 2>&1 &";
    alone(helper, || {
        let stray = "env -i setsid sh -c 'echo $$ >stray; exec sleep 600' &";
        let wait = "until [ -s stray ] && [ -s orphan ] && [ -e left ]; do sleep 0.01; done";
        assert_eq!(outcome(&format!("{stray} : >running; {wait}"), AMPLE).ending, Ending::Success);
        let orphan = parse_pid(&wait_for("orphan"));
        rustix::process::kill_process(orphan, rustix::process::Signal::KILL).expect("the orphan was ended");
        assert_ends(&wait_for("stray"));
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_stray_lives_until_its_own_program_ends() {
    alone("", || {
        let script = "(setsid sh -c 'echo $$ >stray; exec sleep 600' &); echo >orphaned; \
            until [ -e done ]; do sleep 0.01; done; kill -0 $(cat stray)";
        let running = thread::spawn(|| outcome(script, AMPLE));
        let (stray, _) = (wait_for("stray"), wait_for("orphaned"));
        outcome("exit 0", AMPLE);
        fs::write("done", "").unwrap();
        assert_eq!(running.join().unwrap().ending, Ending::Success);
        assert_ends(&stray);
    });
}
