//! The limits of a run, and parsers for them on a command line.

use std::time::Duration;

/// The resources that a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Wall-clock time from its start to its exit, not counting pauses.
    pub time: Duration,
    /// Bytes on stdout.
    pub stdout: usize,
    /// Bytes on stderr. Only the end is kept, so `usize::MAX` costs no memory.
    pub stderr: usize,
    /// Bytes of stack, capped at what the system allows. With `None` the caller's limit applies. Windows ignores this.
    pub stack: Option<u64>,
    /// Bytes of [`peak_memory`](crate::Outcome::peak_memory). On Linux a program that exceeds this is killed. Other
    /// Unix systems report it only after the run, and Windows ignores it.
    pub memory: Option<u64>,
}

/// Parses `2`, `0.5`, `2s` or `500ms`. A bare number is seconds.
pub fn parse_time_limit(text: &str) -> Result<Duration, String> {
    time(text).ok_or_else(|| "expected seconds above 0, such as 2, 0.5 or 500ms".to_owned())
}

/// Parses `512`, `512MB`, `1.5G` or `65536 KiB` as bytes. A bare number is megabytes, of 2^20 bytes as at contests.
pub fn parse_memory_limit(text: &str) -> Result<u64, String> {
    bytes(text).ok_or_else(|| "expected megabytes above 0, such as 512, 512MB or 1GB".to_owned())
}

fn time(text: &str) -> Option<Duration> {
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let number: f64 = number.trim_end().parse().ok()?;
    Duration::try_from_secs_f64(number / per_second).ok().filter(|limit| !limit.is_zero())
}

fn bytes(text: &str) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match &*unit.to_lowercase() {
        "k" | "kb" | "kib" => 1 << 10,
        "" | "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return None,
    };
    let bytes = number.trim_end().parse::<f64>().ok()? * f64::from(unit);
    (1.0..u64::MAX as f64).contains(&bytes).then_some(bytes as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_limit_is_seconds_unless_it_says_otherwise() {
        for text in ["0.5", "0.5s", "0.5 s", "500ms"] {
            assert_eq!(parse_time_limit(text), Ok(Duration::from_millis(500)), "{text}");
        }
        for text in ["0", "-1", "NaN", "inf", "1e300", "", "s", "2m", "0,5"] {
            assert!(parse_time_limit(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_memory_limit_is_megabytes_unless_it_says_otherwise() {
        for text in ["512", "512M", "512 MB", "512mib", "0.5GB", "524288k"] {
            assert_eq!(parse_memory_limit(text), Ok(512 << 20), "{text}");
        }
        for text in ["0", "-1", "NaN", "inf", "1e3", "", "MB", "5TB", "0,5", "99999999999999G"] {
            assert!(parse_memory_limit(text).is_err(), "{text}");
        }
    }
}
