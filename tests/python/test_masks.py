import runpy

import numpy as np
import pandas as pd
import pytest
import screamers
from screamers import Carcass, Grass, PositionSet, Sheep, Soil, Wolf


def test_masks_and_sets_are_copies_of_what_the_layers_show(world):
    animals, ground = world.layer("animals"), world.layer("ground")
    expected = {
        "sheep": animals == ord("S"),
        "wolves": animals == ord("W"),
        "occupied": animals != ord("."),
        "soil": ground == ord("."),
        "grass": ground == ord("#"),
        "carcasses": ground == ord("*"),
    }
    for name, mask in expected.items():
        world.mask(name)[:] = True
        np.testing.assert_array_equal(world.mask(name), mask, strict=True)
        np.testing.assert_array_equal(np.asarray(getattr(world, name)()), mask, strict=True)


def test_the_masks_of_a_turn_are_its_events(world):
    twin = world.copy()
    for _ in range(12):
        masks = world.tick_with_masks()
        assert set(masks) == {"sheep_eaten", "grass_eaten", "wolf_starved", "sheep_starved", "grass_grew"}
        found = {(name, *place) for name, mask in masks.items() for place in np.argwhere(mask)}
        assert found == {(event.event, event.row, event.column) for event in twin.tick_with_events()}
        assert world == twin


@pytest.mark.parametrize("form", [np.asarray, PositionSet])
def test_an_edit_by_mask_or_set_is_that_edit_on_each_of_its_tiles(world, form):
    twin, random = world.copy(), np.random.default_rng(1)
    for animal, tile in [(Sheep(2), Soil(1)), (Wolf(), Grass()), (None, Carcass())]:
        first, second = random.random((2, world.rows, world.columns)) < 0.4
        world.set_animals(form(first), animal)
        world.set_tiles(form(second), tile)
        for row, column in np.argwhere(first):
            twin.set_animal(row, column, animal)
        for row, column in np.argwhere(second):
            twin.set_tile(row, column, tile)
        assert world == twin


def test_a_mask_may_be_any_grid_of_booleans():
    mask = np.array([[True, False, True], [False, False, True]])
    spaced = np.repeat(mask, 2, axis=1)[:, ::2]
    odd_bytes = (mask * np.uint8(6)).view(bool)
    for given in [mask.tolist(), np.asfortranarray(mask), spaced, odd_bytes, pd.DataFrame(mask, dtype="boolean")]:
        world = screamers.World(2, 3)
        world.set_animals(given, Wolf())
        assert str(world) == "W.W\n..W\n"


def test_the_example_breeds_more_sheep_than_it_started_with(root):
    world = runpy.run_path(root / "examples/lambs.py")["world"]
    assert world.census().sheep > 0.1 * 200 * 201
