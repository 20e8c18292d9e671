//! The parts that all charts share: the page, text, axes, and round numbers to label them with.
//!
//! These functions do not escape their text, so it must never come from a user.

use std::fmt::{Display, Formatter, Result};

pub(crate) const WIDTH: f64 = 880.0;
pub(crate) const HEIGHT: f64 = 540.0;
/// The left edge of every chart's drawing, which leaves room for the labels of the vertical axis.
pub(crate) const LEFT: f64 = 100.0;
/// The right edge of every chart's drawing, which leaves room for a legend.
pub(crate) const RIGHT: f64 = 800.0;

/// Writes a whole file: a white page, and what `draw` puts on it.
pub(crate) fn page(f: &mut Formatter<'_>, title: &str, draw: impl FnOnce(&mut Formatter<'_>) -> Result) -> Result {
    let size = format!(r#"width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}""#);
    let style = r#"font-family="sans-serif" font-size="12" stroke-linejoin="round""#;
    writeln!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>"#)?;
    writeln!(f, "<title>{title}</title>")?;
    writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    draw(f)?;
    writeln!(f, "</svg>")
}

pub(crate) fn text(f: &mut Formatter<'_>, (x, y): (f64, f64), anchor: &str, content: impl Display) -> Result {
    writeln!(f, r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{content}</text>"#)
}

/// Draws the axes of a drawing between the heights `top` and `bottom`, with the `name` of the vertical one.
///
/// `levels` are the heights of the grid lines, and `marks` the places of the ticks below. Each comes with its label.
pub(crate) fn axes(
    f: &mut Formatter<'_>,
    (top, bottom): (f64, f64),
    name: &str,
    levels: impl Iterator<Item = (f64, impl Display)>,
    marks: impl Iterator<Item = (f64, impl Display)>,
) -> Result {
    for (y, label) in levels {
        writeln!(f, r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#e4e4e4"/>"##)?;
        text(f, (LEFT - 8.0, y + 4.0), "end", label)?;
    }
    for (x, label) in marks {
        writeln!(f, r##"<path d="M{x:.1} {bottom}v5" stroke="#444"/>"##)?;
        text(f, (x, bottom + 19.0), "middle", label)?;
    }
    writeln!(f, r##"<path d="M{LEFT} {top}V{bottom}H{RIGHT}" fill="none" stroke="#444"/>"##)?;
    writeln!(f, r#"<g transform="rotate(-90)">"#)?;
    text(f, (-(top + bottom) / 2.0, 20.0), "middle", name)?;
    writeln!(f, "</g>")
}

/// Returns the smallest of 1, 2, 5, 10, 20, 50 … that covers `span` in at most `most` steps.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let mut steps =
        (0..=u64::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| 10u64.pow(power).saturating_mul(digit)));
    steps.find(|&step| step >= span.div_ceil(most)).unwrap_or(u64::MAX)
}
