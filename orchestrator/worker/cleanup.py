"""Removes the workspaces and transcripts of tickets that finished long ago."""

import time
from contextlib import suppress
from pathlib import Path

from orchestrator.agent.transcript_store import cli_transcripts_of
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.records.retention import Retention
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.layout import TRIAL_PREFIX, Trash, Workspace


class Cleanup:
    def __init__(self, retention: Retention, workspaces: Path, trash: Trash) -> None:
        self._retention, self._workspaces, self._trash = retention, workspaces, trash

    def run(self) -> None:
        self._retention.delete_old_transcripts()
        self._retention.delete_old_baselines()
        self._retention.delete_unused_commits()
        for path in list(self._workspaces.glob("[!.]*-*")):
            # Another worker may be cleaning up the same folder.
            with suppress(OSError, UnicodeError):
                self._trash_if_expired(Workspace(path))
        self._trash.empty()
        for trial in self._workspaces.glob(f"{TRIAL_PREFIX}*"):
            with suppress(OSError):
                # A trial folder this old was left by a process that was killed.
                if time.time() - trial.stat().st_mtime > DAY_SECONDS:
                    remove_tree(trial)

    def _trash_if_expired(self, workspace: Workspace) -> None:
        if time.time() - workspace.label.stat().st_mtime < self._retention.keep_seconds:
            return
        ticket_id = workspace.label.read_text(encoding="utf-8")
        with self._retention.held_still(ticket_id) as found:
            if found is None:
                return  # The workspace belongs to another database.
            uid, expired = found
            replaced = workspace != Workspace.of(self._workspaces, ticket_id, uid)
            # The path is resolved again, since the workspace's slot may have gone to another ticket
            # meanwhile.
            if (expired or replaced) and workspace.path.resolve() == workspace.root:
                discard(workspace, self._trash)


def discard(workspace: Workspace, trash: Trash) -> None:
    for checkout in (workspace.work, workspace.review):
        remove_tree(cli_transcripts_of(checkout))
    workspace.throw_away(trash)
