"""`advance` on 1024² from Python, beside the same call from Rust. Needs Cargo, and the package installed.

The two take turns, each on one thread, and their best times are compared.
"""

import subprocess
import time
from collections import defaultdict
from pathlib import Path

import screamers

RUST = ["cargo", "bench", "--quiet", "--package", "screamers-view", "--bench", "advance"]
ROUNDS = 25
RUNS_A_ROUND = 15


def time_python(sheep: float, wolves: float, turns: int, left: int) -> float:
    start = screamers.generate(1024, 1024, sheep=sheep, wolves=wolves, seed=1)
    times = []
    for _ in range(RUNS_A_ROUND):
        world = start.copy()
        clock = time.perf_counter()
        world.advance(turns)
        times.append(time.perf_counter() - clock)
        assert world.census().sheep == left
    return min(times)


def main() -> None:
    rounds: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for _ in range(ROUNDS):
        for line in subprocess.check_output(RUST, cwd=Path(__file__).parent, text=True).splitlines():
            sheep, wolves, turns, left, rust = line.split()
            python = time_python(float(sheep), float(wolves), int(turns), int(left))
            rounds[f"{float(sheep):.0%} | {float(wolves):.1%} | {int(turns):g}"].append((float(rust), python))
    print("| Sheep | Wolves | Turns | Rust | Python | Ratio |\n|---|---|---|---|---|---|")
    for case, times in rounds.items():
        best_rust, best_python = map(min, zip(*times, strict=True))
        print(f"| {case} | {best_rust * 1e3:.3f} ms | {best_python * 1e3:.3f} ms | {best_python / best_rust:.2f} |")


if __name__ == "__main__":
    main()
