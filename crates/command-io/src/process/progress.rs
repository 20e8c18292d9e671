//! Progress on stderr.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Returns a bar that counts up to `total` of a `unit`, such as `turns`. It is drawn only on a terminal, and is erased
/// when it is dropped.
pub fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {{human_pos}}/{{human_len}} {unit} [{{elapsed}}] {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}
