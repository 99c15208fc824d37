import re

import nbformat
import pytest

from casting_lib import CastingError
from casting_lib.notebook.copies import copy_notebooks
from casting_lib.notebook.runner import select_notebooks


def read_markdown(path):
    return "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "markdown")


def read_code(path):
    return [cell.source for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]


def test_no_solutions_option_keeps_exercises_and_their_checks(casting, tmp_path):
    assert casting("notebooks", tmp_path, "--no-solutions")[1] is None
    for path in select_notebooks():
        assert not re.search("<summary>Solution|<!-- check", read_markdown(tmp_path / path.name))
        assert read_code(tmp_path / path.name) == read_code(path)


def test_copies_keep_solutions_and_every_relative_link_resolves(tmp_path):
    texts = {path: read_markdown(path) for path in copy_notebooks(tmp_path)}
    assert all("<summary>Solution" in text for text in texts.values())
    texts |= {path: path.read_text(encoding="utf-8") for path in tmp_path.glob("docs/*.md")}
    texts = {path: re.sub(r"(?s)```.*?```|`[^`]*`", "", text) for path, text in texts.items()}  # code has no links
    links = [path.parent / link for path, text in texts.items() for link in re.findall(r"\]\((?!\w+:)([^)#\s]+)", text)]
    assert len(links) > 50
    assert [link for link in links if not (link.is_file() and link.resolve().is_relative_to(tmp_path))] == []


@pytest.mark.parametrize("name", ["15_your_own_radiographs.ipynb", "docs/data.md"])
def test_existing_file_prevents_all_writes(tmp_path, name):
    existing = tmp_path / name
    existing.parent.mkdir(exist_ok=True)
    existing.write_text("user content")
    with pytest.raises(CastingError, match="already exists"):
        copy_notebooks(tmp_path)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [existing]
    assert existing.read_text() == "user content"
