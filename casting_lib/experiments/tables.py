"""Tables as CSV, Markdown and LaTeX, and as figures."""

import math
import re
import textwrap
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from casting_lib.experiments.catalog import IDENTITY_AMOUNTS, TABLES
from casting_lib.experiments.result_store import ResultStore
from casting_lib.files import atomic_write, escape_spreadsheet_formula, to_unicode
from casting_lib.recipe import Recipe

if TYPE_CHECKING:
    from casting_lib.plots.style import Plot

HEADINGS = {
    "precision": "Precision",
    "recall": "Recall",
    "ap50": "AP50",
    "ap50_95": "AP50:95",
    "false_alarms_per_image": "False positives per image",
    "recall_at_one_alarm": "Recall at one false positive per image",
    "pointing_accuracy": "Pointing accuracy",
}
COSTS = {  # heading, scale and digits
    "parameters": ("Params (M)", 1e-6, 2),
    "gflops": ("GFLOPs", 1, 1),
    "milliseconds": ("ms", 1, 1),
    "fps": ("Frames/s", 1, 1),
}
TICK = "✓"
# For each ablation table, the components that a recipe contains, by column heading.
COMPONENTS: dict[str, Callable[[Recipe], dict[str, bool]]] = {
    "casting_table2": lambda recipe: {
        "FDA": recipe.attention == "frequency",
        "PFRM": recipe.neck == "progressive",
        "MPDIoU": recipe.box_loss == "mpdiou",
    },
    "casting_table2_controls": lambda recipe: {
        "Search": bool(recipe.frequency_search),
        **{name: recipe.box_loss == name.lower() for name in ("CIoU", "IoU", "MPDIoU")},
    },
    "casting_figure8": lambda recipe: {"ACE": recipe.ace, "Augmentation": recipe.augment},
    "casting_figure14": lambda recipe: {
        f"P{level}": recipe.attention != "none" and level in recipe.attention_stages for level in range(2, 6)
    },
    "casting_figure15": lambda recipe: {f"P{level}": level < 2 + recipe.fused_levels for level in range(2, 6)},
    "weld_table3": lambda recipe: {
        "SPPF": recipe.leak_sppf,
        "SE": recipe.squeeze,
        "Focal": recipe.focal,
        "1x1": recipe.widen,
    },
}

LATEX_ESCAPES = {char: f"\\{char}" for char in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # after a line break, [ and * would be read as its options
    "*": "{*}",
    TICK: r"$\surd$",
}
LATEX_MAX_LINES = 36  # per table environment; a float cannot break across pages
LATEX_SIZES = {"small": 72, "footnotesize": 82, "scriptsize": 95, "tiny": math.inf}  # characters in 345 pt
LATEX_HEADING_WIDTH = 9  # characters


def format_table(table: pd.DataFrame, headings: Mapping[str, str] = HEADINGS, stacked: bool = False) -> pd.DataFrame:
    """Format a `ResultStore` table as text: one line for our scores and one for the published scores.

    Boolean columns become tick columns. `stacked` fits a printed page: intervals get their own line,
    and the source goes under the row name.
    """
    columns = {metric: (heading, 1.0, 3) for metric, heading in headings.items()} | COSTS
    lines = []
    for row, values in table.iterrows():
        ticks = {name: TICK * values[name] for name in table.select_dtypes(bool)}
        scores, intervals, published = {}, {}, {}
        for column, (heading, scale, digits) in columns.items():
            if column in values:
                scores[heading] = _format_number(values[column] * scale, f".{digits}f")
                published[heading] = _format_number(values.get(f"paper_{column}", math.nan) * scale, f".{digits}f")
                low, high = values.get(f"{column}_low"), values.get(f"{column}_high")
                if not stacked:
                    scores[heading] += _format_interval(low, high)
                elif pd.notna(low):
                    intervals[heading] = re.sub(r"\b0\.", ".", f"{low:.2f}--{high:.2f}")
        lines.append({"Row": row, **ticks, "Source": "ours", **scores})
        for source, cells in (("95% interval", intervals), ("published", published)):
            if any(cells.values()):
                label = {"Row": f"({source})"} if stacked else {"Row": row, **ticks}
                lines.append({**label, "Source": source, **cells})
    return pd.DataFrame(lines).fillna("").drop(columns=["Source"] if stacked else [], errors="ignore")


