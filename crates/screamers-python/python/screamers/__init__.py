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

from base64 import b64encode
from dataclasses import dataclass
from typing import ClassVar, Literal, NoReturn, final

from screamers._native import Rules, World, __version__, generate, gif, read_problem, sweep

__all__ = [
    "Carcass",
    "Census",
    "Death",
    "Event",
    "Fate",
    "Gif",
    "Grass",
    "Problem",
    "Rules",
    "Sheep",
    "Soil",
    "Wolf",
    "World",
    "__version__",
    "generate",
    "gif",
    "read_problem",
    "sweep",
]

# Pickles name these classes by this module and keep their fields by name, so neither may change.


class _Ground:
    """A frozen value. pandas would turn a dataclass inside an `Event` into a dict, which loses its kind."""

    symbol: ClassVar[str]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __lt__(self, other: "_Ground") -> bool:
        """pandas sorts what it groups by."""
        return (type(self).__name__, *vars(self).values()) < (type(other).__name__, *vars(other).values())

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"cannot change {self!r}")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"cannot change {self!r}")


class Soil(_Ground):
    """Bare ground, printed `.`. It is grass after `grass_in` turns, from 1 to the rules' regrowth."""

    symbol = "."
    __match_args__ = ("grass_in",)
    grass_in: int

    def __init__(self, grass_in: int) -> None:
        object.__setattr__(self, "grass_in", grass_in)


class Grass(_Ground):
    """Food for one sheep, printed `#`."""

    symbol = "#"


class Carcass(_Ground):
    """Where an animal died and nothing grows again, printed `*`."""

    symbol = "*"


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
class Death:
    """When, why and where an animal dies. It stands at `start_row` and `start_column` now."""

    turn: int
    event: Literal["sheep_eaten", "wolf_starved", "sheep_starved"]
    row: int
    column: int
    start_row: int
    start_column: int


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


@final
class Gif(bytes):
    """The bytes of a GIF file, which Jupyter plays."""

    def __repr__(self) -> str:
        return f"<screamers.Gif of {len(self)} bytes>"

    def _repr_html_(self) -> str:
        return f'<img src="data:image/gif;base64,{b64encode(self).decode()}" alt="A run of a world">'
