"""Wolves, sheep and grass on a torus: Screamers in the Storm (CTU Open 2019), for any size and any turn.

>>> import screamers
>>> world = screamers.World.parse("S..\\nW..\\n...")
>>> world.advance(14)
>>> str(world).split()
['.##', '#*#', 'S##']
>>> world.fate().sheep
1

`generate` makes a random `World`, and `sweep` runs many. House rules edit a world between turns, through a
`PositionSet`. Rows and columns count from 0, starting in the north-west.
"""

from base64 import b64encode
from dataclasses import dataclass
from typing import Literal, NoReturn, SupportsFloat, SupportsIndex, final

from screamers import _native
from screamers._native import DIRECTIONS, PositionSet, World, __version__, generate, gif, read_problem, sweep

__all__ = [
    "DIRECTIONS",
    "Carcass",
    "Census",
    "Death",
    "Event",
    "EventSets",
    "Fate",
    "Gif",
    "Grass",
    "PositionSet",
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

_Count = SupportsIndex | SupportsFloat

# Pickles store the module, the name and the field names of these classes, so none of those may change.


class _Value:
    """An immutable value. It is not a dataclass, because pandas turns those into dicts and loses their class."""

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __lt__(self, other: "_Value") -> bool:
        """Orders values by class and then by fields, because pandas can only group by values that it can sort."""
        if not isinstance(other, _Value):
            return NotImplemented
        return (type(self).__name__, *vars(self).values()) < (type(other).__name__, *vars(other).values())

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"cannot change {self!r}")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"cannot change {self!r}")


@final
class Rules(_Value):
    """The three durations of a world, each from 1 to 255 turns. The defaults are the contest's.

    `regrowth` is the number of whole turns that a tile is soil before grass grows. An animal dies `sheep_starvation` or
    `wolf_starvation` turns after its last meal, unless it eats in that turn.
    """

    regrowth: int
    sheep_starvation: int
    wolf_starvation: int

    def __init__(self, regrowth: _Count = 3, sheep_starvation: _Count = 5, wolf_starvation: _Count = 10) -> None:
        self.__dict__["regrowth"] = _native.duration("regrowth", regrowth)
        self.__dict__["sheep_starvation"] = _native.duration("sheep_starvation", sheep_starvation)
        self.__dict__["wolf_starvation"] = _native.duration("wolf_starvation", wolf_starvation)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.regrowth, self.sheep_starvation, self.wolf_starvation)


class Soil(_Value):
    """Bare ground, printed `.`. It becomes grass in `grass_in` turns, which is from 1 to the rules' regrowth."""

    symbol = "."
    __match_args__ = ("grass_in",)
    grass_in: int

    def __init__(self, grass_in: int) -> None:
        self.__dict__["grass_in"] = grass_in


class Grass(_Value):
    """Grass, printed `#`. A sheep that eats it leaves soil."""

    symbol = "#"


class Carcass(_Value):
    """A tile on which an animal died, printed `*`. Grass never grows there again."""

    symbol = "*"


class _Animal(_Value):
    __match_args__ = ("hunger",)
    hunger: int

    def __init__(self, hunger: int = 0) -> None:
        self.__dict__["hunger"] = hunger


class Sheep(_Animal):
    """A sheep, printed `S`, which walks south and eats grass. `hunger` counts the turns since its last meal."""

    symbol = "S"


class Wolf(_Animal):
    """A wolf, printed `W`, which walks east and eats sheep. `hunger` counts the turns since its last meal."""

    symbol = "W"


@dataclass(frozen=True)
class Census:
    """The numbers of animals and tiles. `soil`, `grass` and `carcass` count every tile, also under animals."""

    sheep: int
    wolves: int
    soil: int
    grass: int
    carcass: int


@dataclass(frozen=True)
class Fate:
    """How a world ends.

    `last_wolf_death` and `last_death` are turns, or None when no such death is still to come. `sheep` and `carcass`
    are the final counts. After the last death the world settles, and repeats every `period_laps` laps. A lap
    is as many turns as the world has rows. `period_laps` is None if it would be above 2**64 - 1.
    """

    last_wolf_death: int | None
    last_death: int | None
    sheep: int
    carcass: int
    period_laps: int | None


@dataclass(frozen=True)
class Death:
    """When, why and where an animal dies. `start_row` and `start_column` are where it stood when you asked."""

    turn: int
    event: Literal["sheep_eaten", "wolf_starved", "sheep_starved"]
    row: int
    column: int
    start_row: int
    start_column: int


@dataclass(frozen=True)
class Event:
    """Something that happened on one tile. For a death, `ground` is the tile that the carcass replaced; else None."""

    turn: int
    event: Literal["sheep_eaten", "grass_eaten", "wolf_starved", "sheep_starved", "grass_grew"]
    row: int
    column: int
    ground: Soil | Grass | Carcass | None


@dataclass(frozen=True)
class EventSets:
    """Where each kind of event happened in one turn. No tile is in two of the sets."""

    sheep_eaten: PositionSet
    grass_eaten: PositionSet
    wolf_starved: PositionSet
    sheep_starved: PositionSet
    grass_grew: PositionSet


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
