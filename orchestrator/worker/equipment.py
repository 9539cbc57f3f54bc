"""All that a worker builds from its settings. It is replaced whole when those change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from orchestrator.attempt.environment.context import WorkerContext
from orchestrator.core import Orchestrator
from orchestrator.tracker.sync import ForgeSync
from orchestrator.worker.chores import Chores
from orchestrator.worker.courier import Courier
from orchestrator.worker.standings import Standings


@dataclass(frozen=True)
class Equipment:
    app: Orchestrator
    context: WorkerContext
    forges: ForgeSync
    couriers: Sequence[Courier]
    standings: Standings
    chores: Chores


class Supply(Protocol):
    current: Equipment

    def refreshed(self) -> Equipment:
        """Reads the settings again if they have changed. Any thread may call it."""
