"""What CI said, as far as each kind of token can read it."""

import logging
import time
from types import SimpleNamespace

import pytest

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError
from orchestrator.forges.github import checks
from support.github_checks import actions_log
from support.github_driver import app_of, client_of

COMMIT = "a" * 40
LOG = actions_log(("npm ci", "added 90 packages", 0), ("npm test", "\x1b[31m1 failing\x1b[0m", 1))
FAILING = "Run npm test\nnpm test\nshell: /usr/bin/bash -e {0}\n1 failing\n"
FAILING += "##[error]Process completed with exit code 1."


@pytest.fixture(params=["classic", "fine-grained"])
def forge(request, github):
    token = github.token if request.param == "classic" else github.fine_grained_token()
    return client_of(github, token=token)


def states(forge):
    return {check.name: check.state for check in forge.checks(COMMIT)}


def details(forge):
    return [forge.failure_detail(c) for c in forge.checks(COMMIT) if c.state == "failed"]


def test_jobs_and_statuses_and_only_a_job_is_waited_for(github, forge):
    github.page_size = 1
    for name, conclusion in {"test": "failure", "lint": None, "docs": "cancelled"}.items():
        github.set_job(COMMIT, name, conclusion)
    for name, state in {"licence": "pending", "build": "error", "size": "success"}.items():
        github.set_status(COMMIT, name, state)
    github.set_job("b" * 40, "another commit's", "failure")
    assert states(forge) == {"test": "failed", "build": "failed"} | {
        **dict.fromkeys(("lint", "Workflow 1", "licence"), "pending"),
        **dict.fromkeys(("docs", "size"), "passed"),
    }
    assert {c.name for c in forge.checks(COMMIT) if c.running_since} == {"lint", "Workflow 1"}
    github.set_job(COMMIT, "lint", "success")
    assert not any(check.running_since for check in forge.checks(COMMIT))


def test_only_a_workflows_latest_run_counts_and_a_broken_one_fails(github, forge):
    for conclusion in ("failure", "success"):
        github.set_job(COMMIT, f"ended in {conclusion}", conclusion, run=github.start_run(COMMIT))
    github.start_run(COMMIT, workflow=2, conclusion="startup_failure")
    assert states(forge) == {"ended in success": "passed", "Workflow 2": "failed"}


def test_a_job_that_may_fail_or_never_started_has_not_failed(github, forge):
    for name, conclusion, kind in [
        ("test", "success", "job"),
        ("nightly", "failure", "optional"),
        ("coverage", "failure", "report"),
    ]:
        github.set_job(COMMIT, name, conclusion, kind=kind)
    unpaid = github.start_run(COMMIT, workflow=2)
    github.set_job(COMMIT, "macos", "failure", run=unpaid, kind="unstarted")
    github.set_job(COMMIT, "self-hosted", "failure", run=unpaid)
    failed = {name for name, state in states(forge).items() if state != "passed"}
    assert failed == {"coverage", "self-hosted"}


def test_a_failed_job_comes_with_the_failing_part_of_its_log(github, forge, caplog):
    caplog.set_level(logging.INFO, "orchestrator")
    github.set_job(COMMIT, "test", "failure", LOG)
    (detail,) = details(forge)
    assert detail.endswith(f"From its log:\n{FAILING}")
    assert ["Authorization" in headers for headers in github.downloads] == [False]
    assert "sig=" not in detail + caplog.text


def test_annotations_of_failures_and_a_job_that_ran_out_of_time(github):
    github.page_size = 1
    notes = [("warning", ".github", 1, "Node 16 is old"), ("failure", "a.py", 3, "F401")]
    github.set_check(
        COMMIT, "lint", "failure", "2 problems", [*notes, ("failure", "b.py", 4, "E5")]
    )
    hung = "The job has exceeded the maximum execution time of 20m0s"
    github.set_job(COMMIT, "test", "cancelled", LOG, [("failure", ".github", 1, hung)])
    github.set_job(COMMIT, "other", "cancelled", LOG, [("failure", ".github", 1, "By a person")])
    lint, test = details(app_of(github))
    assert (lint.splitlines()[0], lint.splitlines()[2:]) == (
        "2 problems",
        ["a.py:3: F401", "b.py:4: E5"],
    )
    assert (hung in test, FAILING in test) == (True, True)


@pytest.mark.parametrize("log", [None, 404, 503], ids=["expired", "missing", "down"])
def test_a_failure_counts_without_its_log(github, log, caplog):
    github.set_job(COMMIT, "test", "failure", log, [("failure", "a.py", 3, "F401")])
    (detail,) = details(client_of(github))
    assert detail.endswith("a.py:3: F401\nIts log could not be read.")
    assert ("was not read" in caplog.text, "sig=" in caplog.text) == (True, False)


def test_a_rate_limit_is_waited_out_and_does_not_cost_the_log(github):
    github.set_job(COMMIT, "test", "failure", LOG)
    github.before("GET", "/logs$", "rate_limit")
    with pytest.raises(ForgeUnavailableError):
        details(client_of(github))


def test_only_the_end_of_a_huge_log_is_kept(github, monkeypatch):
    monkeypatch.setattr(checks, "_KEPT_BYTES", 1001)
    github.set_job(COMMIT, "test", "failure", actions_log(("make", "é" * 5000 + "\n\udcff\nNo", 2)))
    (detail,) = details(client_of(github))
    assert "Run make" not in detail
    assert detail.endswith("\ufffd\nNo\n##[error]Process completed with exit code 2.")


def test_what_is_unseen_is_said_once_and_asked_for_again_only_later(github, caplog, monkeypatch):
    github.set_job(COMMIT, "test", "failure")
    github.set_check(COMMIT, "scan", "failure")
    github.set_status(COMMIT, "build", "failure")
    github.app_permissions |= {"checks": None, "statuses": None}
    forge = app_of(github)
    assert states(forge) == states(forge) == {"test": "failed"}
    assert [status for *_, status in github.requests].count(403) == 2

    github.app_permissions["statuses"] = "read"
    monkeypatch.setattr(checks, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 601))
    assert states(forge) == {"test": "failed", "build": "failed"}
    assert [caplog.text.count(name) for name in ("Checks: read", "statuses: read")] == [1, 1]


def test_check_runs_do_without_actions_but_a_lost_repository_is_no_clean_bill(github):
    github.set_job(COMMIT, "test", "failure", LOG)
    github.app_permissions["actions"] = None
    assert states(app_of(github)) == {"test": "failed"}
    with pytest.raises(ForgeError, match="repository's name"):
        client_of(github, "acme/other").checks(COMMIT)
