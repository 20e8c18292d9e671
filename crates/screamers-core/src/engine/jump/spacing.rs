//! Telling the crowded columns from the open ones.

use super::column_set::ColumnSet;
use crate::engine::simd::lane::Lane;
use crate::engine::storage::planes::Planes;

/// The columns in which a sheep is at most `regrowth` tiles south of another. In a short column, the other can be
/// the same sheep, a lap away.
pub(super) fn crowded_columns(planes: &Planes) -> ColumnSet {
    let rows = planes.rows();
    let reach = rows.min(planes.rules().regrowth().into());
    let sheep = planes.fields().sheep;
    let mut crowded = ColumnSet::none(planes.columns());
    // The columns with a sheep in the last `reach` rows. A sheep flips its bit as it enters that window and as it
    // leaves. Two sheep in the window would cancel each other, but by then their column has been marked as crowded.
    let mut near = ColumnSet::none(planes.columns());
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

/// The other tests cannot see a column that is wrongly taken for crowded, because that only costs time.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Animal, Position, Rules, World};

    const ROWS: usize = 12;
    const COLUMNS: usize = 1 << ROWS;

    /// The binary digits of a column's number say where its sheep are, so every possible column occurs once.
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
}
