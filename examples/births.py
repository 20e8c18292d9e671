"""House rules from Python: both kinds breed after a meal, and carcasses rot. Rust gives the same run."""

import numpy as np
import screamers

world = screamers.generate(200, 201, sheep=0.1, wolves=0.02, grass=1.0, seed=1)
for turn in range(500):
    events = world.tick_with_sets()
    way = screamers.DIRECTIONS[turn % 4]  # "north", "east", "south", "west"
    cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - world.occupied()
    world.set_animals(cubs, screamers.Wolf())
    lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - world.occupied()
    world.set_animals(lambs, screamers.Sheep())
    world.set_tiles(world.carcasses().sample(0.05, 3 * turn + 2), screamers.Soil(3))
census = world.census()
print(census)

# A set converts to a NumPy array of booleans and back, and iterates over its positions.
mask = np.asarray(world.sheep())
assert mask.sum() == len(world.sheep()) and screamers.PositionSet(mask) == world.sheep()
assert all(world.animal(row, column) is not None for row, column in world.hungry(2) & ~world.sheep())

# Every sheep that stands next to a wolf steps west.
world.move_animals(world.wolves().neighbours_of_at_least(1) & world.sheep(), "west")
