"""Finds tickets by words and by repository."""

import re
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, and_, func, select, true

from orchestrator.domain.search import fold
from orchestrator.domain.ticket import BRANCH_PREFIX
from orchestrator.store.sql.tables import tickets


def matching(search: str, repo_names: Mapping[str, str]) -> ColumnElement[bool]:
    """Builds the condition that every word is in a ticket's title, id, branch or repository name.

    The words may come in any order.
    """
    return and_(true(), *(_has_word(word, repo_names) for word in fold(search).split()))


def repo_locations(connection: Connection) -> list[str]:
    """Lists tickets' repositories with one index lookup each. DISTINCT would read every ticket."""
    found = [""]
    first = select(func.min(tickets.c.repo))
    while following := connection.scalar(first.where(tickets.c.repo > found[-1])):
        found.append(following)
    return found[1:]


def _has_word(word: str, repo_names: Mapping[str, str]) -> ColumnElement[bool]:
    _, is_branch, name = word.rpartition(BRANCH_PREFIX)
    in_text = tickets.c.search_text.contains(name, autoescape=True)
    repos = [location for location, name in repo_names.items() if word in fold(name)]
    if is_branch:
        written = tickets.c.search_text.contains(word, autoescape=True)
        # The last word of `search_text` is the ticket's slug, which follows the prefix in its
        # branch name.
        in_branch = tickets.c.search_text.regexp_match(f"(^| ){re.escape(name)}[^ ]*$")
        in_text = written | (in_text & tickets.c.delivered.is_not(None) & in_branch)
    return in_text | tickets.c.repo.in_(repos)
