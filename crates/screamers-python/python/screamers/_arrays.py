"""Checks users' arrays and NumPy's numbers, and converts them for the compiled half. Results are C-contiguous."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def symbols(name: str, values: ArrayLike) -> NDArray[np.uint8]:
    """Converts a layer of single characters, or of their codes."""
    grid = _grid(name, values)
    if grid.dtype.kind not in "SU":
        return _bytes(name, grid, "integers or characters")
    # NumPy would silently truncate a longer string.
    _check_cells(name, grid, np.char.str_len(grid) == 1, "single characters")
    if grid.dtype.kind == "U":
        _check_cells(name, grid, grid < "\x80", "the symbols of a grid")
    return grid.astype("S1", order="C").view(np.uint8)


def turns(name: str, values: ArrayLike) -> NDArray[np.uint8]:
    """Converts a layer of numbers of turns."""
    return _bytes(name, _grid(name, values), "integers")


def mask(values: ArrayLike) -> NDArray[np.bool_]:
    """Converts a grid of booleans."""
    grid = _grid("the mask", values)
    if grid.dtype.kind != "b":
        raise TypeError(f"the mask must hold booleans, not {grid.dtype}")
    return np.ascontiguousarray(grid)


def widened(share: Any) -> Any:
    """Returns what a share in a narrow float stands for: a simple fraction, or else the decimal that it prints as.

    Taken bit for bit, 0.2 and 0.8 in float32 would add up to more than 1.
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
        raise ValueError(f"{name} has masked values: say what they stand for, with .filled(value)")
    grid = np.asarray(values)
    # pandas stores text and nullable values as objects. NumPy infers their real type when it is given a list.
    if grid.dtype.kind in "OT":
        grid = np.asarray(grid.tolist())
    if grid.ndim != 2:
        raise ValueError(f"{name} must have rows and columns, but its shape is {grid.shape}")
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
