//! The caption under a picture. It shows the turn, and then as much of the census as fits. Each count has an icon, so
//! the caption is also the picture's legend.

use grid_image::{Canvas, GLYPH_HEIGHT, GLYPH_WIDTH, Square};
use screamers_core::World;

use super::art::{Kind, LETTERING};

pub(super) const HEIGHT: usize = 24;
const ICON: usize = 16;
const MARGIN: usize = 4;

/// Returns the width in pixels of a caption that has room only for turns up to `last_turn`.
pub(super) fn least_width(last_turn: u64) -> usize {
    format!("turn {last_turn}").len() * GLYPH_WIDTH + 2 * MARGIN
}

/// Returns the text for a turn. One that is too long for the canvas is rounded, because a cut-off number would mislead.
fn turn_label(turn: u64, width: usize) -> String {
    if least_width(turn) <= width { format!("turn {turn}") } else { format!("turn {turn:.1e}") }
}

/// Draws the caption along the bottom of a dark canvas. It leaves room for the largest numbers, so that nothing shifts
/// from frame to frame.
pub(super) fn draw(canvas: &mut Canvas, world: &World, last_turn: u64, with_drawings: bool) {
    let top = canvas.height() - HEIGHT;
    let text_top = top + (HEIGHT - GLYPH_HEIGHT).div_ceil(2);
    canvas.text((MARGIN, text_top), &turn_label(world.turn(), canvas.width()), LETTERING);

    let census = world.census();
    let digits = (world.rows() as u64 * world.columns() as u64).to_string().len();
    let mut x = least_width(last_turn.max(world.turn())) + 2 * MARGIN;
    for (kind, name, count) in [
        (Kind::Sheep, "sheep", census.sheep),
        (Kind::Wolf, "wolves", census.wolves),
        (Kind::Grass, "grass", census.grass),
        (Kind::Carcass, "carcass", census.carcass),
        (Kind::Soil, "soil", census.soil),
    ] {
        let label = format!("{name} {count:<digits$}");
        let end = x + ICON + MARGIN + label.len() * GLYPH_WIDTH;
        if end > canvas.width() {
            break;
        }
        let icon = Square { x, y: top + (HEIGHT - ICON) / 2, side: ICON };
        canvas.fill(Square { x: icon.x - 1, y: icon.y - 1, side: ICON + 2 }, Kind::Soil.ink());
        match kind {
            _ if !with_drawings => canvas.fill(icon, kind.ink()),
            Kind::Sheep | Kind::Wolf => kind.draw_on(Kind::Soil, canvas, icon),
            _ => kind.draw_on(kind, canvas, icon),
        }
        canvas.text((x + ICON + MARGIN, text_top), &label, LETTERING);
        x = end + 2 * MARGIN;
    }
}
