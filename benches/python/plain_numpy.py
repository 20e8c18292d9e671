"""The baseline: the game with births and rot, as a user would write it with NumPy alone."""

import numpy as np
import screamers
from numpy.typing import NDArray

Mask = NDArray[np.bool_]

REGROWTH, SHEEP_STARVATION, WOLF_STARVATION = np.uint8(3), np.uint8(5), np.uint8(10)
# The shift and the axis with which `np.roll` moves an array north, east, south and west.
ROLLS = [(-1, 0), (1, 1), (1, 0), (-1, 1)]


class NumpyWorld:
    """A world under the contest's rules. An animal is stored as the turns that it has left without a meal."""

    def __init__(self, world: screamers.World) -> None:
        self.sheep = (SHEEP_STARVATION - world.layer("hunger")) * world.mask("sheep")
        self.wolves = (WOLF_STARVATION - world.layer("hunger")) * world.mask("wolves")
        self.timers = world.layer("timers")
        self.carcasses = world.mask("carcasses")
        self.random = np.random.default_rng(1)
        self.turn = 0

    def tick(self) -> tuple[Mask, Mask]:
        """Plays a turn, and returns where sheep and where grass were eaten. Products are faster than `np.where`."""
        sheep, wolves = np.roll(self.sheep, 1, 0), np.roll(self.wolves, 1, 1)
        sheep_eaten = np.logical_and(sheep, wolves)
        sheep *= ~sheep_eaten
        growing = self.timers > 0
        grass_eaten = (sheep > 0) & ~(growing | self.carcasses)
        self.carcasses |= sheep_eaten | (wolves == 1) | (sheep == 1) & ~grass_eaten
        self.sheep = np.maximum(sheep - (sheep > 0), grass_eaten * SHEEP_STARVATION)
        self.wolves = np.maximum(wolves - (wolves > 0), sheep_eaten * WOLF_STARVATION)
        self.timers = (self.timers - growing + grass_eaten * REGROWTH) * ~self.carcasses
        self.turn += 1
        return sheep_eaten, grass_eaten

    def play(self) -> None:
        """Plays a turn with the house rules."""
        roll = ROLLS[self.turn % 4]
        sheep_eaten, grass_eaten = self.tick()
        self.wolves += (np.roll(self.sample(sheep_eaten, 0.8), *roll) & self.free()) * WOLF_STARVATION
        self.sheep += (np.roll(self.sample(grass_eaten, 0.2), *roll) & self.free()) * SHEEP_STARVATION
        rotten = self.sample(self.carcasses, 0.05)
        self.carcasses ^= rotten
        self.timers += rotten * REGROWTH

    def free(self) -> Mask:
        return np.logical_not(self.sheep | self.wolves)

    def sample(self, mask: Mask, chance: float) -> Mask:
        return mask & (self.random.random(mask.shape, np.float32) < chance)
