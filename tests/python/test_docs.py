import doctest
import inspect
import re
import shutil

import numpy as np
import pandas as pd
import pytest
import screamers


@pytest.fixture
def run_page(root, tmp_path, monkeypatch):
    """Runs a page's Python in a scratch folder, checks what it prints, and returns its variables."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    shutil.copytree(root / "examples", "examples")

    def run(page):
        names = {}
        for language, code in re.findall(r"(?ms)^```(python|pycon)\n(.*?)^```", page.read_text("utf-8")):
            if language == "pycon":
                test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
                assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
                names = test.globs
            elif "screamers" in code or names:
                exec(code, names)  # noqa: S102
        return names

    return run


def test_the_python_in_the_docs_runs_and_prints_what_they_say(root, tmp_path, run_page):
    for page in [root / "README.md", *(root / "docs").glob("*.md")]:
        run_page(page)
    assert "<svg" in (tmp_path / "survival.svg").read_text()
    assert "<svg" in (tmp_path / "lifetimes.svg").read_text()
    assert (tmp_path / "lambs.gif").read_bytes().startswith(b"GIF89a")


@pytest.mark.parametrize(
    "shares", ["sheep=0.3, wolves=0.01", "sheep=0.3, wolves=0", "sheep=0, wolves=0.01", "sheep=0.0001, wolves=0"]
)
def test_the_survival_curve_is_the_census_of_each_turn_whoever_dies(root, tmp_path, run_page, shares):
    blocks = re.findall(r"(?ms)^```python\n.*?^```", (root / "docs/experiments.md").read_text("utf-8"))
    [block] = [block for block in blocks if "lifetimes.svg" in block]
    assert "sheep=0.3, wolves=0.01" in block
    block = block.replace("sheep=0.3, wolves=0.01", shares)
    (tmp_path / "page.md").write_text(f"```python\nimport screamers, pandas as pd\n```\n{block}")
    names = run_page(tmp_path / "page.md")
    alive, world = names["alive"], names["world"]
    history = pd.DataFrame(world.advance_with_history(world.fate().last_death or 0))[["sheep", "wolves"]]
    np.testing.assert_allclose(alive, history / history.iloc[0], atol=1e-12)


def test_the_example_in_the_packages_docstring_is_true():
    results = doctest.testmod(screamers)
    assert results.attempted > 0
    assert results.failed == 0


def test_everything_public_has_a_docstring():
    things = [getattr(screamers, name) for name in screamers.__all__ if name not in ["__version__", "DIRECTIONS"]]
    for kind in [screamers.World, screamers.Rules, screamers.PositionSet]:
        things += [member for name, member in inspect.getmembers(kind) if not name.startswith("_")]
    assert [thing for thing in things if not thing.__doc__] == []
