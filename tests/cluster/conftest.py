import uuid

import pytest

from support.temporal import Temporal


@pytest.fixture(scope="session")
def temporal():
    with Temporal() as server:
        yield server


@pytest.fixture
def on_temporal(world, postgres, temporal):
    world.set(database_url=postgres.new_database(), lease_seconds=5)
    world.set(temporal_address=temporal.address, temporal_task_queue=uuid.uuid4())
    return world


@pytest.fixture(params=["table", "temporal"])
def either(request, world, postgres):
    """A world on PostgreSQL, with each dispatcher."""
    if request.param == "temporal":
        return request.getfixturevalue("on_temporal")
    world.set(database_url=postgres.new_database(), lease_seconds=5)
    return world
