import os
import subprocess
from pathlib import Path

import pytest
import screamers


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(params=[(1, 1), (2, 2), (40, 3), (9, 64), (7, 65), (5, 257)], ids=str)
def world(request):
    """A world in mid-run, for each way in which rows are stored."""
    world = screamers.generate(*request.param, sheep=0.3, wolves=0.1, grass=0.5, seed=1)
    world.advance(4)
    return world


@pytest.fixture
def command(root):
    """Runs the command that `SCREAMERS` names, or else the one that `cargo build` made, and returns its stdout."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", root / "target"))
    binary = os.environ.get("SCREAMERS", target / "debug" / "screamers")

    def run(arguments, stdin=""):
        words = [binary, *arguments.split()]
        return subprocess.run(words, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout

    return run
