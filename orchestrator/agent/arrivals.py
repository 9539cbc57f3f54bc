"""Lets a hook wait for what it has overtaken, such as a message or a transcript's entry."""

import asyncio
from collections.abc import Callable

_PATIENCE_SECONDS, _TICK_SECONDS = 10, 0.05


class Arrivals:
    def __init__(self) -> None:
        self._any = asyncio.Event()

    def announce(self) -> None:
        self._any.set()

    async def wait_until(self, done: Callable[[], object]) -> None:
        """Gives up in the end. It counts idle ticks, since a freeze would use up a deadline."""
        ticks_left = _PATIENCE_SECONDS / _TICK_SECONDS
        while ticks_left > 0 and not done():
            self._any.clear()
            try:
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._any.wait()
            except TimeoutError:
                ticks_left -= 1
