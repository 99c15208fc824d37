import numpy as np
import pandas as pd
import pytest

from casting_lib.notebook import check_answer, check_function

AREA_CASES = ((([0, 0, 2, 3],), 6, "Multiply the sides."), (([1, 1, 2, 3],), 2, "The width is x2 - x1."))


def test_correct_function_is_accepted():
    assert check_function(lambda box: (box[2] - box[0]) * (box[3] - box[1]), *AREA_CASES).is_correct


def test_feedback_names_first_failing_case_and_its_hint():
    def compute_area(box):
        return box[2] * box[3]

    feedback = check_function(compute_area, *AREA_CASES)
    assert not feedback.is_correct
    assert repr(feedback) == "Not correct: compute_area([1, 1, 2, 3]) returned 6, expected 2.\nThe width is x2 - x1."


def test_unanswered_exercise_is_reported_without_raising():
    for feedback in (check_function(lambda box: None, *AREA_CASES), check_answer(None, (bool, "reason"))):
        assert (feedback.is_correct, feedback.message) == (False, "Not answered yet.")


def test_exception_in_answer_becomes_feedback():
    assert "raised IndexError" in check_function(lambda box: box[4], *AREA_CASES).message
    assert "raised TypeError" in check_answer("ten", (lambda value: value > 3, "reason")).message


@pytest.mark.parametrize(
    ("actual", "expected", "is_correct"),
    [
        (np.float32(1 / 3), 0.3333, True),
        (0.335, 0.3333, False),
        (np.array([[1, 2]]), [(1.0, 2.0)], True),
        (pd.Series([1, 2]), (1, 2), True),
        (np.array([1, 1]), 1, False),  # no broadcasting
        (1, [1, 1], False),
        ([1, 2], [1, 2, 3], False),
        (float("nan"), 0, False),
        ({"a": np.int64(1)}, {"a": 1}, True),
        ({"a": 1, "b": 2}, {"a": 1}, False),
        ("1", 1, False),
        (np.str_("pore"), "pore", True),
        (pd.DataFrame({"a": [1]}), 1, False),
    ],
)
def test_results_are_compared_by_structure_and_value(actual, expected, is_correct):
    assert check_function(lambda: actual, ((), expected, "hint")).is_correct is is_correct


def test_function_cannot_modify_arguments_of_later_cases():
    def double_in_place(values):
        values *= 2
        return values

    values = np.array([1, 2])
    assert check_function(double_in_place, ((values,), [2, 4], ""), ((values,), [2, 4], "")).is_correct


@pytest.mark.parametrize(("answer", "message"), [(0, "Not correct. Low."), (9, "Not correct. High."), (5, "Correct.")])
def test_answer_gets_reason_of_first_failing_condition(answer, message):
    assert check_answer(answer, (lambda x: x > 2, "Low."), (lambda x: x < 7, "High.")).message == message
