import copy
import errno
import os
import pickle
import subprocess
import sys

import pytest
import screamers
from screamers import Carcass, Census, Death, Event, Fate, Grass, Problem, Rules, Sheep, Soil, Wolf, World

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def stored_values():
    world = World.parse("S..\nW..\n..S", rules=Rules(2, 6, 20))
    world.advance(4)
    plain = [Soil(2), Grass(), Carcass(), Sheep(1), Wolf(3), Census(1, 2, 3, 4, 5), Fate(None, 7, 1, 2, 3)]
    return [world, world.rules, Problem(9, world), Event(1, "sheep_eaten", 1, 0, Soil(3)), *plain]


def stored_sets():
    world = World.parse("S..\n..W\n.S.")
    return [world.sheep(), world.tick_with_sets()]


# What each file in tests/data/pickles holds. Earlier releases wrote those files, so they must never be made again.
PICKLES = {"version-1": stored_values(), "death-1": Death(1, "sheep_eaten", 2, 3, 4, 5), "sets-1": stored_sets()}


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_value_can_be_pickled_and_copied(world, protocol):
    values = [PICKLES, world.sheep(), screamers.gif([World(1, 1)])]
    assert pickle.loads(pickle.dumps(values, protocol)) == copy.deepcopy(values) == values


@pytest.mark.parametrize("name", PICKLES)
def test_pickles_of_earlier_releases_still_open(root, name):
    assert pickle.loads((root / f"tests/data/pickles/{name}.pickle").read_bytes()) == PICKLES[name]


def test_a_pickle_from_a_later_release_is_refused_with_the_reason():
    world = World(2, 2)
    first_line = world.snapshot().splitlines()[0].encode()
    with pytest.raises(ValueError, match="newer|later"):
        pickle.loads(pickle.dumps(world).replace(first_line, first_line.replace(b"1", b"9")))


def test_a_saved_world_goes_on_here_and_in_the_command(command, tmp_path):
    world, path = stored_values()[0], tmp_path / "world.snap"
    path.write_text("an older and much longer file\n" * 50)
    world.save(path)
    assert World.read(path) == world
    world.advance(9)
    assert command(f"{path} --turns 9 --save -") == world.snapshot()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["w.png", "w.GIF", "w.svg"])
def test_a_snapshot_is_not_saved_under_the_name_of_a_picture(tmp_path, name):
    with pytest.raises(ValueError, match=r"world\.png\(\)"):
        World(1, 1).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@posix
def test_saving_keeps_a_files_mode_and_a_link_to_it(tmp_path):
    plain, path, link = tmp_path / "plain", tmp_path / "world.snap", tmp_path / "link"
    plain.touch()
    World(1, 1).save(path)
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(0o640)
    link.symlink_to(path.name)
    World(2, 2).save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, World.read(path)) == (True, 0o640, World(2, 2))


@posix
def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "old").write_text("precious")
    script = """
import resource, screamers
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
for name in ["old", "new"]:
    try:
        screamers.World(50, 50).save(name)
    except OSError as error:
        print(error.errno)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.split() == [str(errno.EFBIG)] * 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old", "precious")]


def test_untidy_text_is_read_with_a_warning(tmp_path):
    (tmp_path / "grid.txt").write_bytes("My \x1b grid\r\n5,2,2\r\ns,.\r\n.,w\r\n".encode("utf-16"))
    with pytest.warns(UserWarning, match="grid.txt: line 1: skipped the title") as warnings:
        problem = screamers.read_problem(tmp_path / "grid.txt", rules=Rules(2))
    assert (problem.turns, str(problem.world), problem.world.rules) == (5, "S.\n.W\n", Rules(2))
    assert (warnings[0].filename, "\x1b" in str(warnings[0].message)) == (__file__, False)
    with pytest.warns(UserWarning, match="from turn 0 on they are"):
        assert World.parse(problem.world.snapshot(), rules=Rules()).rules == Rules()
    assert World.parse(problem.world.snapshot()).rules == Rules(2)


@posix
def test_a_bad_file_raises_what_open_would_or_names_its_line(tmp_path):
    missing, bad = tmp_path / "no" / "file", tmp_path / "bad"
    for use in [World.read, World(1, 1).save]:
        with pytest.raises(FileNotFoundError) as raised:
            use(missing)
        assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, str(missing))
        with pytest.raises(IsADirectoryError):
            use(tmp_path)
    bad.write_text("1 2 2\nS.\n.?\n")
    with pytest.raises(ValueError, match="bad: line 3, column 2"):
        World.read(bad)
    bad.write_text("S.\n")
    with pytest.raises(ValueError, match="no header"):
        screamers.read_problem(bad)


@posix
def test_saving_to_stdout_keeps_what_is_printed_around_it(tmp_path):
    script = "import screamers; print('a', flush=True); screamers.World(1, 1).save('/dev/stdout'); print('b')"
    with open(tmp_path / "out", "a") as out:
        subprocess.run([sys.executable, "-c", script], stdout=out, check=True)
    assert (tmp_path / "out").read_text() == f"a\n{World(1, 1).snapshot()}b\n"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the signals from /proc")
def test_importing_and_saving_leave_the_signals_to_python(tmp_path):
    script = """
import pathlib, re
def signals():
    return re.findall("Sig(?:Blk|Ign|Cgt).*", pathlib.Path("/proc/self/status").read_text())
before = signals()
import screamers
screamers.World(2, 2).save("world.snap")
assert len(before) == 3 and signals() == before, (before, signals())
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
