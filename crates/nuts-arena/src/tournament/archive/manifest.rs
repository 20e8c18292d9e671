//! `tournament.json`: the settings that decide the games, and checksums of the bots.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use command_io::{Output, printable_json};
use nuts_core::Board;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{ArchiveError, MANIFEST, failed, refused};
use crate::text::shortened;
use crate::{Boards, Bot, Tournament};

const FORMAT: &str = "nuts-tournament";
const VERSION: u64 = 1;
/// Far more than a command line can fill.
const MOST_BYTES: u64 = 64 << 20;
/// The one setting that is no option.
const BOARD_FILES: &str = "board-files";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    format: String,
    version: u64,
    /// Under the names of their options.
    settings: BTreeMap<String, Value>,
    /// For each bot, the checksum of each of its files.
    programs: Vec<BTreeMap<String, String>>,
}

impl Manifest {
    pub(super) fn of(tournament: &Tournament) -> Self {
        let Tournament { bots, boards, rounds_per_board, seed, solo, seats, terms } = tournament;
        let mode = if seats.is_none() {
            "solo"
        } else if *solo {
            "both"
        } else {
            "together"
        };
        let mut settings = vec![
            ("bot", json!(bots.iter().map(|bot| bot.to_string().trim_end().to_owned()).collect::<Vec<_>>())),
            ("seeds", json!(rounds_per_board)),
            ("seed", json!(seed)),
            ("mode", json!(mode)),
            ("seats", json!(seats)),
            ("time-limit", json!(terms.seconds())),
            ("allow-stderr", json!(terms.allow_stderr)),
        ];
        match boards {
            Boards::Files(files) => {
                settings.push((BOARD_FILES, files.iter().map(|file| board_checksum(&file.board)).collect()));
            }
            Boards::Generated { shape, count, .. } => settings.extend([
                ("boards", json!(count)),
                ("side", json!(shape.side)),
                ("family", json!(shape.family.name())),
                ("nuts", json!(shape.nuts)),
            ]),
        }
        let settings = settings.into_iter().map(|(option, value)| (option.to_owned(), value)).collect();
        Self { format: FORMAT.to_owned(), version: VERSION, settings, programs: checksums(bots) }
    }

    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        Output::save(Some(&folder.join(MANIFEST)), printable_json(&serde_json::to_string_pretty(self)?) + "\n")
    }

    pub(super) fn read(folder: &Path) -> Result<Self, ArchiveError> {
        let (path, mut text) = (folder.join(MANIFEST), Vec::new());
        File::open(&path)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut text))
            .map_err(failed("read", &path))?;
        let unreadable =
            |cause: String| refused(folder, format!("has a {MANIFEST} that this release cannot read: {cause}"));
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
        let file: Value = serde_json::from_slice(text).map_err(|error| unreadable(error.to_string()))?;
        if file["format"] != FORMAT {
            return Err(unreadable(format!("the format must be \"{FORMAT}\"")));
        }
        if file["version"] != VERSION {
            return Err(unreadable(format!("expected version {VERSION}, found version {}", shown(&file["version"]))));
        }
        serde_json::from_value(file).map_err(|error| unreadable(error.to_string()))
    }

    /// The settings that differ, in words.
    pub(super) fn difference(&self, now: &Self) -> Option<String> {
        if self.settings.get(BOARD_FILES) != now.settings.get(BOARD_FILES) {
            return Some("it was played on other boards".to_owned());
        }
        // A later release may have had a setting that this one lacks.
        let unknown = self.settings.keys().filter(|&option| !now.settings.contains_key(option));
        let differences = now.settings.keys().chain(unknown).filter_map(|option| {
            let [then, now] = [self, now].map(|manifest| manifest.settings.get(option).unwrap_or(&Value::Null));
            // Tools that rewrite JSON turn 5.0 into 5.
            let is_same = then == now || now.is_f64() && then.as_f64() == now.as_f64();
            (!is_same).then(|| format!("--{option} was {} and is now {}", shown(then), shown(now)))
        });
        Some(differences.collect::<Vec<_>>().join("; ")).filter(|words| !words.is_empty())
    }

    /// For each bot, the files that are no longer what they were.
    pub(super) fn changed_files(&self, now: &Self) -> impl Iterator<Item = Vec<&str>> {
        self.programs.iter().zip(&now.programs).map(|(then, now)| {
            then.iter().filter(|&(file, sum)| now.get(file) != Some(sum)).map(|(file, _)| file.as_str()).collect()
        })
    }
}

fn shown(value: &Value) -> String {
    if value.is_null() { "not given".to_owned() } else { shortened(&value.to_string(), 400) }
}

fn checksums(bots: &[Bot]) -> Vec<BTreeMap<String, String>> {
    // Bots often share an interpreter, which can be large.
    let mut known = BTreeMap::new();
    let of_bot = |bot: &Bot| {
        let sum =
            |(word, file)| Some((word, known.entry(file).or_insert_with_key(|file| file_checksum(file).ok()).clone()?));
        bot.files().into_iter().filter_map(sum).collect()
    };
    bots.iter().map(of_bot).collect()
}

fn file_checksum(path: impl AsRef<Path>) -> io::Result<String> {
    let (mut file, mut sum) = (BufReader::with_capacity(1 << 16, File::open(path)?), crc32fast::Hasher::new());
    while let chunk @ [_, ..] = file.fill_buf()? {
        sum.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
    Ok(format!("{:08x}", sum.finalize()))
}

fn board_checksum(board: &Board) -> String {
    let numbers = [board.width(), board.height()].into_iter().chain(board.nuts().iter().flat_map(|nut| [nut.x, nut.y]));
    format!("{:08x}", crc32fast::hash(&numbers.flat_map(u16::to_le_bytes).collect::<Vec<_>>()))
}
