//! A sweep as an SVG chart: a line when one setting varies, a heat map when two do.

mod axis;
mod estimate;
mod heat_map;
mod line;
mod means;
mod measure;
mod scale;

use std::fmt;

pub use self::means::{Plot, PlotError};
use crate::svg::{self, HEIGHT, WIDTH};

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let and_up = self.up.as_ref().map_or(String::new(), |up| format!(" and {}", up.title));
        let title = format!("{}, by {}{and_up}", self.measure.title, self.across.title);
        svg::page(f, &title, |f| {
            writeln!(f, r#"<g font-size="16">"#)?;
            svg::text(f, (WIDTH / 2.0, 26.0), "middle", &title)?;
            writeln!(f, r##"</g><g fill="#555">"##)?;
            svg::text(f, (WIDTH / 2.0, 46.0), "middle", &self.fixed)?;
            svg::text(f, (WIDTH / 2.0, 63.0), "middle", self.method())?;
            writeln!(f, "</g>")?;
            svg::text(f, (WIDTH / 2.0, HEIGHT - 18.0), "middle", self.across.label)?;
            match &self.up {
                None => line::draw(f, self),
                Some(up) => heat_map::draw(f, self, up),
            }
        })
    }
}
