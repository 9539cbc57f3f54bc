"""Runs functions that may never return. A thread whose function hangs is abandoned."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

_T = TypeVar("_T")


async def in_thread(function: Callable[..., _T], *arguments: object) -> _T:
    """Runs a function in a daemon thread, and returns its result.

    Unlike with `asyncio.to_thread`, a slow function delays neither cancellation nor process exit.
    """
    return await asyncio.wrap_future(_start(lambda: function(*arguments)))


def call_within(function: Callable[[_T], Any], argument: _T, seconds: float) -> Any:
    """Calls a plain or async function in a thread, and returns its result.

    Raises what the function raised, or TimeoutError if it takes longer than `seconds`.
    """
    future = _start(lambda: settle(function(argument)))
    if not wait([future], min(seconds, threading.TIMEOUT_MAX)).done:
        raise TimeoutError(f"no answer in {seconds:g} seconds")
    # A `sys.exit()` in the user's code must not end the worker.
    if not isinstance(error := future.exception(), Exception | None):
        raise RuntimeError(f"it raised {error!r}")
    return future.result()


def settle(value: Any) -> Any:
    """Returns `value`, or its result if it is awaitable.

    This may start an event loop, so do not call it from a thread that already runs one.
    """
    return asyncio.run(asyncio.wait_for(value, None)) if isinstance(value, Awaitable) else value


def _start(function: Callable[[], _T]) -> Future[_T]:
    future: Future[_T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
