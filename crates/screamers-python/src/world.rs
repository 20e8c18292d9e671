//! `screamers.World`

use std::io::Write;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList, PyString, PyTuple, PyType};
use screamers_core::{Census, DeathOfError, EventKinds, EventSets, Layer, PasteError, PositionSet as Set, SizeError};
use screamers_view::{Picture, STATS_COLUMNS, check_last_death, fate_values, stats_row};

use crate::arguments::{self, Number, choice, count, position, side, tile_pixels, whole};
use crate::arrays::{Grid, booleans, grids};
use crate::buffer::Buffer;
use crate::errors::{memory_error, out_of_memory, size_error, value_error};
use crate::interrupt::{guarded, interruptible};
use crate::memory::{self, ARRAY, SET};
use crate::position_set::{PositionSet, to_set_shaped};
use crate::table::{MAX_ROWS, Table};
use crate::values::{self, Rules, class};
use crate::{deaths, files, layers};

type Object<'py> = Bound<'py, PyAny>;
type TakeSet = fn(&screamers_core::World) -> Set;

const LAYERS: [(&str, Layer); 4] =
    [("animals", Layer::Animals), ("ground", Layer::Ground), ("timers", Layer::Timers), ("hunger", Layer::Hunger)];
const MASKS: [(&str, TakeSet); 6] = [
    ("sheep", screamers_core::World::sheep),
    ("wolves", screamers_core::World::wolves),
    ("occupied", screamers_core::World::occupied),
    ("soil", screamers_core::World::soil),
    ("grass", screamers_core::World::grass),
    ("carcasses", screamers_core::World::carcasses),
];

/// A grid of tiles and animals whose edges wrap, with its rules and its turn. A new one is bare soil at turn 0.
///
/// `str` returns the grid as the contest prints it. Equal worlds have the same rules, turn, tiles and animals.
/// While one thread changes a world, any use of it by another raises RuntimeError.
#[pyclass(module = "screamers", eq)]
#[derive(Debug, PartialEq)]
pub(crate) struct World(pub(crate) screamers_core::World);

#[pymethods]
impl World {
    #[new]
    #[pyo3(signature = (rows, columns, *, rules = None))]
    fn new(py: Python<'_>, rows: Number, columns: Number, rules: Option<Rules>) -> PyResult<Self> {
        let (rows, columns) = (side("rows", rows)?, side("columns", columns)?);
        let rules = rules.unwrap_or_default().0;
        py.detach(|| screamers_core::World::new(rows, columns, rules)).map(Self).map_err(size_error)
    }

    /// Reads a grid or a snapshot from text, in any form that the `screamers` command takes.
    ///
    /// Whatever the reader skips or assumes is reported as a warning. If the text starts with the contest's header, the
    /// turns that it asks for are not played. A snapshot keeps its own rules, unless `rules` replaces them.
    #[classmethod]
    #[pyo3(signature = (text, *, rules = None))]
    fn parse(class: &Bound<'_, PyType>, text: &str, rules: Option<Rules>) -> PyResult<Self> {
        Ok(Self(files::read(class.py(), text.as_bytes(), "", rules)?.world))
    }

    /// Reads a file as `parse` reads text. `read_problem` also returns the turns of its header.
    #[classmethod]
    #[pyo3(signature = (path, *, rules = None))]
    fn read(class: &Bound<'_, PyType>, path: PathBuf, rules: Option<Rules>) -> PyResult<Self> {
        Ok(Self(files::read_file(class.py(), &path, rules)?.world))
    }

    /// Makes a world at turn 0 from arrays like those of `layer`. A layer that you leave out is as in a fresh
    /// world: no animals, bare soil, full timers and no hunger.
    ///
    /// The arrays must have one shape, and hold whole numbers of any type. `animals` and `ground` may hold single
    /// characters instead. A `numpy.ma` array with masked values raises ValueError.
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
        let given =
            [(Layer::Animals, animals), (Layer::Ground, ground), (Layer::Timers, timers), (Layer::Hunger, hunger)];
        layers::to_world(class.py(), given, rules.unwrap_or_default().0).map(Self)
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The number of columns.
    #[getter]
    fn columns(&self) -> usize {
        self.0.columns()
    }

