//! `screamers.World` and `screamers.generate`

use std::io::Write;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple, PyType};
use screamers_core::{Census, EventKinds, Generator, SizeError};
use screamers_view::{Cell, Painter, STATS_COLUMNS, fate_values, stats_row};

use crate::arguments::{count, position, share, side, whole};
use crate::errors::{os_error, out_of_memory, refused};
use crate::files::{self, gather};
use crate::layers;
use crate::patience::patiently;
use crate::rules::Rules;
use crate::table::Table;
use crate::values::{self, class};

type Object<'py> = Bound<'py, PyAny>;

/// A smaller world plays a turn in less time than it takes to get the GIL back.
const TILES_WORTH_THE_GIL: usize = 1 << 20;

/// A snapshot under such a name would pass for a broken picture.
const PICTURE_ENDINGS: [&str; 10] = ["png", "gif", "jpg", "jpeg", "svg", "webp", "bmp", "tif", "tiff", "pdf"];

/// Scatters animals over soil. A seed gives the same world as `screamers gen`, on every platform and in every release.
///
/// `sheep` and `wolves` are shares of the tiles, from 0 to 1. They default to 0.15 and 0.02, or to what the other leaves.
#[pyfunction]
#[pyo3(signature = (rows, columns, *, sheep = None, wolves = None, seed = 0, rules = None))]
pub(crate) fn generate(
    py: Python<'_>,
    rows: i128,
    columns: i128,
    sheep: Option<f64>,
    wolves: Option<f64>,
    seed: i128,
    rules: Option<Rules>,
) -> PyResult<World> {
    let given = |name, value: Option<f64>| value.map(|value| share(name, value)).transpose();
    let generator = Generator::new(side("rows", rows)?, side("columns", columns)?);
    let generator = given("sheep", sheep)?.map_or(generator, |share| generator.sheep(share));
    let generator = given("wolves", wolves)?.map_or(generator, |share| generator.wolves(share));
    let generator = generator.seed(count("seed", seed)?).rules(rules.unwrap_or_default().0);
    py.detach(|| generator.generate()).map(World).map_err(refused)
}

/// A grid of tiles and animals whose edges wrap, with its rules and its turn. A new one is bare soil at turn 0.
///
/// `str` gives the contest's output. Two worlds are equal when their rules, turns, tiles and animals are. While one
/// thread changes a world, any use of it by another raises RuntimeError.
#[pyclass(module = "screamers", eq)]
#[derive(Debug, PartialEq)]
pub(crate) struct World(pub(crate) screamers_core::World);

#[pymethods]
impl World {
    #[new]
    #[pyo3(signature = (rows, columns, *, rules = None))]
    fn new(py: Python<'_>, rows: i128, columns: i128, rules: Option<Rules>) -> PyResult<Self> {
        let (rows, columns, rules) = (side("rows", rows)?, side("columns", columns)?, rules.unwrap_or_default().0);
        py.detach(|| screamers_core::World::new(rows, columns, rules)).map(Self).map_err(refused)
    }

    /// Reads a grid or a snapshot from text, in any form that the `screamers` command takes. Its notes are warnings.
    ///
    /// The turns of a header are not played. A snapshot keeps its rules, unless `rules` changes them from its turn on.
    #[classmethod]
    #[pyo3(signature = (text, *, rules = None))]
    fn parse(class: &Bound<'_, PyType>, text: &str, rules: Option<Rules>) -> PyResult<Self> {
        Ok(Self(files::read(class.py(), text.as_bytes(), "", rules)?.world))
    }

    /// Reads a file as `parse` reads text. `read_problem` also gives the turns of its header.
    #[classmethod]
    #[pyo3(signature = (path, *, rules = None))]
    fn read(class: &Bound<'_, PyType>, path: PathBuf, rules: Option<Rules>) -> PyResult<Self> {
        Ok(Self(files::read_file(class.py(), &path, rules)?.world))
    }

    /// Makes a world at turn 0 from arrays like those of `layer`. One that is left out is as in a fresh world.
    ///
    /// The arrays have one shape, and hold integers of any type or single characters.
    #[classmethod]
    #[pyo3(signature = (*, animals = None, ground = None, timers = None, hunger = None, rules = None))]
    fn from_layers(
        class: &Bound<'_, PyType>,
        animals: Option<Object<'_>>,
        ground: Option<Object<'_>>,
        timers: Option<Object<'_>>,
        hunger: Option<Object<'_>>,
        rules: Option<Rules>,
    ) -> PyResult<Self> {
        layers::to_world(class.py(), [animals, ground, timers, hunger], rules.unwrap_or_default().0).map(Self)
    }

