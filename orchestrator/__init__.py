"""Hand a backlog to Claude Agent SDK sessions; get back checked, reviewed branches.

The names below are the whole public API. Each is imported on first use, so the CLI starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from orchestrator.agent.guard_hook import guard_hook as guard_hook
    from orchestrator.agent.session import resume_or_fresh as resume_or_fresh
    from orchestrator.agent.summary import summarise as summarise
    from orchestrator.app.service import run_ticket as run_ticket
    from orchestrator.domain.caps import Caps as Caps
    from orchestrator.domain.caps import Summary as Summary
    from orchestrator.domain.errors import OrchestratorError as OrchestratorError
    from orchestrator.domain.errors import UnknownOutcomeError as UnknownOutcomeError
    from orchestrator.extensions.checks import define_check as define_check
    from orchestrator.extensions.testing import try_guard as try_guard
    from orchestrator.extensions.tools import ToolUse as ToolUse
    from orchestrator.extensions.tools import define_tool as define_tool
    from orchestrator.policy.calls import ToolCall as ToolCall
    from orchestrator.policy.calls import Tools as Tools
    from orchestrator.policy.guard import Guard as Guard
    from orchestrator.policy.rules import define_guard as define_guard
    from orchestrator.policy.rules import guard_allow as guard_allow
    from orchestrator.policy.rules import guard_deny as guard_deny
    from orchestrator.store.once import Once as Once
    from orchestrator.store.sessions import TicketSessions as TicketSessions

_MODULES = {
    "Caps": "domain.caps",
    "Guard": "policy.guard",
    "Once": "store.once",
    "OrchestratorError": "domain.errors",
    "Summary": "domain.caps",
    "TicketSessions": "store.sessions",
    "ToolCall": "policy.calls",
    "ToolUse": "extensions.tools",
    "Tools": "policy.calls",
    "UnknownOutcomeError": "domain.errors",
    "define_check": "extensions.checks",
    "define_guard": "policy.rules",
    "define_tool": "extensions.tools",
    "guard_allow": "policy.rules",
    "guard_deny": "policy.rules",
    "guard_hook": "agent.guard_hook",
    "resume_or_fresh": "agent.session",
    "run_ticket": "app.service",
    "summarise": "agent.summary",
    "try_guard": "extensions.testing",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'orchestrator' has no attribute {name!r}")
    return getattr(import_module(f"orchestrator.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
