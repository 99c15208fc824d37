"""Diagrams of the networks, of the imaging geometry and of the MPDIoU loss."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.patches import Circle, Patch, Polygon, Rectangle

from casting_lib.plots.style import BLUE, GRAY, GREEN, ORANGE, RED, SKY, Plot, apply_style

Node = tuple[float, float, str, str]  # x, y, text, color


@apply_style
def plot_graph(nodes: Mapping[str, Node], edges: Iterable[tuple[str, str]], title: str, height: float) -> Plot:
    """Plot a directed graph of text boxes. Node coordinates are in [0, 1], with y pointing down."""
    figure, axes = _create_canvas(height, title)
    axes.set(xlim=(-0.07, 1.07), ylim=(1.12, -0.12))
    boxes: dict[str, Patch | None] = {}
    for name, (x, y, text, color) in nodes.items():
        fill = tuple(0.8 + 0.2 * channel for channel in to_rgb(color))
        style = {"boxstyle": "round,pad=0.35", "facecolor": fill, "edgecolor": color, "lw": 0.8}
        for layer in (3, 5):  # arrows stop at the lower copy, and pass beneath the upper one
            label = axes.text(x, y, text, ha="center", va="center", fontsize=7, bbox=style, zorder=layer)
            boxes.setdefault(name, label.get_bbox_patch())
    for start, end in edges:
        arrow = {"arrowstyle": "-|>", "color": GRAY, "lw": 0.8, "patchA": boxes[start], "patchB": boxes[end]}
        axes.annotate("", nodes[end][:2], nodes[start][:2], arrowprops=arrow, zorder=4)
    return figure


def plot_network(widths: Sequence[int]) -> Plot:
    """Plot the frequency-guided detector; `widths` are the channel counts of P1 to P5."""
    height = {level: (level - 1) / 4 for level in range(1, 6)}
    nodes: dict[str, Node] = {"image": (0, 0, "radiograph,\nafter ACE", GRAY)}
    nodes["P1"] = (0.19, 0, f"P1: {widths[0]} channels", BLUE)
    for level in range(2, 6):
        nodes[f"P{level}"] = (0.19, height[level], f"P{level}: {widths[level - 1]} channels\nCSP + attention", BLUE)
    edges = list(pairwise(nodes))
    outputs = {level: f"P{level}" for level in range(2, 6)}
    for top, x in ((3, 0.42), (4, 0.6), (5, 0.78)):
        sources, targets = [outputs[level] for level in range(2, top + 1)], range(2 + (top == 5), top + 1)
        for level in targets:
            outputs[level] = f"fuse{top}{level}"
            nodes[outputs[level]] = (x, height[level], f"fuse {top - 1}", ORANGE)
            edges += [(source, outputs[level]) for source in sources]
    for level in (3, 4, 5):
        nodes[f"head{level}"] = (0.97, height[level], f"head, stride {2**level}\nboxes, scores", GREEN)
        edges.append((outputs[level], f"head{level}"))
    return plot_graph(nodes, edges, "The frequency-guided detector: backbone, progressive neck and heads", 3.1)


def plot_weld_network(widths: Sequence[int]) -> Plot:
    """Plot YOLOv3-GN; `widths` are the channel counts of GhostNet's P3, P4 and P5."""
    nodes: dict[str, Node] = {"image": (0.04, -0.03, "photograph", GRAY), "pool": (0.25, 1, "LeakSPPF", ORANGE)}
    edges = [("image", "P3"), ("P3", "P4"), ("P4", "P5"), ("mix5", "mix4"), ("mix4", "mix3")]
    for level, y, width in zip((3, 4, 5), (0.26, 0.63, 1), widths, strict=True):
        row: dict[str, Node] = {
            f"P{level}": (0.04, y, f"GhostNet P{level}\n{width} channels", BLUE),
            **({"pool": nodes["pool"]} if level == 5 else {}),
            f"widen{level}": (0.4, y, "1x1", ORANGE),
            f"se{level}": (0.51, y, "SE", ORANGE),
            f"mix{level}": (0.7, y, "five convolutions" if level == 5 else "concatenation,\nfive convolutions", BLUE),
            f"head{level}": (0.96, y, f"head, stride {2**level}\nboxes, scores", GREEN),
        }
        nodes |= row
        edges += pairwise(row)
    return plot_graph(nodes, edges, "YOLOv3-GN: GhostNet, the three added blocks, and YOLOv3's pyramid and heads", 2.2)


