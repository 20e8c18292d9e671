//! The library's plain values as the classes of `screamers/__init__.py`, and back.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};
use screamers_core::{Animal, Death, Event, EventKinds, Position, Tile};

use crate::arguments::whole;
use crate::errors::unknown;

pub(crate) fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("screamers")?.getattr(name)
}

pub(crate) fn from_tile(py: Python<'_>, tile: Tile) -> PyResult<Bound<'_, PyAny>> {
    match tile {
        Tile::Soil { grass_in } => class(py, "Soil")?.call1((grass_in,)),
        Tile::Grass => class(py, "Grass")?.call0(),
        Tile::Carcass => class(py, "Carcass")?.call0(),
    }
}

pub(crate) fn to_tile(tile: &Bound<'_, PyAny>) -> PyResult<Tile> {
    Ok(match which(tile, &["Soil", "Grass", "Carcass"])? {
        "Soil" => Tile::Soil { grass_in: whole("grass_in", tile.getattr("grass_in")?.extract()?, 1..=u8::MAX)? },
        "Grass" => Tile::Grass,
        _ => Tile::Carcass,
    })
}

pub(crate) fn from_animal(py: Python<'_>, animal: Animal) -> PyResult<Bound<'_, PyAny>> {
    class(py, if animal.is_sheep() { "Sheep" } else { "Wolf" })?.call1((animal.hunger(),))
}

pub(crate) fn to_animal(animal: &Bound<'_, PyAny>) -> PyResult<Animal> {
    let kind = which(animal, &["Sheep", "Wolf"])?;
    let hunger = whole("hunger", animal.getattr("hunger")?.extract()?, 0..=u8::MAX - 1)?;
    Ok(if kind == "Sheep" { Animal::Sheep { hunger } } else { Animal::Wolf { hunger } })
}

fn which(value: &Bound<'_, PyAny>, classes: &[&'static str]) -> PyResult<&'static str> {
    for name in classes {
        if value.is_instance(&class(value.py(), name)?)? {
            return Ok(name);
        }
    }
    let expected: Vec<_> = classes.iter().map(|name| format!("screamers.{name}")).collect();
    let hint = if value.is_instance_of::<PyType>() { "; add parentheses to make one" } else { "" };
    Err(PyTypeError::new_err(format!("expected an instance of {}, not {}{hint}", expected.join(" or "), value.repr()?)))
}

pub(crate) fn from_events<'py>(py: Python<'py>, turn: u64, events: &[Event]) -> PyResult<Bound<'py, PyList>> {
    let class = class(py, "Event")?;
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
    class(py, "Death")?.call1((turn, cause.name(), position.row, position.column, start.row, start.column))
}

/// One name of a kind, or any number of them.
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
