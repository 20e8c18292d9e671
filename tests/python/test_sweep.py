import io

import numpy as np
import pandas as pd
import pytest
import screamers


def frame_of(csv):
    return pd.read_csv(io.StringIO(csv), dtype=dict.fromkeys(["last_wolf_death", "last_death", "grass_share"], float))


@pytest.mark.parametrize("turns", [None, 30])
def test_a_sweep_is_the_table_of_the_command(command, turns):
    flags = "--rows 5,16 --sheep 0:0.5:0.25 --wolves 0,0.02 --regrowth 2:4 --wolf-starvation 7 --seeds 3 --seed 5"
    flags += " --grass 0,0.5"
    csv = command(f"sweep {flags}" + (f" --turns {turns}" if turns else ""))
    runs = screamers.sweep(
        rows=(5, 16),
        sheep=np.linspace(0, 0.5, 3),
        wolves=iter([0, 0.02]),
        grass=[0, 0.5],
        regrowth=range(2, 5),
        wolf_starvation=np.uint8(7),
        seeds=3,
        seed=5,
        turns=turns,
    )
    pd.testing.assert_frame_equal(pd.DataFrame(runs), frame_of(csv))


def test_the_defaults_are_those_of_the_command(command):
    pd.testing.assert_frame_equal(pd.DataFrame(screamers.sweep()), frame_of(command("sweep")))


def test_a_value_that_is_none_is_masked_and_large_numbers_stay_exact():
    runs = screamers.sweep(wolves=[0, 0.02], seed=2**64 - 1, threads=1)
    fate = screamers.generate(20, 20, seed=2**64 - 1).fate()
    assert runs["last_wolf_death"].tolist() == [None, fate.last_wolf_death]
    assert runs["seed"].tolist() == [2**64 - 1] * 2


def test_shares_that_do_not_fit_together_are_skipped_with_a_warning():
    with pytest.warns(UserWarning, match="skipped 1 combination whose"):
        runs = screamers.sweep(sheep=[0.3, 0.7], wolves=[0.3, 0.7], turns=0)
    assert list(zip(runs["sheep_share"], runs["wolves_share"], strict=True)) == [(0.3, 0.3), (0.3, 0.7), (0.7, 0.3)]


def test_a_death_that_never_comes_is_nan_wherever_the_mask_is_dropped(tmp_path):
    runs = screamers.sweep(sheep=0, wolves=[0, 0.02])
    np.savez(tmp_path / "runs.npz", **runs)
    with np.load(tmp_path / "runs.npz") as saved:
        for name in ["last_wolf_death", "last_death"]:
            column = runs[name]
            for plain in [
                np.asarray(column),
                np.asarray(np.column_stack([column]))[:, 0],
                column.filled(),
                saved[name],
            ]:
                np.testing.assert_array_equal(plain, [np.nan, 10])


def test_a_row_of_a_frame_makes_its_world_again():
    frame = pd.DataFrame(screamers.sweep(rows=9, grass=0.5, regrowth=4, seeds=3))
    for _, row in frame.iterrows():
        assert row.dtype == float
        shares = {name: row[f"{name}_share"] for name in ["sheep", "wolves", "grass"]}
        rules = screamers.Rules(row["regrowth"], row["sheep_starvation"], row["wolf_starvation"])
        world = screamers.generate(row["rows"], row["columns"], **shares, seed=row["seed"], rules=rules)
        world.advance(row["last_death"])
        assert (world.census().sheep, world.census().carcass) == (row["sheep"], row["carcass"])


@pytest.mark.filterwarnings("ignore:skipped")
@pytest.mark.parametrize("steps", [3, 10, 30, 200])
def test_narrow_floats_give_the_shares_that_they_stand_for(steps):
    exact = np.arange(steps + 1) / steps
    spellings = [exact.astype(np.float32), pd.Series(exact, dtype="float32")]
    if steps <= 100:
        spellings.append(np.arange(steps + 1, dtype=np.float32) * np.float32(1 / steps))
    for shares in spellings:
        runs = screamers.sweep(rows=1, columns=1, sheep=shares, wolves=shares, turns=0)
        assert len(runs["seed"]) == (steps + 1) * (steps + 2) // 2
        np.testing.assert_array_equal(np.unique(runs["sheep_share"]), exact)


def test_sheep_that_must_starve_before_any_grass_grows_get_a_warning_that_names_the_keyword():
    with pytest.warns(UserWarning, match="grass="):
        assert screamers.sweep(regrowth=5, wolves=0)["sheep"][0] == 0
    assert screamers.sweep(regrowth=5, wolves=0, grass=1)["sheep"][0] > 0
