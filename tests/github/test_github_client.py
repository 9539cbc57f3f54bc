import json
import logging
import os
import subprocess
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError, Review
from orchestrator.github import api, tokens, transport
from orchestrator.github.client import GitHub
from support.github_http import make_server
from support.world import commit_files, git

NOW = "2026-01-02T03:04:05Z"


def connect(github, repository="acme/shop", **credentials):
    credentials = credentials or {"token": github.token}
    return GitHub(repository, api_url=github.api_url, git_url=github.git_url, **credentials)


def connect_app(github, repository="acme/shop"):
    return connect(github, repository, app_id=str(github.app_id), app_key=github.app_key)


def push(github, branch, text):
    seed = github.bare.parent / "seed"
    git(seed, "checkout", "-B", branch, "main")
    commit = commit_files(seed, {"new.txt": text})
    git(seed, "push", str(github.bare), branch)
    return commit


@pytest.fixture
def forge(github):
    return connect(github)


@pytest.fixture
def canned():
    """For replies that the stand-in never gives. Each is (status, headers, body)."""
    state = SimpleNamespace(replies=[], paths=[], token="ghp_canned", git_url="/srv/shop.git")

    def answer(request):
        state.paths.append(request.path)
        status, headers, body = state.replies.pop(0)
        return status, headers, body if isinstance(body, bytes) else json.dumps(body).encode()

    with make_server(answer) as server:
        state.api_url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield state
        server.shutdown()


def test_issues_are_paged_oldest_first_without_pull_requests(github, forge):
    github.page_size = 2
    push(github, "work", "a")
    pull = forge.open_pull("work", "main", "Title", "Body").number
    numbers = [github.open_issue(f"Issue {n}", "") for n in range(4)]
    for number in [pull, *numbers]:
        github.label(number, name="Robot Work")
    github.close_issue(numbers[0])
    found = forge.labelled_issues("robot work")
    assert [issue.number for issue in found] == numbers[1:]
    assert (found[0].title, found[0].body, found[0].labels) == ("Issue 1", "", {"robot work"})
    assert forge.labelled_issues("robot work") == found
    assert [status for *_, status in github.requests[-2:]] == [304, 304]
    assert forge.issue(numbers[1]) == found[0]
    assert not forge.issue(numbers[0]).is_open
    assert forge.issue(pull) is None
    assert forge.issue(99) is None


def test_a_page_after_a_full_one_is_noticed(github, forge, monkeypatch):
    monkeypatch.setattr(api, "_PAGE_SIZE", 2)
    number = github.open_issue("Title", "")
    for count in range(1, 4):
        github.comment(number, "Hello")
        assert len(forge.comments(number)) == count


def test_the_cache_is_bounded(github, forge, monkeypatch):
    monkeypatch.setattr(api, "_REMEMBERED_REPLIES", 1)
    for login in ("maintainer", "maintainer", "stranger", "maintainer"):
        forge.can_write(login)
    assert [status for *_, status in github.requests] == [200, 304, 200, 200]


def test_only_people_with_write_access_can_write(forge):
    logins = ["maintainer", "stranger", "nobody", "", "orchestrator[bot]"]
    assert [login for login in logins if forge.can_write(login)] == ["maintainer"]


@pytest.mark.parametrize("part", ["title", "body"])
def test_only_edits_after_the_last_labelling_count(github, forge, part):
    number = github.open_issue("Title", "Body")
    assert forge.last_labelling(number, "orchestrator") is None
    github.label(number, by="stranger")
    github.unlabel(number)
    github.edit_issue(number, **{part: "Before"})
    github.label(number)
    labelling, issue = forge.last_labelling(number, "Orchestrator"), forge.issue(number)
    assert labelling.by == "maintainer"
    github.requests.clear()
    assert not forge.edited_since(issue, labelling.at)
    assert not github.requests
    github.label(number, name="other")
    assert forge.last_labelling(number, "orchestrator") == labelling
    assert not forge.edited_since(forge.issue(number), labelling.at)
    github.edit_issue(number, **{part: "After"})
    assert forge.edited_since(forge.issue(number), labelling.at)


