"""Bounds on the work that one command can cause."""

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 32
MAX_STEPS = 100_000
_CHARACTERS_PER_STEP = 256


class TooComplexError(Exception):
    pass


class ShellSyntaxError(Exception):
    pass


class UnfinishedError(ShellSyntaxError):
    """The source ends too early, so more text could still make it a valid command."""


class Budget:
    """Limits the work spent on one command. `with budget:` enters one more level of nesting."""

    def __init__(self) -> None:
        self.steps_left = MAX_STEPS
        self._depth = 0

    def spend(self, steps: int = 1, characters: int = 0) -> None:
        self.steps_left -= steps + characters // _CHARACTERS_PER_STEP
        if self.steps_left < 0:
            raise TooComplexError("is too complex to check")

    def __enter__(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooComplexError(f"is nested more than {MAX_DEPTH} deep")

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
