import pytest
from claude_agent_sdk import ClaudeAgentOptions

from orchestrator.scripted import Script


@pytest.fixture
def options(model, tmp_path):
    """Gives the model these steps, and returns options such as someone's own script would have."""
    (tmp_path / "project/src").mkdir(parents=True)

    def make(*steps, **changes):
        model.scripts = [Script(steps=steps)]
        tools = ["Bash", "Glob", "Write"]
        usual = {
            "cwd": tmp_path / "project",
            "model": "claude-opus-5-5",
            "tools": tools,
            "allowed_tools": tools,
            "permission_mode": "dontAsk",
            "setting_sources": [],
        }
        return ClaudeAgentOptions(**usual | changes)

    return make
