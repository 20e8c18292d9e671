//! A judgement as JSON.

use command_io::printable_json;
use program_runner::Ending;
use serde::Serialize;

use super::output::{end_of, text};
use crate::diagnose::{Diagnosis, Threshold};
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement};

const STDOUT_BYTES: usize = 1 << 16;

#[derive(Default, Serialize)]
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
        let mut json = Json {
            verdict: self.verdict().abbreviation(),
            time_seconds: self.usage.time.as_micros() as f64 / 1e6,
            memory_bytes: self.usage.memory,
            ..Json::default()
        };
        if let Some(rejection) = &self.rejection {
            json.add_failure(&rejection.failure);
            match &rejection.finding {
                Finding::NotTried => {}
                Finding::Flaky { .. } => json.flaky = true,
                Finding::Diagnosed(diagnosis) => json.add_diagnosis(diagnosis, &rejection.failure),
            }
        }
        printable_json(&serde_json::to_string(&json).expect("strings, numbers and lists always serialize"))
    }
}

impl Json {
    fn add_failure(&mut self, Failure { case, outcome, .. }: &Failure) {
        self.input = Some(case.to_string());
        self.expected = Some(case.answer());
        self.actual = Some(text(&outcome.stdout[..outcome.stdout.len().min(STDOUT_BYTES)]));
        self.stderr = Some(end_of(&outcome.stderr));
        if let Ending::Failure(status) = outcome.ending {
            self.status = Some(status.to_string());
        }
    }

    fn add_diagnosis(&mut self, Diagnosis { bugs, unexplained }: &Diagnosis, failure: &Failure) {
        self.faults = bugs.iter().filter(|bug| !bug.is_misreading).map(|bug| bug.name).collect();
        let mistakes = bugs.iter().filter(|bug| bug.is_misreading).map(|bug| bug.name).collect();
        let Some(clues) = unexplained else {
            self.diagnosis = mistakes;
            return;
        };
        self.unexplained = Some(Unexplained {
            suspects: mistakes,
            threshold: clues.threshold.filter(|threshold| !threshold.measure.is_shape()).map(Limit::from),
            shape: clues.threshold.filter(|threshold| threshold.measure.is_shape()).map(|shape| shape.measure.name()),
            turn: failure.is_first_turn.then_some(failure.case.turns),
            step: clues.step.map(|step| step as u8),
        });
    }
}

impl From<Threshold> for Limit {
    fn from(Threshold { measure, right_up_to, wrong_from, .. }: Threshold) -> Self {
        Self { measure: measure.name(), right_up_to, wrong_from }
    }
}
