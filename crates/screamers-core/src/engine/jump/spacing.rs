//! How the sheep of each column are spaced.

use super::columns::Columns;
use crate::engine::simd::lane::Lane;
use crate::engine::storage::planes::Planes;

/// The columns in which a sheep has another, or itself, within `regrowth` tiles to its north.
pub(super) fn crowded_columns(planes: &Planes) -> Columns {
    let rows = planes.rows();
    let reach = rows.min(planes.rules().regrowth().into());
    let sheep = planes.fields().sheep;
    let mut crowded = Columns::none(planes.columns());
    // The columns with a sheep in the last `reach` rows. A sheep flips its bit as it enters that window and as it leaves.
    // Two at once would cancel out, but by then their column is known to be crowded.
    let mut near = Columns::none(planes.columns());
    for step in 0..rows + reach {
        let entering = sheep.row(if step < rows { step } else { step - rows });
        let leaving = step.checked_sub(reach).map(|row| sheep.row(row));
        for (lane, (crowded, near)) in crowded.lanes.iter_mut().zip(&mut near.lanes).enumerate() {
            let entering = entering.any(lane);
            *crowded = *crowded | entering & *near;
            *near = *near ^ entering ^ leaving.as_ref().map_or(Lane::EMPTY, |row| row.any(lane));
        }
    }
    crowded
}

/// Columns whose sheep stand on each other's tiles again after so many turns, and no sooner.
pub(super) struct SamePattern {
    pub(super) length: u64,
    pub(super) columns: Columns,
}

/// Sorts `columns` by the length of the shortest pattern that their sheep repeat from north to south, shortest first.
///
/// It is 1 for a full column, 3 for `S..S..`, and the rows for a column that repeats no pattern.
pub(super) fn by_pattern(planes: &Planes, mut columns: Columns) -> Vec<SamePattern> {
    let rows = planes.rows();
    let mut groups = Vec::new();
    for length in (1..=rows).filter(|&length| rows.is_multiple_of(length)) {
        let repeating = repeating_after(planes, length, columns.clone());
        if !repeating.is_empty() {
            columns.remove_all(&repeating);
            groups.push(SamePattern { length: length as u64, columns: repeating });
        }
        if columns.is_empty() {
            break;
        }
    }
    groups
}

/// Those of `columns` that have a sheep exactly where they have one `length` rows further south.
fn repeating_after(planes: &Planes, length: usize, mut columns: Columns) -> Columns {
    let sheep = planes.fields().sheep;
    for row in length..planes.rows() {
        let (north, south) = (sheep.row(row - length), sheep.row(row));
        for (lane, columns) in columns.lanes.iter_mut().enumerate() {
            *columns = *columns & !(north.any(lane) ^ south.any(lane));
        }
        if columns.is_empty() {
            break;
        }
    }
    columns
}

/// A column that is wrongly taken for crowded, or for having no pattern, costs time but changes no result.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Animal, Position, Rules, World};

    const ROWS: usize = 12;
    const COLUMNS: usize = 1 << ROWS;

    /// The digits of a column's number are its sheep, so there is every possible column.
    fn has_sheep(column: usize, row: usize) -> bool {
        column >> (row % ROWS) & 1 == 1
    }

    fn every_column(regrowth: u8) -> World {
        let mut world = World::new(ROWS, COLUMNS, Rules::new(regrowth, 5, 10).unwrap()).unwrap();
        for column in 0..COLUMNS {
            for row in (0..ROWS).filter(|&row| has_sheep(column, row)) {
                world.set_animal(Position { row, column }, Some(Animal::SHEEP)).unwrap();
            }
        }
        world
    }

    #[test]
    fn only_columns_with_close_sheep_are_crowded() {
        for regrowth in [1, 3, 5, 11, 12, 13] {
            let crowded = crowded_columns(&every_column(regrowth).planes);
            for column in 0..COLUMNS {
                let is_followed = |row| (1..=regrowth.into()).any(|gap: usize| has_sheep(column, row + gap));
                let expected = (0..ROWS).any(|row| has_sheep(column, row) && is_followed(row));
                assert_eq!(crowded.contains(column), expected, "{column:012b} with a regrowth of {regrowth}");
            }
        }
    }

    #[test]
    fn each_column_is_sorted_under_its_shortest_pattern() {
        let groups = by_pattern(&every_column(3).planes, Columns::all(COLUMNS));
        for column in 0..COLUMNS {
            let repeats =
                |&length: &usize| (0..ROWS).all(|row| has_sheep(column, row) == has_sheep(column, row + length));
            let lengths =
                groups.iter().filter(|group| group.columns.contains(column)).map(|group| group.length as usize);
            assert!(lengths.eq((1..=ROWS).find(repeats)), "{column:012b}");
        }
    }
}
