"""A house rule from Python: one sheep in five that has just eaten bears a lamb to its west."""

import numpy as np
import screamers

world = screamers.generate(200, 201, sheep=0.1, wolves=0.02, grass=1.0, seed=1)
random = np.random.default_rng(1)
for _ in range(20):
    events = world.tick_with_masks()
    mothers = events["grass_eaten"] & (random.random((200, 201)) < 0.2)
    world.set_animals(np.roll(mothers, -1, axis=1) & ~world.mask("occupied"), screamers.Sheep())
world.set_tiles(world.mask("carcasses"), screamers.Grass())
assert world.mask("sheep").sum() == world.census().sheep and world.census().carcass == 0
print(world.census())
