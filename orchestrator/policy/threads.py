"""Runs functions that may never return. A thread whose function hangs is abandoned."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

_T = TypeVar("_T")


async def in_thread(function: Callable[..., _T], *arguments: object) -> _T:
    """Unlike with `asyncio.to_thread`, a slow function delays neither cancellation nor exit."""
    return await asyncio.wrap_future(_start(lambda: function(*arguments)))


def call_within(function: Callable[[_T], Any], argument: _T, seconds: float) -> Any:
    """Calls a plain or async function in a thread, and raises TimeoutError after `seconds`."""
    future = _start(lambda: settle(function(argument)))
    if not wait([future], min(seconds, threading.TIMEOUT_MAX)).done:
        raise TimeoutError(f"no answer in {seconds:g} seconds")
    # A `sys.exit()` in the user's code must not end the worker.
    if not isinstance(error := future.exception(), Exception | None):
        raise RuntimeError(f"it raised {error!r}")
    return future.result()


def settle(value: Any) -> Any:
    """Awaits `value` if it is awaitable. The calling thread must not be running an event loop."""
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
