//! What all charts share: the page, its text, and round numbers for the axes.
//!
//! Nothing is escaped, so all text must be our own.

use std::fmt::{Display, Formatter, Result};

pub(crate) const WIDTH: f64 = 880.0;
pub(crate) const HEIGHT: f64 = 540.0;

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

/// Names a vertical axis, in the left margin.
pub(crate) fn upright_text(f: &mut Formatter<'_>, middle: f64, content: impl Display) -> Result {
    writeln!(f, r#"<g transform="rotate(-90)">"#)?;
    text(f, (-middle, 20.0), "middle", content)?;
    writeln!(f, "</g>")
}

/// A mark under a horizontal axis.
pub(crate) fn mark(f: &mut Formatter<'_>, (x, y): (f64, f64), label: impl Display) -> Result {
    writeln!(f, r##"<path d="M{x:.1} {y}v5" stroke="#444"/>"##)?;
    text(f, (x, y + 19.0), "middle", label)
}

/// A faint line across a chart, with its label on the left.
pub(crate) fn level(f: &mut Formatter<'_>, (left, right): (f64, f64), y: f64, label: impl Display) -> Result {
    writeln!(f, r##"<path d="M{left} {y:.1}H{right}" stroke="#e4e4e4"/>"##)?;
    text(f, (left - 8.0, y + 4.0), "end", label)
}

/// The least of 1, 2, 5, 10, 20, 50 … that covers `span` in `most` steps.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let mut steps =
        (0..=u64::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| 10u64.pow(power).saturating_mul(digit)));
    steps.find(|&step| step >= span.div_ceil(most)).unwrap_or(u64::MAX)
}
