"""The repository `acme/shop`, and what people do in it."""

import itertools
import math
import os
import re
import subprocess
import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import wraps

OWNER, NAME = "acme", "shop"
BOT = "orchestrator[bot]"
PERMISSIONS = {"maintainer": "write", "robot": "write", "stranger": "read", BOT: "none"}

_CLOSES = re.compile(
    rf"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (?:{OWNER}/{NAME})?#(\d+)"
)


def timestamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def locked(method):
    @wraps(method)
    def run(self, *arguments, **options):
        with self._lock:
            return method(self, *arguments, **options)

    return run


class Repository:
    """Issues and pull requests share one table and one run of numbers, as on GitHub."""

    def __init__(self, bare):
        self.bare = bare
        self._lock = threading.RLock()
        self._ids = itertools.count(1001)
        self._last_change = 0
        self._first_unlisted_event = math.inf
        self._issues = {}
        self._comments = {}
        self._checks = {}
        self.required_checks = []
        self.requires_approval = False
        self._statuses = {}
        self._git_environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}

    @locked
    def open_issue(self, title, body, by="stranger"):
        number, now = len(self._issues) + 1, self._tick()
        self._issues[number] = {
            "id": next(self._ids),
            "number": number,
            "title": title,
            "body": body,
            "user": by,
            "state": "open",
            "created_at": now,
            "updated_at": now,
            "closed_at": None,
            "edited_at": None,
            "labels": [],
            "events": [],
        }
        return number

    @locked
    def label(self, number, by="maintainer", name="orchestrator"):
        if name not in self._issues[number]["labels"]:
            self._issues[number]["labels"].append(name)
            self._event(number, "labeled", by, label={"name": name, "color": "ededed"})

    @locked
    def unlabel(self, number, by="maintainer", name="orchestrator"):
        self._issues[number]["labels"].remove(name)
        self._event(number, "unlabeled", by, label={"name": name, "color": "ededed"})

    @contextmanager
    def lagging_events(self):
        """What is done within the block shows on an issue at once, and in its events afterwards."""
        self._first_unlisted_event = next(self._ids)
        yield
        self._first_unlisted_event = math.inf

    @locked
    def edit_issue(self, number, *, title=None, body=None):
        """As on GitHub, a new title leaves an event, and a new body only `lastEditedAt`."""
        issue = self._issues[number]
        if title is not None:
            rename = {"from": issue["title"], "to": title}
            self._event(number, "renamed", issue["user"], rename=rename)
            issue["title"] = title
        if body is not None:
            issue.update(body=body, edited_at=self._touch(number))

    @locked
    def close_issue(self, number):
        self._issues[number].update(state="closed", closed_at=self._touch(number))

    @locked
    def comment(self, number, body, by="maintainer"):
        now = self._touch(number)
        made = {"id": next(self._ids), "user": by, "body": body, "number": number}
        self._comments[made["id"]] = made | {"created_at": now, "updated_at": now}
        return made["id"]

    @locked
    def delete_comment(self, id):
        self._touch(self._comments.pop(id)["number"])

    @locked
    def comments(self, number):
        found = [c for c in self._comments.values() if c["number"] == number]
        return [{key: comment[key] for key in ("id", "user", "body")} for comment in found]

    @property
    @locked
    def pulls(self):
        keys = ("number", "head", "base", "title", "body", "state", "merged")
        return [{key: pull[key] for key in keys} for pull in self._pulls()]

    @locked
    def review(self, number, state, body, by="maintainer", comments=()):
        pull = self._issues[number]
        made = {"id": next(self._ids), "user": by, "state": state.upper(), "body": body}
        made |= {"at": self._touch(number), "commit": self._head(pull)}
        made["comments"] = [(next(self._ids), *comment) for comment in comments]
        pull["reviews"].append(made)
        return made["id"]

    @locked
    def set_check(self, sha, name, conclusion, summary=""):
        made = {"id": next(self._ids), "conclusion": conclusion, "summary": summary}
        self._checks.setdefault(sha, {})[name] = made | {"at": self._tick()}

    @locked
    def set_status(self, sha, context, state):
        made = {"id": next(self._ids), "state": state, "at": self._tick()}
        self._statuses.setdefault(sha, {})[context] = made

    @locked
    def merge(self, number, *, squash=False, message=None):
        """Makes a real commit, and closes the issues that the body says it closes."""
        pull = self._issues[number]
        tree = self._merged_tree(pull)
        assert tree, "The pull request has a conflict"
        parents = ["-p", self._tip(pull["base"]), *([] if squash else ["-p", self._head(pull)])]
        commit = self._git("commit-tree", tree, *parents, "-m", message or f"Merge {pull['head']}")
        assert commit
        self._git("update-ref", f"refs/heads/{pull['base']}", commit)
        self.close_pull(number)
        pull["merged"] = True
        for linked in map(int, _CLOSES.findall(pull["body"] or "")):
            if linked in self._issues:
                self.close_issue(linked)

    @locked
    def close_pull(self, number):
        self._head(self._issues[number])
        self.close_issue(number)

    def _tick(self):
        self._last_change = max(int(time.time()), self._last_change + 1)
        return timestamp(self._last_change)

    def _touch(self, number):
        self._issues[number]["updated_at"] = now = self._tick()
        return now

    def _event(self, number, kind, by, **details):
        event = {"id": next(self._ids), "event": kind, "actor": by}
        self._issues[number]["events"].append(event | details | {"created_at": self._touch(number)})

    def _pulls(self):
        return [issue for issue in self._issues.values() if "head" in issue]

    def _git(self, *arguments):
        """Its output, or None if it failed."""
        identity = ["-c", "user.name=GitHub", "-c", "user.email=noreply@github.invalid"]
        command = ["git", "-C", str(self.bare), *identity, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, env=self._git_environment)
        return None if done.returncode else done.stdout.strip()

    def _tip(self, branch):
        return self._git("rev-parse", "--verify", f"refs/heads/{branch}")

    def _head(self, pull):
        """It follows the branch only while the pull request is open."""
        if pull["state"] == "open":
            pull["sha"] = self._tip(pull["head"]) or pull["sha"]
        return pull["sha"]

    def _merged_tree(self, pull):
        return self._git("merge-tree", "--write-tree", self._tip(pull["base"]), self._head(pull))
