import itertools
import subprocess
import sys

import numpy as np
import pytest
from screamers import Grass, Rules, Sheep, Soil, World, generate, sweep

REFUSED = [
    (lambda _: World(0, 3), ValueError, "at least one row"),
    (lambda _: World(-1, 3), ValueError, "rows must be from 1"),
    (lambda _: World(2**70, 3), ValueError, "too large"),
    (lambda _: World(2**20, 2**20), ValueError, "too large"),
    (lambda _: World(2.0, 3), TypeError, "float"),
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
    (lambda _: generate(2, 2, seed=-1), ValueError, "seed"),
    (lambda world: world.advance(-1), ValueError, "turns must be from 0"),
    (lambda world: world.advance(2**64), ValueError, "turns must be from 0"),
    (lambda world: world.advance(1e3), TypeError, "float"),
    (lambda world: world.advance_with_history(5, every=0), ValueError, "every"),
    (lambda world: world.advance_with_history(10**18), MemoryError, "too large"),
    (lambda world: world.tile(2, 0), IndexError, "row 2, column 0 is outside"),
    (lambda world: world.animal(0, -1), IndexError, "outside"),
    (lambda world: world.set_tile(0, 3, Grass()), IndexError, "outside"),
    (lambda world: world.set_tile(0, 0, Soil(4)), ValueError, "grass_in must be from 1 to 3, not 4"),
    (lambda world: world.set_tile(0, 0, Grass), TypeError, "an instance of"),
    (lambda world: world.set_animal(0, 0, Sheep(5)), ValueError, "hunger must be below 5, not 5"),
    (lambda world: world.set_animal(0, 0, Sheep(-1)), ValueError, "hunger"),
    (lambda world: world.set_animal(0, 0, "S"), TypeError, "screamers.Sheep"),
    (lambda world: world.crop(0, 0, 0, 1), ValueError, "at least one row"),
    (lambda world: world.paste(5, 0, World(1, 1)), IndexError, "outside"),
    (lambda world: world.layer("sheep"), ValueError, "animals, ground, timers, hunger"),
    (lambda world: world.tick_with_events("birth"), ValueError, "sheep_eaten"),
    (lambda world: setattr(world, "turn", -1), ValueError, "turn"),
    (lambda _: World.from_layers(), TypeError, "at least one layer"),
    (lambda _: World.from_layers(hunger=[0, 0]), ValueError, "rows and columns"),
    (lambda _: World.from_layers(hunger=np.zeros((0, 3), int)), ValueError, "at least one row"),
    (lambda _: World.from_layers(timers=[[1.5]]), TypeError, "float64"),
    (lambda _: World.from_layers(timers=[[257]]), ValueError, "0 to 255"),
    (lambda _: World.from_layers(timers=np.full((1, 1), -1, np.int8)), ValueError, "0 to 255"),
    (lambda _: World.from_layers(animals=[["SW"]]), ValueError, "single characters"),
    (lambda _: World.from_layers(animals=np.array([["SW"]], object)), ValueError, "single characters"),
    (lambda _: World.from_layers(animals=[["S", None]]), TypeError, "integers or characters"),
    (lambda _: World.from_layers(animals=[["S", "?"]]), ValueError, "column 1"),
    (lambda _: World.from_layers(animals=[["S", "."]], hunger=[[0], [0]]), ValueError, "shape"),
    (lambda _: sweep(rows=[]), ValueError, "at least one value of rows"),
    (lambda _: sweep(rows=[5, 0]), ValueError, "at least one row"),
    (lambda _: sweep(rows=2.5), TypeError, "rows"),
    (lambda _: sweep(sheep="5%"), TypeError, "sheep"),
    (lambda _: sweep(sheep=[0.1, 15]), ValueError, "write 15% as 0.15"),
    (lambda _: sweep(sheep=itertools.repeat(0.1)), ValueError, "at most"),
    (lambda _: sweep(sheep=0.7, wolves=0.7), ValueError, "nothing to run"),
    (lambda _: sweep(regrowth=range(300)), ValueError, "regrowth"),
    (lambda _: sweep(seeds=0), ValueError, "seeds"),
    (lambda _: sweep(seeds=2, seed=2**64 - 1), ValueError, "seeds"),
    (lambda _: sweep(seeds=10**18), MemoryError, "too large"),
    (lambda _: sweep(threads=0), ValueError, "threads"),
]


@pytest.mark.parametrize(("call", "exception", "message"), REFUSED)
def test_bad_input_raises_the_usual_exception_and_changes_nothing(call, exception, message):
    world = World.parse("S..\n..W")
    with pytest.raises(exception, match=message):
        call(world)
    assert world == World.parse("S..\n..W")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory that is enforced")
@pytest.mark.parametrize(
    "call",
    [
        "screamers.World(8192, 8192)",
        "screamers.sweep(rows=8192, columns=8192)",
        "world.copy()",
        "world.fate()",
        "world.paste(0, 0, other)",
        "world.layer('hunger')",
        "str(world)",
        "pickle.dumps(world)",
    ],
)
def test_a_lack_of_memory_is_a_memory_error(call):
    script = f"""
import pickle, resource, screamers
world = screamers.World(8192, 8192)
other = screamers.World(8192, 8192, rules=screamers.Rules(2))
world.set_animal(0, 0, screamers.Sheep())
limit = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + (8 << 20)
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    {call}
except MemoryError:
    print("refused")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "refused\n"
