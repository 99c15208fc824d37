import shutil
import subprocess

import pandas as pd
import pytest
from conftest import REPOSITORY
from markdown_it import MarkdownIt

from casting_lib.experiments.backbone_tables import describe_casting_backbone, describe_weld_backbone
from casting_lib.experiments.result_store import load_bundled_results
from casting_lib.experiments.tables import TICK, render_table, to_latex, write_table_files

NAMES = ["a|b", "<b>x</b>", "*y*", "_z_", "[1](u)", "$5 & 10% #^~{$", "\\end", "=1+1", "气孔", "Größe", "`c`", "&lt;"]


def parse_markdown_cells(text):
    """Return the rows of the table as an independent parser reads them. Fail on any markup inside a cell."""
    rows = []
    for token in MarkdownIt("js-default", {"html": True}).parse(text.split("\n\n")[0]):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            assert {child.type for child in token.children} <= {"text"}
            rows[-1].append("".join(child.content for child in token.children))
    return rows


def test_table_files_keep_any_name_as_text(tmp_path):
    table = pd.DataFrame({"=gain": 0.12345}, pd.Index(NAMES, name="row"))
    markdown = write_table_files(table, tmp_path, "mine", "A caption.")
    assert parse_markdown_cells(markdown) == [["row", "=gain"], *([name, "0.123"] for name in NAMES)]
    values = pd.read_csv(tmp_path / "mine.csv")
    assert values["row"].tolist() == [name.replace("=1", "'=1") for name in NAMES] and values["'=gain"][0] == 0.12345
    assert r"\caption{A caption.}\label{tab:mine}" in (tmp_path / "mine.tex").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "expected"),
    [("casting_table2", "000 100 110 101 111"), ("weld_table3", "0000 1000 0100 0010 0001 1110 1111")],
)
def test_tick_columns_match_papers(name, expected):
    heading, *rows = parse_markdown_cells(render_table(load_bundled_results(), name)["md"])
    end = heading.index("Source")
    ticks = ["".join(str(int(cell == TICK)) for cell in row[1:end]) for row in rows if row[end] == "ours"]
    assert ticks == expected.split()


def test_backbone_tables_match_papers():
    casting, weld = describe_casting_backbone(), describe_weld_backbone()
    assert casting["Output size"].tolist() == [f"({640 >> k}, {640 >> k}, {16 << k})" for k in range(1, 6)]
    assert casting["Layers"][0] == "Conv(6x6, 2, 2) + BN + ReLU"
    assert [text.split("ReLU, ")[1] for text in casting["Layers"][1:]] == [f"CSP({n}) + FA" for n in (3, 3, 6, 3)]
    assert weld["Output channels"].tolist() == [16, 16, 24, 24, 40, 40, *[80] * 4, 112, 112, *[160] * 5]
    assert weld.loc[weld["Stride"] == 2, "Index"].tolist() == [1, 3, 5, 7, 13]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_tables_compile_and_fit_page(tmp_path):
    tables = [path.read_text(encoding="utf-8") for path in sorted(REPOSITORY.glob("figures/*.tex"))]
    tables.append(to_latex(pd.DataFrame({"row_name": NAMES * 10, "ap50": 0.5}), " ".join(NAMES), "my table%"))
    assert all(r"\caption{" in table and r"\label{tab:" in table for table in tables)
    preamble, body = r"\documentclass{article}\usepackage{booktabs}\begin{document}", "\\clearpage\n".join(tables)
    (tmp_path / "tables.tex").write_text(preamble + body + r"\end{document}", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "tables.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=120).stdout
    assert b"Overfull" not in log and b"too large" not in log
