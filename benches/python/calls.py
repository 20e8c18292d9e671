"""Times every call of `World` and `PositionSet` on a small and a large world. Arguments pick the calls that contain them."""

import copy
import pickle
import sys
import tempfile
import timeit
from pathlib import Path

import numpy as np
import screamers

SIDES = [20, 1024]
ROUNDS = 7
# A round repeats a call at most this often, so that the calls that play turns do not empty the world.
MOST_CALLS = 10
ROUND_SECONDS = 0.005

CALLS = """
World(side, side); World.parse(text); World.read(path); World.from_layers(**layers); w.save(path)
w.rows; w.columns; w.turn; w.turn = 3; w.rules; w.rules = Rules(4); w.rules = Rules(); w.census(); w == start; repr(w)
w.layer("animals"); w.layer("hunger"); w.mask("sheep"); str(w); w.snapshot(); w.png(); pickle.dumps(w)
w.sheep(); w.wolves(); w.occupied(); w.soil(); w.grass(); w.carcasses(); w.hungry(2)
w.tile(1, 1); w.animal(*first); w.set_tile(1, 1, soil); w.set_animal(1, 1, wolf)
w.set_tiles(a, soil); w.set_tiles(mask, soil); w.set_animals(a, wolf); w.move_animals(a, "east")
w.copy(); copy.deepcopy(w); w.crop(1, 1, side, side); w.paste(1, 1, start)
w.tick(); w.tick_with_sets(); w.tick_with_masks(); w.tick_with_events(); w.tick_with_events("deaths")
w.copy().advance(100); w.copy().advance_with_history(100); w.fate(); w.deaths(); w.death_of(*first)
PositionSet(mask); np.asarray(a); a.rows; a.columns; len(a); bool(a); first in a; list(a); hash(a); pickle.dumps(a)
a == b; a <= b; a & b; a | b; a ^ b; a - b; ~a; a & mask
a.shifted("east"); a.sample(0.2, 1); a.neighbours_of_at_least(2)
""".replace("\n", "; ").strip("; ")


def variables(side: int, folder: Path) -> dict[str, object]:
    start = screamers.generate(side, side, sheep=0.1, wolves=0.02, grass=0.5, seed=1)
    start.save(folder / f"{side}.snap")
    return vars(screamers) | {
        "copy": copy,
        "pickle": pickle,
        "np": np,
        "side": side,
        "start": start,
        "text": str(start).replace("#", "."),
        "path": folder / f"{side}.snap",
        "layers": {"animals": start.layer("animals"), "ground": start.layer("ground")},
        "a": start.sheep(),
        "b": start.occupied(),
        "mask": start.mask("sheep"),
        "first": next(iter(start.sheep())),
        "soil": screamers.Soil(2),
        "wolf": screamers.Wolf(),
    }


def microseconds(call: str, names: dict[str, object]) -> float:
    timer = timeit.Timer(call, setup="w = start.copy()", globals=names)
    number = max(1, min(MOST_CALLS, int(ROUND_SECONDS / timer.timeit(1))))
    return min(timer.repeat(ROUNDS, number)) / number * 1e6


def main() -> None:
    print("| Call |", *(f"{side}², µs |" for side in SIDES), "\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        worlds = [variables(side, Path(folder)) for side in SIDES]
        for call in CALLS.split("; "):
            if any(word in call for word in sys.argv[1:] or [""]):
                print(f"| `{call}` |", *(f"{microseconds(call, names):.2f} |" for names in worlds))


if __name__ == "__main__":
    main()
