"""Posts a notification to the webhook, with a key by which the receiver can tell a repeat."""

import httpx2
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential

from orchestrator.store.records.outbox import Notification
from orchestrator.worker.courier import UndeliveredError

_TIMEOUT_SECONDS = 5


def post_to_webhook(url: str, notification: Notification) -> dict[str, int]:
    try:
        return _post(url, notification)
    except httpx2.HTTPStatusError as error:
        raise UndeliveredError(f"answered {error.response.status_code}") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        problem = f"cannot be reached ({type(error).__name__})"
        raise UndeliveredError(problem, affects_all=True) from None


def _may_pass_at_once(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(error, httpx2.NetworkError | httpx2.RemoteProtocolError)


@retry(
    retry=retry_if_exception(_may_pass_at_once),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.2),
    reraise=True,
)
def _post(url: str, notification: Notification) -> dict[str, int]:
    headers = {"Idempotency-Key": notification.key}
    # Streamed, so that the reply's body is never read, however long it is.
    with httpx2.stream(
        "POST", url, json=notification.payload, headers=headers, timeout=_TIMEOUT_SECONDS
    ) as response:
        return {"status": response.raise_for_status().status_code}
