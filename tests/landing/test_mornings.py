"""Whatever people and crashes do, the base gains only what was approved, and `merged` is true."""

from collections import Counter

import pytest

from support.morning import mornings


@pytest.mark.parametrize(
    "seed",
    [2180, 3230, 4283],
    ids=["a rebase that no worker saw", "a replaced branch", "a revert beside a repair"],
)
@pytest.mark.slow
def test_rare_mornings(world, seed):
    with mornings(world, is_checked_out=bool(seed % 2)) as play:
        assert play(seed)["changes to the base"]


@pytest.mark.parametrize("is_checked_out", [False, True], ids=["bare", "checked out"])
@pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 24), marks=pytest.mark.slow)], ids=["few", "more"]
)
def test_random_mornings(world, is_checked_out, seeds):
    with mornings(world, is_checked_out=is_checked_out) as play:
        seen = sum((play(2 * seed + is_checked_out) for seed in seeds), Counter())
    assert seen["changes to the base"]
