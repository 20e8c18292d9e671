"""Wolves, sheep and grass on a torus: Screamers in the Storm (CTU Open 2019), for any size and any turn.

>>> import screamers
>>> world = screamers.World.parse("S..\\nW..\\n...")
>>> world.advance(14)
>>> str(world).split()
['.##', '#*#', 'S##']
>>> world.fate().sheep
1

`generate` makes a random `World`, and `sweep` runs many. Rows and columns count from 0, starting in the north-west.
"""

from dataclasses import dataclass
from typing import Literal

from screamers._native import Rules, World, __version__, generate, read_problem, sweep

__all__ = [
    "Carcass",
    "Census",
    "Event",
    "Fate",
    "Grass",
    "Problem",
    "Rules",
    "Sheep",
    "Soil",
    "Wolf",
    "World",
    "__version__",
    "generate",
    "read_problem",
    "sweep",
]

# Pickles name these classes by this module and keep their fields by name, so neither may change.


@dataclass(frozen=True)
class Soil:
    """Bare ground, printed `.`. It is grass after `grass_in` turns, from 1 to the rules' regrowth."""

    grass_in: int


@dataclass(frozen=True)
class Grass:
    """Food for one sheep, printed `#`."""


@dataclass(frozen=True)
class Carcass:
    """Where an animal died and nothing grows again, printed `*`."""


@dataclass(frozen=True)
class Sheep:
    """Walks south and eats grass, printed `S`. `hunger` is the turns since its last meal."""

    hunger: int = 0


@dataclass(frozen=True)
class Wolf:
    """Walks east and eats sheep, printed `W`. `hunger` is the turns since its last meal."""

    hunger: int = 0


@dataclass(frozen=True)
class Census:
    """How much there is of everything. `soil`, `grass` and `carcass` count every tile, also under animals."""

    sheep: int
    wolves: int
    soil: int
    grass: int
    carcass: int


@dataclass(frozen=True)
class Fate:
    """How a world ends.

    `last_wolf_death` and `last_death` are turns, or None when no such death is still to come. `sheep` and `carcass`
    are the census for ever after. The settled world repeats every `period_laps` laps, where a lap has a turn for each
    row; it is None past 2**64 - 1.
    """

    last_wolf_death: int | None
    last_death: int | None
    sheep: int
    carcass: int
    period_laps: int | None


@dataclass(frozen=True)
class Event:
    """Something that happened on one tile. A death has the `ground` that its carcass replaced."""

    turn: int
    event: Literal["sheep_eaten", "grass_eaten", "wolf_starved", "sheep_starved", "grass_grew"]
    row: int
    column: int
    ground: Soil | Grass | Carcass | None


@dataclass(frozen=True)
class Problem:
    """A contest input: a world, and the turns that its header asks for."""

    turns: int
    world: World
