"""Feedback on answers to the notebooks' exercises. A wrong or missing answer never raises."""

import copy
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Feedback:
    """The result of a check. A notebook displays its `message`."""

    is_correct: bool
    message: str

    def __repr__(self) -> str:
        return self.message


CORRECT, UNANSWERED = Feedback(True, "Correct."), Feedback(False, "Not answered yet.")


def check_answer(answer: Any, *conditions: tuple[Callable[[Any], Any], str]) -> Feedback:
    """Test `answer` against (predicate, reason) pairs, and report the reason of the first predicate that fails."""
    if answer is None:
        return UNANSWERED
    for predicate, reason in conditions:
        try:
            if not predicate(answer):
                return Feedback(False, f"Not correct. {reason}")
        except Exception as error:  # the answer may have any type
            return Feedback(False, f"Not correct: {_format_value(answer)} raised {error!r}.\n{reason}")
    return CORRECT


def check_function(
    function: Callable[..., Any], *cases: tuple[Sequence[Any], Any, str], tolerance: float = 1e-3
) -> Feedback:
    """Call `function` on (arguments, expected, hint) cases, and report the first whose result differs.

    Numbers match within the absolute `tolerance`; arrays, tensors, lists and tuples match by shape and element.
    """
    for index, (arguments, expected, hint) in enumerate(cases):
        call = f"{getattr(function, '__name__', 'function')}({', '.join(map(_format_value, arguments))})"
        try:
            result = function(*copy.deepcopy(arguments))  # cases may share an array that `function` modifies
            actual = _to_builtin(result)
        except Exception as error:  # raised by the student's code
            return Feedback(False, f"Not correct: {call} raised {error!r}.\n{hint}")
        if actual is None and index == 0:
            return UNANSWERED
        if not _is_close(actual, _to_builtin(expected), tolerance):
            comparison = f"returned {_format_value(actual)}, expected {_format_value(expected)}"
            return Feedback(False, f"Not correct: {call} {comparison}.\n{hint}")
    return CORRECT


def _to_builtin(value: Any) -> Any:
    """Convert arrays, tensors, series, tuples and iterators to nested lists of Python scalars."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _to_builtin(item) for key, item in value.items()}
    return [_to_builtin(item) for item in value] if isinstance(value, list | tuple | range | Iterator) else value


def _is_close(actual: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, dict):
        has_same_keys = isinstance(actual, dict) and actual.keys() == expected.keys()
        return has_same_keys and all(_is_close(actual[key], item, tolerance) for key, item in expected.items())
    if isinstance(expected, list):
        has_same_length = isinstance(actual, list) and len(actual) == len(expected)
        return has_same_length and all(_is_close(*pair, tolerance) for pair in zip(actual, expected, strict=True))
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return bool(np.isclose(actual, expected, rtol=0, atol=tolerance, equal_nan=True))
    return type(actual) is type(expected) and actual == expected


def _format_value(value: Any) -> str:
    if len(shape := tuple(getattr(value, "shape", ()))) and np.prod(shape) > 16:
        return f"<array of shape {shape}>"
    return value.__name__ if inspect.isroutine(value) else textwrap.shorten(repr(_to_builtin(value)), 120)
