"""A turn with births and rot on 512² from Python, beside the same model in Rust. Needs Cargo, and the package.

The two take turns, and their best means are compared. They draw different random numbers, so they are checked by the
size of their flocks.
"""

import math
import subprocess
import time
from pathlib import Path

import numpy as np
import screamers
from numpy.typing import NDArray

RUST = ["cargo", "bench", "--quiet", "--package", "screamers-view", "--bench", "ecosystem"]
ROUNDS = 5
SETTLING_TURNS = 500
TIMED_TURNS = 500
# The shift and the axis that move a mask north, east, south and west.
DIRECTIONS = [(-1, 0), (1, 1), (1, 0), (-1, 1)]


def sample(mask: NDArray[np.bool_], chance: float, random: np.random.Generator) -> NDArray[np.bool_]:
    """Thins a mask in place. Drawing only for its members is faster than drawing for every tile."""
    members = np.flatnonzero(mask)
    mask.put(members, random.random(len(members)) < chance)
    return mask


def play(world: screamers.World, random: np.random.Generator) -> None:
    shift, axis = DIRECTIONS[world.turn % 4]
    events = world.tick_with_masks()
    cubs = np.roll(sample(events["sheep_eaten"], 0.8, random), shift, axis)
    world.set_animals(cubs & ~world.mask("occupied"), screamers.Wolf())
    lambs = np.roll(sample(events["grass_eaten"], 0.2, random), shift, axis)
    world.set_animals(lambs & ~world.mask("occupied"), screamers.Sheep())
    world.set_tiles(sample(world.mask("carcasses"), 0.05, random), screamers.Soil(world.rules.regrowth))


def time_python() -> tuple[float, float]:
    """The mean time of a turn, and the mean number of sheep."""
    world = screamers.generate(512, 512, sheep=0.1, wolves=0.02, grass=1.0, seed=1)
    random = np.random.default_rng(1)
    for _ in range(SETTLING_TURNS):
        play(world, random)
    seconds = 0.0
    sheep = 0
    for _ in range(TIMED_TURNS):
        clock = time.perf_counter()
        play(world, random)
        seconds += time.perf_counter() - clock
        sheep += world.census().sheep
    return seconds / TIMED_TURNS, sheep / TIMED_TURNS


def main() -> None:
    best_rust = best_python = math.inf
    for _ in range(ROUNDS):
        rust, rust_sheep = map(float, subprocess.check_output(RUST, cwd=Path(__file__).parent).split())
        python, python_sheep = time_python()
        assert math.isclose(python_sheep, rust_sheep, rel_tol=0.1), (python_sheep, rust_sheep)
        best_rust = min(best_rust, rust)
        best_python = min(best_python, python)
    print("| Rust | Python | Ratio |\n|---|---|---|")
    print(f"| {best_rust * 1e3:.3f} ms | {best_python * 1e3:.3f} ms | {best_python / best_rust:.1f} |")


if __name__ == "__main__":
    main()