def plot_attention_block() -> Plot:
    """Plot a bottleneck with frequency attention."""
    nodes: dict[str, Node] = {
        "input": (0, 0.4, "input", GRAY),
        "convolutions": (0.2, 0.4, "two 3x3\nconvolutions", BLUE),
        "groups": (0.2, 1, "16 groups\nof channels", ORANGE),
        "transform": (0.42, 1, "one DCT component\nfor each group", ORANGE),
        "excite": (0.68, 1, "two layers\nand a sigmoid", ORANGE),
        "scale": (0.68, 0.4, "scale each\nchannel", ORANGE),
        "sum": (0.86, 0.4, "sum", BLUE),
        "output": (1, 0.4, "output", GRAY),
    }
    edges = [*pairwise(nodes), ("convolutions", "scale"), ("input", "skip"), ("skip", "sum")]
    nodes["skip"] = (0.43, -0.05, "shortcut", GRAY)
    return plot_graph(nodes, edges, "A bottleneck with frequency attention", 1.9)


@apply_style
def plot_imaging() -> Plot:
    """Plot the X-ray source, the casting and the detector."""
    figure, axes = _create_canvas(2.5, "How a radiograph is taken (not to scale)")
    axes.set(xlim=(0, 12), ylim=(-2.4, 2), aspect="equal")
    shapes = [
        Polygon([(1.6, 0), (8.5, 1.5), (8.5, -1.5)], color=SKY, alpha=0.25, lw=0),
        Rectangle((0.4, -0.4), 1.2, 0.8, color=GRAY),
        Rectangle((5, -0.75), 0.9, 1.5, color=BLUE),
        Rectangle((4.7, -1.5), 1.5, 0.15, color=GRAY),
        Rectangle((5.35, -1.35), 0.2, 0.6, color=GRAY),
        Circle((5.45, 0.35), 0.11, color="white"),
        Rectangle((8.5, -1.5), 0.25, 3, color=GRAY),
        Rectangle((9.7, -1), 2, 2, color="0.4"),
        Circle((10.7, 0.42), 0.13, color="0.75"),
    ]
    for shape in shapes:
        axes.add_patch(shape)
    axes.plot([1.6, 8.5], [0, 0.63], color=ORANGE)
    axes.annotate("", (9.6, 0), (8.85, 0), arrowprops={"arrowstyle": "-|>", "color": GRAY})
    axes.annotate("a void absorbs less", (5.45, 0.48), (3, 1.4), ha="center", arrowprops={"arrowstyle": "-"})
    names = {1: "X-ray source", 5.45: "the casting, turned\nbetween frames", 8.6: "detector", 10.7: "a brighter spot"}
    for x, name in names.items():
        axes.text(x, -1.7, name, ha="center", va="top")
    return figure


@apply_style
def plot_box_geometry(gt_box: np.ndarray, pred_boxes: Mapping[str, np.ndarray], title: str) -> Plot:
    """Plot each of `pred_boxes`, by subplot title, on `gt_box` with MPDIoU's corner distances. Boxes are `xyxy`."""
    figure, corners = Plot(2.8, title=title), np.reshape([gt_box, *pred_boxes.values()], (-1, 2))
    (left, top), (right, bottom) = corners.min(axis=0) - 3, corners.max(axis=0) + 3
    subplots = figure.subplots(1, len(pred_boxes), squeeze=False)[0]
    for axes, (name, box) in zip(subplots, pred_boxes.items(), strict=True):
        for (x1, y1, x2, y2), color, line_style, label in (
            (gt_box, BLUE, "--", "ground truth"),
            (box, ORANGE, "-", "prediction"),
        ):
            axes.add_patch(
                Rectangle((x1, y1), x2 - x1, y2 - y1, fc=(color, 0.15), ec=color, ls=line_style, label=label)
            )
        for index, (start, end) in enumerate(zip(np.reshape(gt_box, (2, 2)), np.reshape(box, (2, 2)), strict=True)):
            axes.plot(*zip(start, end, strict=True), "o-", color=RED, ms=3, label="corner distance")
            offset = (4, 0) if index == 0 else (-12, -7)
            axes.annotate(f"$d_{index + 1}$", (start + end) / 2, offset, textcoords="offset points", size=9)
        axes.set(title=name, xlim=(left, right), ylim=(bottom, top), aspect="equal")
        axes.set_axis_off()
    figure.legend(handles=[*subplots[0].patches, subplots[0].lines[0]], loc="outside lower center", ncols=3)
    return figure


def _create_canvas(height: float, title: str) -> tuple[Plot, Axes]:
    figure = Plot(height, title=title)
    axes = figure.subplots()
    axes.set_axis_off()
    return figure, axes
