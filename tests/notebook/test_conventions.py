"""The rules of docs/teaching.md, "Writing a notebook", checked on the stored notebooks."""

import ast
import re

import nbformat
import pytest
from conftest import REPOSITORY

from casting_lib.notebook.copies import HIDDEN_CHECK, SOLUTION_START
from casting_lib.notebook.runner import select_notebooks

READING_ORDER = sorted(select_notebooks(), key=lambda path: path.name[:2] not in ("16", "17"))
CELLS = {path: nbformat.read(path, as_version=4).cells for path in READING_ORDER}
LINK = re.compile(r"\[([^\]]*)\]\(([^)#]*)[^)]*\)")
GLOSSARY_ENTRY = re.compile(r"^- (\*\*.*?\*\*): .*?\[\d\d\]\(\.\./notebooks/([^)]*)\)\)$", re.MULTILINE | re.DOTALL)
GLOSSARY = {
    term: REPOSITORY / "notebooks" / name
    for terms, name in GLOSSARY_ENTRY.findall((REPOSITORY / "docs/glossary.md").read_text(encoding="utf-8"))
    for term in re.findall(r"\*\*(.*?)\*\*", terms)
}
# These also have a nontechnical meaning, in which an earlier notebook may use them.
AMBIGUOUS_TERMS = {
    "cell",
    "control",
    "detector",
    "frame",
    "frequency",
    "hit",
    "loss",
    "part",
    "record",
    "row",
    "sample",
    "series",
    "step",
}

for_each_notebook = pytest.mark.parametrize("path", READING_ORDER, ids=lambda path: path.stem)


def read_prose(path):
    text = "\n\n".join(cell.source for cell in CELLS[path] if cell.cell_type == "markdown")
    return re.sub(r"```.*?```", "", HIDDEN_CHECK.sub("", text), flags=re.DOTALL)


def compile_term(term, delimiter=r"\b"):
    pattern = r"\s".join(map(re.escape, term.split()))
    return re.compile(rf"{delimiter}{pattern}(e?s)?{delimiter}", 0 if term.isupper() else re.IGNORECASE)


def is_defined(term, prose):
    return compile_term(term, r"\*\*").search(prose)


@for_each_notebook
def test_notebook_opens_with_goals_and_ends_with_findings(path):
    opening = CELLS[path][0].source
    assert opening.startswith(f"# {path.name[:2]} · ")
    assert "**You will learn**\n\n- " in opening
    assert re.findall(r"^#+ .*", read_prose(path), re.MULTILINE)[-1] == "## What we found"


@for_each_notebook
def test_code_cells_contain_no_assertions(path):
    trees = [ast.parse(cell.source) for cell in CELLS[path] if cell.cell_type == "code"]
    assert [ast.unparse(node) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Assert)] == []
    assert "<!--" not in read_prose(path), "a malformed hidden check would never run"


@for_each_notebook
def test_each_exercise_has_question_check_and_solution(path):
    cells = CELLS[path]
    indices = [index for index, cell in enumerate(cells) if "exercise" in cell.metadata.get("tags", ())]
    assert len(indices) >= 2
    assert [index for index, cell in enumerate(cells) if SOLUTION_START in cell.source] == [i + 1 for i in indices]
    for number, index in enumerate(indices, start=1):
        question, starter, solution = cells[index - 1 : index + 2]
        assert f"### Exercise {number}" in question.source
        assert ast.unparse(ast.parse(starter.source).body[-1]).startswith(("check_answer(", "check_function("))
        assert starter.outputs[-1].data["text/plain"] == "Not answered yet."
        assert re.fullmatch(rf"(?s){SOLUTION_START}.*```python\n.*</details>", HIDDEN_CHECK.sub("", solution.source))


@for_each_notebook
def test_navigation_links_to_adjacent_notebooks(path):
    index, links = READING_ORDER.index(path), LINK.findall(CELLS[path][-1].source)
    for prefix, expected in (("Previous", READING_ORDER[:index][-1:]), ("Next", READING_ORDER[index + 1 :][:1])):
        assert [path.with_name(target) for text, target in links if text.startswith(prefix)] == expected


@for_each_notebook
def test_mentioned_notebooks_and_pages_are_linked(path):
    prose = read_prose(path)
    assert re.findall(r"[Nn]otebooks?\s\d\d|docs/[\w-]+\.md", LINK.sub("link", prose)) == []
    targets = [target for _, target in LINK.findall(prose) if target and "://" not in target]
    assert [target for target in targets if not (path.parent / target).is_file()] == []


@for_each_notebook
def test_parameters_are_validated(path):
    parameters, setup = [cell.source for cell in CELLS[path] if cell.cell_type == "code"][:2]
    names = set(re.findall(r"^(\w+) = ", parameters, re.MULTILINE)) - {"out", "data"}  # NotebookContext checks these
    assert "NotebookContext(out" in setup
    assert [name for name in names if not re.search(rf"validate_parameters\([^)]*\b{name}={name}\b", setup)] == []


def test_contents_link_primers_first_and_every_notebook():
    (contents,) = select_notebooks(["00"])
    targets = [target for _, target in LINK.findall(read_prose(contents)) if target.endswith(".ipynb")]
    assert [target[:2] for target in targets[:2]] == ["16", "17"]
    assert set(targets) >= {path.name for path in READING_ORDER if path != contents}


def test_glossary_names_notebook_that_defines_each_term():
    assert len(GLOSSARY) > 100
    assert [term for term, path in GLOSSARY.items() if not is_defined(term, read_prose(path))] == []


@for_each_notebook
def test_no_term_is_used_before_notebook_that_defines_it(path):
    prose, later = read_prose(path), READING_ORDER[READING_ORDER.index(path) + 1 :]
    if path.name.startswith("00"):  # its table of contents names the topics of later notebooks
        prose = re.sub(r"^\| \[.*", "", prose, flags=re.MULTILINE)
    undefined = []
    for term in sorted(GLOSSARY.keys() - AMBIGUOUS_TERMS, key=len, reverse=True):
        if GLOSSARY[term] in later and compile_term(term).search(prose) and not is_defined(term, prose):
            undefined.append(term)
        prose = compile_term(term).sub("", prose)  # "binary cross-entropy" is no use of "cross-entropy"
    assert undefined == []
