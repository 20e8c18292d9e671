//! Converting grids to NumPy arrays, and back.

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use screamers_core::PositionSet;

use crate::interrupt::guarded;

pub(crate) type Grid<'py, T> = Bound<'py, PyArray2<T>>;

/// Returns a function of `screamers/_arrays.py`.
pub(crate) fn helper<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "screamers._arrays"))?.getattr(name)
}

/// Imports NumPy on first use. The `numpy` crate would do that too, but it panics if the import fails.
pub(crate) fn import_numpy(py: Python<'_>) -> PyResult<()> {
    static IMPORTED: PyOnceLock<()> = PyOnceLock::new();
    IMPORTED.get_or_try_init(py, || py.import("numpy").map(drop)).copied()
}

/// Runs `work` as [`guarded`] does, and hands the grids that it returns to NumPy without copying them.
pub(crate) fn grids<T: Element, const N: usize>(
    py: Python<'_>,
    shape: (usize, usize),
    peak: usize,
    work: impl FnOnce() -> [Vec<T>; N] + Send,
) -> PyResult<[Grid<'_, T>; N]> {
    import_numpy(py)?;
    let to_array =
        |cells| Array2::from_shape_vec(shape, cells).expect("there is a cell for every tile").into_pyarray(py);
    Ok(guarded(py, shape, peak, work)?.map(to_array))
}

/// Returns a boolean for each tile, row by row. At its peak, the conversion holds two arrays of that length.
pub(crate) fn booleans(set: &PositionSet) -> Vec<bool> {
    let mut bytes = Vec::new();
    set.write_mask(&mut bytes);
    // The compiler vectorises this copy, but not a conversion in place, which takes five times as long.
    bytes.iter().map(|&byte| byte != 0).collect()
}

/// Borrows any grid of booleans as contiguous bytes. They are not read as `bool`, because NumPy allows values other
/// than 0 and 1 in a boolean, and Rust does not.
pub(crate) fn mask_bytes<'py>(mask: &Bound<'py, PyAny>) -> PyResult<PyReadonlyArray2<'py, u8>> {
    let py = mask.py();
    import_numpy(py)?;
    let is_ready = mask.cast_exact::<PyArray2<bool>>().is_ok_and(|array| array.is_c_contiguous());
    let mask = if is_ready { mask } else { &helper(py, "mask")?.call1((mask,))? };
    mask.call_method1(intern!(py, "view"), (u8::get_dtype(py),))?.extract()
}
