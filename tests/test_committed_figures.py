import re

import pikepdf
import pytest
from conftest import REPOSITORY

from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.tables import render_table

FIGURES = REPOSITORY / "figures"


@pytest.mark.parametrize("name", [name for name in TABLES if load_bundled_results().get_entries(name)])
def test_committed_tables_match_records(name):
    for suffix, text in render_table(load_bundled_results(), name).items():
        assert (FIGURES / f"{name}.{suffix}").read_text(encoding="utf-8") == text


def test_readme_lists_every_file_and_every_figure_of_the_papers():
    links = re.findall(r"\]\((\w+)\.(png|md)\)", (FIGURES / "README.md").read_text(encoding="utf-8"))
    assert all((FIGURES / f"{stem}.{suffix}").exists() for stem, suffix in links)
    assert {stem for stem, _ in links} == {path.stem for path in FIGURES.glob("*.*")} - {"README"}
    assert {(f"casting_figure{number}", "png") for number in range(1, 16)} <= set(links)
    counts = {"casting": 5, "weld": 3}
    assert {(f"{paper}_table{n + 1}", "md") for paper, count in counts.items() for n in range(count)} <= set(links)


def test_every_figure_has_pdf_at_column_width_with_truetype_fonts():
    for path in FIGURES.glob("*.png"):
        with pikepdf.open(path.with_suffix(".pdf")) as pdf:
            page = pdf.pages[0]
            assert page.MediaBox[2] / 72 in (3.5, 7), path.name
            assert all("/FontFile2" in font.DescendantFonts[0].FontDescriptor for font in page.Resources.Font.values())
    assert sum(path.stat().st_size for path in FIGURES.rglob("*.*")) < 8e6
