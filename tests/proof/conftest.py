import pytest


@pytest.fixture
def evidence(world):
    return world.show
