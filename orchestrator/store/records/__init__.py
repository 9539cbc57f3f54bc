"""One module for each kind of row, with no rules about a ticket's state."""
