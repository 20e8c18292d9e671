//! Finds the part of stderr that explains a crash. The last line will not do, because most runtimes print a stack trace
//! or advice after the message.

/// What went wrong, and where in the bot's source.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Cause {
    pub(super) message: String,
    pub(super) place: Option<String>,
}

/// At most this many lines of a message are quoted.
const MESSAGE_LINES: usize = 4;
/// A *trailer* is a line that a runtime prints after an error's message, and that adds nothing to it. It starts with
/// one of these.
const TRAILERS: [&str; 7] = [
    "stack backtrace:",
    "Stack backtrace:",
    "note: run with",
    "note: Some details",
    "Node.js v",
    "(Use `node",
    "Try '",
];
/// A line that starts with one of these is the message, whatever follows it. They come from Go, .NET, Node when it is
/// out of memory, and the sanitizers.
const HEADLINES: [&str; 5] = ["panic: ", "fatal error: ", "Unhandled exception. ", "FATAL ERROR: ", "SUMMARY: "];

pub(super) fn explain(stderr: &str) -> Cause {
    let lines: Vec<_> = stderr.lines().map(str::trim_end).collect();
    rust(&lines)
        .or_else(|| java(&lines))
        .or_else(|| node(&lines))
        .or_else(|| python(&lines))
        .unwrap_or_else(|| other_runtime(&lines))
}

/// Reads a panic: `thread 'main' panicked at src/main.rs:3:9:` and then the message. The first panic is used, because
/// later ones usually only pass it on from another thread.
fn rust<'a>(lines: &[&'a str]) -> Option<Cause> {
    let place = |line: &'a str| line.strip_prefix("thread '")?.split_once(" panicked at ")?.1.strip_suffix(':');
    let (at, place) = lines.iter().enumerate().find_map(|(at, line)| Some((at, place(line)?)))?;
    let rest = lines[at + 1..].split(|line| line.is_empty()).next()?;
    Some(Cause { message: message(rest), place: Some(file_name(place)) })
}

/// Reads `Exception in thread "main" …` with its stack frames. Each `Caused by:` adds more, and the last of those is
/// the root cause.
fn java<'a>(lines: &[&'a str]) -> Option<Cause> {
    let thrown = |line: &'a str| Some(line.split_once("Exception in thread \"")?.1.split_once("\" ")?.1);
    let (at, thrown) = lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, thrown(line)?)))?;
    let cause = |(at, line): (usize, &&'a str)| Some((at, line.strip_prefix("Caused by: ")?));
    let root = lines.iter().enumerate().skip(at).rev().find_map(cause);
    let own_place = |line: &&'a str| {
        let frame =
            line.strip_prefix("\tat ").filter(|frame| !frame.starts_with("java.") && !frame.starts_with("jdk."))?;
        frame.strip_suffix(')')?.rsplit('(').next()
    };
    let (root_at, root) = root.unwrap_or((at, thrown));
    let place = lines[root_at..].iter().chain(&lines[at..]).find_map(own_place);
    let message = if thrown.ends_with(root) { root.to_owned() } else { format!("{root}, which caused {thrown}") };
    Some(Cause { message, place: place.map(str::to_owned) })
}

/// Reads a place such as `/bots/bot.js:2`, that line of source, a caret under it, and then the message and the stack
/// frames.
fn node(lines: &[&str]) -> Option<Cause> {
    let is_place = |line: &str| line.rsplit_once(':').is_some_and(|(_, number)| number.parse::<u32>().is_ok());
    let is_caret = |line: &str| line.ends_with('^') && line.trim_matches([' ', '\t', '^']).is_empty();
    let at = lines.windows(3).rposition(|three| is_place(three[0]) && !is_indented(three[0]) && is_caret(three[2]))?;
    let frames = lines[at..].iter().filter_map(|line| line.strip_prefix("    at "));
    let places = frames.filter_map(|frame| frame.trim_end_matches([')', ' ', '{']).rsplit('(').next());
    let place = [lines[at]].into_iter().chain(places).find(|place| is_place(place) && !place.starts_with("node:"));
    Some(Cause { message: message(&lines[at + 3..]), place: place.map(file_name) })
}

/// Reads stack frames such as `File "bot.py", line 3, in pick`, with the innermost last, and then the message.
fn python<'a>(lines: &[&'a str]) -> Option<Cause> {
    let frame = |line: &&'a str| line.strip_prefix("  File \"")?.split(", in ").next()?.split_once("\", line ");
    let last = lines.iter().rposition(|line| frame(line).is_some())?;
    let start = last + lines[last..].iter().position(|line| !is_indented(line))?;
    let is_library = |file: &str| ["/lib/python", "\\Lib\\", "<frozen"].iter().any(|part| file.contains(part));
    let own = lines.iter().rev().filter_map(frame).find(|(file, _)| !is_library(file));
    Some(Cause {
        message: message(&lines[start..]),
        place: own.map(|(file, line)| format!("{}:{line}", file_name(file))),
    })
}

/// Reads any other output. The message is one of the [`HEADLINES`], or else the last line that is neither indented nor
/// one of the [`TRAILERS`].
fn other_runtime(lines: &[&str]) -> Cause {
    let is_headline = |line: &&str| HEADLINES.iter().any(|start| line.starts_with(start));
    // `java Bot.java` compiles the bot first, and among a compiler's errors the first is the one to fix.
    let compiler_error = || lines.iter().position(|line| line.contains(": error: "));
    if let Some(at) = lines.iter().rposition(is_headline).or_else(compiler_error) {
        return Cause { message: lines[at].to_owned(), place: None };
    }
    let is_message = |line: &&str| !is_indented(line) && !is_trailer(line) && !matches!(*line, "Caused by:" | "}");
    let start = lines.iter().rposition(is_message).or_else(|| lines.iter().rposition(|line| !line.is_empty()));
    let rest = &lines[start.unwrap_or(0)..];
    let message = Some(message(rest)).filter(|message| !message.is_empty());
    Cause { message: message.unwrap_or_else(|| rest.concat().trim().to_owned()), place: None }
}

/// Joins the lines up to the first stack frame or trailer.
fn message(lines: &[&str]) -> String {
    let is_frame = |line: &str| is_indented(line) && line.trim_start().starts_with("at ");
    let lines = lines.iter().take_while(|line| !is_frame(line) && !is_trailer(line));
    let lines = lines.map(|line| line.trim()).filter(|line| !line.is_empty());
    lines.take(MESSAGE_LINES).collect::<Vec<_>>().join(" ")
}

fn is_indented(line: &str) -> bool {
    line.is_empty() || line.starts_with([' ', '\t'])
}

fn is_trailer(line: &str) -> bool {
    TRAILERS.iter().any(|start| line.starts_with(start))
}

/// Removes the folders from an absolute path, because they differ from one machine to the next.
fn file_name(place: &str) -> String {
    let is_full = place.starts_with('/') || place.contains(":/") || place.contains(":\\");
    place.rsplit(['/', '\\']).next().filter(|_| is_full).unwrap_or(place).to_owned()
}
