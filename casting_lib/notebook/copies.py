"""Editable copies of the notebooks, with the manual that they link to."""

import re
from pathlib import Path

import nbformat

from casting_lib.errors import CastingError
from casting_lib.notebook.runner import NOTEBOOKS_DIRECTORY, select_notebooks

DOCS_DIRECTORY = NOTEBOOKS_DIRECTORY.with_name("docs")
SOLUTION_START = "<details><summary>Solution</summary>"
# Assertions that back the prose. As Markdown comments they are invisible in every renderer.
HIDDEN_CHECK = re.compile(r"\s*<!-- check\n(.*?)\n-->", re.DOTALL)
_PARENT_LINK = re.compile(r"!?\[([^\]]*)\]\(\.\./([^)]*)\)")


def copy_notebooks(directory: Path, solutions: bool = True) -> list[Path]:
    """Copy the notebooks to `directory` and the manual to `directory/docs`. Return the notebooks' new paths."""
    notebooks = {directory / path.name: read_notebook(path, solutions) for path in select_notebooks()}
    contents = {
        path: nbformat.writes(notebook).replace("](../docs/", "](docs/") for path, notebook in notebooks.items()
    }
    for page in sorted(DOCS_DIRECTORY.glob("*.md")):
        contents[directory / "docs" / page.name] = _PARENT_LINK.sub(_relocate_link, page.read_text(encoding="utf-8"))
    if existing := [path for path in contents if path.exists()]:
        raise CastingError(f"{existing[0]} already exists and may hold someone's work: choose another directory.")
    (directory / "docs").mkdir(parents=True, exist_ok=True)
    for path, text in contents.items():
        path.write_text(text, encoding="utf-8")
    return list(notebooks)


def read_notebook(path: Path, solutions: bool = True) -> nbformat.NotebookNode:
    """Read a notebook without its hidden checks, and without its solution cells unless `solutions` is set."""
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = HIDDEN_CHECK.sub("", cell.source)
    notebook.cells = [
        cell for cell in notebook.cells if cell.source and (solutions or SOLUTION_START not in cell.source)
    ]
    return notebook


def _relocate_link(link: re.Match[str]) -> str:
    """Point a link at the copied notebook, or reduce it to its text if the target is not copied."""
    text, target = link.groups()
    return f"[{text}](../{target.removeprefix('notebooks/')})" if target.startswith("notebooks/") else text
