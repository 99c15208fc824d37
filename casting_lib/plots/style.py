"""The shared matplotlib style: sized for print, and legible in grayscale and with color vision deficiency."""

import io
import textwrap
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from casting_lib.files import atomic_write

# The first three differ in lightness by at least 20 L*. Line styles and markers repeat every distinction.
BLUE, ORANGE, RED, SKY, GREEN, GRAY = "#004488", "#E69F00", "#BB5566", "#56B4E9", "#009E73", "#666666"
COLORS = (BLUE, ORANGE, RED, "black", SKY, GREEN, GRAY)
LINE_STYLES = ("-", "--", "-.", ":", "-", (0, (5, 1, 1, 1, 1, 1)), (0, (8, 2)))
COLUMN_WIDTH, WIDTH = 3.5, 7.0  # inches: one column of a journal page, and both
CHARACTERS_PER_INCH = 14  # of a title
CJK_FONTS = ("Noto Sans CJK JP", "Microsoft YaHei", "Malgun Gothic", "Arial Unicode MS")  # Linux, Windows, macOS
STYLE: dict[Any, Any] = {
    "font.family": ["DejaVu Sans", *(name for name in CJK_FONTS if name in font_manager.get_font_names())],
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.titlepad": 3,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=COLORS, linestyle=LINE_STYLES),
    "grid.color": "0.9",
    "lines.linewidth": 1.2,
    "lines.markersize": 4.5,
    "legend.frameon": False,
    "legend.handlelength": 2.6,
    "figure.titlesize": 9,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "image.composite_image": False,
    "pdf.fonttype": 42,  # TrueType; publishers reject the default, Type 3
    "text.hinting": "no_hinting",  # text is as wide in the PNG as in the PDF, which reuses its layout
}


def apply_style[**Arguments, Result](draw: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Run `draw` with `STYLE` applied, without changing the global rcParams."""

    @wraps(draw)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with mpl.rc_context(STYLE):
            return draw(*args, **kwargs)

    return wrapper


class Plot(Figure):
    """A figure of `height` by `width` inches that renders itself in a notebook without pyplot."""

    def __init__(self, height: float = 2.6, width: float = WIDTH, title: str = "") -> None:
        lines = textwrap.wrap(format_label(title, 240), int(width * CHARACTERS_PER_INCH))
        super().__init__(figsize=(width, height + 0.17 * len(lines)), dpi=130, layout="constrained")
        self._saved_png = b""
        if lines:
            self.suptitle("\n".join(lines))

    @apply_style
    def savefig(self, *args: Any, **kwargs: Any) -> None:
        """Save with `STYLE` applied: matplotlib creates ticks and embeds fonts only now."""
        super().savefig(*args, **kwargs)

    @apply_style
    def save(self, directory: Path, name: str) -> "Plot":
        """Write `name`.png and a vector `name`.pdf without timestamps, so that the files are reproducible."""
        self._saved_png = self._repr_png_()
        with atomic_write(directory / f"{name}.png") as temporary_path:
            temporary_path.write_bytes(self._saved_png)
        self.set_layout_engine(None)  # the layout of the PNG is final, and solving it is half of the drawing time
        images = [image for axes in self.axes for child in (axes, *axes.child_axes) for image in child.images]
        for image in images:
            image.set_interpolation("none")  # embeds the pixels without resampling
        with atomic_write(directory / f"{name}.pdf") as temporary_path:
            self.savefig(temporary_path, dpi=300, metadata={"CreationDate": None})
        for image in images:
            image.set_interpolation("auto")
        return self

    def _repr_png_(self) -> bytes:
        png, self._saved_png = self._saved_png, b""  # a notebook displays the figure that it has just saved
        if not png:
            self.savefig(buffer := io.BytesIO(), format="png")
            png = buffer.getvalue()
        return png


def format_label(text: object, max_length: int = 40) -> str:
    """Return `text` as matplotlib draws it literally: shortened in the middle, and not parsed as a formula.

    A character that no font in `STYLE` contains becomes its escape sequence, so that names stay distinct.
    """
    label = "".join(char if char == "\n" or _has_glyph(char) else ascii(char)[1:-1] for char in str(text))
    if len(label) > max_length:
        label = f"{label[: max_length // 2]}…{label[1 - max_length // 2 :]}"
    return label.replace("$", r"\$")


@cache
def _has_glyph(char: str) -> bool:
    paths = (font_manager.findfont(font_manager.FontProperties(family=[family])) for family in STYLE["font.family"])
    return char.isprintable() and any(font_manager.get_font(path).get_char_index(ord(char)) for path in paths)
