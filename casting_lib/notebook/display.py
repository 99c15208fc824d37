"""Display helpers for source code, tables and sliders."""

import inspect
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import DisplayHandle, Markdown, display

from casting_lib.files import PACKAGE_DIRECTORY
from casting_lib.plots.style import Plot

# Without its kernel, JupyterLab renders a widget as the bare text "model not found". This says what to do instead.
_STALE_WIDGET_STYLE = """<style>
.jp-OutputArea-output.jupyter-widgets:not(:has(*)) { font-size: 0 }
.jp-OutputArea-output.jupyter-widgets:not(:has(*))::after { content: "Run this cell for sliders."; font-size: 13px }
</style>"""


def show_source(*objects: Any) -> Markdown:
    """Render the source code of library functions or classes as Markdown."""
    listings = []
    for item in objects:
        file = Path(inspect.getfile(inspect.unwrap(item))).relative_to(PACKAGE_DIRECTORY.parent).as_posix()
        listings.append(f"From `{file}`:\n\n```python\n{textwrap.dedent(inspect.getsource(item))}```")
    return Markdown("\n\n".join(listings))


def show_table(table: pd.DataFrame, digits: int = 3) -> Markdown:
    """Render `table` as Markdown with `digits` decimals, which nbval can compare across pandas versions."""
    flat_table = table.reset_index() if table.index.name else table
    return Markdown(flat_table.to_markdown(index=False, floatfmt=f".{digits}f"))


class Sliders:
    """A figure with one slider for each keyword argument of `draw`, given as (initial, minimum, maximum, step).

    The figure is an ordinary image output, not a widget: Jupyter saves outputs, but by default not widget state.
    """

    def __init__(self, draw: Callable[..., Plot], **ranges: tuple[float, float, float, float]) -> None:
        from ipywidgets import FloatSlider, IntSlider, VBox

        self.draw, self.figure_handle, self.sliders = draw, DisplayHandle(), {}
        for name, (initial, minimum, maximum, step) in ranges.items():
            slider_type = IntSlider if isinstance(step, int) else FloatSlider
            options = {"description": name, "continuous_update": False, "style": {"description_width": "initial"}}
            self.sliders[name] = slider_type(initial, min=minimum, max=maximum, step=step, **options)
            self.sliders[name].observe(lambda _: self.figure_handle.update(self._draw_figure()), "value")
        self.controls = VBox(list(self.sliders.values()))

    def _draw_figure(self) -> Plot:
        return self.draw(**{name: slider.value for name, slider in self.sliders.items()})

    def _ipython_display_(self) -> None:
        fallback = {"text/plain": f"Run this cell in Jupyter to change {' and '.join(self.sliders)}."}
        display({"text/html": _STALE_WIDGET_STYLE}, raw=True)
        display(self.controls._repr_mimebundle_() | fallback, raw=True)
        self.figure_handle.display(self._draw_figure())
