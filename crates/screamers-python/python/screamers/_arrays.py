"""The work on arrays that is simpler in NumPy than in Rust. The grids that it returns are C-contiguous."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def layer(name: str, values: ArrayLike) -> NDArray[np.uint8]:
    """Converts a layer, which holds numbers of turns, single characters or the codes of characters."""
    grid = _grid(name, values)
    if name in ["timers", "hunger"]:
        return _bytes(name, grid, "integers")
    if grid.dtype.kind not in "SU":
        return _bytes(name, grid, "integers or characters")
    # NumPy would silently truncate a longer string.
    _check_cells(name, grid, np.char.str_len(grid) == 1, "single characters")
    if grid.dtype.kind == "U":
        _check_cells(name, grid, grid < "\x80", "the symbols of a grid")
    return grid.astype("S1", order="C").view(np.uint8)


def mask(values: ArrayLike) -> NDArray[np.bool_]:
    """Converts a grid of booleans."""
    grid = _grid("the mask", values)
    if grid.dtype.kind != "b":
        raise TypeError(f"the mask must hold booleans, not {grid.dtype}")
    return np.ascontiguousarray(grid)


def mask_zeros(counts: NDArray[Any], fill: float) -> NDArray[Any]:
    """Returns a masked array in which each 0 is masked, and holds `fill` for code that ignores the mask."""
    is_empty = counts == 0
    return np.ma.masked_array(np.where(is_empty, fill, counts), is_empty, fill_value=fill)


def widened(share: Any) -> Any:
    """Converts a float32 or float16 share to the float that the user meant, and returns any other value as it is.

    The result is a nearby fraction with a denominator of up to 100, or else the decimal that the share prints as. An
    exact conversion would not do: 0.2 and 0.8 in float32 add up to more than 1.
    """
    dtype = getattr(share, "dtype", None)
    if not isinstance(dtype, np.dtype) or dtype.kind != "f" or dtype.itemsize >= 8 or not 0 < share < 2:
        return share
    exact = float(share)
    rounding = min(float(np.finfo(dtype).eps), exact / 1000)
    fractions = (round(exact * parts) / parts for parts in range(1, 101))
    return next((fraction for fraction in fractions if abs(fraction - exact) <= rounding), float(str(share)))


def _grid(name: str, values: ArrayLike) -> NDArray[Any]:
    # Looking for masked values takes longer than a turn, and a plain array cannot have any.
    if type(values) is not np.ndarray and np.ma.is_masked(np.ma.asarray(values)):
        raise ValueError(f"{name} has masked values: replace them first, with .filled(value)")
    grid = np.asarray(values)
    # pandas stores text and nullable values as objects. NumPy infers their real type when it is given a list.
    if grid.dtype.kind in "OT":
        grid = np.asarray(grid.tolist())
    if grid.ndim != 2:
        found = f"an array of shape {grid.shape}" if grid.ndim else f"a value of type {type(values).__name__}"
        raise ValueError(f"{name} must be an array with rows and columns, not {found}")
    return grid


def _bytes(name: str, grid: NDArray[Any], expected: str) -> NDArray[np.uint8]:
    if grid.dtype.kind not in "iuf":
        found = "text" if grid.dtype.kind in "SU" else grid.dtype
        raise TypeError(f"{name} must hold {expected}, not {found}")
    if grid.dtype == np.uint8:
        return np.ascontiguousarray(grid)
    with np.errstate(invalid="ignore"):
        narrow = grid.astype(np.uint8, order="C")
    _check_cells(name, grid, narrow == grid, "whole numbers from 0 to 255")
    return narrow


def _check_cells(name: str, grid: NDArray[Any], is_right: NDArray[np.bool_], expected: str) -> None:
    if not is_right.all():
        row, column = np.unravel_index(is_right.argmin(), grid.shape)
        raise ValueError(f"{name} must hold {expected}, but row {row}, column {column} has {grid.item(row, column)!r}")
