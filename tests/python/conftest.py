import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def command(root):
    """Runs the command that `SCREAMERS` names, or else the one that `cargo build` made, and returns its stdout."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", root / "target"))
    binary = os.environ.get("SCREAMERS", target / "debug" / "screamers")

    def run(arguments, stdin=""):
        words = [binary, *arguments.split()]
        return subprocess.run(words, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout

    return run
