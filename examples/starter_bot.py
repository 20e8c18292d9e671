"""A Nuts bot that steps towards a nearest nut. It is started anew for each move."""

import sys

squares: dict[str, list[tuple[int, int]]] = {}  # by SIZE, NUT, SQUIRREL and YOU
with open(sys.argv[1]) as position:
    for line in position.read().split():  # such as NUT=2,3
        word, x, y = line.replace("=", ",").split(",")
        squares.setdefault(word, []).append((int(x), int(y)))
my_x, my_y = squares["YOU"][0]


def steps_to(nut: tuple[int, int]) -> int:
    return max(abs(nut[0] - my_x), abs(nut[1] - my_y))  # a diagonal step counts as one


def towards(mine: int, target: int) -> int:
    return mine + (target > mine) - (target < mine)


nut_x, nut_y = min(squares["NUT"], key=steps_to)
print(f"{towards(my_x, nut_x)},{towards(my_y, nut_y)}")
