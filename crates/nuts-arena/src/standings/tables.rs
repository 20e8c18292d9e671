//! Prints the standings as tables.

use std::fmt::{self, Formatter};

use super::bot_report::{BotReport, Reason};
use super::{ModeReport, Standings};
use crate::text::{NAME_WIDTH, counted, one_line, short_names, write_table};

/// With more bots than this, only neighbours in the ranking are shown as pairs.
const MAX_BOTS_PAIRED: usize = 12;
/// The most reasons that are shown for one bot.
const MAX_REASONS: usize = 8;

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let names = short_names(self.bots.iter().map(|bot| bot.name), NAME_WIDTH);
        let modes = || self.solo.iter().chain(&self.together);
        for mode in modes() {
            mode.write_ranking(f, &names)?;
            writeln!(f)?;
        }
        for mode in modes().filter(|mode| !mode.pairs.is_empty()) {
            mode.write_pairs(f, &names)?;
            writeln!(f)?;
        }
        for (bot, name) in self.bots.iter().zip(&names).filter(|(bot, _)| !bot.reasons.is_empty()) {
            write_reasons(f, name, &bot.reasons)?;
            writeln!(f)?;
        }
        self.write_times(f, &names)
    }
}

impl ModeReport<'_> {
    fn is_solo(&self) -> bool {
        self.seats == 1
    }

    fn title(&self) -> &'static str {
        if self.is_solo() { "Solo" } else { "Together" }
    }

    /// Formats a number of moves or a share, according to the mode.
    fn figure(&self, sign: &str, value: Option<f64>) -> String {
        if self.is_solo() { figure(sign, value, 1.0, 2, "") } else { figure(sign, value, 100.0, 1, "%") }
    }

    fn write_ranking(&self, f: &mut Formatter<'_>, names: &[String]) -> fmt::Result {
        let games = counted(self.games, "game");
        let has_fewer_seats_than_bots = !self.is_solo() && self.seats < names.len();
        let seats = if has_fewer_seats_than_bots { format!(" of {} seats", self.seats) } else { String::new() };
        let equal = if self.has_equal_boards { " (equal boards count once)" } else { "" };
        writeln!(f, "{}: {games}{seats} on {}{equal}", self.title(), counted(self.boards, "board"))?;
        let figures: &[_] =
            if self.is_solo() { &["mean moves", "95% CI"] } else { &["mean share", "95% CI", "times fair", "95% CI"] };
        let header = [&["bot"], figures, &["games", "wins", "ties", "disqualified", "stalled"]].concat();
        let rows = self.standings.iter().map(|bot| {
            let mut row = vec![names[bot.bot].clone(), self.figure("", bot.mean), self.figure("±", bot.margin)];
            if !self.is_solo() {
                let seats = self.seats as f64;
                row.extend([figure("", bot.mean, seats, 3, ""), figure("±", bot.margin, seats, 3, "")]);
            }
            row.extend([bot.games, bot.wins, bot.ties, bot.disqualified, bot.stalled].map(|count| count.to_string()));
            row
        });
        write_with_header(f, &header, rows)
    }

    fn write_pairs(&self, f: &mut Formatter<'_>, names: &[String]) -> fmt::Result {
        let shows_all = names.len() <= MAX_BOTS_PAIRED;
        let which = if shows_all { "pair by pair" } else { "each against the next (--json has every pair)" };
        writeln!(f, "{}, {which}", self.title())?;
        let measure = if self.is_solo() { "moves" } else { "share" };
        let by_first = self.pairs.chunk_by(|a, b| a.bots[0] == b.bots[0]);
        let rows = by_first.flat_map(|pairs| if shows_all { pairs } else { &pairs[..1] }).map(|pair| {
            let [first, second] = pair.bots.map(|bot| names[bot].as_str());
            let sign = if pair.difference < Some(0.0) { "-" } else { "+" };
            let difference = self.figure(sign, pair.difference.map(f64::abs));
            let margin = self.figure("±", pair.margin);
            cells(&[first, second, &difference, &margin, &pair.boards.to_string(), &pair.verdict.in_words(names)])
        });
        write_with_header(f, &["bot", "against", measure, "95% CI", "boards", "verdict"], rows)
    }
}

fn write_reasons(f: &mut Formatter<'_>, name: &str, reasons: &[Reason]) -> fmt::Result {
    let games = |reasons: &[Reason]| counted(reasons.iter().map(|reason| reason.count).sum::<usize>(), "game");
    writeln!(f, "Why {name} went out of {}", games(reasons))?;
    let (shown, rest) = reasons.split_at(reasons.len().min(MAX_REASONS));
    for Reason { count, out, game, mode, board, replay, .. } in shown {
        writeln!(f, "{}: {}", counted(count, "game"), one_line(&out.reason))?;
        let board = one_line(board);
        writeln!(f, "  first on move {} of game {game} ({mode}, {board}), which this replays:", out.on_move)?;
        writeln!(f, "  {replay}")?;
    }
    if !rest.is_empty() {
        writeln!(f, "{}: {}, which --json lists", games(rest), counted(rest.len(), "other reason"))?;
    }
    Ok(())
}

impl Standings<'_> {
    fn write_times(&self, f: &mut Formatter<'_>, names: &[String]) -> fmt::Result {
        writeln!(f, "Time for a move, with a limit of {} s", self.time_limit_seconds)?;
        let row = |(bot, name): (&BotReport, &String)| {
            let [mean, longest] = [bot.mean_move_seconds, bot.longest_move_seconds]
                .map(|seconds| figure("", seconds, 1000.0, if seconds < Some(0.001) { 3 } else { 1 }, " ms"));
            let used = figure("", bot.longest_move_seconds, 100.0 / self.time_limit_seconds, 1, "%");
            cells(&[name, &bot.moves.to_string(), &mean, &longest, if bot.built_in { "no limit" } else { &used }])
        };
        write_with_header(f, &["bot", "moves", "mean", "longest", "of the limit"], self.bots.iter().zip(names).map(row))
    }
}

fn write_with_header(f: &mut Formatter<'_>, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> fmt::Result {
    let is_text = |column: usize| matches!(header[column], "bot" | "against" | "verdict");
    write_table(f, [cells(header)].into_iter().chain(rows), is_text)
}

fn figure(sign: &str, value: Option<f64>, scale: f64, decimals: usize, unit: &str) -> String {
    value.map_or("n/a".to_owned(), |value| format!("{sign}{:.decimals$}{unit}", value * scale))
}

fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}
