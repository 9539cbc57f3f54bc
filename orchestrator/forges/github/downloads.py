"""Fetches the log of an Actions job, which can be far larger than is worth keeping."""

import time

import httpx2

from orchestrator.domain.forge import ForgeError

_KEPT_BYTES = 8 * 2**20
_TIMEOUT_SECONDS, _LONGEST_DOWNLOAD_SECONDS = 15, 60


def download_end(url: str) -> str:
    """Downloads a log, and returns its last `_KEPT_BYTES` as text.

    The URL is signed and on another host, so no token is sent and no error quotes the URL.
    """
    end, deadline = bytearray(), time.monotonic() + _LONGEST_DOWNLOAD_SECONDS
    try:
        with httpx2.stream("GET", url, timeout=_TIMEOUT_SECONDS) as reply:
            if reply.status_code != 200:
                raise ForgeError(f"{reply.url.host} answered {reply.status_code}.")
            for chunk in reply.iter_bytes():
                end += chunk
                del end[:-_KEPT_BYTES]
                if time.monotonic() > deadline:
                    raise ForgeError(f"It took {reply.url.host} too long to send.")
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise ForgeError(f"No reply from the host of the logs ({type(error).__name__}).") from None
    return end.decode(errors="replace")
