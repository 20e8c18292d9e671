//! `screamers FILE... --out-dir DIR`

use std::fs;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, ensure};
use command_io::{Files, Input, Output, counted, defer_interrupt, note, print_error, resolve_links};
use rayon::prelude::*;
use screamers_core::Problem;

use crate::hints;
use crate::progress::DelayedBar;
use crate::world_args::WorldArgs;

/// Files below this size run side by side. A larger one runs alone and shares its own work between the threads, so a
/// batch of large worlds needs only the memory of the largest.
const SMALL_FILE_BYTES: u64 = 2 << 20;

/// Answers each of the `files` in `folder`. A file that fails does not stop the others.
pub(crate) fn run(args: &WorldArgs, files: &[PathBuf], folder: &Path) -> anyhow::Result<()> {
    let jobs = plan(files, folder)?;
    fs::create_dir_all(folder).with_context(|| format!("cannot create the folder {}", folder.display()))?;
    args.source.threads.start_with_caller()?;
    let bar = Mutex::new(DelayedBar::new(jobs.len() as u64, "files"));
    // Ctrl-C is deferred so that no draft is left behind, and the errors so far are still printed.
    let batch = Batch { args, bar, done: AtomicU64::new(0), interrupted: defer_interrupt() };

    let mut failures = 0;
    for group in jobs.chunk_by(|job, next| job.is_small && next.is_small) {
        // The messages wait for the end of the group, so that their order does not depend on the threads.
        let reports: Vec<_> = group.par_iter().with_max_len(1).map(|job| batch.run(job)).collect();
        batch.bar().erase();
        for Report { notes, result } in reports {
            notes.into_iter().for_each(note);
            if let Err(error) = result {
                // The failure of the only file needs no summary after it.
                if jobs.len() == 1 {
                    return Err(error);
                }
                print_error(&error);
                failures += 1;
            }
        }
    }
    let (done, total) = (batch.done.into_inner(), counted(jobs.len(), "file"));
    if done < jobs.len() as u64 {
        note(format_args!("interrupted after {done} of {total}"));
    }
    ensure!(failures == 0, "{failures} of {total} failed");
    Ok(())
}

struct Job<'a> {
    file: &'a Path,
    answer: PathBuf,
    is_small: bool,
}

/// Names each file's answer, and fails if an answer would overwrite an input or another answer.
fn plan<'a>(files: &'a [PathBuf], folder: &Path) -> anyhow::Result<Vec<Job<'a>>> {
    ensure!(folder != "-", "--out-dir takes a folder, which cannot go to stdout");
    // Creating the folders of `new/..` would change where the answers lead, after they have been checked.
    let is_settled = !resolve_links(folder).components().any(|component| component == Component::ParentDir);
    ensure!(is_settled, "--out-dir {} has `..` after a folder that does not exist", folder.display());
    let mut outputs = Files::new().inputs(files);
    let plan_one = |file: &'a PathBuf| {
        ensure!(file != "-", "--out-dir names each answer after its file, so it cannot read stdin");
        let answer = folder.join(Path::new(file.file_name().unwrap_or_default()).with_extension("out"));
        // A folder fails when its turn comes, and so never writes its answer.
        if !file.is_dir() {
            let role = format!("the answer to {}", Input::name_of(Some(file)));
            outputs.reserve(&role, Some(&answer)).with_context(|| format!("cannot write {}", answer.display()))?;
        }
        let is_small = file.metadata().is_ok_and(|file| file.is_file() && file.len() < SMALL_FILE_BYTES);
        Ok(Job { file, answer, is_small })
    };
    files.iter().map(plan_one).collect()
}

/// The state that the threads share.
struct Batch<'a> {
    args: &'a WorldArgs,
    bar: Mutex<DelayedBar>,
    /// The number of files that have been answered or have failed.
    done: AtomicU64,
    interrupted: &'a AtomicBool,
}

/// What is to be printed about one file.
struct Report {
    notes: Vec<String>,
    result: anyhow::Result<()>,
}

impl Batch<'_> {
    fn run(&self, job: &Job) -> Report {
        let mut notes = Vec::new();
        let result = self.answer(job, &mut notes);
        if !matches!(result, Ok(ControlFlow::Break(()))) {
            self.done.fetch_add(1, Ordering::Relaxed);
        }
        Report { notes, result: result.map(drop) }
    }

    /// Writes one file's answer. Returns `Break`, and writes nothing, if the batch is interrupted.
    fn answer(&self, job: &Job, notes: &mut Vec<String>) -> anyhow::Result<ControlFlow<()>> {
        if self.poll().is_break() {
            return Ok(ControlFlow::Break(()));
        }
        hints::check_not_folder(job.file)?;
        let reading = self.args.source.read_file(Some(job.file), |message| notes.push(message))?;
        let Problem { turns, mut world } = self.args.problem(Some(job.file), reading)?;
        let failed = || format!("cannot answer {}", Input::name_of(Some(job.file)));
        let mut output = Output::create(Some(&job.answer)).with_context(failed)?;
        if world.try_advance_with(turns, |_| self.poll()).with_context(failed)? < turns {
            return Ok(ControlFlow::Break(()));
        }
        // An answer can be made again, and waiting for the disk would take far longer than a small world does.
        write!(output, "{world}").and_then(|()| output.finish_unsynced()).with_context(failed)?;
        Ok(ControlFlow::Continue(()))
    }

    /// Updates the progress bar, and returns whether to carry on.
    fn poll(&self) -> ControlFlow<()> {
        self.bar().set(self.done.load(Ordering::Relaxed));
        if self.interrupted.load(Ordering::SeqCst) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn bar(&self) -> MutexGuard<'_, DelayedBar> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
