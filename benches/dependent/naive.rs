//! The contest's rules as most people would write them: a struct for each tile, and a loop over two arrays.

use screamers_core::World;

/// The counters are turns left, and 0 is none.
#[derive(Clone, Copy)]
struct Cell {
    soil: u8,
    is_carcass: bool,
    sheep: u8,
    wolf: u8,
}

#[derive(Clone)]
pub(crate) struct Naive {
    columns: usize,
    cells: Vec<Cell>,
    next: Vec<Cell>,
}

impl Naive {
    /// The world must be fresh.
    pub(crate) fn of(world: &World) -> Self {
        let fresh = |symbol| Cell {
            soil: 3,
            is_carcass: false,
            sheep: if symbol == 'S' { 5 } else { 0 },
            wolf: if symbol == 'W' { 10 } else { 0 },
        };
        let cells: Vec<_> = world.to_string().lines().flat_map(str::chars).map(fresh).collect();
        Self { columns: world.columns(), next: cells.clone(), cells }
    }

    pub(crate) fn tick(&mut self) {
        let cells = &self.cells;
        let columns = self.columns;
        let rows = cells.len() / columns;
        for row in 0..rows {
            let north = if row == 0 { rows } else { row } - 1;
            for column in 0..columns {
                let west = if column == 0 { columns } else { column } - 1;
                let mut cell = cells[row * columns + column];
                cell.sheep = cells[north * columns + column].sheep;
                cell.wolf = cells[row * columns + west].wolf;
                if cell.wolf > 0 && cell.sheep > 0 {
                    cell.sheep = 0;
                    cell.wolf = 11;
                    cell.is_carcass = true;
                }
                if cell.sheep > 0 && cell.soil == 0 && !cell.is_carcass {
                    cell.sheep = 6;
                    cell.soil = 4;
                }
                cell.is_carcass |= cell.wolf == 1 || cell.sheep == 1;
                cell.soil = cell.soil.saturating_sub(1);
                cell.sheep = cell.sheep.saturating_sub(1);
                cell.wolf = cell.wolf.saturating_sub(1);
                self.next[row * columns + column] = cell;
            }
        }
        std::mem::swap(&mut self.cells, &mut self.next);
    }

    pub(crate) fn assert_shows(&self, world: &World) {
        let symbol = |cell: &Cell| match cell {
            Cell { wolf: 1.., .. } => 'W',
            Cell { sheep: 1.., .. } => 'S',
            Cell { is_carcass: true, .. } => '*',
            Cell { soil: 1.., .. } => '.',
            _ => '#',
        };
        assert!(self.cells.iter().map(symbol).eq(world.to_string().lines().flat_map(str::chars)));
    }
}
