//! `tournament.json`: the settings that decide the games, and checksums of the bots.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::Context;
use command_io::{Output, printable_json};
use nuts_core::Board;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::paths::failed;
use crate::text::{load, shortened};
use crate::tournament::builds::Build;
use crate::{Boards, Results, Tournament};

pub(super) const MANIFEST: &str = "tournament.json";
const FORMAT: &str = "nuts-tournament";
const VERSION: u64 = 1;
const BOARDS: &str = "boards";
/// The only setting that is not named after an option.
const BOARD_FILES: &str = "board-files";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    format: String,
    version: u64,
    /// The settings, under the names of their options.
    settings: BTreeMap<String, Value>,
    /// Each bot's files when the tournament began.
    pub(super) programs: Vec<Build>,
}

impl Manifest {
    pub(super) fn of(Results { tournament, checksums, .. }: &Results) -> Self {
        let Tournament { bots, boards, rounds_per_board, seed, solo, seats, terms } = tournament;
        let mode = match (solo, seats) {
            (_, None) => "solo",
            (true, Some(_)) => "both",
            (false, Some(_)) => "together",
        };
        let mut settings = vec![
            ("bot", json!(bots.iter().map(|bot| bot.given.trim_end()).collect::<Vec<_>>())),
            ("seeds", json!(rounds_per_board)),
            ("seed", json!(seed)),
            ("mode", json!(mode)),
            ("seats", json!(seats)),
            ("time-limit", json!(terms.seconds())),
            ("allow-stderr", json!(terms.allow_stderr)),
        ];
        match boards {
            Boards::Files(files) => {
                settings.push((BOARD_FILES, files.iter().map(|(_, board)| board_checksum(board)).collect()));
            }
            Boards::Generated { shape, count, .. } => settings.extend([
                (BOARDS, json!(count)),
                ("side", json!(shape.side)),
                ("family", json!(shape.family.name())),
                ("nuts", json!(shape.nuts)),
            ]),
        }
        let settings = settings.into_iter().map(|(option, value)| (option.to_owned(), value)).collect();
        let programs = bots.iter().map(|bot| checksums.build(bot, bot.file_names())).collect();
        Self { format: FORMAT.to_owned(), version: VERSION, settings, programs }
    }

    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        Output::save(Some(&folder.join(MANIFEST)), printable_json(&serde_json::to_string_pretty(self)?) + "\n")
    }

    pub(super) fn read(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(MANIFEST);
        let file = File::open(&path).map_err(failed("read", &path))?;
        load(file, "a tournament", FORMAT, VERSION).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Adopts the boards of `now` if they are the stored ones followed by more, and returns whether it did. Adding
    /// boards at the end changes no game's number.
    pub(super) fn add_boards_of(&mut self, now: &Self) -> bool {
        let setting = if self.settings.contains_key(BOARD_FILES) { BOARD_FILES } else { BOARDS };
        let has_grown = match [&*self, now].map(|manifest| manifest.settings.get(setting)) {
            [Some(Value::Number(then)), Some(Value::Number(now))] => now.as_f64() > then.as_f64(),
            [Some(Value::Array(then)), Some(Value::Array(now))] => now.len() > then.len() && now.starts_with(then),
            _ => false,
        };
        if has_grown {
            self.settings.insert(setting.to_owned(), now.settings[setting].clone());
        }
        has_grown
    }

    /// Describes the settings that differ, or returns `None` if none does.
    pub(super) fn difference(&self, now: &Self) -> Option<String> {
        if self.settings.get(BOARD_FILES) != now.settings.get(BOARD_FILES) {
            return Some("it was played on other boards".to_owned());
        }
        // The folder may come from a later release, with a setting that this one lacks.
        let unknown = self.settings.keys().filter(|&option| !now.settings.contains_key(option));
        let differences = now.settings.keys().chain(unknown).filter_map(|option| {
            let [then, now] = [self, now].map(|manifest| manifest.settings.get(option).unwrap_or(&Value::Null));
            // The numbers 5.0 and 5 count as equal, because a tool that reformats the file may write either.
            let is_same = then == now || now.is_f64() && then.as_f64() == now.as_f64();
            (!is_same).then(|| format!("--{option} was {} and is now {}", shown(then), shown(now)))
        });
        Some(differences.collect::<Vec<_>>().join("; ")).filter(|words| !words.is_empty())
    }
}

fn shown(value: &Value) -> String {
    if value.is_null() { "not given".to_owned() } else { shortened(&value.to_string(), 400) }
}

fn board_checksum(board: &Board) -> String {
    let numbers = [board.width(), board.height()].into_iter().chain(board.nuts().iter().flat_map(|nut| [nut.x, nut.y]));
    format!("{:08x}", crc32fast::hash(&numbers.flat_map(u16::to_le_bytes).collect::<Vec<_>>()))
}
