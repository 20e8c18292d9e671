"""Times a turn with births and rot from Python, beside plain NumPy and Rust. Needs Cargo, and the package installed.

The three take turns, each on one thread, and their best rounds are compared.
"""

import subprocess
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import screamers
from plain_numpy import NumpyWorld

RUST = ["cargo", "bench", "--quiet", "--package", "screamers-view", "--bench", "ecosystem", "--"]
ROUNDS = 5
# A round takes the best of this many runs, as `ecosystem.rs` does.
REPEATS = 3
TURNS = 20
# Each side, with the turns that are played before the timing. In a small world the animals would soon die out.
WORLDS = [(20, 0), (512, 500), (1024, 500)]


def play(world: screamers.World) -> None:
    turn = world.turn
    events = world.tick_with_sets()
    way = screamers.DIRECTIONS[turn % 4]
    cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - world.occupied()
    world.set_animals(cubs, screamers.Wolf())
    lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - world.occupied()
    world.set_animals(lambs, screamers.Sheep())
    world.set_tiles(world.carcasses().sample(0.05, 3 * turn + 2), screamers.Soil(3))


def check_baseline(start: screamers.World) -> None:
    world, plain = start.copy(), NumpyWorld(start)
    for _ in range(TURNS):
        world.tick()
        plain.tick()
    expected = vars(NumpyWorld(world))
    assert all(np.array_equal(vars(plain)[name], expected[name]) for name in ["sheep", "wolves", "timers", "carcasses"])


def time_round(start: screamers.World) -> tuple[float, float, float]:
    """Returns the microseconds of a turn in NumPy, with this package and in Rust."""
    worlds = [start.copy() for _ in range(REPEATS)]
    # NumPy does the same work in every turn, so its best single turn is taken.
    numpy = min(timeit.repeat(NumpyWorld(start).play, number=1, repeat=TURNS))
    python = min(timeit.timeit(partial(play, world), number=TURNS) for world in worlds)
    command = [*RUST, str(start.rows), str(start.turn), str(TURNS)]
    rust, sheep = subprocess.check_output(command, cwd=Path(__file__).parent).split()
    assert int(sheep) == worlds[0].census().sheep, "the same seeds give the same run in both languages"
    return numpy * 1e6, python / TURNS * 1e6, float(rust) / TURNS * 1e6


def main() -> None:
    print("| World | NumPy | Screamers | Times faster | In Rust | Python to Rust |\n|---|---|---|---|---|---|")
    for side, settling_turns in WORLDS:
        start = screamers.generate(side, side, sheep=0.1, wolves=0.02, grass=1.0, seed=1)
        for _ in range(settling_turns):
            play(start)
        check_baseline(start)
        numpy, python, rust = map(min, zip(*(time_round(start) for _ in range(ROUNDS)), strict=True))
        beside_numpy = f"{numpy:.0f} µs | {python:.1f} µs | {numpy / python:.1f}"
        print(f"| {side}² | {beside_numpy} | {rust:.1f} µs | {python / rust:.2f} |")


if __name__ == "__main__":
    main()
