//! Time limits on the command line.

use std::time::Duration;

/// Reads `2`, `0.5`, `2s` or `500ms`. A bare number is seconds.
pub fn parse_time_limit(text: &str) -> Result<Duration, String> {
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let limit =
        number.trim_end().parse().ok().and_then(|number: f64| Duration::try_from_secs_f64(number / per_second).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or_else(|| "expected seconds above 0, such as 2, 0.5 or 500ms".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_seconds_unless_it_says_otherwise() {
        for text in ["0.5", "0.5s", "0.5 s", "500ms"] {
            assert_eq!(parse_time_limit(text), Ok(Duration::from_millis(500)), "{text}");
        }
        for text in ["0", "-1", "NaN", "inf", "1e300", "", "s", "2m", "0,5"] {
            assert!(parse_time_limit(text).is_err(), "{text}");
        }
    }
}