def format_verdicts(verdicts: pd.DataFrame) -> pd.DataFrame:
    """Format the result of `compute_verdicts` as text."""
    lines = []
    for claim, line in verdicts.iterrows():
        ours, published = (_format_number(line.get(f"{prefix}error_reduction"), ".0%") for prefix in ("", "paper_"))
        lines.append(
            {
                "Claim": f"{claim} ({line['comparison']})" if line.get("comparison") else claim,
                "Notebook": line["notebook"],
                "Split, profile": ", ".join(line.reindex(["split", "profile"]).dropna()).strip(", "),
                "Seeds": str(line["seeds"] or ""),
                "Published gain": _format_number(line["paper_gain"], "+.3f"),
                "Our gain": _format_gain(line),
                "Error reduction (published)": f"{ours} ({published})" if ours and published else ours,
                "Verdict": line["verdict"],
            }
        )
    return pd.DataFrame(lines)


def format_comparison(comparison: pd.DataFrame, metric: str = "ap50") -> pd.DataFrame:
    """Format the result of `compare_rows` as text."""
    lines = [
        {
            "Row": row,
            "Seeds": str(line["seeds"]),
            HEADINGS[metric]: _format_number(line["score"]) + _format_interval(line["score_low"], line["score_high"]),
            "Gain": _format_gain(line),
            "Error reduction": _format_number(line["error_reduction"], ".0%"),
            "Verdict": "" if pd.isna(line["verdict"]) else line["verdict"],
        }
        for row, line in comparison.iterrows()
    ]
    return pd.DataFrame(lines)


def to_csv(table: pd.DataFrame) -> str:
    """Return `table` as CSV without its index. A spreadsheet evaluates none of its cells."""

    def escape(value: object) -> object:
        return escape_spreadsheet_formula(to_unicode(value)) if isinstance(value, str) else value

    return table.map(escape).rename(columns=escape).to_csv(index=False, float_format="%.6f", lineterminator="\n")


def to_markdown(table: pd.DataFrame) -> str:
    """Return `table` as Markdown without its index. Every cell is rendered as plain text."""
    cells = table.map(_format_cell).map(_escape_markdown).rename(columns=_escape_markdown)
    return f"{cells.to_markdown(index=False, disable_numparse=True)}\n"


def to_latex(table: pd.DataFrame, caption: str = "Results.", label: str = "results") -> str:
    """Return `table` without its index as LaTeX for the booktabs package, with the label `tab:<label>`.

    The font size is chosen to fit the text width, and a long table continues in further environments.
    """
    cells = table.map(_format_cell).to_numpy().tolist()
    headings = [textwrap.wrap(str(name), LATEX_HEADING_WIDTH, break_long_words=False) or [""] for name in table]
    width = sum(1.5 + max(map(len, [*lines, *(row[i] for row in cells)])) for i, lines in enumerate(headings))
    size = next(size for size, limit in LATEX_SIZES.items() if width <= limit)
    stacks = (r"\\".join(map(_escape_latex, lines)) for lines in headings)
    header = " & ".join(rf"\shortstack{{{stack}}}" if r"\\" in stack else stack for stack in stacks)
    environments = []
    for start in range(0, max(len(cells), 1), LATEX_MAX_LINES):
        captioned = rf"\caption{{{_escape_latex(caption)}}}\label{{tab:{re.sub(r'[^A-Za-z0-9_.-]', '-', label)}}}"
        lines = [
            r"\begin{table}",
            rf"\centering\{size}\setlength{{\tabcolsep}}{{2.5pt}}",
            r"\tablename~\thetable, continued\par\smallskip" if start else rf"{captioned}\smallskip",
            rf"\begin{{tabular}}{{l{'c' * (len(headings) - 1)}}}",
            r"\toprule",
            rf"{header} \\",
            r"\midrule",
            *(rf"{' & '.join(map(_escape_latex, row))} \\" for row in cells[start : start + LATEX_MAX_LINES]),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table}",
        ]
        environments.append("\n".join(lines) + "\n")
    return "\\clearpage\n".join(environments)


def write_table_files(
    table: pd.DataFrame, directory: Path, name: str, caption: str, formatted: pd.DataFrame | None = None
) -> str:
    """Write `table` as `name`.csv, and `formatted` (default: `table`) as .md and .tex. Return the Markdown.

    A named index of `table` becomes its first column.
    """
    table = table.reset_index() if table.index.name else table
    formatted = table if formatted is None else formatted
    return _write_texts(_render_texts(table, formatted, formatted, caption, name), directory, name)


