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