    /// The number of turns played so far. You can set it, which changes nothing else. A run that would take it past
    /// 2**64 - 1 raises ValueError.
    #[getter]
    fn turn(&self) -> u64 {
        self.0.turn()
    }

    #[setter]
    fn set_turn(&mut self, turn: Number) -> PyResult<()> {
        count("turn", turn).map(|turn| self.0.set_turn(turn))
    }

    /// The rules. Setting them lowers any timer or hunger that is too high for the new rules. At turn 0, a timer
    /// that equals the old regrowth becomes the new one, as if the world had been made under the new rules.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let rules = self.0.rules();
        class!(py, "Rules")?.call1((rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation()))
    }

    #[setter]
    fn set_rules(&mut self, py: Python<'_>, rules: Rules) -> PyResult<()> {
        py.detach(|| self.0.set_rules(rules.0)).map_err(size_error)
    }

    /// Counts the animals and the tiles, and returns a `Census`.
    fn census<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Census { sheep, wolves, soil, grass, carcass, .. } = self.0.census();
        class!(py, "Census")?.call1((sheep, wolves, soil, grass, carcass))
    }

    /// Returns a copy of one layer, as a NumPy array of uint8 with the world's rows and columns.
    ///
    /// "animals" holds the codes of `S`, `W` and `.`, and "ground" those of `.`, `#` and `*`. "timers" holds the turns
    /// until soil is grass, and "hunger" the turns since an animal's last meal; both are 0 elsewhere.
    fn layer<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Grid<'py, u8>> {
        let layer = choice("a layer", name, LAYERS)?;
        let [array] = grids(py, self.shape(), ARRAY, || {
            let mut bytes = Vec::new();
            self.0.write_layer(layer, &mut bytes);
            [bytes]
        })?;
        Ok(array)
    }

    /// Returns where something is, as a new NumPy array of booleans with the world's rows and columns.
    ///
    /// `name` is "sheep", "wolves", "occupied", "soil", "grass" or "carcasses". The last three include occupied tiles.
    fn mask<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Grid<'py, bool>> {
        let take = choice("a mask", name, MASKS)?;
        let [mask] = grids(py, self.shape(), SET + 2 * ARRAY, || [booleans(&take(&self.0))])?;
        Ok(mask)
    }

    /// Returns the `PositionSet` of the tiles with a sheep.
    fn sheep(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.sheep()))
    }

    /// Returns the `PositionSet` of the tiles with a wolf.
    fn wolves(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.wolves()))
    }

    /// Returns the `PositionSet` of the tiles with an animal.
    fn occupied(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.occupied()))
    }

    /// Returns the `PositionSet` of the tiles of soil, with or without an animal.
    fn soil(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.soil()))
    }

    /// Returns the `PositionSet` of the tiles of grass, with or without an animal.
    fn grass(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.grass()))
    }

    /// Returns the `PositionSet` of the tiles with a carcass, with or without an animal.
    fn carcasses(&self, py: Python<'_>) -> PyResult<PositionSet> {
        guarded(py, self.shape(), SET, || PositionSet(self.0.carcasses()))
    }

    /// Returns the `PositionSet` of the animals whose hunger is at least `turns`.
    fn hungry(&self, py: Python<'_>, turns: Number) -> PyResult<PositionSet> {
        // No animal lives to a hunger of 255.
        let turns = u8::try_from(count("turns", turns)?).unwrap_or(u8::MAX);
        guarded(py, self.shape(), SET, || PositionSet(self.0.hungry(turns)))
    }

    /// Returns the ground at a position, even under an animal: `Soil`, `Grass` or `Carcass`.
    fn tile<'py>(&self, py: Python<'py>, row: Number, column: Number) -> PyResult<Option<Object<'py>>> {
        self.0.tile(position(&self.0, row, column)?).map(|tile| values::from_tile(py, tile)).transpose()
    }

    /// Returns the `Sheep` or `Wolf` at a position, or None.
    fn animal<'py>(&self, py: Python<'py>, row: Number, column: Number) -> PyResult<Option<Object<'py>>> {
        self.0.animal(position(&self.0, row, column)?).map(|animal| values::from_animal(py, animal)).transpose()
    }

    /// Replaces the ground at a position. An animal on it stays.
    fn set_tile(&mut self, row: Number, column: Number, tile: &Object<'_>) -> PyResult<()> {
        self.0.set_tile(position(&self.0, row, column)?, values::to_tile(tile)?).map_err(value_error)
    }

    /// Replaces the animal at a position. None removes it and leaves no carcass.
    fn set_animal(&mut self, row: Number, column: Number, animal: Option<&Object<'_>>) -> PyResult<()> {
        let animal = animal.map(values::to_animal).transpose()?;
        self.0.set_animal(position(&self.0, row, column)?, animal).map_err(value_error)
    }

    /// Does `set_tile` on every tile of `mask`, which is a `PositionSet` or an array of booleans of the world's shape.
    fn set_tiles(&mut self, mask: &Object<'_>, tile: &Object<'_>) -> PyResult<()> {
        let positions = to_set_shaped(mask, self.shape(), "the world")?;
        let tile = values::to_tile(tile)?;
        guarded(mask.py(), self.shape(), 0, || self.0.set_tiles(&positions, tile))?.map_err(value_error)
    }

    /// Does `set_animal` on every tile of `mask`, which is a `PositionSet` or an array of booleans of the world's
    /// shape.
    fn set_animals(&mut self, mask: &Object<'_>, animal: Option<&Object<'_>>) -> PyResult<()> {
        let positions = to_set_shaped(mask, self.shape(), "the world")?;
        let animal = animal.map(values::to_animal).transpose()?;
        guarded(mask.py(), self.shape(), 0, || self.0.set_animals(&positions, animal))?.map_err(value_error)
    }

    /// Moves each animal in `who` one tile "north", "east", "south" or "west", if that tile was free before the call.
    ///
    /// `who` is a `PositionSet` or an array of booleans. A moved animal keeps its hunger. An animal whose way is
    /// blocked stays where it is. Returns the `PositionSet` of the tiles at which animals arrived.
    fn move_animals(&mut self, who: &Object<'_>, direction: &str) -> PyResult<PositionSet> {
        let (py, direction) = (who.py(), arguments::direction(direction)?);
        let who = to_set_shaped(who, self.shape(), "the world")?;
        guarded(py, self.shape(), 3 * SET, || self.0.move_animals(&who, direction))?
            .map(PositionSet)
            .map_err(value_error)
    }

    /// Returns a copy of the piece whose north-west corner is at a position. The edges wrap.
    fn crop(&self, py: Python<'_>, row: Number, column: Number, rows: Number, columns: Number) -> PyResult<Self> {
        let corner = position(&self.0, row, column)?;
        let (rows, columns) = (side("rows", rows)?, side("columns", columns)?);
        py.detach(|| self.0.crop(corner, rows, columns)).map(Self).map_err(size_error)
    }

    /// Copies all of another world over this one, with its north-west corner at a position. The edges wrap.
    fn paste(this: &Bound<'_, Self>, row: Number, column: Number, piece: &Bound<'_, Self>) -> PyResult<()> {
        let py = this.py();
        // A world cannot be borrowed for reading and writing at once, so pasting it into itself needs a copy.
        let piece = if piece.is(this) { &Bound::new(py, piece.try_borrow()?.copy(py)?)? } else { piece };
        let world = &mut this.try_borrow_mut()?.0;
        let piece = &piece.try_borrow()?.0;
        let corner = position(world, row, column)?;
        py.detach(|| world.paste(corner, piece)).map_err(|error| match error {
            PasteError::OutOfMemory => memory_error(error),
            _ => value_error(error),
        })
    }

    /// Plays one turn.
    fn tick(&mut self, py: Python<'_>) -> PyResult<()> {
        self.check_turns(1)?;
        guarded(py, self.shape(), 0, || self.0.tick())
    }

    /// Plays one turn and returns its events, row by row from west to east.
    ///
    /// `only` limits the result to one kind of event, or to a list of kinds. The kinds are "sheep_eaten",
    /// "grass_eaten", "wolf_starved", "sheep_starved" and "grass_grew", and "deaths" stands for the three in which an
    /// animal dies.
    #[pyo3(signature = (only = None))]
    fn tick_with_events<'py>(&mut self, py: Python<'py>, only: Option<Object<'py>>) -> PyResult<Bound<'py, PyList>> {
        let kinds = only.as_ref().map_or(Ok(EventKinds::ALL), values::to_kinds)?;
        self.check_turns(1)?;
        // The memory of the events is not known beforehand, so the turn is played on a copy. The copy replaces the
        // world only if all events fit, and a `MemoryError` then leaves the world unchanged.
        let mut next = self.copy(py)?;
        let mut events = Vec::new();
        let mut room = Ok(());
        py.detach(|| {
            next.0.tick_with_only(kinds, |event| {
                if room.is_ok() {
                    room = events.try_reserve(1).map(|()| events.push(event));
                }
            });
        });
        room.map_err(out_of_memory)?;
        let events = values::from_events(py, next.turn(), &events)?;
        *self = next;
        Ok(events)
    }

    /// Plays one turn and returns where each kind of event happened, as `EventSets`.
    fn tick_with_sets<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.check_turns(1)?;
        let sets = guarded(py, self.shape(), 5 * SET, || self.play_turn())?;
        class!(py, "EventSets")?.call1(<(_, _, _, _, _)>::from(sets.map(PositionSet)))
    }

    /// Like `tick_with_sets`, but returns a dict of arrays of booleans, whose keys are the fields of `EventSets`.
    fn tick_with_masks<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.check_turns(1)?;
        let masks = grids(py, self.shape(), 5 * SET + 6 * ARRAY, || self.play_turn().map(|set| booleans(&set)))?;
        EventKinds::ALL.names().zip(masks).into_py_dict(py)
    }

    /// Does the same as `turns` calls of `tick`, only faster: any turn up to 2**64 - 1 can be reached.
    ///
    /// Other threads run meanwhile. After Ctrl-C the world stands at the last turn that was completed.
    fn advance(&mut self, py: Python<'_>, turns: Number) -> PyResult<()> {
        let turns = count("turns", turns)?;
        self.check_turns(turns)?;
        interruptible(py, |signals| self.0.try_advance_with(turns, |_| signals.check()))?.map(drop).map_err(size_error)
    }

    /// Advances by `turns` turns, and returns the census of the starting turn, every `every`th after it, and the last.
    ///
    /// The result has a NumPy array for each column of `screamers stats`, in a dict that `pandas.DataFrame` takes.
    /// `turns / every` can be at most 10,000,000.
    #[pyo3(signature = (turns, *, every = Number::Integer(1)), text_signature = "($self, turns, *, every=1)")]
    fn advance_with_history<'py>(
        &mut self,
        py: Python<'py>,
        turns: Number,
        every: Number,
    ) -> PyResult<Bound<'py, PyDict>> {
        let mut left = count("turns", turns)?;
        let every = whole("every", every, 1..=u64::MAX)?;
        self.check_turns(left)?;
        let steps = left.div_ceil(every);
        if steps > MAX_ROWS {
            let hint = format!("the limit is {MAX_ROWS}; pass every={} or more", left.div_ceil(MAX_ROWS));
            return Err(value_error(format!("a history of {steps} steps is too large: {hint}")));
        }
        let mut table = Table::new(&STATS_COLUMNS, steps as usize + 1)?;
        let run = interruptible(py, |signals| {
            while signals.check().is_continue() {
                table.push(stats_row(&self.0));
                if left == 0 {
                    break;
                }
                left -= self.0.try_advance_with(left.min(every), |_| signals.check())?;
            }
            Ok::<_, SizeError>(())
        })?;
        run.map_err(size_error)?;
        table.into_dict(py)
    }

    /// Returns how the world ends, as a `Fate`. The world itself does not change.
    fn fate<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fate = interruptible(py, |signals| self.0.fate_with(|_| signals.check()))?.map_err(memory_error)?;
        check_last_death(fate.last_death).map_err(value_error)?;
        class!(py, "Fate")?.call1(PyTuple::new(py, fate_values(&fate))?)
    }

    /// Returns every future death, sorted by turn and then by position. The world itself does not change.
    ///
    /// The result has a NumPy array for each field of `Death`, in a dict that `pandas.DataFrame` takes.
    fn deaths<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let deaths = interruptible(py, |signals| self.0.deaths_with(|_| signals.check()))?.map_err(memory_error)?;
        check_last_death(deaths.last().map(|death| death.turn)).map_err(value_error)?;
        deaths::to_columns(py, deaths)
    }

    /// Returns the `Death` of the animal at a position, or None if it lives for ever.
    ///
    /// A position without an animal raises ValueError.
    fn death_of<'py>(&self, py: Python<'py>, row: Number, column: Number) -> PyResult<Option<Object<'py>>> {
        let start = position(&self.0, row, column)?;
        let death = interruptible(py, |signals| self.0.death_of_with(start, |_| signals.check()))?;
        let death = death.map_err(|error| match error {
            DeathOfError::Search(_) => memory_error(error),
            _ => value_error(error),
        })?;
        check_last_death(death.map(|death| death.turn)).map_err(value_error)?;
        death.map(|death| values::from_death(py, death)).transpose()
    }

    /// Returns the whole state as text, which `parse` and the `screamers` command read in every later release.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        Buffer::filled_by(py, |out| self.0.write_snapshot(out))?.into_text(py)
    }

    /// Returns the picture that `screamers render` draws, as the bytes of a PNG file.
    ///
    /// `tile_size` is a tile's side in pixels, from 1 to 255. By default it is chosen so that the picture is at
    /// most about 1024 pixels wide and high.
    #[pyo3(signature = (*, tile_size = None))]
    fn png<'py>(&self, py: Python<'py>, tile_size: Option<Number>) -> PyResult<Bound<'py, PyBytes>> {
        let tile_size = tile_pixels(tile_size)?;
        memory::check_picture(&self.0, tile_size)?;
        let picture = Picture::new(&self.0).tile_size(tile_size);
        Buffer::filled_by(py, |out| picture.write_png(out))?.into_bytes(py)
    }

    /// Writes the `snapshot` to a file. An old file is replaced in one step, or not at all.
    ///
    /// The name of a picture, such as "world.png", is refused: use `png` for that.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        files::save(py, self, &path)
    }

    /// Returns an equal world that shares nothing with this one.
    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        py.detach(|| self.0.try_clone()).map(Self).map_err(size_error)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: &Object<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    // A pickle is a call of `World.parse` on a snapshot, so it has the snapshot's version and its checks.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyString>,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.snapshot(py)?,)))
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        Buffer::filled_by(py, |out| write!(out, "{}", self.0))?.into_text(py)
    }

    fn __repr__(&self) -> String {
        let (rows, columns) = self.shape();
        let turn = self.turn();
        let Census { sheep, wolves, .. } = self.0.census();
        format!("<screamers.World rows={rows} columns={columns} turn={turn} sheep={sheep} wolves={wolves}>")
    }

    /// Jupyter shows a world as its `png`.
    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        self.png(py, None)
    }
}

impl World {
    fn shape(&self) -> (usize, usize) {
        (self.rows(), self.columns())
    }

    /// Plays one turn and returns its sets of events, in the order of [`EventKinds::names`] and of Python's
    /// `EventSets`.
    fn play_turn(&mut self) -> [Set; 5] {
        let EventSets { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew, .. } =
            self.0.tick_with_sets();
        [sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew]
    }

    /// Returns an error if playing `more` turns would overflow the turn counter.
    fn check_turns(&self, more: u64) -> PyResult<()> {
        let turn = self.turn();
        if turn.checked_add(more).is_none() {
            return Err(value_error(format!(
                "the world is at turn {turn}, and {more} more turns would pass the limit of 2**64 - 1"
            )));
        }
        Ok(())
    }
}
