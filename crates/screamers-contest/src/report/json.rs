//! A judgement as JSON.

use command_io::printable_json;
use itertools::Itertools;
use program_runner::Ending;
use serde_json::{Value, json};

use super::output::{end_of, text};
use crate::diagnose::{Diagnosis, Kind, Threshold};
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement};

const STDOUT_BYTES: usize = 1 << 16;
/// The keys that are left out where others would be `null`.
const OPTIONAL: [&str; 2] = ["status", "stderr"];

impl Judgement {
    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        let failure = self.failure();
        let outcome = failure.map(|failure| &failure.outcome);
        let status = outcome.and_then(|run| if let Ending::Failure(status) = run.ending { Some(status) } else { None });
        let finding = self.rejection.as_ref().map(|rejection| &rejection.finding);
        let diagnosis = if let Some(Finding::Diagnosed(diagnosis)) = finding { Some(diagnosis) } else { None };
        // A list keeps its order, where a `Value` would sort its keys.
        let members = [
            ("verdict", json!(self.verdict().abbreviation)),
            ("input", json!(failure.map(|failure| failure.case.to_string()))),
            ("expected", json!(failure.map(|failure| failure.case.answer()))),
            ("actual", json!(outcome.map(|run| text(&run.stdout[..run.stdout.len().min(STDOUT_BYTES)])))),
            ("diagnosis", names(diagnosis.filter(|diagnosis| diagnosis.unexplained.is_none()), Kind::Mistake)),
            ("status", json!(status.map(|status| status.to_string()))),
            ("stderr", json!(outcome.map(|run| end_of(&run.stderr)))),
            ("faults", names(diagnosis, Kind::Fault)),
            ("unexplained", json!(diagnosis.zip(failure).and_then(|(found, failure)| unexplained(found, failure)))),
            ("flaky", json!(matches!(finding, Some(Finding::Flaky { .. })))),
            ("time_seconds", json!(self.usage.time.as_micros() as f64 / 1e6)),
            ("memory_bytes", json!(self.usage.memory)),
        ];
        let members = members.iter().filter(|(key, value)| !(value.is_null() && OPTIONAL.contains(key)));
        printable_json(&format!("{{{}}}", members.map(|(key, value)| format!(r#""{key}":{value}"#)).join(",")))
    }
}

fn names(diagnosis: Option<&Diagnosis>, kind: Kind) -> Value {
    diagnosis.iter().flat_map(|diagnosis| &diagnosis.bugs).filter(|bug| bug.kind == kind).map(|bug| bug.name).collect()
}

fn unexplained(diagnosis: &Diagnosis, failure: &Failure) -> Option<Value> {
    let clues = diagnosis.unexplained.as_ref()?;
    let limit = |Threshold { measure, right_up_to, wrong_from, .. }| json!({ "measure": measure.to_string(), "right_up_to": right_up_to, "wrong_from": wrong_from });
    Some(json!({
        "suspects": names(Some(diagnosis), Kind::Mistake),
        "threshold": clues.threshold.filter(|found| !found.measure.is_shape()).map(limit),
        "shape": clues.threshold.filter(|found| found.measure.is_shape()).map(|shape| shape.measure.to_string()),
        "turn": failure.is_first_turn.then_some(failure.case.turns),
        "step": clues.step.map(|step| step as u8),
    }))
}
