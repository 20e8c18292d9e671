//! `screamers.PositionSet`

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyList, PyTuple, PyType};
use screamers_core::{Position, PositionSet as Set, Positions};

use crate::arguments::{self, Number, count, share, whole};
use crate::arrays::{self, Grid};
use crate::errors::{size_error, value_error};
use crate::interrupt::guarded;
use crate::memory::{ARRAY, SET};

type Object<'py> = Bound<'py, PyAny>;

/// An immutable set of `(row, column)` pairs on a grid, stored as one bit for each tile.
///
/// A `World` returns such sets and is edited through them. `PositionSet(mask)` makes one from a two-dimensional array
/// of booleans, and `numpy.asarray` turns it back into one. Wherever a set is accepted, such an array is too.
///
/// Like a `frozenset`, it has `len`, `in`, iteration (row by row), comparisons, a hash, and the operators `&`, `|`, `^`
/// and `-`. `~` returns the other tiles of its grid. Combining sets of different shapes raises ValueError.
#[pyclass(module = "screamers", frozen)]
#[derive(Debug)]
pub(crate) struct PositionSet(pub(crate) Set);

#[pymethods]
impl PositionSet {
    /// These two priorities make NumPy and pandas call the set's operator for `array & set`, so the result is a set.
    #[classattr]
    #[pyo3(name = "__array_priority__")]
    const NUMPY_PRIORITY: f64 = 1000.0;
    #[classattr]
    #[pyo3(name = "__pandas_priority__")]
    const PANDAS_PRIORITY: u32 = 5000;

    #[new]
    fn new(mask: &Object<'_>) -> PyResult<Self> {
        let set = to_set(mask)?;
        guarded(mask.py(), shape(&set), SET, || Self(set.into_owned()))
    }

    /// The height of the set's grid.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The width of the set's grid.
    #[getter]
    fn columns(&self) -> usize {
        self.0.columns()
    }

    /// Returns the set with every member moved one tile "north", "east", "south" or "west". The edges wrap.
    fn shifted(&self, py: Python<'_>, direction: &str) -> PyResult<Self> {
        let direction = arguments::direction(direction)?;
        self.derive(py, SET, |set| set.shifted(direction))
    }

    /// Returns a random subset, which has each member with the probability `chance`.
    ///
    /// A seed gives the same result as in Rust, and in every release. None picks a fresh seed. The same seed and chance
    /// pick the same tiles, so give each call its own seed, such as `3 * turn`, `3 * turn + 1` and `3 * turn + 2`.
    fn sample(&self, py: Python<'_>, chance: &Object<'_>, seed: Option<Number>) -> PyResult<Self> {
        let (chance, seed) = (share("chance", chance)?, arguments::seed(py, seed)?);
        self.derive(py, SET, |set| set.sample(chance, seed))
    }

    /// Returns the tiles that have at least `count` members among their eight neighbours.
    ///
    /// The edges wrap, so on a grid with a side of 1 or 2 a neighbour counts once for each direction in which it lies.
    fn neighbours_of_at_least(&self, py: Python<'_>, count: Number) -> PyResult<Self> {
        let count = whole("count", count, 0..=usize::MAX)?;
        self.derive(py, 9 * SET, |set| set.neighbours_of_at_least(count))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// As in a `frozenset`, a value that is not a position on the grid is simply not a member.
    fn __contains__(&self, pair: &Object<'_>) -> bool {
        let index = |number| usize::try_from(count("an index", number).ok()?).ok();
        let indices = pair.extract::<[Number; 2]>().map(|numbers| numbers.map(index));
        matches!(indices, Ok([Some(row), Some(column)]) if self.0.contains(Position::new(row, column)))
    }

    fn __iter__(&self, py: Python<'_>) -> PyResult<PositionIterator> {
        Ok(PositionIterator(self.derive(py, SET, Set::clone)?.0.into_iter()))
    }

    fn __and__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.combine(&other, |ours, theirs| ours & theirs)
    }

