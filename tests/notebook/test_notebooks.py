import re
import runpy
import subprocess
import sys

import nbformat
import pytest
from conftest import REPOSITORY
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from casting_lib import CastingError
from casting_lib.data.datasets import PUBLIC_DATASETS
from casting_lib.notebook.context import DATASET_LABELS
from casting_lib.notebook.runner import execute_notebook, select_notebooks

THRESHOLD_NOTICE = re.compile(r"With only \d+ validation images")  # fine-tuning reports this on stderr
KERNEL_METADATA = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


@pytest.mark.parametrize("path", select_notebooks(), ids=lambda path: path.stem)
def test_stored_notebook_is_executed_without_errors_on_simulated_data(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    assert cells[0].metadata.tags == ["parameters"] and all(cell.execution_count for cell in cells)
    outputs = [output for cell in cells for output in cell.outputs]
    assert not [output for output in outputs if output.output_type == "error"]
    messages = [line for output in outputs if output.get("name") == "stderr" for line in output.text.splitlines()]
    assert [line for line in messages if not THRESHOLD_NOTICE.match(line)] == []
    assert not any(f"Live cells run on {DATASET_LABELS[name]}" in str(outputs) for name in PUBLIC_DATASETS)


def test_notebook_uses_installed_dataset(gdxray, casting, tmp_path):
    assert casting("reproduce", "--only", "01", "--out", tmp_path)[1] is None
    assert "Live cells run on GDXray Castings." in (tmp_path / "notebooks/01_data.ipynb").read_text(encoding="utf-8")


def test_unknown_parameter_injected_by_papermill_is_rejected(tmp_path):
    cells = [
        new_code_cell('profile = "smoke"', metadata={"tags": ["parameters"]}),
        new_code_cell("from casting_lib.notebook import validate_parameters\nvalidate_parameters(profile=profile)"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL_METADATA), tmp_path / "example.ipynb")
    with pytest.raises(CastingError, match="did you mean profile"):
        execute_notebook(tmp_path / "example.ipynb", tmp_path / "out", {"profil": "laptop"})


def test_nbval_fails_on_changed_output_false_hidden_check_and_wrong_solution(tmp_path):
    solution = "<details><summary>Solution</summary>\n\n```python\nanswer = {}\n```\n\n</details>"
    starter = "answer = None\ncheck_answer(answer, (lambda value: value == 4, 'reason'))"
    cells = [
        new_code_cell("from casting_lib.notebook import check_answer"),
        new_code_cell("print(2 + 2)", execution_count=1, outputs=[new_output("stream", text="5\n")]),
        new_markdown_cell(
            "True.\n\n<!-- check\nassert 2 + 2 == 4\n-->\n\nFalse.\n\n<!-- check\nassert 2 + 2 == 5\n-->"
        ),
        new_code_cell(starter, metadata={"tags": ["exercise", "nbval-ignore-output"]}),
        new_markdown_cell(solution.format(4)),
        new_markdown_cell(solution.format(5)),
    ]
    expand_cells = runpy.run_path(str(REPOSITORY / "tools/solve_exercises.py"))["expand_cells"]
    nbformat.write(new_notebook(cells=list(expand_cells(cells)), metadata=KERNEL_METADATA), tmp_path / "example.ipynb")
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", "example.ipynb"]
    assert b"3 failed, 6 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=300).stdout
