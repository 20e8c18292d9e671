//! Parses the values of one setting of a sweep: numbers and ranges `FROM:TO[:STEP]`, with commas between them.

use command_io::{count_in, parse_share};
use screamers_core::World;
use screamers_view::Parameters;

/// Shares are counted as integers with this many implied decimals. Adding floats would drift, and miss a range's end.
const DECIMALS: usize = 36;

/// A list that is parsed from one argument. The alias is needed because clap takes a field of type `Vec` for many
/// arguments.
pub(crate) type Values<T> = Vec<T>;

/// Parses one number as an integer, which for a share has [`DECIMALS`] implied decimals.
type Parser<'a> = &'a dyn Fn(&str) -> Result<u128, String>;

/// Parses numbers of rows or of columns.
pub(crate) fn sides(text: &str) -> Result<Values<usize>, String> {
    Ok(list(text, Some(1), &count_in(1..=World::MAX_SIDE as u64))?.into_iter().map(|side| side as usize).collect())
}

pub(crate) fn durations(text: &str) -> Result<Values<u8>, String> {
    Ok(list(text, Some(1), &count_in(1..=u8::MAX.into()))?.into_iter().map(|turns| turns as u8).collect())
}

pub(crate) fn shares(text: &str) -> Result<Values<f64>, String> {
    refuse_decimal_comma(text.trim())?;
    let share = |units| format!("{units}e-{DECIMALS}").parse().expect("digits and an exponent are a float");
    Ok(list(text, None, &units_of_share)?.into_iter().map(share).collect())
}

/// Refuses a value such as `0,5%`, which is half a percent where the comma is the decimal mark, and a list elsewhere.
fn refuse_decimal_comma(text: &str) -> Result<(), String> {
    let digits = text.trim_end_matches('%').trim_end();
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let Some((left, right)) = digits.split_once(',').filter(|(left, right)| is_number(left) && is_number(right)) else {
        return Ok(());
    };
    let is_percentage = digits != text;
    let decimal = format!("{left}.{right}");
    let sign = if is_percentage || parse_share(&decimal).is_err() { "%" } else { "" };
    // In a list of only 0 and 1, the 1 means the whole world. Beside any other number it is a percentage.
    let are_fractions = !is_percentage && parse_share(left).is_ok() && parse_share(right).is_ok();
    let [first, second] = [left, right].map(|number| match number.trim_start_matches('0') {
        "" => "0",
        "1" if are_fractions => "100",
        percent => percent,
    });
    Err(format!("the comma may be a decimal mark: write {decimal}{sign} for one share, or {first}%,{second}% for two"))
}

fn units_of_share(text: &str) -> Result<u128, String> {
    // A float prints as the shortest decimal that reads back as itself, which recovers the decimal that the user typed.
    let decimal = parse_share(text)?.abs().to_string();
    let (whole, fraction) = decimal.split_once('.').unwrap_or((&decimal, ""));
    let units = format!("{whole}{fraction:0<DECIMALS$}").parse().ok().filter(|_| fraction.len() <= DECIMALS);
    units.ok_or_else(|| format!("a share can have at most {DECIMALS} decimals"))
}

fn list(text: &str, usual_step: Option<u128>, parse: Parser<'_>) -> Result<Vec<u128>, String> {
    let mut values = Vec::new();
    let text = text.trim();
    for part in text.split(',').map(str::trim) {
        let name_part = |cause| if part == text { cause } else { format!("in `{part}`: {cause}") };
        if part != text && matches!(part.as_bytes(), [b'0', b'0'..=b'9', ..]) {
            let cause = "a comma sets values apart, so none may start with a 0; write 1024 or 0.05, not 1,024 or 0,05";
            return Err(name_part(cause.to_owned()));
        }
        let [from, to, step] = range(part, usual_step, parse).map_err(name_part)?;
        let steps = (to - from) / step;
        if steps + values.len() as u128 >= Parameters::MOST_VALUES as u128 {
            return Err(format!("a setting can have at most {} values", Parameters::MOST_VALUES));
        }
        values.extend((0..=steps).map(|taken| from + taken * step));
    }
    Ok(values)
}

fn range(text: &str, usual_step: Option<u128>, parse: Parser<'_>) -> Result<[u128; 3], String> {
    let no_step = "a range of shares needs its step, as in 5%:50%:5%";
    let [from, to, step] = match text.split(':').map(str::trim).collect::<Vec<_>>()[..] {
        [one] => [parse(one)?, parse(one)?, 1],
        [from, to] => [parse(from)?, parse(to)?, usual_step.ok_or(no_step)?],
        [from, to, step] => [parse(from)?, parse(to)?, parse(step).map_err(|cause| format!("the step: {cause}"))?],
        _ => return Err("a range is FROM:TO or FROM:TO:STEP".to_owned()),
    };
    match step {
        0 => Err("the step must be above 0".to_owned()),
        _ if from > to => Err("a range is FROM:TO[:STEP], and FROM cannot be above TO".to_owned()),
        _ => Ok([from, to, step]),
    }
}
