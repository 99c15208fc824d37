"""Image grids with boxes, heatmaps and magnified insets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import cv2
import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.patheffects import withStroke

from casting_lib.plots.style import CHARACTERS_PER_INCH, COLUMN_WIDTH, WIDTH, Plot, apply_style, format_label

PRINT_DPI = 300
INSET_FRACTION = 0.5  # of the shorter side of the panel
MIN_CROP_SIDE = 48  # pixels
# A contrasting outline keeps each mark visible on any gray level; the two box styles are opposite in lightness.
DARK_OUTLINE, LIGHT_OUTLINE = ({"path_effects": [withStroke(linewidth=1.6, foreground=color)]} for color in "kw")
GT_STYLE: dict[str, Any] = {"color": "#0060C0", "ls": (0, (2.5, 1)), "label": "ground truth", **LIGHT_OUTLINE}
DETECTION_STYLE: dict[str, Any] = {"color": "#FFD000", "label": "detection", **DARK_OUTLINE}
FN_STYLE: dict[str, Any] = {"marker": "v", "mfc": "white", "mec": "black", "label": "false negative"}
FP_STYLE: dict[str, Any] = {"marker": "X", "mfc": "#D02020", "mec": "white", "label": "false positive"}
CAPTION_BOX = {"facecolor": "white", "alpha": 0.85, "pad": 0.6, "linewidth": 0}

Region = tuple[int, int, int, int]  # xyxy


@dataclass(frozen=True)
class Panel:
    """One image of shape (H, W) or (H, W, 3) and its annotations. Boxes are `xyxy` in pixels of `image`."""

    image: np.ndarray
    title: str = ""
    gt_boxes: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # (N, 4)
    pred_boxes: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # (M, 4)
    crop_box: np.ndarray | None = None  # (4,); only a square around this box is shown
    value_range: tuple[float, float] | None = (0, 1)  # the window; None fits it to `crop_box`
    gt_indices: np.ndarray | None = None  # (M,) matched ground truth of each detection, or -1; marks the errors
    heatmap: np.ndarray | None = None  # (H, W) in [0, 1]
    captions: Sequence[str] = ()  # of `pred_boxes`, or of `gt_boxes` if there are none
    inset_box: np.ndarray | None = None  # (4,); magnified in a corner, with a window fitted to it


@apply_style
def plot_panels(panels: Sequence[Panel], title: str, columns: int = 3, cmap: str = "gray", colorbar: str = "") -> Plot:
    """Plot `panels` in a grid. `colorbar` labels a color bar, for panels that share their `value_range`."""
    if not panels:
        return Plot(0.2, COLUMN_WIDTH, title)
    width = COLUMN_WIDTH if min(columns, len(panels)) == 1 else WIDTH
    columns, rows = min(columns, len(panels)), math.ceil(len(panels) / columns)
    side = (width - 0.8 * bool(colorbar)) / columns
    aspect = max(1 if p.crop_box is not None else min(p.image.shape[0] / p.image.shape[1], 1.5) for p in panels)
    title_height = 0.14 * max(len(panel.title.splitlines()) for panel in panels)
    has_legend = any(len(panel.gt_boxes) or len(panel.pred_boxes) for panel in panels)
    figure = Plot(rows * ((side - 0.08) * aspect + title_height + 0.1) + 0.25 * has_legend + 0.1, width, title)
    for index, panel in enumerate(panels):
        axes = figure.add_subplot(rows, columns, index + 1)
        _draw_region(axes, panel, _get_region(panel.image, panel.crop_box), panel.value_range, cmap, side)
        if panel.inset_box is not None:
            _draw_inset(axes, panel, panel.inset_box, cmap, side)
        title_lines = [format_label(line, int(1.15 * side * CHARACTERS_PER_INCH)) for line in panel.title.splitlines()]
        axes.set_title("\n".join(title_lines), y=1)  # an explicit y skips a slow search for overlaps
    marks = {mark.get_label(): mark for axes in figure.axes for mark in (*axes.patches, *axes.lines)}
    styles = (GT_STYLE, DETECTION_STYLE, FN_STYLE, FP_STYLE)
    if handles := [marks[style["label"]] for style in styles if style["label"] in marks]:
        figure.legend(handles=handles, loc="outside lower center", ncols=4 if columns > 1 else 2, handlelength=1.4)
    if colorbar:
        norm = Normalize(*panels[0].value_range or _fit_window(panels[0].image, panels[0].crop_box))
        figure.colorbar(ScalarMappable(norm, cmap), ax=figure.axes, label=colorbar, shrink=0.8)
    return figure


def _get_region(image: np.ndarray, box: np.ndarray | None) -> Region:
    """Return a square around `box` that lies inside `image`, or the whole image."""
    height, width = image.shape[:2]
    if box is None:
        return 0, 0, width, height
    side = min(max(int(1.8 * (box[2:] - box[:2]).max()), MIN_CROP_SIDE), height, width)
    left, top = ((box[:2] + box[2:] - side) / 2).clip(0, (width - side, height - side)).astype(int).tolist()
    return left, top, left + side, top + side


def _fit_window(image: np.ndarray, box: np.ndarray | None) -> tuple[float, float]:
    """Return the value range inside `box` with a margin, so that a bright edge nearby does not hide the defect."""
    if box is not None:
        left, top = np.asarray(box[:2]).clip(0, np.subtract(image.shape[1::-1], 1)).astype(int)
        image = image[top : max(math.ceil(box[3]), top + 1), left : max(math.ceil(box[2]), left + 1)]
    low, high = np.percentile(image.astype(np.float32), (0.5, 99.5)).tolist()
    span = max(high - low, 1e-3)
    return low - 0.4 * span, high + 0.15 * span


def _render_region(panel: Panel, region: Region, window: tuple[float, float], cmap: str, inches: float) -> np.ndarray:
    """Return `region` as uint8 RGB, at its full resolution or at `PRINT_DPI` for a width of `inches`."""
    left, top, right, bottom = region
    scale = min(PRINT_DPI * inches / (right - left), 1)
    size = math.ceil((right - left) * scale), math.ceil((bottom - top) * scale)

    def resize(array: np.ndarray) -> np.ndarray:
        return cv2.resize(np.asarray(array[top:bottom, left:right], np.float32), size, interpolation=cv2.INTER_AREA)

    pixels = ((resize(panel.image) - window[0]) / max(window[1] - window[0], 1e-9)).clip(0, 1)
    rgb = colormaps[cmap](pixels, bytes=True)[..., :3] if pixels.ndim == 2 else (255 * pixels).round()
    if panel.heatmap is not None:  # the opacity follows the value, so that the image keeps its brightness elsewhere
        values = resize(panel.heatmap)
        opacity = 0.75 * (2.5 * values[..., None]).clip(0, 1)
        rgb = (1 - opacity) * rgb + opacity * colormaps["plasma"](values, bytes=True)[..., :3]
    return np.asarray(rgb, np.uint8)


def _draw_region(
    axes: Axes, panel: Panel, region: Region, window: tuple[float, float] | None, cmap: str, inches: float
) -> None:
    left, top, right, bottom = region
    rgb = _render_region(panel, region, window or _fit_window(panel.image, panel.crop_box), cmap, inches)
    axes.imshow(rgb, extent=(left, right, bottom, top))
    axes.set(xlim=(left, right), ylim=(bottom, top))
    axes.set_axis_off()  # ticks that are never drawn would still dominate the layout time
    axes.add_artist(Rectangle((0, 0), 1, 1, transform=axes.transAxes, fill=False, color="0.7", lw=0.8))
    gt_boxes, pred_boxes = (np.asarray(boxes).reshape(-1, 4) for boxes in (panel.gt_boxes, panel.pred_boxes))
    for boxes, style in ((gt_boxes, GT_STYLE), (pred_boxes, DETECTION_STYLE)):
        if len(boxes):  # one artist for all, because an untrained model has thousands
            outlines = Path.make_compound_path_from_polys(boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2))
            axes.add_artist(PathPatch(outlines, fill=False, lw=0.9, **style))
    point = (right - left) / (72 * inches)  # in pixels
    for (x1, y1, x2, y2), caption in zip(pred_boxes if len(pred_boxes) else gt_boxes, panel.captions, strict=False):
        if left <= (x1 + x2) / 2 <= right and top <= (y1 + y2) / 2 <= bottom:
            label = format_label(caption, 26)
            x = max(min(x1, right - 3.8 * point * len(label)), left + point)
            y = y1 - 2 * point if y1 - top > 10 * point else min(y2, top + 10 * point) + 9 * point
            axes.text(x, y, label, size=6, va="bottom", bbox=CAPTION_BOX, clip_on=True, in_layout=False)
    if panel.gt_indices is not None:
        missed = np.delete(gt_boxes, panel.gt_indices[panel.gt_indices >= 0], axis=0)
        false_positives = pred_boxes[panel.gt_indices < 0]
        for boxes, column, style in ((missed, 0, FN_STYLE), (false_positives, 2, FP_STYLE)):
            if len(boxes):  # beside the box, so that the defect stays visible
                x, y = boxes[:, column] + 6 * point * (column - 1), boxes[:, 1::2].mean(axis=1)
                axes.plot(x, y, ls="", ms=6, mew=0.6, **style)


def _draw_inset(axes: Axes, panel: Panel, box: np.ndarray, cmap: str, inches: float) -> None:
    """Magnify `box` in the corner that hides the fewest boxes."""
    left, top, right, bottom = _get_region(panel.image, panel.crop_box)
    side, source = INSET_FRACTION * min(right - left, bottom - top), _get_region(panel.image, box)
    corners = np.array([(x, y) for y in (bottom - side, top) for x in (right - side, left)])
    boxes = np.vstack([source, np.reshape(panel.gt_boxes, (-1, 4)), np.reshape(panel.pred_boxes, (-1, 4))])
    overlaps = ((boxes[:, 2:] > corners[:, None]) & (boxes[:, :2] < corners[:, None] + side)).all(axis=2)
    x, y = corners[(overlaps.sum(axis=1) + len(boxes) * overlaps[:, 0]).argmin()]
    width, height = right - left, bottom - top
    inset = axes.inset_axes(((x - left) / width, (bottom - y - side) / height, side / width, side / height))
    _draw_region(inset, panel, source, _fit_window(panel.image, box), cmap, inches * side / width)
    frame: dict[str, Any] = {"color": "white", "lw": 0.7, **DARK_OUTLINE}
    inset.add_artist(Rectangle((0, 0), 1, 1, transform=inset.transAxes, fill=False, clip_on=False, **frame))
    center = x + side / 2, y + side / 2
    axes.plot(*zip(np.clip(center, box[:2], box[2:]), center, strict=True), ls="-", zorder=0.5, **frame)
