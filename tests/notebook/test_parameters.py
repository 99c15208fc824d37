from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from casting_lib import CastingError
from casting_lib.notebook import NotebookContext, parameters, validate_parameters

INVALID_VALUES = {
    "row": ["basline", 3, None],
    "profile": ["fast", None],
    "split": [0],
    "seed": [-1, 1.5, "0", True, None],
    "trials": ["sound", [1], None, ["sond"], ["blur=much"]],
    "own_block": ["false", 0],
    "steps": [0, 1e3, "60"],
    "spacing": [0, -0.2, "0,2", float("nan"), True],
    "scale": [float("inf"), "2x"],
    "data": [3],
    "folder": [2024, ["a", "b"]],
    "out": [2024],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name in INVALID_VALUES for value in INVALID_VALUES[name]]
)
def test_invalid_value_is_rejected_by_parameter_name(name, value):
    with pytest.raises(CastingError, match=name):
        validate_parameters(**{name: value})


def test_valid_values_are_accepted():
    values = {"row": "fda", "profile": "smoke", "seed": np.int64(2), "trials": ["sound", "blur=1"], "own_block": False}
    assert validate_parameters(**values, split=None, steps=None, spacing=0.2, scale=2, folder=Path("a")) is None


def test_undeclared_injected_name_is_rejected_with_suggestion(monkeypatch):
    cells = ["", 'profile = "smoke"\nout = None', '# Parameters\nprofil = "laptop"\n']
    monkeypatch.setattr(parameters, "get_ipython", lambda: SimpleNamespace(user_ns={"In": cells}))
    with pytest.raises(CastingError, match="did you mean profile"):
        NotebookContext()


def test_output_directory_expands_home_directory():
    assert NotebookContext("~/results").out == Path.home() / "results"
