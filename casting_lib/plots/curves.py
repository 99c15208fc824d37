"""Charts: curves, histograms, scores and gains with their confidence intervals, and confusion matrices."""

import math
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from casting_lib.plots.style import (
    BLUE,
    COLORS,
    COLUMN_WIDTH,
    LINE_STYLES,
    ORANGE,
    RED,
    WIDTH,
    Plot,
    apply_style,
    format_label,
)

MARKERS = "os^vPX<>p*h"
OURS_LABEL = "ours, with its 95% confidence interval"
PUBLISHED_STYLE: dict[str, Any] = {"marker": "D", "color": ORANGE, "mec": "black", "mew": 0.5, "label": "published"}
LEGEND_ROW_HEIGHT = 0.17  # inches
MAX_ANNOTATED_CLASSES = 30


@apply_style
def plot_lines(
    x: ArrayLike, panels: Mapping[str, Mapping[str, ArrayLike]], xlabel: str, ylabel: str, title: str = ""
) -> Plot:
    """Plot one subplot per entry of `panels`, which maps its title to {line label: y values}.

    If there are more lines than `COLORS`, those with the lowest mean are labeled and the others are gray.
    """
    figure = Plot(2.4, COLUMN_WIDTH if len(panels) == 1 else WIDTH, title)
    means = {label: np.asarray(y, float).mean() for lines in panels.values() for label, y in lines.items()}
    labeled = list(means) if len(means) <= len(COLORS) else sorted(means, key=means.__getitem__)[: len(COLORS)]
    styles = {name: {"color": COLORS[i], "ls": LINE_STYLES[i], "label": name} for i, name in enumerate(labeled)}
    others = {"color": "0.8", "ls": "-", "lw": 0.6, "zorder": 1, "label": f"{len(means) - len(labeled)} others"}
    for axes, (name, lines) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True):
        for label, y in lines.items():
            style: dict[str, Any] = styles.get(label, others)
            axes.plot(x, y, **style)
        axes.set(xlabel=xlabel, ylabel=ylabel, title=format_label(name, 50))
    return _add_legend(figure)


@apply_style
def plot_losses(histories: Mapping[str, Mapping[str, Sequence[float]]], title: str = "") -> Plot:
    """Plot the total loss and each term against the step; `histories` maps a run's name to its `Record.history`."""
    runs = {name: pd.DataFrame(history).set_index("step") for name, history in histories.items()}
    terms = ["total", *dict.fromkeys(term for losses in runs.values() for term in losses)]
    figure = Plot(1.9, title=title)
    for axes, term in zip(figure.subplots(1, len(terms), squeeze=False)[0], terms, strict=True):
        for name, losses in runs.items():
            axes.plot(losses.assign(total=losses.sum(axis=1)).reindex(columns=[term]), label=name)
        axes.set(xlabel="step", title=f"{term} loss", ylim=(0, None))
    return _add_legend(figure)


@apply_style
def plot_histogram(values: ArrayLike, xlabel: str, ylabel: str, title: str) -> Plot:
    """Plot a histogram of positive `values` on a logarithmic axis."""
    figure, sample = Plot(2.0, COLUMN_WIDTH, title), np.asarray(values)
    axes = figure.subplots()
    axes.hist(sample, np.geomspace(0.99 * sample.min(), 1.01 * sample.max(), 9).tolist(), color=BLUE, ec="white")
    axes.set_xscale("log", base=2)
    axes.locator_params("x", subs=(1, 1.5) if sample.max() < 16 * sample.min() else (1,))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set(xlabel=xlabel, ylabel=ylabel)
    return figure


@apply_style
def plot_scores(table: pd.DataFrame, metrics: Mapping[str, str], title: str) -> Plot:
    """Plot each row of `table` with its confidence interval; `metrics` maps a column to its axis label."""
    figure = Plot(0.6 + 0.24 * len(table), title=title)
    subplots = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
    for axes, (metric, name) in zip(subplots, metrics.items(), strict=True):
        _draw_intervals(axes, table.reindex(columns=[metric, f"{metric}_low", f"{metric}_high", f"paper_{metric}"]))
        axes.set_xlabel(format_label(name))
    return _add_legend(figure)


@apply_style
def plot_forest(table: pd.DataFrame, title: str, xlabel: str = "gain in AP50") -> Plot:
    """Plot one paired gain per row, from the columns gain, low, high, verdict and paper_gain. Any may be missing."""
    figure = Plot(0.6 + 0.22 * len(table), title=title)
    axes, table = figure.subplots(), table.reindex(columns=["gain", "low", "high", "paper_gain", "verdict"])
    axes.axvline(0, color="black", lw=0.7, ls="-")
    _draw_intervals(axes, table.drop(columns="verdict"))
    for position, verdict in enumerate(table["verdict"].fillna("")):
        axes.text(1.02, position, format_label(verdict), va="center", transform=axes.get_yaxis_transform())
    axes.set_xlabel(xlabel)
    return _add_legend(figure)


