"""Reads webhook deliveries. A delivery only triggers a poll, so its content is not trusted."""

import hashlib
import hmac
import json
import re
from urllib.parse import parse_qs

_EVENTS = {
    *("issues", "issue_comment", "pull_request", "pull_request_review"),
    *("push", "status", "check_run", "check_suite"),
}
_FULL_NAME = re.compile(r"[\w.-]+/[\w.-]+", re.ASCII)


def is_signed(secret: str, body: bytes, signature: str | None) -> bool:
    """Whether this X-Hub-Signature-256 is right. Anyone could sign with an empty secret."""
    if not secret or not signature or not signature.isascii():
        return False
    digest = hmac.new(secret.encode(errors="surrogateescape"), body, hashlib.sha256).hexdigest()
    return hmac.compare_digest(f"sha256={digest}", signature)


def repository_to_look_at(event: str, body: bytes) -> str | None:
    """Returns the delivery's repository as lower-case `owner/name`, if the event can matter."""
    if event not in _EVENTS:
        return None
    try:
        text = body.decode()
        if not text.lstrip().startswith("{"):
            text = parse_qs(text, max_num_fields=10)["payload"][0]
        name = json.loads(text)["repository"]["full_name"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return name.lower() if isinstance(name, str) and _FULL_NAME.fullmatch(name) else None
