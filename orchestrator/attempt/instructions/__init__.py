"""What agents are told and given: prompts, the repository's rules, skills and servers."""
