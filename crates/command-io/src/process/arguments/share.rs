//! Shares on the command line.

/// Parses `0.2` or `20%` as 0.2. A bare `20` is an error, which suggests `20%`.
pub fn parse_share(text: &str) -> Result<f64, String> {
    let percent = text.strip_suffix('%').map(str::trim_end);
    // Dividing by 100 would round twice. With an exponent, `0.7%` is exactly the same float as `0.007`.
    match percent.map_or_else(|| text.parse::<f64>(), |percent| format!("{percent}e-2").parse()) {
        Ok(share) if (0.0..=1.0).contains(&share) => Ok(share),
        Ok(share) if percent.is_none() && (1.0..=100.0).contains(&share) => {
            Err(format!("a share is from 0 to 1, or a percentage: did you mean {text}%?"))
        }
        _ => Err("a share is from 0 to 1, such as 0.2, or a percentage, such as 20%".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_the_same_as_its_fraction() {
        for (percentage, fraction) in [("20%", 0.2), ("0.7%", 0.007), ("100 %", 1.0), ("0%", 0.0)] {
            assert_eq!(parse_share(percentage), Ok(fraction));
            assert_eq!(parse_share(&fraction.to_string()), Ok(fraction));
        }
    }

    #[test]
    fn what_is_no_share_is_refused() {
        assert!(parse_share("20").unwrap_err().contains("did you mean 20%?"));
        for text in ["101%", "-0.1", "NaN", "inf", "%", "", "0,2"] {
            assert!(parse_share(text).is_err(), "{text}");
        }
    }
}
