"""Where a ticket's commands and agents run: the sandbox, `setup`, the CLI and its prices."""
