import re

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from cv2 import COLOR_RGB2LAB, cvtColor
from matplotlib.colors import to_rgb

from casting_lib.plots.curves import plot_confusion, plot_forest, plot_lines, plot_losses, plot_sweep, plot_trade_off
from casting_lib.plots.pictures import Panel, plot_panels
from casting_lib.plots.style import COLORS, WIDTH, format_label

# matplotlib reports a collapsed layout and a missing glyph only as warnings.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

NAMES = ["_hidden", r"$\frac{$", "气孔", "tab\there", "x" * 300, "\udcff"]
BOX = np.array([300.0, 200, 316, 216])


def make_faint_spot(height=572, width=768):
    image = np.tile(np.linspace(0.3, 0.32, width, dtype=np.float32), (height, 1))
    image[204:212, 304:312] += 0.02
    return image


def get_legend_labels(figure):
    return [text.get_text() for text in figure.legends[0].texts]


def test_pdf_embeds_truetype_fonts_and_print_resolution_images(tmp_path):
    panels = [Panel(make_faint_spot(*size), "a") for size in ((572, 768), (2000, 4000))]
    for name in ("first", "second"):
        plot_panels(panels, "title", columns=2).save(tmp_path, name)
    pdf = (tmp_path / "first.pdf").read_bytes()
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf
    assert float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1]) == 72 * WIDTH
    assert sorted(map(int, re.findall(rb"/Width (\d+)", pdf))) == [768, 300 * WIDTH / 2]
    assert pdf == (tmp_path / "second.pdf").read_bytes()
    assert mpl.rcParams["pdf.fonttype"] == 3


def test_inset_magnifies_and_windows_faint_defect():
    axes = plot_panels([Panel(make_faint_spot(), inset_box=BOX)], "").axes[0]
    overview, inset = (np.asarray(item.images[0].get_array(), int) for item in (axes, axes.child_axes[0]))
    assert overview[208, 308, 0] - overview[190, 308, 0] < 8
    assert inset.shape == (48, 48, 3) and inset[24, 24, 0] - inset[2, 24, 0] > 128


@pytest.mark.parametrize("corner", [(0, 0), (752, 0), (0, 556), (752, 556), (760, 570)])
def test_inset_does_not_cover_its_box(corner):
    box = np.add(np.tile(corner, 2), (0, 0, 16, 16))
    figure = plot_panels([Panel(make_faint_spot(), inset_box=box)], "")
    figure.draw_without_rendering()
    axes = figure.axes[0]
    assert not axes.child_axes[0].bbox.contains(*axes.transData.transform(np.add(corner, 1)))


def test_heatmap_leaves_cold_pixels_unchanged():
    heatmap = np.zeros((572, 768), np.float32)
    heatmap[200:216, 300:316] = 1
    plain, overlaid = (
        plot_panels([Panel(make_faint_spot(), heatmap=values)], "").axes[0].images[0].get_array()
        for values in (None, heatmap)
    )
    assert np.array_equal((plain != overlaid).any(axis=2), heatmap > 0)


def test_first_colors_differ_in_grayscale():
    lightness = cvtColor(np.array([list(map(to_rgb, COLORS[:4]))], np.float32), COLOR_RGB2LAB)[0, :, 0]
    assert np.diff(np.sort(lightness)).min() > 18


def test_plots_draw_any_class_name():
    lines = plot_lines([0, 1], {"": {name: [0, 1] for name in NAMES}}, "x", "y", title=" ".join(NAMES))
    panel = Panel(make_faint_spot(), NAMES[4], np.tile(BOX, (len(NAMES), 1)), captions=NAMES)
    for figure in (lines, plot_panels([panel], ""), plot_confusion(np.eye(7, dtype=int), NAMES, "")):
        figure.draw_without_rendering()
    assert get_legend_labels(lines)[:2] == ["_hidden", r"\$\frac{\$"] and len(get_legend_labels(lines)) == len(NAMES)
    assert format_label("气孔") != format_label("裂纹")


def test_many_lines_label_the_lowest_and_keep_axes_large():
    figure = plot_lines([0, 1], {"": {f"class {index}": [60 - index] * 2 for index in range(60)}}, "x", "y")
    figure.draw_without_rendering()
    assert set(get_legend_labels(figure)) == {"53 others", *(f"class {index}" for index in range(53, 60))}
    assert len(figure.axes[0].lines) == 60 and figure.axes[0].get_position().height > 0.5


def test_forest_plot_positions_gains_and_accepts_missing_values():
    columns = {"gain": [0.02, None], "low": [-0.01, None], "high": [0.05, None], "paper_gain": [None, 0.04]}
    figure = plot_forest(pd.DataFrame(columns | {"verdict": ["inconclusive", None]}, ["a", "b"]), "")
    figure.draw_without_rendering()
    _, ours, published = figure.axes[0].lines
    np.testing.assert_array_equal([ours.get_xdata(), published.get_xdata()], [[0.02, np.nan], [np.nan, 0.04]])
    assert figure.axes[0].collections[0].get_segments()[0].tolist() == [[-0.01, 0], [0.05, 0]]


def test_charts_draw_every_row():
    table = pd.DataFrame({"ms": range(25), "ap50": 0.5, "ap50_low": 0.4, "ap50_high": 0.6})
    assert len(plot_trade_off(table, "ms", "ap50", ("x", "y"), "").axes[0].lines) == 25
    sweep = table.set_axis(pd.MultiIndex.from_product([list("abcde"), range(5)]))
    assert len(plot_sweep(sweep, {"ap50": "AP50"}, "x", "").axes[0].lines) == 5


def test_loss_plot_starts_with_sum_of_terms():
    figure = plot_losses({"run": {"step": [1, 2], "box": [3.0, 2.0], "class": [1.0, 0.5]}})
    assert figure.axes[0].lines[0].get_xydata().tolist() == [[1, 4], [2, 2.5]]


def test_boxes_are_unfilled_and_have_a_legend():
    boxes = np.array([[10, 10, 90, 90]], np.float32)
    figure = plot_panels([Panel(np.zeros((100, 100), np.float32), "", boxes, boxes)], "")
    assert [text.get_text() for text in figure.legends[0].get_texts()] == ["ground truth", "detection"]
    assert not figure.axes[0].collections and not any(patch.get_fill() for patch in figure.axes[0].patches)
