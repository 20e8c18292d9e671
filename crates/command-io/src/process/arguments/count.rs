//! Counts on the command line.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// Parses `1000000`, `1_000_000`, `1e6`, `0.1e7`, `10^6` or `2^64-1`, without rounding.
pub fn parse_count(text: &str) -> Result<u64, String> {
    count_in(0..=u64::MAX)(text)
}

/// Returns a parser like [`parse_count`] that accepts only counts in `range`, as in `count_in::<NonZeroU8>(1..=255)`.
pub fn count_in<T: FromStr>(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        // The count is converted through text, because types such as `NonZeroU8` have no conversion from `u64`.
        let count =
            evaluate(text).filter(|count| range.contains(count)).and_then(|count| count.to_string().parse().ok());
        count.ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
    }
}

fn evaluate(text: &str) -> Option<u64> {
    let text = text.strip_prefix('+').unwrap_or(text);
    if let Some((base, exponent)) = text.split_once('^') {
        let (exponent, less) = exponent.strip_suffix("-1").map_or((exponent, 0), |exponent| (exponent, 1));
        let power = digits(base)?.parse::<u128>().ok()?.checked_pow(digits(exponent)?.parse().ok()?)?;
        return power.checked_sub(less)?.try_into().ok();
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return digits(text)?.parse().ok();
    };
    let exponent: u32 = digits(exponent.strip_prefix('+').unwrap_or(exponent))?.parse().ok()?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let fraction = digits(fraction)?.trim_end_matches('0').to_owned();
    let zeros = exponent.checked_sub(fraction.len().try_into().ok()?)?;
    (digits(whole)? + &fraction).parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Removes the underscores from `1_000`. Returns `None` unless the text is digits with single underscores between them.
fn digits(text: &str) -> Option<String> {
    let is_group = |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    text.split('_').all(is_group).then(|| text.replace('_', ""))
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU8;

    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for text in ["1000000", "+01000000", "1_000_000", "1e6", "1E+6", "1.00e6", "0.1e7", "1_000e3", "10^6", "100^3"]
        {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(parse_count("9.007199254740993e15"), Ok((1 << 53) + 1));
        assert_eq!(parse_count("1.8446744073709551615e19"), Ok(u64::MAX));
        assert_eq!(["2^64-1", "10^3-1"].map(parse_count), [Ok(u64::MAX), Ok(999)]);
        assert_eq!(parse_count("3^40"), Ok(12_157_665_459_056_928_801));
    }

    #[test]
    fn what_is_not_whole_or_too_large_or_unclear_is_refused() {
        let unclear =
            ["", "-1", "++1", "1,000", "1.000", "1 000", "_1", "1_", "1__0", "e3", "1e", "1.e3", "2^3^2", "1k"];
        for text in
            unclear.into_iter().chain(["1.25e1", "1e-1", "2^-1", "2^64", "0^1-1", "2e19", "1e99999999999", "inf"])
        {
            assert_eq!(
                parse_count(text).unwrap_err(),
                "expected a whole number from 0 to 18446744073709551615",
                "{text}"
            );
        }
    }

    #[test]
    fn a_range_holds_at_both_ends() {
        let parse = |text| count_in::<NonZeroU8>(2..=100)(text).map(NonZeroU8::get).ok();
        assert_eq!(["1", "2", "1e2", "101"].map(parse), [None, Some(2), Some(100), None]);
    }
}
