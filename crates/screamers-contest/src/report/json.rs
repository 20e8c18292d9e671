//! A judgement as JSON. The keys come in the order of the fields, and `docs/contest.md` describes them.

use command_io::printable_json;
use program_runner::Ending;
use serde::Serialize;
use serde_json::{Value, json};

use super::output::{end_of, text};
use crate::diagnose::{Diagnosis, Kind, Threshold};
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement};

/// The most bytes of the program's stdout that are quoted.
const STDOUT_BYTES: usize = 1 << 16;

#[derive(Serialize)]
struct Report {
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
    unexplained: Option<Value>,
    flaky: bool,
    time_seconds: f64,
    memory_bytes: Option<u64>,
}

impl Judgement {
    /// Returns the report as one JSON object, on one line.
    pub fn to_json(&self) -> String {
        let failure = self.failure.as_ref();
        let outcome = failure.map(|failure| &failure.outcome);
        let status = outcome.and_then(|run| if let Ending::Failure(status) = run.ending { Some(status) } else { None });
        let diagnosis = if let Finding::Diagnosed(diagnosis) = &self.finding { Some(diagnosis) } else { None };
        let report = Report {
            verdict: self.verdict().0,
            input: failure.map(|failure| failure.case.to_string()),
            expected: failure.map(|failure| failure.case.answer()),
            actual: outcome.map(|run| text(&run.stdout[..run.stdout.len().min(STDOUT_BYTES)])),
            diagnosis: names(diagnosis.filter(|diagnosis| diagnosis.unexplained.is_none()), Kind::Mistake),
            status: status.map(|status| status.to_string()),
            stderr: outcome.map(|run| end_of(&run.stderr)),
            faults: names(diagnosis, Kind::Fault),
            unexplained: diagnosis.zip(failure).and_then(|(diagnosis, failure)| clues(diagnosis, failure)),
            flaky: matches!(self.finding, Finding::Flaky { .. }),
            time_seconds: self.usage.time.as_micros() as f64 / 1e6,
            memory_bytes: self.usage.memory,
        };
        printable_json(&serde_json::to_string(&report).expect("a report holds only strings, numbers and lists"))
    }
}

fn names(diagnosis: Option<&Diagnosis>, kind: Kind) -> Vec<&'static str> {
    diagnosis.iter().flat_map(|diagnosis| &diagnosis.bugs).filter(|bug| bug.kind == kind).map(|bug| bug.name).collect()
}

fn clues(diagnosis: &Diagnosis, failure: &Failure) -> Option<Value> {
    let unexplained = diagnosis.unexplained.as_ref()?;
    let shape = unexplained.threshold.filter(|found| found.measure.is_shape());
    let size = unexplained.threshold.filter(|found| !found.measure.is_shape());
    let size = size.map(|Threshold { measure, right_up_to, wrong_from, .. }| {
        json!({ "measure": measure.to_string(), "right_up_to": right_up_to, "wrong_from": wrong_from })
    });
    Some(json!({
        "shape": shape.map(|shape| shape.measure.to_string()),
        "step": unexplained.step.map(|step| step as u8),
        "suspects": names(Some(diagnosis), Kind::Mistake),
        "threshold": size,
        "turn": failure.is_first_turn.then_some(failure.case.turns),
    }))
}