@apply_style
def plot_sweep(table: pd.DataFrame, metrics: Mapping[str, str], xlabel: str, title: str) -> Plot:
    """Plot `metrics` against the severity of a corruption. The index of `table` is (model, amount)."""
    figure = Plot(2.3, title=title)
    for axes, (metric, name) in zip(figure.subplots(1, len(metrics), squeeze=False)[0], metrics.items(), strict=True):
        styles = zip(cycle((BLUE, RED, *COLORS[3:])), cycle(LINE_STYLES), cycle(MARKERS))
        for index, (model, rows) in enumerate(table.groupby(level=0)):
            amounts, (color, line_style, marker) = rows.index.get_level_values(1), next(styles)
            offset = 0.012 * np.ptp(amounts) * (index - (len(table.index.unique(0)) - 1) / 2)  # separates the intervals
            axes.vlines(amounts + offset, rows[f"{metric}_low"], rows[f"{metric}_high"], color=color, lw=0.6)
            label = f"{model}, 95% interval"
            axes.plot(amounts + offset, rows[metric], color=color, ls=line_style, marker=marker, label=label)
            if (published := rows.get(f"paper_{metric}")) is not None and published.notna().any():
                axes.plot(amounts, published, ls=":", **PUBLISHED_STYLE)
        axes.set(xlabel=xlabel, ylabel=name, xticks=table.index.unique(1))
        axes.grid(axis="y")
    return _add_legend(figure)


@apply_style
def plot_trade_off(table: pd.DataFrame, cost: str, score: str, labels: tuple[str, str], title: str) -> Plot:
    """Plot column `score` against column `cost`, with one labeled marker per row."""
    figure = Plot(2.3, COLUMN_WIDTH, title)
    axes = figure.subplots()
    for (row, values), marker, color in zip(table.iterrows(), cycle(MARKERS), cycle(COLORS)):
        axes.plot(values[cost], values[score], marker, color=color, markersize=6, label=row)
    axes.set(xlabel=labels[0], ylabel=labels[1], xlim=(0, None))
    axes.grid()
    return _add_legend(figure)


@apply_style
def plot_confusion(counts: Sequence[Sequence[int]], classes: Sequence[str], title: str) -> Plot:
    """Plot a (C + 1, C + 1) confusion matrix whose last row and column are the background."""
    table, names = np.array(counts), [*(format_label(name, 20) for name in classes), "background"]
    side = COLUMN_WIDTH if len(names) <= 8 else max(WIDTH, 2 + 0.11 * len(names))
    figure = Plot(0.95 * side, side, title)
    axes, rates = figure.subplots(), table / table.sum(axis=1, keepdims=True).clip(1)
    figure.colorbar(axes.imshow(rates, cmap="Blues", vmin=0, vmax=1), label="fraction of the row", shrink=0.6)
    for row, column in np.argwhere(table) if len(classes) <= MAX_ANNOTATED_CLASSES else ():
        color = "white" if rates[row, column] > 0.5 else "black"
        axes.text(column, row, str(table[row, column]), ha="center", va="center", size=7, color=color)
    axes.set_xticks(range(len(names)), names, size=7, rotation=90)
    axes.set_yticks(range(len(names)), names, size=7)
    axes.set(xlabel="predicted", ylabel="true")
    return figure


def _draw_intervals(axes: Axes, table: pd.DataFrame) -> None:
    """Draw one line per row of `table`, whose columns are the estimate, its two bounds and the published value."""
    estimate, low, high, published = table.to_numpy(float).T
    positions, offset = np.arange(len(table)), 0.13 * np.isfinite(published)
    axes.hlines(positions - offset, low, high, color=BLUE)
    axes.plot(estimate, positions - offset, "o", color=BLUE, label=OURS_LABEL)
    if offset.any():
        axes.plot(published, positions + offset, ls="", **PUBLISHED_STYLE)
    axes.set_yticks(positions, [format_label(row, 56) for row in table.index])
    axes.set(ylim=(max(len(table), 1) - 0.5, -0.5), axisbelow=True)
    axes.locator_params("x", nbins="auto", steps=[1, 2, 5, 10])
    axes.grid()


def _add_legend(figure: Plot) -> Plot:
    """Add a legend of the labeled lines below the axes, and enlarge `figure` by its height."""
    lines = {str(line.get_label()): line for axes in figure.axes for line in axes.lines}
    lines = {label: line for label, line in lines.items() if not label.startswith("_child")}  # matplotlib's default
    if labels := [format_label(label) for label in lines]:
        columns = max(int(figure.get_figwidth() / (0.5 + 0.058 * max(map(len, labels)))), 1)
        figure.legend(list(lines.values()), labels, loc="outside lower center", ncols=columns, columnspacing=1)
        figure.set_figheight(figure.get_figheight() + LEGEND_ROW_HEIGHT * math.ceil(len(labels) / columns) + 0.1)
    return figure
