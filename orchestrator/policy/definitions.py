"""What a user's guard, check or tool must be given, whichever it is."""

from orchestrator.domain.errors import InputError


def check_definition(kind: str, name: object, timeout_seconds: object, **functions: object) -> None:
    """A mistake found here stops the worker at its start, and not a ticket halfway.

    Of the `functions`, all but `run` may be None.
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
