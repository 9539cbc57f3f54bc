"""Works out what parsed Bash would do, without running it."""
