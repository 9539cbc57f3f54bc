"""The one parser of Bash, for the guard, for tickets and for traces."""
