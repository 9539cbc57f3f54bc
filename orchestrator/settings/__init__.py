"""Configuration: flags, then ORCHESTRATOR_* variables, then orchestrator.toml, then defaults."""

from orchestrator.settings.finding import FILE_NAME
from orchestrator.settings.loading import load_settings
from orchestrator.settings.model import GuardTable, McpServer, Repository, Settings

__all__ = ["FILE_NAME", "GuardTable", "McpServer", "Repository", "Settings", "load_settings"]
