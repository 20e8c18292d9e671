//! The values of one setting of a sweep: numbers and ranges `FROM:TO[:STEP]`, with commas between them.

use std::str::FromStr;

use command_io::{count_in, parse_share};
use screamers_core::World;
use screamers_view::Parameters;

/// A range of shares counts in whole units of this many decimals. Adding floats would drift, and miss its end.
const DECIMALS: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values<T>(pub(crate) Vec<T>);

/// A kind of number whose ranges can be counted out exactly.
pub(crate) trait Value: Sized {
    /// The step of a range that gives none, in units.
    const STEP: Option<u128>;

    fn parse_units(text: &str) -> Result<u128, String>;
    fn from_units(units: u128) -> Self;
}

impl<T: Value> FromStr for Values<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut values = Vec::new();
        let text = text.trim();
        for part in text.split(',').map(str::trim) {
            let name_part = |cause| if part == text { cause } else { format!("in `{part}`: {cause}") };
            if part != text && has_leading_zero(part) {
                let cause =
                    "a comma sets values apart, so none may start with a 0; write 1024 or 0.05, not 1,024 or 0,05";
                return Err(name_part(cause.to_owned()));
            }
            let (from, to, step) = range::<T>(part).map_err(name_part)?;
            let steps = (to - from) / step;
            if steps + values.len() as u128 >= Parameters::MOST_VALUES as u128 {
                return Err(format!("a setting can have at most {} values", Parameters::MOST_VALUES));
            }
            values.extend((0..=steps).map(|taken| T::from_units(from + taken * step)));
        }
        Ok(Self(values))
    }
}

fn has_leading_zero(number: &str) -> bool {
    matches!(number.as_bytes(), [b'0', b'0'..=b'9', ..])
}

fn range<T: Value>(text: &str) -> Result<(u128, u128, u128), String> {
    let units = |text: &str| T::parse_units(text.trim());
    let no_step = "a range of shares needs its step, as in 5%:50%:5%";
    let (from, to, step) = match text.split(':').collect::<Vec<_>>()[..] {
        [one] => (units(one)?, units(one)?, 1),
        [from, to] => (units(from)?, units(to)?, T::STEP.ok_or(no_step)?),
        [from, to, step] => (units(from)?, units(to)?, units(step).map_err(|cause| format!("the step: {cause}"))?),
        _ => return Err("a range is FROM:TO or FROM:TO:STEP".to_owned()),
    };
    match step {
        0 => Err("the step must be above 0".to_owned()),
        _ if from > to => Err("a range is FROM:TO[:STEP], and FROM cannot be above TO".to_owned()),
        _ => Ok((from, to, step)),
    }
}

/// A share.
impl Value for f64 {
    const STEP: Option<u128> = None;

    fn parse_units(text: &str) -> Result<u128, String> {
        // A float prints as the shortest decimal that gives it, and that is the one that was typed.
        let decimal = parse_share(text)?.abs().to_string();
        let (whole, fraction) = decimal.split_once('.').unwrap_or((&decimal, ""));
        let units = format!("{whole}{fraction:0<DECIMALS$}").parse().ok().filter(|_| fraction.len() <= DECIMALS);
        units.ok_or_else(|| format!("a share can have at most {DECIMALS} decimals"))
    }

    fn from_units(units: u128) -> Self {
        format!("{units}e-{DECIMALS}").parse().expect("digits and an exponent are a float")
    }
}

/// Rows or columns.
impl Value for usize {
    const STEP: Option<u128> = Some(1);

    fn parse_units(text: &str) -> Result<u128, String> {
        count_in(1..=World::MAX_SIDE as u64)(text)
    }

    fn from_units(units: u128) -> Self {
        units as Self
    }
}

/// A duration of the rules.
impl Value for u8 {
    const STEP: Option<u128> = Some(1);

    fn parse_units(text: &str) -> Result<u128, String> {
        count_in(1..=Self::MAX.into())(text)
    }

    fn from_units(units: u128) -> Self {
        units as Self
    }
}
