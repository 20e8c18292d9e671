import io

import numpy as np
import pandas as pd
import pytest
import screamers


@pytest.mark.parametrize("turns", [None, 30])
def test_a_sweep_is_the_table_of_the_command(command, turns):
    flags = "--rows 5,16 --sheep 0:0.5:0.25 --wolves 0,0.02 --regrowth 2:4 --wolf-starvation 7 --seeds 3 --seed 5"
    csv = command(f"sweep {flags}" + (f" --turns {turns}" if turns else ""))
    runs = screamers.sweep(
        rows=(5, 16),
        sheep=np.linspace(0, 0.5, 3),
        wolves=iter([0, 0.02]),
        regrowth=range(2, 5),
        wolf_starvation=np.uint8(7),
        seeds=3,
        seed=5,
        turns=turns,
    )
    pd.testing.assert_frame_equal(pd.DataFrame(runs), pd.read_csv(io.StringIO(csv)))


def test_the_defaults_are_those_of_the_command(command):
    pd.testing.assert_frame_equal(pd.DataFrame(screamers.sweep()), pd.read_csv(io.StringIO(command("sweep"))))


def test_a_value_that_is_none_is_masked_and_large_numbers_stay_exact():
    runs = screamers.sweep(wolves=[0, 0.02], seed=2**64 - 1, threads=1)
    fate = screamers.generate(20, 20, seed=2**64 - 1).fate()
    assert runs["last_wolf_death"].tolist() == [None, fate.last_wolf_death]
    assert runs["seed"].tolist() == [2**64 - 1] * 2


def test_shares_that_do_not_fit_together_are_skipped_with_a_warning():
    with pytest.warns(UserWarning, match="skipped 1 combination whose"):
        runs = screamers.sweep(sheep=[0.3, 0.7], wolves=[0.3, 0.7], turns=0)
    assert list(zip(runs["sheep_share"], runs["wolves_share"], strict=True)) == [(0.3, 0.3), (0.3, 0.7), (0.7, 0.3)]
