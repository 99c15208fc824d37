"""Build the README, the notebooks and the manual into a static site. Any Sphinx warning fails the build.

Usage: build_site.py OUTPUT_DIRECTORY [SPHINX_OPTION...]
"""

import inspect
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from sphinx.cmd.build import build_main

import casting_lib
import casting_lib.notebook
from casting_lib.evaluation.records import Record
from casting_lib.inference.detections import Detections
from casting_lib.inference.detector import Detector
from casting_lib.notebook.copies import read_notebook
from casting_lib.notebook.runner import select_notebooks

REPOSITORY = Path(__file__).resolve().parents[1]
PRIMERS = ("16", "17")
REFERENCE_PAGES = ["docs/glossary.md", "docs/notebook-api.md", "api.rst", "figures/README.md", "CHANGELOG.md"]
RELATIVE_LINK = re.compile(r"\]\((?![a-z]+:)([^)#\s]+)")


def stage_file(path, source_directory):
    """Copy `path` and every file that it links to from the repository to `source_directory`."""
    target = source_directory / path.relative_to(REPOSITORY)
    if target.exists() or not path.is_file():  # Sphinx reports the links to missing files
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    text = ""
    if path.suffix == ".ipynb":
        text = nbformat.writes(read_notebook(path))
    elif path.suffix == ".md":
        text = path.read_text(encoding="utf-8")
        text = text if text.startswith("# ") else f"# {path.stem}\n\n{text}"  # the tables in figures/ have no title
    if text:
        target.write_text(text, encoding="utf-8")
    else:
        shutil.copyfile(path, target)
    for link in RELATIVE_LINK.findall(text):
        stage_file((path.parent / link).resolve(), source_directory)


def format_api_reference():
    """Return a reStructuredText page that documents each public name from its docstring."""
    sections = {
        module.__name__: {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}
        for module in (casting_lib, casting_lib.notebook)
    }
    sections["Returned objects"] = {f"{cls.__module__}.{cls.__name__}": cls for cls in (Detector, Detections, Record)}
    lines = ["API reference\n============="]
    for title, objects in sections.items():
        lines.append(f"{title}\n{'-' * len(title)}")
        lines += [
            f".. auto{'class' if inspect.isclass(item) else 'function'}:: {name}" for name, item in objects.items()
        ]
    return "\n\n".join(lines) + "\n"


def stage_sources(source_directory):
    """Write the Sphinx sources, in the repository's layout so that relative links resolve unchanged."""
    notebooks = sorted(select_notebooks(), key=lambda path: path.name[:2] not in PRIMERS)
    manual = [f"docs/{path.name}" for path in sorted(REPOSITORY.glob("docs/*.md"))]
    sections = {
        "Course": [f"notebooks/{path.name}" for path in notebooks],
        "Manual": [page for page in manual if page not in REFERENCE_PAGES],
        "Reference": REFERENCE_PAGES,
    }
    for page in ["README.md", *(page for pages in sections.values() for page in pages)]:
        stage_file(REPOSITORY / page, source_directory)
    (source_directory / "api.rst").write_text(format_api_reference(), encoding="utf-8")
    with (source_directory / "README.md").open("a", encoding="utf-8") as readme:
        for caption, pages in sections.items():
            readme.write("\n".join(["\n```{toctree}", ":hidden:", f":caption: {caption}", "", *pages, "```\n"]))


if __name__ == "__main__":
    output_directory = Path(sys.argv[1])
    with TemporaryDirectory() as temporary:
        sources = Path(temporary) / "sources"
        stage_sources(sources)
        options = ["--fail-on-warning", "--quiet", "--conf-dir", REPOSITORY / "tools/site", *sys.argv[2:]]
        exit_code = build_main([*map(str, options), "--doctree-dir", f"{temporary}/cache", str(sources), sys.argv[1]])
    if exit_code:
        sys.exit(exit_code)
    shutil.copyfile(output_directory / "README.html", output_directory / "index.html")
    print(f"Open {output_directory / 'index.html'}")