def render_table(store: ResultStore, name: str, stem: str | None = None) -> dict[str, str]:
    """Return the text of table `name` in each format, by file suffix. `stem` (default: `name`) is its LaTeX label."""
    table, headings, entries = store.compute_table(name), _get_headings(name), store.get_entries(name)
    seed_counts = [len(seeds) for seeds in store.get_seeds(name).values()]
    values = table.reset_index().assign(source=store.source, seeds=seed_counts)
    if name in COMPONENTS:
        components = [COMPONENTS[name](store.read_record(entry, 0).recipe) for entry in entries.values()]
        table = table.join(pd.DataFrame(components, list(entries)))
    screen, page = (format_table(table, headings, stacked) for stacked in (False, True))
    return _render_texts(values, screen, page, store.build_caption(name), stem or name)


def write_table(store: ResultStore, name: str, directory: Path, stem: str | None = None) -> str:
    """Write table `name` as `stem`.csv, .md and .tex, and return the Markdown. `stem` defaults to `name`."""
    return _write_texts(render_table(store, name, stem), directory, stem or name)


def draw_table(store: ResultStore, name: str) -> "Plot":
    """Plot the scores of table `name` with their confidence intervals, beside the published scores."""
    from casting_lib.plots.curves import plot_scores, plot_sweep  # matplotlib is slow to import

    spec, table, headings = TABLES[name], store.compute_table(name), _get_headings(name)
    entries = store.get_entries(name).values()
    records = [store.read_record(entry, 0) for entry in entries]
    datasets = " and ".join(dict.fromkeys(record.dataset for record in records))
    title = f"{spec.title}: {store.source} on {datasets}, {records[0].recipe.profile} profile"
    # Figures 8, 14 and 15 stand in for a table in the paper, and so show every metric.
    selected = spec.metrics if name.startswith("casting_figure") else spec.metrics[-2:]
    metrics = {metric: headings[metric] for metric in selected if metric in table}
    if not spec.sweep:
        return plot_scores(table, metrics, title)
    steps = [(entry.row, entry.variant.amount or IDENTITY_AMOUNTS[spec.corruption]) for entry in entries]
    return plot_sweep(table.set_axis(pd.MultiIndex.from_tuples(steps)), metrics, spec.sweep, title)


def get_figure_name(table: str) -> str:
    """Return the file stem of the chart of `table`. The stem casting_figure11 belongs to the heatmaps."""
    return "casting_figure11_peaks" if table == "casting_figure11" else table


def _get_headings(name: str) -> dict[str, str]:
    return HEADINGS | dict(TABLES[name].headings)


def _render_texts(
    values: pd.DataFrame, screen: pd.DataFrame, page: pd.DataFrame, caption: str, label: str
) -> dict[str, str]:
    markdown = f"{to_markdown(screen)}\n{_escape_markdown(caption)}\n"
    return {"csv": to_csv(values), "md": markdown, "tex": to_latex(page, caption, label)}


def _write_texts(texts: Mapping[str, str], directory: Path, stem: str) -> str:
    for suffix, text in texts.items():
        with atomic_write(directory / f"{stem}.{suffix}") as temporary_path:
            temporary_path.write_text(text, encoding="utf-8", newline="")
    return texts["md"]


def _escape_markdown(text: object) -> str:
    # An underscore between two letters or digits is not emphasis.
    pattern = r"[\\|<*$`\[~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(pattern, r"\\\g<0>", " ".join(to_unicode(text).split()))


def _escape_latex(text: str) -> str:
    def escape(char: str) -> str:
        if char in LATEX_ESCAPES or re.match("[ -~À-ÏÑ-Ýß-ïñ-ÿ°±µ]", char):
            return LATEX_ESCAPES.get(char, char)
        # pdfLaTeX stops at other characters, and gets their code point. XeLaTeX and LuaLaTeX define \Uchar.
        return rf'\ifdefined\Uchar\char"{ord(char):X}{{}}\else(U+{ord(char):04X})\fi{{}}'

    return "".join(map(escape, " ".join(to_unicode(text).split())))


def _format_cell(value: object) -> str:
    return _format_number(value) if isinstance(value, float) or value is None else str(value)


def _format_gain(line: pd.Series) -> str:
    return _format_number(line["gain"], "+.3f") + _format_interval(line["low"], line["high"])


def _format_interval(low: float, high: float) -> str:
    return "" if pd.isna(low) else f" ({low:.3f} to {high:.3f})"


def _format_number(value: float | None, spec: str = ".3f") -> str:
    return "" if pd.isna(value) else format(value, spec)
