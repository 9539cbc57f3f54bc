"""Hand a backlog to Claude Agent SDK sessions; get back checked, reviewed branches.

The names below are the whole public API. Each is imported on first use, so the CLI starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from orchestrator.agent.hooks import guard_hook as guard_hook
    from orchestrator.agent.session import resume_or_fresh as resume_or_fresh
    from orchestrator.agent.summary import summarise as summarise
    from orchestrator.app.service import run_ticket as run_ticket
    from orchestrator.domain.caps import Caps as Caps
    from orchestrator.domain.caps import Summary as Summary
    from orchestrator.domain.errors import OrchestratorError as OrchestratorError
    from orchestrator.domain.errors import UnknownOutcomeError as UnknownOutcomeError
    from orchestrator.policy.guard import Guard as Guard
    from orchestrator.store.once import Once as Once
    from orchestrator.store.sessions import TicketSessions as TicketSessions

_MODULES = {
    "Caps": "domain.caps",
    "Guard": "policy.guard",
    "Once": "store.once",
    "OrchestratorError": "domain.errors",
    "Summary": "domain.caps",
    "TicketSessions": "store.sessions",
    "UnknownOutcomeError": "domain.errors",
    "guard_hook": "agent.hooks",
    "resume_or_fresh": "agent.session",
    "run_ticket": "app.service",
    "summarise": "agent.summary",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'orchestrator' has no attribute {name!r}")
    return getattr(import_module(f"orchestrator.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