    /// The height.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The width.
    #[getter]
    fn columns(&self) -> usize {
        self.0.columns()
    }

    /// The turns played. It stops at 2**64 - 1 while the world goes on. Setting it changes nothing else.
    #[getter]
    fn turn(&self) -> u64 {
        self.0.turn()
    }

    #[setter]
    fn set_turn(&mut self, turn: i128) -> PyResult<()> {
        count("turn", turn).map(|turn| self.0.set_turn(turn))
    }

    /// The rules. Setting them cuts a timer or hunger that no longer fits to the most that does.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    #[setter]
    fn set_rules(&mut self, py: Python<'_>, rules: Rules) -> PyResult<()> {
        py.detach(|| self.0.set_rules(rules.0)).map_err(refused)
    }

    /// Counts the animals and the tiles.
    fn census<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Census { sheep, wolves, soil, grass, carcass, .. } = self.0.census();
        class(py, "Census")?.call1((sheep, wolves, soil, grass, carcass))
    }

    /// A copy of one layer, as a NumPy array of uint8 with the world's rows and columns.
    ///
    /// "animals" holds the codes of `S`, `W` and `.`, and "ground" those of `.`, `#` and `*`. "timers" holds the turns
    /// until soil is grass, and "hunger" the turns since an animal's last meal; both are 0 elsewhere.
    fn layer<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        layers::to_array(py, &self.0, name)
    }

    /// The ground at a place, whoever stands on it: `Soil`, `Grass` or `Carcass`.
    fn tile<'py>(&self, py: Python<'py>, row: i128, column: i128) -> PyResult<Option<Object<'py>>> {
        self.0.tile(position(&self.0, row, column)?).map(|tile| values::from_tile(py, tile)).transpose()
    }

    /// The `Sheep` or `Wolf` at a place, or None.
    fn animal<'py>(&self, py: Python<'py>, row: i128, column: i128) -> PyResult<Option<Object<'py>>> {
        self.0.animal(position(&self.0, row, column)?).map(|animal| values::from_animal(py, animal)).transpose()
    }

    /// Replaces the ground at a place. An animal on it stays.
    fn set_tile(&mut self, row: i128, column: i128, tile: &Object<'_>) -> PyResult<()> {
        self.0.set_tile(position(&self.0, row, column)?, values::to_tile(tile)?).map_err(refused)
    }

    /// Replaces the animal at a place. None removes it and leaves no carcass.
    #[pyo3(signature = (row, column, animal))]
    fn set_animal(&mut self, row: i128, column: i128, animal: Option<&Object<'_>>) -> PyResult<()> {
        let animal = animal.map(values::to_animal).transpose()?;
        self.0.set_animal(position(&self.0, row, column)?, animal).map_err(refused)
    }

    /// A new world from the piece whose north-west corner is at a place. It wraps round the edges.
    fn crop(&self, py: Python<'_>, row: i128, column: i128, rows: i128, columns: i128) -> PyResult<Self> {
        let (corner, rows, columns) = (position(&self.0, row, column)?, side("rows", rows)?, side("columns", columns)?);
        py.detach(|| self.0.crop(corner, rows, columns)).map(Self).map_err(refused)
    }

    /// Copies all of another world over this one, with its north-west corner at a place. It wraps round the edges.
    fn paste(this: &Bound<'_, Self>, row: i128, column: i128, piece: &Bound<'_, Self>) -> PyResult<()> {
        let py = this.py();
        // Pasting a world into itself scrolls it.
        let piece = if piece.is(this) { &Bound::new(py, piece.try_borrow()?.copy(py)?)? } else { piece };
        let (world, piece) = (&mut this.try_borrow_mut()?.0, &piece.try_borrow()?.0);
        let corner = position(world, row, column)?;
        py.detach(|| world.paste(corner, piece)).map_err(refused)
    }

    /// Plays one turn.
    fn tick(&mut self, py: Python<'_>) {
        if self.rows() * self.columns() < TILES_WORTH_THE_GIL { self.0.tick() } else { py.detach(|| self.0.tick()) }
    }

    /// Plays one turn and returns its events, row by row from west to east.
    ///
    /// `only` keeps one kind of event or several, by the names in `Event.event`, or "deaths" for all three of those.
    #[pyo3(signature = (only = None))]
    fn tick_with_events<'py>(&mut self, py: Python<'py>, only: Option<Object<'py>>) -> PyResult<Bound<'py, PyList>> {
        let kinds = only.as_ref().map_or(Ok(EventKinds::ALL), values::to_kinds)?;
        let (mut events, mut room) = (Vec::new(), Ok(()));
        py.detach(|| {
            self.0.tick_with_only(kinds, |event| {
                if room.is_ok() {
                    room = events.try_reserve(1).map(|()| events.push(event));
                }
            });
        });
        room.map_err(out_of_memory)?;
        values::from_events(py, self.turn(), &events)
    }

    /// The same as `turns` calls of `tick`, only faster: any number up to 2**64 - 1 is within reach.
    ///
    /// Other threads run meanwhile. After Ctrl-C the world stands at a whole turn, which `turn` tells.
    fn advance(&mut self, py: Python<'_>, turns: i128) -> PyResult<()> {
        let turns = count("turns", turns)?;
        patiently(py, |lookout| self.0.try_advance_with(turns, |_| lookout.look()))?.map(drop).map_err(refused)
    }

    /// Advances by `turns` turns, and returns the census of the starting turn, every `every`th after it, and the last.
    ///
    /// The result has a NumPy array for each column of `screamers stats`, in a dict that `pandas.DataFrame` takes.
    #[pyo3(signature = (turns, *, every = 1))]
    fn advance_with_history<'py>(&mut self, py: Python<'py>, turns: i128, every: i128) -> PyResult<Bound<'py, PyDict>> {
        let (mut left, every) = (count("turns", turns)?, whole("every", every, 1..=u64::MAX)?);
        let mut table = Table::new(&STATS_COLUMNS, left.div_ceil(every).saturating_add(1))?;
        let run = patiently(py, |lookout| {
            while lookout.look().is_continue() {
                table.push(&stats_row(&self.0).map(|count| Cell::Count(Some(count))));
                if left == 0 {
                    break;
                }
                left -= self.0.try_advance_with(left.min(every), |_| lookout.look())?;
            }
            Ok::<_, SizeError>(())
        })?;
        run.map_err(refused)?;
        table.into_dict(py)
    }

    /// How the world ends, as a `Fate`. The world itself does not move.
    fn fate<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fate = patiently(py, |lookout| self.0.fate_with(|_| lookout.look()))?.map_err(refused)?;
        class(py, "Fate")?.call1(PyTuple::new(py, fate_values(&fate))?)
    }

    /// The whole state as text, which `parse` and the `screamers` command read in every later release.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        PyString::from_bytes(py, &gather(py, |out| self.0.write_snapshot(out))?)
    }

    /// The picture that `screamers render` draws, as the bytes of a PNG file.
    fn png<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let painter = Painter::new(&self.0, 0, None).map_err(refused)?;
        Ok(PyBytes::new(py, &gather(py, |out| painter.write_png(&self.0, out))?))
    }

    /// Writes the `snapshot` to a file. An old file is replaced in one step, or not at all.
    ///
    /// The name of a picture, such as "world.png", is refused: `png` gives the picture.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        if path.extension().is_some_and(|ending| PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
        {
            let hint = r#"for a picture, use pathlib.Path("world.png").write_bytes(world.png())"#;
            return Err(PyValueError::new_err(format!("{path:?} names a picture, but save writes a snapshot: {hint}")));
        }
        py.detach(|| crate::saving::save(&self.0, &path)).map_err(|error| os_error(&error, &path))
    }

    /// An equal world that shares nothing with this one.
    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        py.detach(|| self.0.try_clone()).map(Self).map_err(refused)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Object<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    // A pickle is a call of `World.parse` on a snapshot, so it has the snapshot's version and its checks.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyString>,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.snapshot(py)?,)))
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        PyString::from_bytes(py, &gather(py, |out| write!(out, "{}", self.0))?)
    }

    fn __repr__(&self) -> String {
        let (rows, columns, turn, Census { sheep, wolves, .. }) =
            (self.rows(), self.columns(), self.turn(), self.0.census());
        format!("<screamers.World rows={rows} columns={columns} turn={turn} sheep={sheep} wolves={wolves}>")
    }

    /// Jupyter shows a world as its `png`.
    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        self.png(py)
    }
}
