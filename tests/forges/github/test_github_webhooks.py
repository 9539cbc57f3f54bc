import hashlib
import hmac
import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

import pytest

import support
from orchestrator.forges.github_webhooks import is_signed, repository_to_look_at

EXAMPLES = Path(__file__).parents[3] / ".tools/node_modules/@octokit/webhooks-examples"
MATTER = {"issues", "issue_comment", "pull_request", "pull_request_review"}
MATTER |= {"check_run", "check_suite", "status", "push"}
BODY = b'{"repository": {"full_name": "Acme/Widgets"}}'


def sign(secret: str, body: bytes) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


def test_a_signature_holds_only_for_its_secret_and_body() -> None:
    assert is_signed("sécret", BODY, sign("sécret", BODY))
    assert not is_signed("sécret", BODY + b" ", sign("sécret", BODY))
    assert not is_signed("sécret", BODY, sign("other", BODY))
    assert not is_signed("", BODY, sign("", BODY))


@pytest.mark.parametrize("junk", [None, "", "sha256=", "sha256=é", "\udcff", sign("s", BODY)[7:]])
def test_junk_is_not_a_signature(junk: str | None) -> None:
    assert not is_signed("s", BODY, junk)


def test_every_published_example_is_understood() -> None:
    if not EXAMPLES.is_dir():
        support.missing("@octokit/webhooks-examples")
    seen = set()
    for index in EXAMPLES.glob("*/index.json"):
        for kind in json.loads(index.read_bytes()):
            event = kind["name"]
            for example in kind["examples"]:
                text = json.dumps(example)
                found = repository_to_look_at(event, text.encode())
                if event not in MATTER:
                    assert found is None
                    continue
                seen.add(event)
                assert found == example["repository"]["full_name"].lower()
                assert repository_to_look_at(event, urlencode({"payload": text}).encode()) == found
    assert seen == MATTER


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"{",
        b"[]",
        b"payload=",
        b"payload=7",
        b'{"repository": null}',
        b'{"repository": {"full_name": 7}}',
        b'{"repository": {"full_name": "no slash"}}',
        pytest.param(b'{"a":' * 100_000, id="deep"),
    ],
)
def test_a_broken_delivery_is_ignored(body: bytes) -> None:
    assert repository_to_look_at("issues", body) is None


def test_reading_webhooks_does_not_load_the_client() -> None:
    code = "import sys, orchestrator.forges.github_webhooks; assert 'httpx2' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
