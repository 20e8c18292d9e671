//! A world's fate, as sentences and as named values.

use screamers_core::Fate;

use crate::words::counted;

/// The names of [`fate_values`], which are those of [`Fate`]'s fields.
pub const FATE_FIELDS: [&str; 5] = ["last_wolf_death", "last_death", "sheep", "carcass", "period_laps"];

/// Returns the fate's values in the order of [`FATE_FIELDS`].
pub fn fate_values(fate: &Fate) -> [Option<u64>; 5] {
    [fate.last_wolf_death, fate.last_death, Some(fate.sheep as u64), Some(fate.carcass as u64), fate.period_laps]
}

/// Describes the fate of a world of `rows` rows in four sentences.
pub fn describe_fate(fate: &Fate, rows: usize) -> Vec<String> {
    let last_wolf = match fate.last_wolf_death {
        Some(death) => format!("The last wolf dies in {}.", describe_turn(death)),
        None => "There are no wolves.".to_owned(),
    };
    let last_death = match fate.last_death {
        Some(death) => format!("The last death of all is in {}.", describe_turn(death)),
        None => "No death is to come.".to_owned(),
    };
    let sheep = match fate.sheep {
        0 => "No sheep lives".to_owned(),
        1 => "1 sheep lives".to_owned(),
        many => format!("{many} sheep live"),
    };
    let carcass = match fate.carcass {
        0 => "no carcass remains".to_owned(),
        1 => "1 carcass remains".to_owned(),
        many => format!("{many} carcasses remain"),
    };
    let period = match fate.period_laps {
        _ if fate.sheep == 0 => "Once it has settled, the world never changes again.".to_owned(),
        Some(laps) => {
            let laps = if laps == 1 { "lap".to_owned() } else { format!("{laps} laps") };
            format!("Once it has settled, the world repeats every {laps} of {}.", counted(rows as u64, "turn"))
        }
        None => format!("Once it has settled, the world takes more than {} laps to repeat.", u64::MAX),
    };
    vec![last_wolf, last_death, format!("{sheep} for ever, and {carcass}."), period]
}

/// Names a turn. A world's turn counter stops at `u64::MAX` while the world goes on, so that value may be a later turn.
pub fn describe_turn(turn: u64) -> String {
    format!("turn {turn}{}", if turn == u64::MAX { " or later" } else { "" })
}

/// An animal dies so late that its turn does not fit in a `u64`.
#[derive(Debug, thiserror::Error)]
#[error("an animal dies in {}, where counting stops; set the world's turn lower", describe_turn(u64::MAX))]
pub struct PastLastTurn;

/// Returns an error if the turn of the last death is `u64::MAX`. That value stands for any later turn too, which a
/// table or a JSON object has no way to say.
pub fn check_last_death(turn: Option<u64>) -> Result<(), PastLastTurn> {
    if turn == Some(u64::MAX) { Err(PastLastTurn) } else { Ok(()) }
}
