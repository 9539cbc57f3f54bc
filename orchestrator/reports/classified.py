"""Classified traces as a Markdown page."""

from collections.abc import Sequence

from orchestrator.domain.failure import FIXES
from orchestrator.domain.trace import Classification
from orchestrator.reports.markdown import table


def classified_markdown(results: Sequence[tuple[str, Classification]]) -> str:
    rows = [(trace, result.category, result.evidence) for trace, result in results]
    found = {result.category for _, result in results}
    fixes = [f"**{category}.** {fix}" for category, fix in FIXES.items() if category in found]
    parts = [table(["trace", "category", "evidence"], rows), "## Fixes"]
    return "\n\n".join([*parts, *(fixes or ["No failure category was found."])])
