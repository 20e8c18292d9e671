//! Memory limits on the command line.

const UNITS: [(&[&str], u32); 3] =
    [(&["k", "kb", "kib"], 10), (&["", "m", "mb", "mib"], 20), (&["g", "gb", "gib"], 30)];

/// Reads `512`, `512MB`, `1.5G` or `65536 KiB` as bytes. A bare number is megabytes, of 2^20 bytes as at contests.
pub fn parse_memory_limit(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = UNITS.iter().find(|(names, _)| names.contains(&&*unit.to_lowercase())).map(|&(_, shift)| shift);
    let bytes = number.trim_end().parse::<f64>().ok().zip(shift).map(|(number, shift)| number * f64::from(1 << shift));
    let bytes = bytes.filter(|bytes| (1.0..u64::MAX as f64).contains(bytes));
    bytes.map(|bytes| bytes as u64).ok_or_else(|| "expected megabytes above 0, such as 512, 512MB or 1GB".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_megabytes_unless_it_says_otherwise() {
        for text in ["512", "512M", "512 MB", "512mib", "0.5GB", "524288k"] {
            assert_eq!(parse_memory_limit(text), Ok(512 << 20), "{text}");
        }
        for text in ["0", "-1", "NaN", "inf", "1e3", "", "MB", "5TB", "0,5", "99999999999999G"] {
            assert!(parse_memory_limit(text).is_err(), "{text}");
        }
    }
}