def test_a_comment_is_edited_until_it_is_deleted(github, forge):
    number = github.open_issue("Title", "")
    made = forge.add_comment(number, "One")
    assert forge.edit_comment(made, "Two")
    assert [(c.id, c.by, c.body) for c in forge.comments(number)] == [(made, "robot", "Two")]
    github.delete_comment(made)
    assert not forge.edit_comment(made, "Three")


def test_a_pull_request_from_opening_to_its_end(github, forge):
    commit = push(github, "fix/one", "a")
    assert forge.find_pull("fix/one") is None
    first = forge.open_pull("fix/one", forge.default_branch(), "Title", "Body")
    assert (first.state, first.head, first.has_conflict) == ("open", commit, False)
    with pytest.raises(ForgeError, match="already exists"):
        forge.open_pull("fix/one", "main", "Title", "Body")
    forge.edit_pull(first.number, "New")
    assert github.pulls[0]["body"] == "New"
    github.close_pull(first.number)
    assert forge.find_pull("fix/one").state == "closed"
    second = forge.open_pull("fix/one", "main", "Title", "Body")
    assert forge.find_pull("fix/one") == second
    push(github, "rival", "b")
    rival = forge.open_pull("rival", "main", "Title", "Body")
    github.merge(second.number)
    assert forge.pull(second.number).state == forge.find_pull("fix/one").state == "merged"
    assert forge.pull(rival.number).has_conflict


def test_reviews_and_their_text(github, forge):
    push(github, "work", "a")
    number = forge.open_pull("work", "main", "Title", "Body").number
    remarks = [("new.txt", 1, "Rename"), ("old.txt", None, "Remove")]
    asked = github.review(number, "changes_requested", "Not yet", comments=remarks)
    github.review(number, "pending", "Draft", comments=[("new.txt", 1, "Unsent")])
    dismissed, approved = (github.review(number, state, "") for state in ("dismissed", "approved"))
    reviews = forge.reviews(number)
    assert reviews == [
        Review(asked, "maintainer", True, False),
        Review(dismissed, "maintainer", False, False),
        Review(approved, "maintainer", False, True),
    ]
    text = forge.review_text(number, reviews[0])
    assert text == "Not yet\n\nnew.txt:1: Rename\n\nold.txt: Remove"


def test_failed_checks_wait_for_all_to_finish(github, forge):
    github.page_size, commit = 1, "a" * 40
    github.set_check(commit, "lint", None)
    github.set_check(commit, "tests", "failure", "2 failed")
    assert forge.failed_checks(commit) == []
    github.set_check(commit, "lint", "success")
    (failed,) = forge.failed_checks(commit)
    assert (failed.name, failed.detail.splitlines()[0]) == ("tests", "2 failed")
    github.set_status(commit, "docs", "success")
    github.set_status(commit, "build", "pending")
    assert forge.failed_checks(commit) == []
    github.set_status(commit, "build", "error")
    assert [check.name for check in forge.failed_checks(commit)] == ["tests", "build"]


@pytest.mark.parametrize("limit", ["rate_limit", "secondary_rate_limit"])
def test_nothing_is_sent_during_a_rate_limit(github, forge, limit, monkeypatch):
    clock = SimpleNamespace(time=time.time, monotonic=lambda: 0)
    monkeypatch.setattr(transport, "time", clock)
    github.before("GET", "shop$", limit)
    for _ in range(2):
        with pytest.raises(ForgeUnavailableError) as caught:
            forge.default_branch()
        assert caught.value.retry_after_seconds == 1
    assert len(github.requests) == 1
    clock.monotonic = lambda: 1
    assert forge.default_branch() == "main"


def test_a_dropped_reply_repeats_a_read_but_not_a_write(github, forge):
    number = github.open_issue("Title", "")
    github.after("POST", "comments", "drop")
    github.after("GET", "comments", "drop")
    with pytest.raises(ForgeUnavailableError):
        forge.add_comment(number, "Once")
    assert len(forge.comments(number)) == 1
    github.down = True
    with pytest.raises(ForgeUnavailableError, match="503"):
        forge.issue(number)


