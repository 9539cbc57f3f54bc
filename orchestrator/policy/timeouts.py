"""Runs a user's function without trusting it to return."""

import threading
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

_Argument = TypeVar("_Argument")


def call_within(function: Callable[[_Argument], Any], argument: _Argument, seconds: float) -> Any:
    """The value of a plain or async function. Raises what it raised, or TimeoutError.

    A thread cannot be killed, so one that hangs is left behind. It does not hold up the exit.
    """
    values: list[Any] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            values.append(settle(function(argument)))
        except Exception as error:
            errors.append(error)
        except BaseException as error:
            # A `sys.exit()` in the user's code must not end the worker.
            errors.append(RuntimeError(f"it raised {error!r}"))

    thread = threading.Thread(target=run, name="user-function", daemon=True)
    thread.start()
    thread.join(min(seconds, threading.TIMEOUT_MAX))
    if errors:
        raise errors[0]
    if not values:
        raise TimeoutError(f"no answer in {seconds:g} seconds")
    return values[0]


def settle(value: Any) -> Any:
    """The value itself, or its result if it is awaitable. Not for an event loop's thread."""
    if not isinstance(value, Awaitable):
        return value
    import asyncio  # Slow to load, and only async functions need it.

    async def wait() -> Any:
        return await value

    return asyncio.run(wait())
