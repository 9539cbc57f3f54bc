"""Validates the arguments that users' guards, checks and tools have in common."""

from orchestrator.domain.errors import InputError


def check_definition(kind: str, name: object, timeout_seconds: object, **functions: object) -> None:
    """Raises InputError if a definition's name, timeout or functions are invalid.

    Checking here stops the worker at startup, rather than failing a ticket halfway through. Each of
    the `functions` except `run` may be None.
    """
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"A {kind} needs a name, not {name!r}.")
    if not isinstance(timeout_seconds, int | float) or not timeout_seconds > 0:
        raise InputError(f"The {kind} {name!r} needs a timeout_seconds above 0.")
    for parameter, function in functions.items():
        if not callable(function) and (function is not None or parameter == "run"):
            raise InputError(
                f"The {kind} {name!r} needs a function as `{parameter}`, not {function!r}."
            )
