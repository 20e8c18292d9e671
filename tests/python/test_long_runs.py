import itertools
import multiprocessing
import signal
import threading
import time

import pytest
import screamers
from screamers import Rules, World

CROWDED = {"rows": 500_000, "columns": 64, "sheep": 0.99999, "wolves": 0}
# Under these rules, such a world takes many seconds to settle.
SLOW = CROWDED | {"rules": Rules(200, 255, 255)}


@pytest.fixture
def ctrl_c():
    """Sends Ctrl-C from another thread, which can do so only if the work has released the GIL."""
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    old = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield timer
    timer.cancel()
    signal.signal(signal.SIGINT, old)


@pytest.mark.parametrize(
    "run", [lambda world: world.advance(10**18), lambda world: world.advance_with_history(10**18, every=10**17)]
)
def test_ctrl_c_stops_a_run_at_a_whole_turn(ctrl_c, run):
    world = screamers.generate(**SLOW)
    start = world.copy()
    ctrl_c.start()
    with pytest.raises(KeyboardInterrupt):
        run(world)
    assert world.turn < 10**17
    start.advance(world.turn)
    assert start == world


@pytest.mark.parametrize("search", [World.fate, World.deaths, lambda world: world.death_of(0, 0)])
def test_ctrl_c_stops_a_search(ctrl_c, search):
    world = screamers.generate(**SLOW)
    ctrl_c.start()
    with pytest.raises(KeyboardInterrupt):
        search(world)
    assert world.turn == 0


def test_ctrl_c_stops_a_gif_whose_worlds_come_from_no_python_code(ctrl_c):
    worlds = itertools.repeat(World(512, 512))
    ctrl_c.start()
    with pytest.raises(KeyboardInterrupt):
        screamers.gif(worlds)


def test_ctrl_c_stops_a_sweep(ctrl_c):
    ctrl_c.start()
    with pytest.raises(KeyboardInterrupt):
        screamers.sweep(**CROWDED, seeds=1000)


def test_a_world_that_is_running_refuses_other_threads(ctrl_c):
    world, refusals = screamers.generate(**SLOW), []

    def meddle():
        while not refusals:
            time.sleep(0.01)
            try:
                world.turn  # noqa: B018
            except RuntimeError as error:
                refusals.append(error)
        ctrl_c.start()

    threading.Thread(target=meddle, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        world.advance(10**18)
    assert len(refusals) == 1


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_worlds_can_go_to_other_processes(method):
    worlds = [screamers.generate(512, 512, seed=seed, rules=Rules(4)) for seed in range(2)]
    fates = [world.fate() for world in worlds]
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map_async(World.fate, worlds).get(timeout=120) == fates
