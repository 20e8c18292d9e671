//! A judgement as JSON.

use command_io::printable_json;
use program_runner::{Ending, Outcome};
use serde::Serialize;

use super::{end_of, text};
use crate::diagnose::Threshold;
use crate::fault::Fault;
use crate::judgement::Finding;
use crate::{Judgement, Mistake};

const STDOUT_BYTES: usize = 1 << 16;

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    diagnosis: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    faults: Vec<&'static str>,
    unexplained: Option<Unexplained>,
    flaky: bool,
    time_seconds: f64,
    memory_bytes: Option<u64>,
}

#[derive(Serialize)]
struct Unexplained {
    suspects: Vec<&'static str>,
    threshold: Option<Limit>,
    shape: Option<&'static str>,
    turn: Option<u64>,
    step: Option<u8>,
}

#[derive(Serialize)]
struct Limit {
    measure: &'static str,
    right_up_to: usize,
    wrong_from: usize,
}

impl Judgement {
    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        let (failure, finding) = self.rejection.as_ref().map(|found| (&found.failure, &found.finding)).unzip();
        let outcome = failure.map(|failure| &failure.outcome);
        let diagnosis = finding.and_then(Finding::diagnosis);
        let names = |mistakes: &[Mistake]| mistakes.iter().map(|mistake| mistake.name()).collect();
        let unexplained = diagnosis.and_then(|diagnosis| diagnosis.unexplained.as_ref()).map(|known| Unexplained {
            suspects: names(&known.suspects),
            threshold: known.threshold.filter(|threshold| !threshold.measure.is_shape()).map(
                |Threshold { measure, right_up_to, wrong_from, .. }| Limit {
                    measure: measure.name(),
                    right_up_to,
                    wrong_from,
                },
            ),
            shape: known.threshold.filter(|threshold| threshold.measure.is_shape()).map(|shape| shape.measure.name()),
            turn: failure.filter(|failure| failure.is_first_turn).map(|failure| failure.case.turns),
            step: known.step.map(|step| step as u8),
        });
        let json = Json {
            verdict: self.verdict().names().0,
            input: failure.map(|failure| failure.case.to_string()),
            expected: failure.map(|failure| failure.case.answer()),
            actual: outcome.map(|Outcome { stdout, .. }| text(&stdout[..stdout.len().min(STDOUT_BYTES)])),
            diagnosis: diagnosis.map(|diagnosis| names(&diagnosis.mistakes)).unwrap_or_default(),
            status: outcome.and_then(|outcome| match outcome.ending {
                Ending::Failure(status) => Some(status.to_string()),
                _ => None,
            }),
            stderr: outcome.map(|outcome| end_of(&outcome.stderr)),
            faults: diagnosis.iter().flat_map(|diagnosis| &diagnosis.faults).map(Fault::name).collect(),
            unexplained,
            flaky: matches!(finding, Some(Finding::Flaky { .. })),
            time_seconds: self.usage.time.as_micros() as f64 / 1e6,
            memory_bytes: self.usage.memory,
        };
        printable_json(&serde_json::to_string(&json).expect("strings, numbers and lists always serialize"))
    }
}
