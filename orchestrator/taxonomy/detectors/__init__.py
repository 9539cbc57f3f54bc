"""One detector per category, each a `find(story)` that gives a classification or None."""
