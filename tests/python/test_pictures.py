import base64
import collections
import io
import re

import pytest
import screamers
from PIL import Image, ImageChops, ImageSequence


def run(world, turns):
    yield world
    for _ in range(turns):
        world.tick()
        yield world


def frames_of(picture):
    with Image.open(io.BytesIO(picture)) as image:
        return [(frame.convert("RGB"), frame.info.get("duration")) for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize(("options", "flags"), [({}, ""), ({"tile_size": 5}, "--tile-size 5")])
def test_a_png_is_the_picture_that_the_command_draws(command, tmp_path, options, flags):
    world = screamers.generate(9, 70)
    command(f"render -o {tmp_path}/world.png {flags}", world.snapshot())
    assert world.png(**options) == (tmp_path / "world.png").read_bytes()


def test_a_gif_draws_each_world_as_it_is_when_it_is_yielded():
    start = screamers.generate(6, 40, grass=0.5)
    frames = frames_of(screamers.gif(run(start.copy(), 5), fps=10, tile_size=8))
    assert [duration for _, duration in frames] == [100] * 6
    grid = (0, 0, 40 * 8, 6 * 8)
    for (frame, _), world in zip(frames, run(start, 5), strict=True):
        [(still, _)] = frames_of(world.png(tile_size=8))
        assert ImageChops.difference(frame.crop(grid), still.crop(grid)).getbbox() is None


@pytest.mark.parametrize("collect", [list, tuple, collections.deque, lambda items: dict(enumerate(items)).values()])
def test_a_collection_of_one_world_is_refused_but_a_pause_is_not(collect):
    first, second, world = (screamers.generate(4, 4, seed=seed) for seed in range(3))
    for worlds in [[world] * 2, [world] * 5, [first, world, world], [world.copy(), *run(world, 4)]]:
        with pytest.raises(ValueError, match=r"is the same World: collect world\.copy"):
            screamers.gif(collect(worlds))
    for worlds in [[world], [first, world], [first, second, world, world, world], [world, world, first]]:
        assert screamers.gif(collect(worlds)).startswith(b"GIF")


def test_a_generator_may_have_a_length_as_a_progress_bar_does():
    class Progress:
        def __len__(self):
            return 4

        def __iter__(self):
            return run(screamers.generate(4, 4), 3)

    assert len(frames_of(screamers.gif(Progress()))) == 4


def test_an_error_in_the_loop_reaches_the_caller():
    def worlds():
        yield screamers.World(1, 1)
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        screamers.gif(worlds())


def test_jupyter_shows_a_world_and_plays_a_gif():
    world = screamers.generate(4, 4)
    assert world._repr_png_() == world.png()
    gif = screamers.gif(run(world, 2))
    [encoded] = re.findall(r'<img src="data:image/gif;base64,(.*?)"', gif._repr_html_())
    assert isinstance(gif, bytes)
    assert base64.b64decode(encoded) == gif
    assert len(repr(gif)) < 80


def test_the_worlds_of_a_gif_may_be_any_number_of_turns_apart():
    early, late = screamers.generate(4, 4), screamers.generate(4, 4)
    late.advance(10**18)
    assert len(frames_of(screamers.gif([early, late, early]))) == 3
