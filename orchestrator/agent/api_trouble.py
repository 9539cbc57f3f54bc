"""Reads a run's messages to find out whether the model's API failed it, and why."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from claude_agent_sdk import AssistantMessage, Message, RateLimitEvent, ResultMessage, SystemMessage

from orchestrator.agent.client import SUBAGENT_RETRY
from orchestrator.agent.summary import last_result

RETRIES = ("api_retry", SUBAGENT_RETRY)
LONGEST_WAIT_IN_A_RUN_SECONDS = 60
# Matching these words is only a short cut. An account error with other wording also pauses the
# queue, once a few tickets have met it.
_ACCOUNT_WORDS = re.compile(
    r"usage limit|spend(ing)? limit|credit balance|organization (has been|is) disabled"
    r"|disabled organization",
    re.IGNORECASE,
)
_OLD_CLI_WORDS = re.compile(r"does not support this model|claude_code_version_too_old")
_REGAINED = re.compile(r"access on (\d{4}-[01]\d-[0-3]\d) at ([0-2]\d:[0-5]\d) UTC")


class TroubleKind(Enum):
    ACCOUNT = auto()
    """The API refused the account because of its credentials, its balance or its limits."""
    MODEL = auto()
    """The model does not exist, or the account may not use it."""
    OLD_CLI = auto()
    """The API serves the requested model only to a newer CLI."""
    BUSY = auto()
    """A rate limit, an overload, or no answer."""
    SERVER = auto()
    REFUSED = auto()
    """The API refused the request. One refusal does not show whether it would refuse all others."""


@dataclass(frozen=True)
class ApiTrouble:
    kind: TroubleKind
    status: int | None
    message: str
    wait_seconds: float = 0
    """How long the API said that the trouble will last."""

    @property
    def signature(self) -> str:
        """A key that is equal for repeats of one error, whatever ids and numbers they contain."""
        words = re.findall(r"(?<![^ ])[A-Za-z]+(?= |$)", self.message)
        return f"{self.status} {' '.join(words)}"[:100]


def given_up_retry(message: Message) -> ApiTrouble | None:
    """Returns the trouble if the CLI announces a retry that is too late or one too many."""
    if not (isinstance(message, SystemMessage) and message.subtype in RETRIES):
        return None
    retry = message.data
    seconds, status = retry["retry_delay_ms"] / 1000, retry["error_status"]
    if retry["attempt"] <= retry["max_retries"] and seconds <= LONGEST_WAIT_IN_A_RUN_SECONDS:
        return None
    what = str(retry["error"]).replace("_", " ")
    text = f"HTTP {status}, {what}" if status else what
    return ApiTrouble(TroubleKind.BUSY, status, text, seconds)


def api_trouble(messages: Sequence[Message]) -> ApiTrouble | None:
    result = last_result(messages)
    if result is None or not result.is_error:
        return None
    errors = [str(m.error) for m in messages if isinstance(m, AssistantMessage) and m.error]
    if (kind := _kind(result, errors[-1] if errors else "")) is None:
        return None
    status, text = result.api_error_status, result.result or f"HTTP {result.api_error_status}"
    ends_at = _reset_time(messages) if status == 429 else 0
    if kind is TroubleKind.ACCOUNT and (regained := _REGAINED.search(text)):
        ends_at = datetime.fromisoformat(f"{regained[1]}T{regained[2]}Z").timestamp()
    return ApiTrouble(kind, status, text, max(0, ends_at - time.time()))


def _kind(result: ResultMessage, error: str) -> TroubleKind | None:
    status, text = result.api_error_status or 0, result.result or ""
    if error == "model_not_found":
        return TroubleKind.MODEL
    if status == 400 and _OLD_CLI_WORDS.search(text):
        return TroubleKind.OLD_CLI
    if status in (408, 429, 529) or error in ("rate_limit", "overloaded"):
        return TroubleKind.BUSY
    if status >= 500:
        return TroubleKind.SERVER
    # The CLI takes every 403 for a bad login, but a firewall gives one for a request's content.
    is_login = error == "authentication_failed" and status != 403
    is_billing = error == "billing_error" or (status and _ACCOUNT_WORDS.search(text))
    if is_login or is_billing or status in (401, 402):
        return TroubleKind.ACCOUNT
    if result.terminal_reason != "api_error":
        return None
    if status:
        return TroubleKind.REFUSED
    # With no status at all, the connection or the stream broke, or the request timed out.
    return TroubleKind.BUSY if error in ("", "unknown", "server_error") else None


def _reset_time(messages: Sequence[Message]) -> float:
    """Returns when the rate limit that blocks the account resets, or 0 if none is known."""
    limits = [m.rate_limit_info for m in messages if isinstance(m, RateLimitEvent)]
    if not limits or limits[-1].status != "rejected":
        return 0
    # With extra usage, the plan's limit stays `rejected` for days while requests succeed.
    has_extra_usage = limits[-1].overage_status in ("allowed", "allowed_warning")
    return 0 if has_extra_usage else limits[-1].resets_at or 0
