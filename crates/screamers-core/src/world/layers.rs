//! Converts a world to and from layers, which have a byte for every tile.

use std::borrow::Cow;
use std::ops::Range;

use crate::engine::storage::builder::{Builder, batches};
use crate::engine::storage::to_bytes::Content;
use crate::layer::Layers;
use crate::scan::first_invalid;
use crate::tile::symbol::{CARCASS, GRASS, NOBODY, SHEEP, SOIL, WOLF};
use crate::{Layer, Position, Rules, SizeError, World, size};

/// The layers given to [`World::from_layers`] are invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayerError {
    /// A world of the requested size cannot be created.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A layer was given twice.
    #[error("the {0} layer is given twice")]
    Repeated(Layer),
    /// A layer does not have a byte for every tile.
    #[error("the {layer} layer has {bytes} bytes for {tiles} tiles")]
    #[non_exhaustive]
    Length {
        /// The layer whose length is wrong.
        layer: Layer,
        /// Its length.
        bytes: usize,
        /// The rows times the columns.
        tiles: usize,
    },
    /// A byte is not a symbol of its layer, or does not fit the rules or the other layers.
    #[error("the {layer} layer has {value} at {position}: {cause}")]
    #[non_exhaustive]
    Value {
        /// The layer that has the byte.
        layer: Layer,
        /// The tile that the byte describes.
        position: Position,
        /// The byte.
        value: u8,
        /// Why the byte is invalid.
        cause: &'static str,
    },
}

impl World {
    /// Appends a layer, row by row. This is the fast way to hand a world to a picture, an array or another language.
    ///
    /// It allocates nothing if `bytes` has room for the tiles.
    ///
    /// ```
    /// use screamers_core::{Layer, World};
    ///
    /// let mut world: World = "S.\n..\n.W".parse()?;
    /// world.tick();
    /// let mut hunger = Vec::new();
    /// world.write_layer(Layer::Hunger, &mut hunger);
    /// assert_eq!(hunger, [0, 0, 1, 0, 1, 0]);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    pub fn write_layer(&self, layer: Layer, bytes: &mut Vec<u8>) {
        bytes.reserve(self.rows() * self.columns());
        self.planes.write_rows(0..self.rows(), Content::Of(layer), bytes);
    }

    /// Makes a world at turn 0 from layers as [`write_layer`](Self::write_layer) writes them.
    ///
    /// A layer that is left out is as in a fresh world: no animals, all soil, a full timer on all soil, no hunger.
    ///
    /// ```
    /// use screamers_core::{Layer, Rules, World};
    ///
    /// let world = World::from_layers(2, 2, Rules::CONTEST, &[(Layer::Animals, b"S..W"), (Layer::Ground, b".#*.")])?;
    /// assert_eq!(world.to_string(), "S#\n*W\n");
    /// # Ok::<(), screamers_core::LayerError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if the size or a layer's length is wrong, if a layer is given twice, or if a byte is invalid.
    pub fn from_layers(
        rows: usize,
        columns: usize,
        rules: Rules,
        layers: &[(Layer, &[u8])],
    ) -> Result<Self, LayerError> {
        size::check(rows, columns)?;
        let mut given = Layers::<Option<&[u8]>>::default();
        for &(layer, bytes) in layers {
            if given[layer as usize].replace(bytes).is_some() {
                return Err(LayerError::Repeated(layer));
            } else if bytes.len() != rows * columns {
                return Err(LayerError::Length { layer, bytes: bytes.len(), tiles: rows * columns });
            }
        }
        let mut builder = Builder::new(columns, rules, Some(rows));
        for batch in batches(rows, columns) {
            let tiles = batch.len() * columns;
            let [animals, ground, timers, hunger] =
                given.map(|bytes| Some(Cow::Borrowed(&bytes?[batch.start * columns..][..tiles])));
            let animals = animals.unwrap_or_else(|| vec![NOBODY; tiles].into());
            let ground = ground.unwrap_or_else(|| vec![SOIL; tiles].into());
            let timers =
                timers.unwrap_or_else(|| ground.iter().map(|&tile| on(tile, SOIL, rules.regrowth())).collect());
            let hunger = hunger.unwrap_or_else(|| vec![0; tiles].into());
            let layers = [&*animals, &*ground, &*timers, &*hunger];
            if invalid_value(layers, rules).is_some() {
                return Err(first_error(layers, batch.start, columns, rules));
            }
            builder.push_layers(layers)?;
        }
        Ok(Self { planes: builder.finish(), turn: 0 })
    }

    /// Returns the layers of the given rows, which it writes into `buffers` in place of their old contents.
    pub(crate) fn get_rows<'a>(&self, rows: Range<usize>, buffers: &'a mut Layers<Vec<u8>>) -> Layers<&'a [u8]> {
        for (layer, bytes) in Layer::ALL.into_iter().zip(&mut *buffers) {
            bytes.clear();
            self.planes.write_rows(rows.clone(), Content::Of(layer), bytes);
        }
        buffers.each_ref().map(Vec::as_slice)
    }
}

/// Returns the error for the first row that has an invalid value.
#[cold]
fn first_error(layers: Layers<&[u8]>, first_row: usize, columns: usize, rules: Rules) -> LayerError {
    let fault = (0..).find_map(|row| {
        let layers = layers.map(|layer| &layer[row * columns..][..columns]);
        let (layer, column, cause) = invalid_value(layers, rules)?;
        let position = Position::new(first_row + row, column);
        Some(LayerError::Value { layer, position, value: layers[layer as usize][column], cause })
    });
    fault.expect("the caller has found an invalid value in these rows")
}

/// Returns the layer, index and cause of an invalid value. The loops have no branches, so they become vector code.
pub(crate) fn invalid_value(
    [animals, ground, timers, hunger]: Layers<&[u8]>,
    rules: Rules,
) -> Option<(Layer, usize, &'static str)> {
    let is_starved = |(&animal, &hunger): (&u8, &u8)| hunger >= hunger_limit(animal, rules);
    if let Some(column) = first_invalid(animals.iter().zip(hunger), is_starved) {
        return Some(match animals[column] {
            SHEEP | WOLF => (Layer::Hunger, column, "an animal with this hunger has starved"),
            NOBODY => (Layer::Hunger, column, "there is hunger without an animal"),
            _ => (Layer::Animals, column, "an animal is `S`, `W`, or `.` for none"),
        });
    }
    let is_valid = |ground: u8, timer: u8| {
        (timer.wrapping_sub(1) < on(ground, SOIL, rules.regrowth()))
            | (timer == 0) & ((ground == GRASS) | (ground == CARCASS))
    };
    let column = first_invalid(ground.iter().zip(timers), |(&ground, &timer)| !is_valid(ground, timer))?;
    Some(match ground[column] {
        SOIL => (Layer::Timers, column, "soil's timer must be from 1 to the regrowth"),
        GRASS | CARCASS => (Layer::Timers, column, "only soil has a timer"),
        _ => (Layer::Ground, column, "ground is `.`, `#` or `*`"),
    })
}

/// Returns the lowest hunger that is invalid for a tile with this symbol in the layer of animals.
#[inline(always)]
pub(crate) fn hunger_limit(animal: u8, rules: Rules) -> u8 {
    on(animal, SHEEP, rules.sheep_starvation()) | on(animal, WOLF, rules.wolf_starvation()) | on(animal, NOBODY, 1)
}

/// Returns `value` if the symbol is the `wanted` one, and otherwise 0, so that results can be combined with `|`.
#[inline(always)]
fn on(symbol: u8, wanted: u8, value: u8) -> u8 {
    if symbol == wanted { value } else { 0 }
}
