//! Finds the first tile at which two worlds differ.

use crate::layer::Layers;
use crate::{Position, World};

impl World {
    /// Returns the first position, row by row, at which two worlds differ in ground, animal, timer or hunger.
    ///
    /// A position that is on only one of the grids is a difference. Rules and turns have no position, so worlds that
    /// differ in nothing else give `None`, as equal ones do.
    ///
    /// ```
    /// use screamers_core::{Position, World};
    ///
    /// let world: World = "S.\n.W".parse()?;
    /// assert_eq!(world.first_difference(&"S.\n#.".parse()?), Some(Position::new(1, 0)));
    /// assert_eq!(world.first_difference(&world.clone()), None);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn first_difference(&self, other: &Self) -> Option<Position> {
        let shared_rows = self.rows().min(other.rows());
        let mut our_layers = Layers::default();
        let mut their_layers = Layers::default();
        for row in 0..shared_rows {
            let ours = self.get_rows(row..row + 1, &mut our_layers);
            let theirs = other.get_rows(row..row + 1, &mut their_layers);
            if let Some(column) = ours.into_iter().zip(theirs).filter_map(|(ours, theirs)| mismatch(ours, theirs)).min()
            {
                return Some(Position::new(row, column));
            }
        }
        (self.rows() != other.rows()).then_some(Position::new(shared_rows, 0))
    }
}

/// Returns the first index at which the slices differ or one of them ends. Equal rows cost only one `memcmp`.
fn mismatch(ours: &[u8], theirs: &[u8]) -> Option<usize> {
    (ours != theirs).then(|| ours.iter().zip(theirs).take_while(|(ours, theirs)| ours == theirs).count())
}
