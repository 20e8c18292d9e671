//! The parts that all charts share: the page, text, axes, and round numbers to label them with.
//!
//! These functions do not escape their text, so it must never come from a user.

use std::fmt::{Display, Formatter, Result};

pub(crate) const WIDTH: f64 = 880.0;
pub(crate) const HEIGHT: f64 = 540.0;
/// The left edge of every chart's drawing, which leaves room for the labels of the vertical axis.
pub(crate) const LEFT: f64 = 100.0;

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

/// Draws a vertical axis with its name, and a horizontal axis from its foot to `right`.
pub(crate) fn axes(f: &mut Formatter<'_>, right: f64, (top, bottom): (f64, f64), name: &str) -> Result {
    writeln!(f, r##"<path d="M{LEFT} {top}V{bottom}H{right}" fill="none" stroke="#444"/>"##)?;
    upright_text(f, (top + bottom) / 2.0, name)
}

/// Writes the name of a vertical axis in the left margin, centred on the height `middle`.
pub(crate) fn upright_text(f: &mut Formatter<'_>, middle: f64, content: impl Display) -> Result {
    writeln!(f, r#"<g transform="rotate(-90)">"#)?;
    text(f, (-middle, 20.0), "middle", content)?;
    writeln!(f, "</g>")
}

/// Draws a labelled mark under a horizontal axis.
pub(crate) fn mark(f: &mut Formatter<'_>, (x, y): (f64, f64), label: impl Display) -> Result {
    writeln!(f, r##"<path d="M{x:.1} {y}v5" stroke="#444"/>"##)?;
    text(f, (x, y + 19.0), "middle", label)
}

/// Draws a faint line across a chart, with its label on the left.
pub(crate) fn grid_line(f: &mut Formatter<'_>, right: f64, y: f64, label: impl Display) -> Result {
    writeln!(f, r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#e4e4e4"/>"##)?;
    text(f, (LEFT - 8.0, y + 4.0), "end", label)
}

/// Returns the smallest of 1, 2, 5, 10, 20, 50 … that covers `span` in at most `most` steps.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let mut steps =
        (0..=u64::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| 10u64.pow(power).saturating_mul(digit)));
    steps.find(|&step| step >= span.div_ceil(most)).unwrap_or(u64::MAX)
}
