"""Sends one request to GitHub, and says what its failures mean."""

import math
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx2
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, stop_after_delay
from tenacity import wait_exponential as backoff

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError

_TIMEOUT_SECONDS = 30
_UNSTATED_WAIT_SECONDS = 60  # What GitHub asks for when a limit names no time.
_LONGEST_WAIT_SECONDS = 3600  # Its limits are hourly, so anything longer is a wrong clock.
_HEADERS = {"Accept": "application/vnd.github+json", "User-Agent": "ticket-orchestrator"}
# Each request has a client of its own, and loading these is most of its cost.
_certificates = cache(httpx2.create_ssl_context)


class _HiccupError(ForgeUnavailableError):
    """May be over in a moment."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    data: Any
    next_query: str | None
    complaint: str
    """The status and GitHub's own words, safe to show."""


class Transport:
    def __init__(self, api_url: str) -> None:
        self.api_url = api_url.rstrip("/")
        self._lock = threading.Lock()
        self._quiet_until = 0.0

    def send(
        self, method: str, url: str, token: str, body: object = None, etag: str | None = None
    ) -> Reply:
        """Refusals are returned. Only a GET is ever repeated."""
        retrying = Retrying(
            retry=retry_if_exception_type(_HiccupError),
            stop=stop_after_attempt(3 if method == "GET" else 1) | stop_after_delay(5),
            wait=backoff(multiplier=0.1),
            reraise=True,
        )
        return retrying(self._send_once, method, url, token, body, etag)

    def limited(self, headers: Mapping[str, str]) -> ForgeUnavailableError:
        """Keeps quiet for as long as these headers ask: GitHub bans clients that don't."""
        seconds = _number(headers.get("retry-after"))
        reset = _number(headers.get("x-ratelimit-reset"))
        if seconds is None and reset and headers.get("x-ratelimit-remaining") == "0":
            seconds = max(reset - time.time(), 1)
        return self._keep_quiet(
            "GitHub's rate limit was reached",
            _UNSTATED_WAIT_SECONDS if seconds is None else seconds,
        )

    def _keep_quiet(self, why: str, seconds: float) -> ForgeUnavailableError:
        seconds = min(seconds, _LONGEST_WAIT_SECONDS)
        with self._lock:
            self._quiet_until = max(self._quiet_until, time.monotonic() + seconds)
        return ForgeUnavailableError(f"{why}. Waiting {math.ceil(seconds)} s.", seconds)

    def _send_once(
        self, method: str, url: str, token: str, body: object, etag: str | None
    ) -> Reply:
        if (left := self._quiet_until - time.monotonic()) > 0:
            message = f"GitHub asked us to wait, and {math.ceil(left)} s are left."
            raise ForgeUnavailableError(message, left)
        headers = _HEADERS | {"Authorization": f"Bearer {token}"}
        headers |= {"If-None-Match": etag} if etag else {}
        # No redirect is followed: it can turn a write into a read, or lead to another repository.
        try:
            with httpx2.Client(base_url=self.api_url, verify=_certificates()) as client:
                raw = client.request(
                    method, url, json=body, headers=headers, timeout=_TIMEOUT_SECONDS
                )
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            cause = f"{type(error).__name__}: {error}".replace(token, "***")
            raise _HiccupError(f"No reply from {self.api_url} ({cause}).") from None
        reply = _read(raw, token)
        if _is_limit(reply):
            raise self.limited(reply.headers)
        if reply.status >= 500 or reply.status == 408:
            why = f"GitHub is unavailable ({reply.complaint})"
            if seconds := _number(reply.headers.get("retry-after")):
                raise self._keep_quiet(why, seconds)
            raise _HiccupError(f"{why}.")
        if reply.status in (200, 201) and reply.data is None:
            message = f"The reply from {self.api_url} is not JSON. Check api_url and any proxy."
            raise ForgeUnavailableError(message)
        return reply


def refusal(reply: Reply, doing: str, permission: str) -> ForgeError:
    if reply.status == 401:
        remedy = "The token or the App's key is wrong, expired or revoked: replace it."
    elif 300 <= reply.status < 400:
        remedy = "The repository has moved, or api_url is wrong: correct the settings."
    elif "x-github-sso" in reply.headers:
        remedy = "Authorize the token for the organization's single sign-on."
    elif reply.status == 403:
        remedy = f"Give the token or App the permission '{permission}'."
    elif reply.status == 404:
        remedy = (
            "Check api_url and the repository's name, and that the token or App "
            f"has the permission '{permission}' there."
        )
    else:
        remedy = "Put that right on GitHub, then try again."
    return ForgeError(f"GitHub refused {doing} ({reply.complaint}). {remedy}")


def _read(raw: httpx2.Response, token: str) -> Reply:
    try:
        data = raw.json()
    except ValueError:
        data = None
    words = [str(raw.status_code)]
    if isinstance(data, dict):
        errors = data.get("errors")
        for part in [data, *(errors if isinstance(errors, list) else [])]:
            if isinstance(part, dict):
                part = part.get("message") or f"{part.get('field', '')} {part.get('code', '')}"
            words.append(" ".join(str(part).split()))
    complaint = ": ".join(filter(None, words)).replace(token, "***")[:500]
    # Only the query is kept, so that a link cannot lead the token to another host.
    link = raw.links.get("next", {}).get("url")
    return Reply(raw.status_code, raw.headers, data, link and link.partition("?")[2], complaint)


def _is_limit(reply: Reply) -> bool:
    return reply.status == 429 or (
        reply.status == 403
        and (
            "retry-after" in reply.headers
            or reply.headers.get("x-ratelimit-remaining") == "0"
            or any(words in reply.complaint.lower() for words in ("rate limit", "abuse detection"))
        )
    )


def _number(text: str | None) -> float | None:
    return float(text) if text and text.isdecimal() else None
