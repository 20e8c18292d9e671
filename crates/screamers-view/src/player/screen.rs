//! Draws the player's screen: the status, the grid, the tile under the cursor and the keys.

use std::env;
use std::ops::Range;

use itertools::iproduct;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::style::{Color, Style, Stylize};
use ratatui_core::terminal::Frame;
use ratatui_core::text::{Line, Span, Text};
use screamers_core::{Animal, Position, Tile, World};

use super::controls::{Controls, KEYS, State};
use crate::picture::Viewport;

/// A tile is drawn as a space and its symbol. That makes it about square, and leaves room for the cursor's brackets.
const TILE_WIDTH: u16 = 2;

pub(super) fn draw(frame: &mut Frame<'_>, world: &World, controls: &mut Controls) {
    let Rect { width, height, .. } = frame.area();
    let head = wrap([status(world, controls), census(world)], width);
    let keys = KEYS.iter().map(|&(key, action)| Line::from_iter([key.bold(), " ".into(), action.into()]));
    let keys = wrap([keys.collect()], width);
    let inspector = wrap([inspect(world, controls.cursor())], width);
    // The inspector describes the tile under the cursor. Its height is fixed, so that the grid stays in place when an
    // animal passes the cursor.
    let inspector_height = if width < 80 { 3 } else { 1 };
    let [head_area, grid_area, range_area, inspector_area, keys_area] = Layout::vertical([
        Constraint::Length(head.height() as u16),
        Constraint::Min(1),
        Constraint::Length(1),
        Constraint::Length(inspector_height),
        // The keys get at most an eighth of the screen, so one with few lines lists only the first of them.
        Constraint::Length((keys.height() as u16).min(height.div_ceil(8))),
    ])
    .areas(frame.area());

    let rows = controls.rows.fit(grid_area.height.into());
    let columns = controls.columns.fit((grid_area.width.saturating_sub(1) / TILE_WIDTH).into());
    frame.render_widget(head, head_area);
    frame.render_widget(Line::from(visible_part(world, &rows, &columns)), range_area);
    frame.render_widget(inspector, inspector_area);
    frame.render_widget(keys, keys_area);
    grid(frame.buffer_mut(), grid_area, world, controls.cursor(), &Viewport { rows, columns });
}

/// Starts a line for each group of phrases, and wraps a group between phrases where the screen is too narrow.
fn wrap<const N: usize>(groups: [Vec<Line<'static>>; N], width: u16) -> Text<'static> {
    const GAP: &str = "   ";
    let mut text = Text::default();
    for group in groups {
        let mut line = Line::default();
        for phrase in group {
            if line.width() > 0 && line.width() + GAP.len() + phrase.width() > width.into() {
                text.push_line(std::mem::take(&mut line));
            } else if line.width() > 0 {
                line.push_span(GAP);
            }
            line.extend(phrase);
        }
        text.push_line(line);
    }
    text
}

/// Describes a long jump or search that has reached `turn`.
pub(super) fn progress(turn: u64, controls: &Controls) -> String {
    match controls.state {
        State::Seeking(_) => format!("working, space stops: turn {turn} in the search for the last deaths"),
        _ => format!("working, space stops: turn {turn} on the way to {}", controls.first_turn + controls.goal),
    }
}

fn status(world: &World, controls: &Controls) -> Vec<Line<'static>> {
    let state = match controls.state {
        State::Playing => "playing",
        State::Found(words) => words,
        _ if controls.frames.turns == 0 => "no turns to play: see --turns",
        _ if controls.goal == controls.frames.turns => "finished",
        _ => "paused",
    };
    let last_turn = controls.first_turn + controls.frames.turns;
    let end = if controls.is_endless { String::new() } else { format!(" of {last_turn}") };
    let speed = u128::from(controls.speed) * u128::from(controls.frames.every.get());
    vec![format!("turn {}{end}", world.turn()).bold().into(), state.into(), format!("speed {speed} turns/s").into()]
}

fn census(world: &World) -> Vec<Line<'static>> {
    let census = world.census();
    let digits = (world.rows() as u64 * world.columns() as u64).to_string().len();
    let counts = [
        ("S", "sheep", census.sheep),
        ("W", "wolves", census.wolves),
        (".", "soil", census.soil),
        ("#", "grass", census.grass),
        ("*", "carcass", census.carcass),
    ];
    counts
        .map(|(symbol, name, count)| Line::from_iter([symbol.bold(), format!(" {name} {count:<digits$}").into()]))
        .into()
}

