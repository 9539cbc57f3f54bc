"""What the tests share. Every part is real but the model."""

import os
import time

import pytest

NOT_INHERITED = ("ORCHESTRATOR_", "ANTHROPIC_", "CLAUDE", "OTEL_", "GIT_", "XDG_", "AWS_")


def wait_until(condition, what="the condition", seconds=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


def missing(program):
    """Skip a test for want of a program, but not in CI, which must run them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
