import itertools
import os
import subprocess
import sys

import numpy as np
import pytest
from screamers import Grass, PositionSet, Rules, Sheep, Soil, World, generate, gif, sweep

EVERYWHERE = np.ones((2, 3), bool)

REFUSED = [
    (lambda _: World(0, 3), ValueError, "at least one row"),
    (lambda _: World(-1, 3), ValueError, "rows must be from 1"),
    (lambda _: World(2**70, 3), ValueError, "too large"),
    (lambda _: World(2**20, 2**20), ValueError, "too large"),
    (lambda _: World(2.5, 3), ValueError, "rows must be a whole number, not 2.5"),
    (lambda _: World("2", 3), TypeError, "str"),
    (lambda _: World(2, 3, rules=(3, 5, 10)), TypeError, "Rules"),
    (lambda _: World.parse(""), ValueError, "line 1"),
    (lambda _: World.parse("S.\n.\0"), ValueError, "line 2"),
    (lambda _: World.parse(b"S."), TypeError, "bytes"),
    (lambda _: Rules(regrowth=0), ValueError, "regrowth must be from 1 to 255, not 0"),
    (lambda _: Rules(wolf_starvation=256), ValueError, "wolf_starvation must be from 1 to 255, not 256"),
    (lambda _: generate(2, 2, sheep=0.7, wolves=0.7), ValueError, "add up to at most 1"),
    (lambda _: generate(2, 2, sheep=float("nan")), ValueError, "NaN"),
    (lambda _: generate(2, 2, wolves=1.1), ValueError, "^wolves must .* write 1.1% as 0.011$"),
    (lambda _: generate(9, 9, sheep=15), ValueError, "^sheep must be a share from 0 to 1, not 15: write 15% as 0.15$"),
    (lambda _: generate(2, 2, sheep=-1), ValueError, "^sheep must be a share from 0 to 1, not -1$"),
    (lambda _: generate(2, 2, grass=50), ValueError, "^grass must .* write 50% as 0.5$"),
    (lambda _: generate(2, 2, seed=-1), ValueError, "seed"),
    (lambda world: world.advance(-1), ValueError, "turns must be from 0"),
    (lambda world: world.advance(2**64), ValueError, "turns must be from 0"),
    (lambda world: world.advance(10**100), ValueError, "turns is too large"),
    (lambda world: world.advance(2.0**53), ValueError, "give an int"),
    (lambda world: world.advance(float("nan")), ValueError, "turns must be a whole number, not NaN"),
    (lambda world: world.advance(np.float32("inf")), ValueError, "turns must be a whole number, not inf"),
    (lambda world: world.advance_with_history(5, every=0), ValueError, "every"),
    (lambda world: world.advance_with_history(10**9), ValueError, "the limit is 10000000; pass every=100 "),
    (lambda world: world.advance_with_history(2**64 - 1), ValueError, "too large"),
    (lambda world: world.tile(2, 0), IndexError, "row 2, column 0 is outside"),
    (lambda world: world.animal(0, -1), IndexError, "outside"),
    (lambda world: world.set_tile(0, 3, Grass()), IndexError, "outside"),
    (lambda world: world.set_tile(0, 0, Soil(4)), ValueError, "grass_in must be from 1 to 3, the regrowth, not 4"),
    (lambda world: world.set_tile(0, 0, Grass), TypeError, "an instance of"),
    (lambda world: world.set_animal(0, 0, Sheep(5)), ValueError, "hunger must be below 5, not 5"),
    (lambda world: world.set_animal(0, 0, Sheep(-1)), ValueError, "hunger"),
    (lambda world: world.set_animal(0, 0, "S"), TypeError, "screamers.Sheep"),
    (lambda world: world.mask("wolf"), ValueError, "sheep, wolves, occupied, soil, grass, carcasses"),
    (lambda world: world.set_animals(EVERYWHERE.T, None), ValueError, r"shape \(3, 2\), but the world has \(2, 3\)"),
    (lambda world: world.set_animals(EVERYWHERE[0], None), ValueError, "rows and columns"),
    (lambda world: world.set_animals({(0, 1)}, None), ValueError, "must be an array .* not a value of type set"),
    (lambda _: Sheep() < 1, TypeError, "'<' not supported"),
    (lambda world: world.set_animals(EVERYWHERE * 0.2, None), TypeError, "booleans, not float64"),
    (lambda world: world.set_animals(np.ma.array(EVERYWHERE, mask=True), None), ValueError, "masked"),
    (lambda world: world.set_animals(EVERYWHERE, Sheep(5)), ValueError, "hunger must be below 5"),
    (lambda world: world.set_tiles(EVERYWHERE, Soil(4)), ValueError, "grass_in must be from 1 to 3"),
    (lambda world: world.set_tiles(EVERYWHERE, Sheep()), TypeError, "screamers.Grass"),
    (
        lambda world: world.set_tiles(World(3, 2).soil(), Grass()),
        ValueError,
        r"set has the shape \(3, 2\), but the world",
    ),
    (lambda world: world.move_animals(EVERYWHERE.T, "east"), ValueError, "shape"),
    (lambda world: world.move_animals(EVERYWHERE, "up"), ValueError, 'north, east, south, west, not "up"'),
    (lambda world: world.hungry(-1), ValueError, "turns must be from 0"),
    (lambda world: world.sheep() & World(3, 2).sheep(), ValueError, r"\(3, 2\), but the other set has \(2, 3\)"),
    (lambda world: world.sheep() <= EVERYWHERE.T, ValueError, "shape"),
    (lambda world: EVERYWHERE * 1 | world.sheep(), TypeError, "booleans, not int"),
    (lambda world: world.sheep() - 1, TypeError, "unsupported operand"),
    (lambda world: world.sheep() & {(0, 0)}, TypeError, "unsupported operand"),
    (lambda world: world.sheep().shifted(0), TypeError, "str"),
    (lambda world: world.sheep().sample(20, 0), ValueError, "^chance must .* write 20% as 0.2$"),
    (lambda world: world.sheep().sample(float("nan"), 0), ValueError, "NaN"),
    (lambda world: world.sheep().sample(0.5, -1), ValueError, "seed"),
    (lambda world: world.sheep().neighbours_of_at_least(-1), ValueError, "count must be from 0"),
    (lambda _: PositionSet(np.zeros((0, 3), bool)), ValueError, "at least one row"),
    (lambda _: PositionSet([(0, 1), (2, 3)]), TypeError, "booleans"),
    (lambda world: world.death_of(2, 0), IndexError, "outside"),
    (lambda world: world.death_of(0, 1), ValueError, "no animal at row 0, column 1"),
    (lambda world: world.png(tile_size=0), ValueError, "tile_size must be from 1 to 255"),
    (lambda _: World(1, 9000).png(tile_size=255), ValueError, "cannot make a picture of 2295000 by"),
    (lambda _: gif([]), ValueError, "at least one world"),
    (lambda world: gif([world, world]), ValueError, "world.copy"),
    (lambda world: world.set_tiles(EVERYWHERE, Soil), TypeError, "add parentheses"),
    (lambda world: gif(world), TypeError, "iterable"),
    (lambda world: gif([world, None]), TypeError, "World"),
    (lambda world: gif([world, World(3, 2)]), ValueError, "3 by 2"),
    (lambda world: gif([world], fps=60), ValueError, "0.01 to 50"),
    (lambda world: world.crop(0, 0, 0, 1), ValueError, "at least one row"),
    (lambda world: world.paste(5, 0, World(1, 1)), IndexError, "outside"),
    (lambda world: world.layer("sheep"), ValueError, "animals, ground, timers, hunger"),
    (lambda world: world.tick_with_events("birth"), ValueError, "sheep_eaten"),
    (lambda world: setattr(world, "turn", -1), ValueError, "turn"),
    (lambda _: World.from_layers(), TypeError, "at least one layer"),
    (lambda _: World.from_layers(hunger=[0, 0]), ValueError, "rows and columns"),
    (lambda _: World.from_layers(hunger=np.zeros((0, 3), int)), ValueError, "at least one row"),
    (lambda _: World.from_layers(timers=[[1.5]]), ValueError, "whole numbers"),
    (lambda _: World.from_layers(timers=[[np.nan]]), ValueError, "whole numbers"),
    (lambda _: World.from_layers(timers=[["1", "2"]], rules=Rules(60)), TypeError, "must hold integers, not text"),
    (lambda _: World.from_layers(hunger=[[b"0"]]), TypeError, "must hold integers, not text"),
    (lambda _: World.from_layers(animals=np.ma.array([["S", "W"]], mask=[[0, 1]])), ValueError, "masked"),
    (lambda _: World.from_layers(timers=[np.ma.array([1, 2], mask=[0, 1])]), ValueError, "masked"),
    (lambda _: World.from_layers(animals=[["S", "\u00e9"]]), ValueError, "animals .* row 0, column 1 has '\u00e9'"),
    (lambda _: World.from_layers(timers=[[1], [257]]), ValueError, "0 to 255, but row 1, column 0 has 257"),
    (lambda _: World.from_layers(timers=np.full((1, 1), -1, np.int8)), ValueError, "0 to 255"),
    (lambda _: World.from_layers(animals=[["SW"]]), ValueError, "single characters"),
    (lambda _: World.from_layers(animals=np.array([["SW"]], object)), ValueError, "single characters"),
    (lambda _: World.from_layers(animals=[["S", None]]), TypeError, "integers or characters"),
    (lambda _: World.from_layers(animals=[["S", "?"]]), ValueError, "column 1"),
    (lambda _: World.from_layers(animals=[["S", "."]], hunger=[[0], [0]]), ValueError, "shape"),
    (lambda _: sweep(rows=[]), ValueError, "at least one value of rows"),
    (lambda _: sweep(rows=[5, 0]), ValueError, "at least one row"),
    (lambda _: sweep(rows=2.5), ValueError, "rows"),
    (lambda _: sweep(sheep="5%"), TypeError, "sheep"),
    (lambda _: sweep(sheep=[0.1, 15]), ValueError, "write 15% as 0.15"),
    (lambda _: sweep(sheep=itertools.repeat(0.1)), ValueError, "at most"),
    (lambda _: sweep(sheep=0.7, wolves=0.7), ValueError, "nothing to run"),
    (lambda _: sweep(regrowth=range(300)), ValueError, "regrowth"),
    (lambda _: sweep(seeds=0), ValueError, "seeds"),
    (lambda _: sweep(seeds=2, seed=2**64 - 1), ValueError, "seeds"),
    (lambda _: sweep(seeds=10**9), ValueError, "the limit is 10000000"),
    (lambda _: sweep(threads=0), ValueError, "threads"),
]