fn inspect(world: &World, cursor: Position) -> Vec<Line<'static>> {
    let ground = world.tile(cursor).map(|tile| match tile {
        Tile::Soil { grass_in } => format!("soil, grass in {grass_in}"),
        Tile::Grass => "grass".to_owned(),
        Tile::Carcass => "carcass".to_owned(),
    });
    let animal = world.animal(cursor).map(|animal| match animal {
        Animal::Sheep { hunger } => format!("sheep, hunger {hunger} of {}", world.rules().sheep_starvation()),
        Animal::Wolf { hunger } => format!("wolf, hunger {hunger} of {}", world.rules().wolf_starvation()),
    });
    let place = format!("row {}, column {}", cursor.row, cursor.column).bold();
    [place].into_iter().chain(ground.into_iter().chain(animal).map(Span::from)).map(Line::from).collect()
}

/// Returns a line that says which rows and columns are on screen, or an empty one if all are.
fn visible_part(world: &World, rows: &Range<usize>, columns: &Range<usize>) -> String {
    if (rows.len(), columns.len()) == (world.rows(), world.columns()) {
        return String::new();
    }
    let part = |shown: &Range<usize>, all| format!("{}-{} of {all}", shown.start, shown.end.saturating_sub(1));
    format!("showing rows {}, columns {}", part(rows, world.rows()), part(columns, world.columns()))
}

fn grid(buffer: &mut Buffer, area: Rect, world: &World, cursor: Position, shown: &Viewport) {
    let in_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let coloured = |style| if in_colour { style } else { Style::new() };
    let x = |column: usize| area.x + (column - shown.columns.start) as u16 * TILE_WIDTH;
    let y = |row: usize| area.y + (row - shown.rows.start) as u16;
    for (row, column) in iproduct!(shown.rows.clone(), shown.columns.clone()) {
        let position = Position { row, column };
        if let Some(tile) = world.tile(position) {
            let (symbol, style) = appearance(tile, world.animal(position));
            buffer.set_string(x(column), y(row), symbol, coloured(style));
        }
    }
    if shown.rows.contains(&cursor.row) && shown.columns.contains(&cursor.column) {
        let style = coloured(Style::new().fg(Color::Indexed(226)).bg(Color::Indexed(16))).bold();
        buffer.set_string(x(cursor.column), y(cursor.row), "[", style);
        buffer.set_string(x(cursor.column + 1), y(cursor.row), "]", style);
    }
}

/// Returns a tile's symbol and colours. The colours come from the fixed palette of 256, which no theme changes.
fn appearance(tile: Tile, animal: Option<Animal>) -> (&'static str, Style) {
    let colours = |symbol, ground| Style::new().fg(Color::Indexed(symbol)).bg(Color::Indexed(ground));
    match (animal, tile) {
        (Some(Animal::Sheep { .. }), _) => (" S", colours(16, 231).bold()),
        (Some(Animal::Wolf { .. }), _) => (" W", colours(231, 16).bold()),
        (None, Tile::Soil { .. }) => (" .", colours(94, 180)),
        (None, Tile::Grass) => (" #", colours(28, 71)),
        (None, Tile::Carcass) => (" *", colours(252, 95)),
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use crossterm::event::KeyCode;
    use ratatui_core::backend::TestBackend;
    use ratatui_core::terminal::Terminal;

    use super::*;
    use crate::frames::Frames;

    #[test]
    fn any_size_of_screen_can_be_drawn_and_all_but_the_tiniest_show_the_cursor() {
        let world = "S.W......\n".repeat(9).parse().unwrap();
        let mut controls = Controls::new(&world, Frames { turns: u64::MAX, every: NonZeroU64::MAX }, false);
        for (width, height) in [0, 1, 2, 3, 4, 19, 80].into_iter().flat_map(|width| (0..16).map(move |h| (width, h))) {
            controls.press([KeyCode::Up, KeyCode::Left, KeyCode::PageDown][usize::from(height % 3)].into());
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            terminal.draw(|frame| draw(frame, &world, &mut controls)).unwrap();
            let screen = terminal.backend().buffer().content.iter().map(|cell| cell.symbol()).collect::<String>();
            assert_eq!(screen.contains('[') && screen.contains(']'), width >= 3 && height >= 1, "{width} by {height}");
        }
    }
}
