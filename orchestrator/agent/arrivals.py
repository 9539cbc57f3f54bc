"""Lets a hook wait for a message or a transcript entry that the hook call arrived ahead of."""

import asyncio
from collections.abc import Callable

_PATIENCE_SECONDS, _TICK_SECONDS = 10, 0.05


class Arrivals:
    def __init__(self) -> None:
        self._any = asyncio.Event()

    def announce(self) -> None:
        self._any.set()

    async def wait_until(self, done: Callable[[], object]) -> None:
        """Waits until `done()` is true, or gives up silently after `_PATIENCE_SECONDS` of idling.

        Idle ticks are counted instead of clock time, since a frozen process would use up a
        deadline.
        """
        ticks_left = _PATIENCE_SECONDS / _TICK_SECONDS
        while ticks_left > 0 and not done():
            self._any.clear()
            try:
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._any.wait()
            except TimeoutError:
                ticks_left -= 1
