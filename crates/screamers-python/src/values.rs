//! Converting the library's plain values to the classes of `screamers/__init__.py`, and back.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};
use screamers_core::{Animal, Death, Event, EventKinds, Position, Tile};

use crate::arguments::{duration, whole};
use crate::errors::{unknown, value_error};
use crate::memory;

/// An upper bound on the memory of one Python `Event`, including the objects in its fields.
const EVENT_BYTES: usize = 512;

/// Returns a class of `screamers/__init__.py`, which is looked up only once.
macro_rules! class {
    ($py:expr, $name:literal) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<pyo3::types::PyType>> = pyo3::sync::PyOnceLock::new();
        CLASS.import($py, "screamers", $name)
    }};
}
pub(crate) use class;

/// An argument of the class `screamers.Rules`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rules(pub(crate) screamers_core::Rules);

impl FromPyObject<'_, '_> for Rules {
    type Error = PyErr;

    fn extract(rules: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if !rules.is_instance(class!(rules.py(), "Rules")?)? {
            return Err(wrong_class(&rules, "screamers.Rules"));
        }
        let [regrowth, sheep, wolf] =
            ["regrowth", "sheep_starvation", "wolf_starvation"].map(|name| rules.getattr(name)?.extract());
        screamers_core::Rules::new(regrowth?, sheep?, wolf?).map(Self).map_err(value_error)
    }
}

pub(crate) fn from_tile(py: Python<'_>, tile: Tile) -> PyResult<Bound<'_, PyAny>> {
    match tile {
        Tile::Soil { grass_in } => class!(py, "Soil")?.call1((grass_in,)),
        Tile::Grass => class!(py, "Grass")?.call0(),
        Tile::Carcass => class!(py, "Carcass")?.call0(),
    }
}

pub(crate) fn to_tile(tile: &Bound<'_, PyAny>) -> PyResult<Tile> {
    let py = tile.py();
    if tile.is_instance(class!(py, "Soil")?)? {
        Ok(Tile::Soil { grass_in: duration("grass_in", tile.getattr(intern!(py, "grass_in"))?.extract()?)? })
    } else if tile.is_instance(class!(py, "Grass")?)? {
        Ok(Tile::Grass)
    } else if tile.is_instance(class!(py, "Carcass")?)? {
        Ok(Tile::Carcass)
    } else {
        Err(wrong_class(tile, "screamers.Soil, screamers.Grass or screamers.Carcass"))
    }
}

pub(crate) fn from_animal(py: Python<'_>, animal: Animal) -> PyResult<Bound<'_, PyAny>> {
    let class = if animal.is_sheep() { class!(py, "Sheep") } else { class!(py, "Wolf") };
    class?.call1((animal.hunger(),))
}

pub(crate) fn to_animal(animal: &Bound<'_, PyAny>) -> PyResult<Animal> {
    let py = animal.py();
    let is_sheep = animal.is_instance(class!(py, "Sheep")?)?;
    if !is_sheep && !animal.is_instance(class!(py, "Wolf")?)? {
        return Err(wrong_class(animal, "screamers.Sheep or screamers.Wolf"));
    }
    let hunger = whole("hunger", animal.getattr(intern!(py, "hunger"))?.extract()?, 0..=u8::MAX - 1)?;
    Ok(if is_sheep { Animal::Sheep { hunger } } else { Animal::Wolf { hunger } })
}

fn wrong_class(value: &Bound<'_, PyAny>, expected: &str) -> PyErr {
    let hint = if value.is_instance_of::<PyType>() { "; add parentheses to make one" } else { "" };
    PyTypeError::new_err(format!("expected an instance of {expected}, not {value:?}{hint}"))
}

pub(crate) fn from_events<'py>(py: Python<'py>, turn: u64, events: &[Event]) -> PyResult<Bound<'py, PyList>> {
    memory::check(events.len().saturating_mul(EVENT_BYTES))?;
    let class = class!(py, "Event")?;
    let list = PyList::empty(py);
    for event in events {
        let ground = match *event {
            Event::SheepEaten { ground, .. }
            | Event::WolfStarved { ground, .. }
            | Event::SheepStarved { ground, .. } => Some(from_tile(py, ground)?),
            _ => None,
        };
        let Position { row, column } = event.position();
        list.append(class.call1((turn, PyString::intern(py, event.name()), row, column, ground))?)?;
    }
    Ok(list)
}

pub(crate) fn from_death(py: Python<'_>, death: Death) -> PyResult<Bound<'_, PyAny>> {
    let Death { turn, cause, position, start, .. } = death;
    class!(py, "Death")?.call1((turn, cause.name(), position.row, position.column, start.row, start.column))
}

/// Converts the name of a kind of event, or an iterable of such names.
pub(crate) fn to_kinds(names: &Bound<'_, PyAny>) -> PyResult<EventKinds> {
    let kind = |name: &Bound<'_, PyAny>| {
        let name = name.extract()?;
        EventKinds::from_name(name)
            .ok_or_else(|| unknown("a kind of event", name, EventKinds::ALL.names().chain(["deaths"])))
    };
    if names.is_instance_of::<PyString>() {
        return kind(names);
    }
    names.try_iter()?.try_fold(EventKinds::NONE, |all, name| Ok(all | kind(&name?)?))
}
