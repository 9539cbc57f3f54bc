"""Whatever people and crashes do, the base gains only what was approved, and `merged` is true."""

from collections import Counter

import pytest

from support.morning import mornings


# These seeds play a rebase that no worker saw, and a branch that is replaced and then squashed.
@pytest.mark.slow
def test_rare_mornings(world):
    with mornings(world, is_checked_out=False) as play:
        assert all(play(seed)["changes to the base"] for seed in (2180, 3230, 3300))


@pytest.mark.parametrize("is_checked_out", [False, True], ids=["bare", "checked out"])
@pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 24), marks=pytest.mark.slow)], ids=["few", "more"]
)
def test_random_mornings(world, is_checked_out, seeds):
    with mornings(world, is_checked_out=is_checked_out) as play:
        seen = sum((play(2 * seed + is_checked_out) for seed in seeds), Counter())
    assert seen["changes to the base"]
