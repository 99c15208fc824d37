"""Validation of notebook parameters, which papermill injects unchecked."""

import itertools
import math
import re
from collections.abc import Callable
from numbers import Integral, Real
from os import PathLike
from typing import Any

from IPython.core.getipython import get_ipython

from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation.records import Variant
from casting_lib.presets import PROFILES, ROWS

_ASSIGNED_NAME = re.compile(r"^(\w+) = ", re.MULTILINE)


def _is_integer(value: Any) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _is_optional_positive(value: Any) -> bool:
    return value is None or (isinstance(value, Real) and not isinstance(value, bool) and 0 < float(value) < math.inf)


def _is_optional_path(value: Any) -> bool:
    return value is None or isinstance(value, str | PathLike)


_PATH_RULE = (_is_optional_path, "a string or None (papermill's -r passes digits as a string)")
_RULES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "row": (lambda value: isinstance(value, str), "the name of a row"),
    "profile": (lambda value: isinstance(value, str), "the name of a profile"),
    "split": (lambda value: value is None or isinstance(value, str), "the name of a split or None"),
    "seed": (lambda value: _is_integer(value) and value >= 0, "an integer of at least 0"),
    "steps": (lambda value: value is None or (_is_integer(value) and value >= 1), "a positive integer or None"),
    "own_block": (lambda value: isinstance(value, bool), "True or False"),
    "trials": (
        lambda value: isinstance(value, list | tuple) and all(isinstance(name, str) for name in value),
        'a list of names (with papermill: -y "trials: [sound]")',
    ),
    "spacing": (_is_optional_positive, "a positive number or None"),
    "scale": (_is_optional_positive, "a positive number or None"),
    "data": _PATH_RULE,
    "folder": _PATH_RULE,
    "out": _PATH_RULE,
}


def validate_parameters(**parameters: Any) -> None:
    """Raise `CastingError` for a parameter of the wrong type or value, or an injected one with an unknown name."""
    _validate_injected_names()
    for name, value in parameters.items():
        is_valid, requirement = _RULES[name]
        if not is_valid(value):
            raise CastingError(f"Notebook parameter {name} must be {requirement}; got {value!r}.")
    for name, choices in (("row", ROWS), ("profile", PROFILES)):
        if name in parameters:
            validate_choice(name, parameters[name], choices)
    for name in parameters.get("trials", ()):
        try:
            Variant.parse(name)
        except CastingError as error:
            raise CastingError(f"Notebook parameter trials: {error}") from None


def _validate_injected_names() -> None:
    """Reject names that the parameters cell does not declare; papermill only warns and runs with the defaults."""
    shell = get_ipython()
    for declared, injected in itertools.pairwise(shell.user_ns["In"] if shell else []):
        for name in _ASSIGNED_NAME.findall(injected) if injected.startswith("# Parameters\n") else ():
            validate_choice("notebook parameter", name, _ASSIGNED_NAME.findall(declared))