@pytest.mark.parametrize(("call", "exception", "message"), REFUSED)
def test_bad_input_raises_the_usual_exception_and_changes_nothing(call, exception, message):
    world = World.parse("S..\n..W")
    with pytest.raises(exception, match=message):
        call(world)
    assert world == World.parse("S..\n..W")


@pytest.mark.parametrize(
    "run",
    [
        World.tick,
        World.tick_with_events,
        World.tick_with_masks,
        World.tick_with_sets,
        lambda world: world.advance(1),
        lambda world: world.advance_with_history(1),
    ],
)
def test_a_run_reaches_the_last_turn_and_is_refused_past_it(run):
    world = World.parse("S..\n..W")
    world.turn = 2**64 - 2
    run(world)
    last = world.copy()
    with pytest.raises(ValueError, match="would pass the limit"):
        run(world)
    assert (world, world.turn) == (last, 2**64 - 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
@pytest.mark.parametrize(
    "call",
    [
        "screamers.World(5000, 5000)",
        "screamers.World.parse(text)",
        "screamers.World(1, 1).advance_with_history(10**5)",
        "screamers.generate(5000, 5000)",
        "screamers.sweep(rows=5000, columns=5000, sheep=0, wolves=0)",
        "world.copy()",
        "world.fate()",
        "world.deaths()",
        "world.death_of(0, 0)",
        "world.crop(0, 0, 5000, 5000)",
        "world.paste(0, 0, other)",
        "world.layer('hunger')",
        "str(world)",
        "pickle.dumps(world)",
        "world.tick_with_masks()",
        "world.tick_with_sets()",
        "world.tick_with_events('sheep_eaten')",
        "world.move_animals(mask, 'east')",
        "world.set_animals(mask.T, None)",
        "world.mask('grass')",
        "world.png(tile_size=1)",
        "screamers.gif([world], tile_size=1)",
        "[world.hungry(0), sheep.neighbours_of_at_least(2), sheep.sample(0.3, 0), ~sheep, mask - sheep, iter(sheep)]",
        "pickle.dumps(sheep)",
    ],
)
def test_under_any_limit_a_call_succeeds_or_raises_and_changes_nothing(call):
    script = f"""
import pickle, resource, screamers
start = screamers.generate(5000, 5000, sheep=0.1, wolves=0.01)
start.set_animal(0, 0, screamers.Sheep())
world, sheep, mask = start.copy(), start.sheep(), start.layer("animals") == ord("S")
text, other = str(start), screamers.World(5000, 5000, rules=screamers.Rules(2))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
room = 0
while room < 1 << 30:
    resource.setrlimit(resource.RLIMIT_AS, (used + room, resource.RLIM_INFINITY))
    try:
        {call}
    except MemoryError:
        assert world == start
        print("refused")
        room += max(room // 8, 1 << 18)
    else:
        print("done")
        break
"""
    # This makes glibc return freed memory at once. Otherwise a call could succeed in what earlier ones left behind.
    environment = os.environ | {"MALLOC_MMAP_THRESHOLD_": "65536"}
    *refusals, last = subprocess.check_output([sys.executable, "-c", script], text=True, env=environment).split()
    assert (set(refusals), last) == ({"refused"}, "done")


def test_a_death_past_the_last_turn_gets_no_number():
    world = World.parse("W..")
    world.turn = 2**64 - 12
    assert world.fate().last_death == world.death_of(0, 0).turn == 2**64 - 2
    world.turn = 2**64 - 4
    for question in [world.fate, world.deaths, lambda: world.death_of(0, 0)]:
        with pytest.raises(ValueError, match="where counting stops"):
            question()
