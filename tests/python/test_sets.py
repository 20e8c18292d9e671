import itertools
import operator
import runpy

import numpy as np
import pandas as pd
import pytest
from screamers import DIRECTIONS, Census, PositionSet

ROLLS = dict(zip(DIRECTIONS, [(-1, 0), (1, 1), (1, 0), (-1, 1)], strict=True))
OPERATORS = [operator.and_, operator.or_, operator.xor, operator.sub]
COMPARISONS = [operator.eq, operator.ne, operator.le, operator.lt, operator.ge, operator.gt]


def members(mask):
    return frozenset(map(tuple, np.argwhere(mask).tolist()))


@pytest.fixture
def masks(world):
    return np.random.default_rng(1).random((2, world.rows, world.columns)) < 0.5


def test_the_example_gives_the_run_of_the_rust_guide(root):
    # `sheep_and_wolves_that_breed_live_on` asserts the same numbers in Rust.
    assert runpy.run_path(root / "examples/births.py")["census"] == Census(6789, 233, 12004, 21553, 6643)


def test_the_sets_of_hunger_and_of_events_match_the_arrays(world):
    for turns in [0, 1, 4, 5, 256, 10**18]:
        assert world.hungry(turns) == world.mask("occupied") & (world.layer("hunger").astype(int) >= turns)
    twin = world.copy()
    for _ in range(12):
        assert vars(world.tick_with_sets()) == twin.tick_with_masks()
        assert world == twin


def test_a_set_reads_like_a_frozenset(masks):
    mask = masks[0]
    ours, expected = PositionSet(mask), members(mask)
    assert (list(ours), len(ours), bool(ours)) == (sorted(expected), len(expected), bool(expected))
    assert (ours.rows, ours.columns) == mask.shape
    for pair in itertools.product(range(-1, ours.rows + 1), range(-1, ours.columns + 1)):
        assert (pair in ours) == (np.array(pair) in ours) == (pair in expected)
    assert not any(value in ours for value in [None, 0, "ab", (0,), (0, 0, 0), (0.5, 0), (10**40, 0)])
    assert len({ours, PositionSet(ours), ~~ours, ~ours}) == 2
    assert set(~ours) == members(~mask)


@pytest.mark.parametrize("form", [PositionSet, np.asarray, np.asfortranarray, np.ndarray.tolist, pd.DataFrame])
def test_operators_are_those_of_a_frozenset_with_a_mask_on_either_side(masks, form):
    one, other = masks
    for left, right in [(one, other), (one, one), (one & other, one), (one, one & other)]:
        for pair in [(PositionSet(left), form(right)), (form(left), PositionSet(right))]:
            for combine in OPERATORS:
                result = combine(*pair)
                assert type(result) is PositionSet
                assert set(result) == combine(members(left), members(right))
            if not isinstance(pair[0], pd.DataFrame):  # A frame compares its cells, whatever the other side is.
                assert all(compare(*pair) is compare(members(left), members(right)) for compare in COMPARISONS)


def test_a_set_is_immutable_and_shares_nothing():
    mask = np.eye(3, dtype=bool)
    ours = kept = PositionSet(mask)
    mask[:] = np.asarray(ours)[:] = False
    ours |= ~ours
    assert list(kept) == [(0, 0), (1, 1), (2, 2)]
    assert list(np.arange(9).reshape(3, 3)[kept]) == [0, 4, 8]
    assert np.asarray(kept, dtype=float).dtype == float
    assert repr(kept) == "<screamers.PositionSet rows=3 columns=3 len=3>"


def test_a_set_equals_nothing_of_another_shape_or_type():
    ours = PositionSet([[False, False]])
    assert all(ours != other for other in [PositionSet([[False], [False]]), [[False]], [[0, 0]], [], None, frozenset()])


def test_shifts_and_neighbours_are_those_of_numpy(masks):
    mask = masks[0]
    for direction, roll in ROLLS.items():
        assert PositionSet(mask).shifted(direction) == np.roll(mask, *roll)
    counts = sum(np.roll(mask, step, (0, 1)) for step in itertools.product([-1, 0, 1], repeat=2) if step != (0, 0))
    for count in range(10):
        assert PositionSet(mask).neighbours_of_at_least(count) == (counts >= count)


def test_a_sample_is_that_of_rust_for_any_type_of_number():
    full = PositionSet(np.ones((20, 20), bool))
    assert len(full.sample(0.2, 0)) == 68
    assert full.sample(np.float32(0.2), seed=np.uint64(0)) == full.sample(0.2, 0)
    assert (full.sample(0, 1), full.sample(1, 1)) == (~full, full)
    assert full.sample(0.5, None) != full.sample(0.5, None)


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_animals_move_with_their_hunger_to_tiles_that_were_free(world, masks, direction):
    who, hunger, twin = masks[0], world.layer("hunger"), world.copy()
    expected = np.roll(who & world.mask("occupied"), *ROLLS[direction]) & ~world.mask("occupied")
    assert world.move_animals(PositionSet(who), direction) == twin.move_animals(who, direction) == expected
    assert world == twin
    np.testing.assert_array_equal(world.layer("hunger")[expected], np.roll(hunger, *ROLLS[direction])[expected])