    fn __rand__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.__and__(other)
    }

    fn __or__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.combine(&other, |ours, theirs| ours | theirs)
    }

    fn __ror__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.__or__(other)
    }

    fn __xor__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.combine(&other, |ours, theirs| ours ^ theirs)
    }

    fn __rxor__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.__xor__(other)
    }

    fn __sub__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.combine(&other, |ours, theirs| ours - theirs)
    }

    fn __rsub__(&self, other: Operand<'_>) -> PyResult<Self> {
        self.combine(&other, |ours, theirs| theirs - ours)
    }

    fn __invert__(&self, py: Python<'_>) -> PyResult<Self> {
        self.derive(py, SET, |set| !set)
    }

    fn __richcmp__(&self, other: Operand<'_>, operator: CompareOp) -> PyResult<bool> {
        let ours = &self.0;
        if let CompareOp::Eq | CompareOp::Ne = operator {
            let is_equal = match to_set(&other.0) {
                Ok(theirs) => *ours == *theirs,
                Err(error) if error.is_instance_of::<PyMemoryError>(other.0.py()) => return Err(error),
                // An array that is not a mask equals no set.
                Err(_) => false,
            };
            return Ok(is_equal == matches!(operator, CompareOp::Eq));
        }
        let theirs = &*to_set_shaped(&other.0, shape(ours), "the other set")?;
        let (smaller, larger) =
            if let CompareOp::Lt | CompareOp::Le = operator { (ours, theirs) } else { (theirs, ours) };
        Ok(smaller.is_subset(larger) && (matches!(operator, CompareOp::Le | CompareOp::Ge) || smaller != larger))
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0)
    }

    /// Returns a new array of booleans, which NumPy converts to `dtype`.
    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Object<'_>>,
        copy: Option<bool>,
    ) -> PyResult<Grid<'py, bool>> {
        let _ = dtype;
        if copy == Some(false) {
            return Err(value_error("a PositionSet stores bits, so it cannot become an array without a copy"));
        }
        let [mask] = arrays::grids(py, shape(&self.0), 2 * ARRAY, || [arrays::booleans(&self.0)])?;
        Ok(mask)
    }

    // A pickle is the call `PositionSet(mask)`, so it needs no format of our own.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Grid<'py, bool>,))> {
        Ok((py.get_type::<Self>(), (self.__array__(py, None, None)?,)))
    }

    fn __repr__(&self) -> String {
        format!("<screamers.PositionSet rows={} columns={} len={}>", self.rows(), self.columns(), self.0.len())
    }
}

impl PositionSet {
    /// Makes another set from this one. `peak` is the memory that `make` allocates, as for [`guarded`].
    fn derive(&self, py: Python<'_>, peak: usize, make: impl FnOnce(&Set) -> Set + Send) -> PyResult<Self> {
        guarded(py, shape(&self.0), peak, || Self(make(&self.0)))
    }

    fn combine(&self, other: &Operand<'_>, operator: impl FnOnce(&Set, &Set) -> Set + Send) -> PyResult<Self> {
        let theirs = to_set_shaped(&other.0, shape(&self.0), "the other set")?;
        self.derive(other.0.py(), SET, |ours| operator(ours, &theirs))
    }
}

/// An iterator over the members of a `PositionSet`.
#[pyclass(module = "screamers")]
struct PositionIterator(Positions<'static>);

#[pymethods]
impl PositionIterator {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<(usize, usize)> {
        self.0.next().map(|Position { row, column }| (row, column))
    }
}

/// A set, or something that may be a mask. For any other operand, PyO3 returns `NotImplemented` from the operator.
struct Operand<'py>(Object<'py>);

impl<'py> FromPyObject<'_, 'py> for Operand<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let fits = value.is_instance_of::<PositionSet>()
            || value.is_instance_of::<PyList>()
            || value.is_instance_of::<PyTuple>()
            || value.hasattr(intern!(value.py(), "__array__"))?;
        if fits { Ok(Self(value.to_owned())) } else { Err(PyTypeError::new_err("expected a set or a mask")) }
    }
}

/// Converts a set or a mask that must have the `expected` shape. `owner` names the world or set that has that shape,
/// for the error message.
pub(crate) fn to_set_shaped<'a>(
    value: &'a Object<'_>,
    expected: (usize, usize),
    owner: &str,
) -> PyResult<Cow<'a, Set>> {
    let set = to_set(value)?;
    let found = shape(&set);
    if found != expected {
        let kind = if let Cow::Borrowed(_) = set { "set" } else { "mask" };
        return Err(value_error(format!("the {kind} has the shape {found:?}, but {owner} has {expected:?}")));
    }
    Ok(set)
}

/// Borrows a set, or converts a mask to a new one.
fn to_set<'a>(value: &'a Object<'_>) -> PyResult<Cow<'a, Set>> {
    if let Ok(set) = value.cast::<PositionSet>() {
        return Ok(Cow::Borrowed(&set.get().0));
    }
    let mask = arrays::mask_bytes(value)?;
    Set::from_mask(mask.shape()[0], mask.shape()[1], mask.as_slice()?).map(Cow::Owned).map_err(size_error)
}

fn shape(set: &Set) -> (usize, usize) {
    (set.rows(), set.columns())
}
