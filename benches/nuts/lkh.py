"""Usage: lkh.py RUNS < POSITION. Prints the length of LKH's solo route, and the seconds it searched."""

import importlib
import sys
import time

# Loaded by name: it has no type stubs, and only this benchmark needs it.
elkai = importlib.import_module("elkai")


def main() -> None:
    lines = [line.strip().split("=") for line in sys.stdin]
    stops = [
        [int(number) for number in square.split(",")]
        for wanted in ("YOU", "NUT")
        for word, square in lines
        if word == wanted
    ]
    legs = [[max(abs(x - a), abs(y - b)) for a, b in stops] for x, y in stops]

    # A last stop, free to reach from the start and dear from any nut, opens the round trip.
    # The matrix stays symmetric, which LKH solves fastest.
    dear = 2 * max(map(max, legs)) + 1
    to_last = [0] + [dear] * (len(stops) - 1)
    legs = [row + [cost] for row, cost in zip(legs, to_last)] + [to_last + [0]]

    start = time.perf_counter()
    tour = elkai.DistanceMatrix(legs).solve_tsp(runs=int(sys.argv[1]))
    seconds = time.perf_counter() - start
    print(sum(legs[tour[i]][tour[i + 1]] for i in range(len(legs))) - dear, seconds)


if __name__ == "__main__":
    main()