def test_app_tokens_are_shared_and_renewed(github, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    forge, number = connect_app(github), github.open_issue("Title", "")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: forge.default_branch(), range(8))) == {"main"}
    assert len(github.issued_tokens) == 1
    github.expire_tokens()
    forge.add_comment(number, "Once")
    assert (len(github.issued_tokens), len(github.comments(number))) == (2, 1)
    monkeypatch.setattr(tokens, "time", SimpleNamespace(time=lambda: time.time() + 45 * 60))
    forge.git_environment()
    assert len(github.issued_tokens) == 3
    assert not any(token in caplog.text for token in github.issued_tokens)


def test_git_signs_in_and_keeps_the_users_settings(github, forge, monkeypatch):
    theirs = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "a.b", "GIT_CONFIG_VALUE_0": "c"}
    for name, value in theirs.items():
        monkeypatch.setenv(name, value)
    environment = {"PATH": os.environ["PATH"]} | forge.git_environment()
    assert b"main" in subprocess.check_output(["git", "ls-remote", github.git_url], env=environment)
    assert subprocess.check_output(["git", "config", "a.b"], env=environment) == b"c\n"


def test_git_needs_no_token_for_a_path(canned):
    assert connect(canned).git_environment() == {}


def test_mistakes_in_the_settings_name_their_remedy(github):
    for remedy, attempt in {
        "set a GitHub token": lambda: connect(github, token=None),
        "Copy it again": lambda: connect(github, token="one\ntwo"),
        "replace it": connect(github, token="ghp_wrong").default_branch,
        "repository's name": lambda: connect(github, "acme/other").issue(1),
        "Install it": connect_app(github, "acme/other").default_branch,
        r"\.pem": connect(github, app_id="1", app_key="junk").default_branch,
        "Check its id": connect(github, app_id="0", app_key=github.app_key).default_branch,
    }.items():
        with pytest.raises(ForgeError, match=remedy) as caught:
            attempt()
        assert not isinstance(caught.value, ForgeUnavailableError)


@pytest.mark.parametrize(
    ("reply", "words", "wait"),
    [
        ((403, {}, {"message": "Not for ghp_canned"}), "Issues: write", None),
        ((307, {"Location": "/elsewhere"}, {}), "has moved", None),
        ((403, {}, {"message": "You have exceeded a secondary rate limit"}), "rate limit", 60),
        ((403, {"Retry-After": "Fri, 02 Jan 2026 03:04:05 GMT"}, {}), "rate limit", 60),
        ((503, {"Retry-After": 7}, b"<html>"), "unavailable", 7),
        ((200, {}, b"<html>"), "not JSON", 0),
    ],
)
def test_other_failures_are_explained_without_the_token(canned, reply, words, wait):
    canned.replies = [reply]
    with pytest.raises(ForgeError, match=words) as caught:
        connect(canned).add_comment(1, "Hello")
    assert getattr(caught.value, "retry_after_seconds", None) == wait
    assert canned.token not in "".join(traceback.format_exception(caught.value))
    assert len(canned.paths) == 1


def test_deleted_users_and_a_graphql_limit_without_an_enterprise_prefix(canned):
    item = {"id": 1, "user": None, "actor": None, "created_at": NOW, "state": "APPROVED"}
    item |= {"event": "labeled", "label": {"name": "go"}}
    canned.replies = [(200, {}, [item])] * 4 + [(200, {}, {"errors": [{"type": "RATE_LIMITED"}]})]
    forge = connect(canned)
    labelling = forge.last_labelling(1, "go")
    assert labelling.by == forge.comments(1)[0].by == forge.reviews(1)[0].by == ""
    issue = SimpleNamespace(number=1, updated_at=labelling.at.replace(year=2027))
    with pytest.raises(ForgeUnavailableError, match="rate limit"):
        forge.edited_since(issue, labelling.at)
    assert canned.paths[-1] == "/graphql"
