//! How a program takes its input, which way round it holds the grid, and how it counts turns.

use program_runner::{Ending, Outcome, RunError};

use super::printout;
use crate::case::{Case, GRASS, SOIL, text_of, transposed};
use crate::fault::Fault;
use crate::program::{Solution, Stage, is_costly};
use crate::small_cases;

/// Cases on which no mistake about the rules shows: nothing wraps, meets or starves, and grass is not compared. A
/// program whose animals move wrongly still passes the empty ones, and one that mixes up its sides passes the squares.
const PROBES: [&str; 5] = [
    "2 4 5\n..S..\n.....\n.....\nW....\n",
    "2 4 4\n.S..\n....\nW...\n....\n",
    "2 5 5\n.....\n...S.\n.....\n.....\n.W...\n",
    "1 3 2\n..\n..\n..\n",
    "3 2 2\n..\n..\n",
];
/// One probe may come out right by chance.
const LEAST_SCORE: usize = 2;
/// A program that misreads its input may well run for ever.
const MOST_COSTLY_RUNS: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Form {
    has_test_count: bool,
    header: Header,
    /// Whether the program takes the newline after the header for input, so that it is right only without it.
    reads_header_end: bool,
    /// The same for the newlines between rows.
    reads_row_ends: bool,
    reads_transposed: bool,
    prints_transposed: bool,
    extra_turns: i64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Header {
    #[default]
    Right,
    ColumnsFirst,
    TurnsLast,
}

/// The form that accounts for the most probes, and of those the plainest.
pub(super) fn detect(solution: &mut Solution) -> Result<Form, RunError> {
    let probes = PROBES.map(small_cases::case);
    let mut best = Form::default();
    let mut best_score = LEAST_SCORE - 1;
    let mut costly_runs = 0;
    for given in Form::ways_to_read() {
        let mut outcomes = Vec::new();
        for probe in &probes {
            outcomes.push(solution(&given.input(probe), Stage::Diagnosing)?);
            if outcomes.last().is_some_and(is_costly) {
                costly_runs += 1;
                break;
            }
        }
        for form in given.ways_to_play() {
            let score = probes.iter().zip(&outcomes).filter(|(probe, outcome)| form.passes(probe, outcome)).count();
            if score > best_score {
                best = form;
                best_score = score;
            }
        }
        if best_score == probes.len() || costly_runs == MOST_COSTLY_RUNS {
            break;
        }
    }
    Ok(best)
}

impl Form {
    pub(super) fn is_plain(self) -> bool {
        self == Self::default()
    }

    /// The case, written as the program expects it.
    pub(super) fn input(self, case: &Case) -> String {
        let (turns, rows, columns) = (case.turns, case.rows(), case.columns());
        let header = match self.header {
            Header::Right => format!("{turns} {rows} {columns}"),
            Header::ColumnsFirst => format!("{turns} {columns} {rows}"),
            Header::TurnsLast => format!("{rows} {columns} {turns}"),
        };
        let count = if self.has_test_count { "1\n" } else { "" };
        let end = |is_read| if is_read { "" } else { "\n" };
        let rows: Vec<_> = case.grid.iter().map(String::from_iter).collect();
        format!("{count}{header}{}{}\n", end(self.reads_header_end), rows.join(end(self.reads_row_ends)))
    }

    /// The case that the program plays when it is given `case`.
    pub(super) fn played(self, case: &Case) -> Case {
        let grid = if self.reads_transposed { transposed(&case.grid) } else { case.grid.clone() };
        Case { turns: case.turns.saturating_add_signed(self.extra_turns), grid }
    }

    /// The grid that the program held at the end of `case`, and the faults in how it printed that.
    pub(super) fn result(self, case: &Case, outcome: &Outcome) -> Option<(String, Vec<Fault>)> {
        let is_turned = self.reads_transposed != self.prints_transposed;
        let (rows, columns) = if is_turned { (case.columns(), case.rows()) } else { (case.rows(), case.columns()) };
        let stdout = (outcome.ending == Ending::Success).then_some(&outcome.stdout)?;
        let (grid, faults) = printout::read(stdout, rows, columns)?;
        Some((text_of(&if self.prints_transposed { transposed(&grid) } else { grid }), faults))
    }

    pub(super) fn faults(self) -> Vec<Fault> {
        let (read, printed) = (self.reads_transposed, self.prints_transposed);
        let faults = [
            (self.header == Header::ColumnsFirst).then_some(Fault::ColumnsFirst),
            self.has_test_count.then_some(Fault::TestCount),
            (self.header == Header::TurnsLast).then_some(Fault::TurnsLast),
            (self.reads_header_end || self.reads_row_ends).then_some(Fault::Newlines),
            (read || printed).then_some(Fault::Transposed { read, printed }),
            (self.extra_turns > 0).then_some(Fault::ExtraTurn),
            (self.extra_turns < 0).then_some(Fault::MissingTurn),
        ];
        faults.into_iter().flatten().collect()
    }

    /// Whether `fault`, one of [`faults`](Self::faults), makes a difference on `case`.
    pub(super) fn shows(self, fault: &Fault, case: &Case) -> bool {
        match fault {
            Fault::ColumnsFirst => case.rows() != case.columns(),
            Fault::Transposed { .. } => case.tiles() > 1,
            Fault::ExtraTurn | Fault::MissingTurn => case.with_turns(self.played(case).turns).answer() != case.answer(),
            _ => true,
        }
    }

    /// The likeliest come first, for a program that is too slow to be tried on all.
    fn ways_to_read() -> [Self; 8] {
        let plain = Self::default();
        [
            plain,
            Self { header: Header::ColumnsFirst, ..plain },
            Self { has_test_count: true, ..plain },
            Self { has_test_count: true, header: Header::ColumnsFirst, ..plain },
            Self { header: Header::TurnsLast, ..plain },
            Self { reads_header_end: true, ..plain },
            Self { reads_row_ends: true, ..plain },
            Self { reads_header_end: true, reads_row_ends: true, ..plain },
        ]
    }

    /// The forms that take the same input as this one.
    fn ways_to_play(self) -> impl Iterator<Item = Self> {
        let transposings = [(false, false), (false, true), (true, true), (true, false)];
        [0, 1, -1].into_iter().flat_map(move |extra_turns| {
            transposings.map(|(reads_transposed, prints_transposed)| Self {
                reads_transposed,
                prints_transposed,
                extra_turns,
                ..self
            })
        })
    }

    fn passes(self, probe: &Case, outcome: &Outcome) -> bool {
        let mown = |grid: String| grid.replace(GRASS, &SOIL.to_string());
        self.result(probe, outcome).map(|(grid, _)| mown(grid)) == Some(mown(self.played(probe).answer()))
    }
}
