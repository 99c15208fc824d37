import os

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from casting_lib import CastingError
from casting_lib.notebook.runner import execute_notebook, execute_notebooks


def write_notebook(path, source):
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [new_code_cell("count = 1", metadata={"tags": ["parameters"]}), new_code_cell(source)]
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    return path


def test_notebooks_run_concurrently_in_output_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    source = (
        "import pathlib, time\n"
        "pathlib.Path('{}').touch()\n"
        "deadline = time.monotonic() + 60\n"
        "while not pathlib.Path('{}').exists():\n"
        "    assert time.monotonic() < deadline\n"
        "    time.sleep(0.02)"
    )
    paths = [write_notebook(tmp_path / f"{names}.ipynb", source.format(*names)) for names in ("ab", "ba")]
    assert {path for path, _ in execute_notebooks(paths, tmp_path / "out")} == set(paths)
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"a", "b", "notebooks"}


def test_dead_kernel_is_reported_in_one_line_after_other_notebooks(tmp_path):
    killed = write_notebook(tmp_path / "killed.ipynb", "import os; os._exit(9)")
    passing, finished = write_notebook(tmp_path / "passing.ipynb", "count"), []
    with pytest.raises(CastingError, match=r"\AThe kernel of \S+killed.ipynb stopped.*repeat the command.*\Z"):
        for path, _ in execute_notebooks([killed, passing], tmp_path / "out"):
            finished.append(path)
    assert finished == [passing]


def test_only_an_edited_output_notebook_is_backed_up(tmp_path, caplog):
    path, executed = write_notebook(tmp_path / "a.ipynb", "1 / count"), tmp_path / "out/notebooks/a.ipynb"
    with pytest.raises(CastingError, match="ZeroDivisionError"):
        execute_notebook(path, tmp_path / "out", {"count": 0})
    execute_notebook(path, tmp_path / "out")
    assert list(executed.parent.iterdir()) == [executed]

    edited = executed.read_text(encoding="utf-8").replace("1 / count", "2 / count")
    executed.write_text(edited, encoding="utf-8")
    execute_notebook(path, tmp_path / "out")
    (backup,) = set(executed.parent.iterdir()) - {executed}
    assert backup.read_text(encoding="utf-8") == edited and backup.name in caplog.text
