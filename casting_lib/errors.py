"""The exception for errors that a user can correct, and validation of named choices."""

import difflib
from collections.abc import Iterable


class CastingError(Exception):
    """An error that the user can correct. The command line prints its message without a traceback."""


def validate_choice(kind: str, name: str, choices: Iterable[str]) -> None:
    """Raise a `CastingError` that suggests the closest of `choices`, unless `name` is one of them."""
    if name not in (choices := list(choices)):
        closest = difflib.get_close_matches(name, choices, n=1)
        hint = f"did you mean {closest[0]}?" if closest else f"choose from {', '.join(choices)}."
        raise CastingError(f"Unknown {kind} {name!r}: {hint}")
