import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import IPython.display
import numpy as np
from conftest import REPOSITORY
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell

from casting_lib import notebook, recipe_for


def test_every_name_loads_and_is_documented():
    page = (REPOSITORY / "docs/notebook-api.md").read_text(encoding="utf-8")
    assert [name for name in notebook.__all__ if not callable(getattr(notebook, name)) or f"`{name}" not in page] == []


def test_context_tables_and_plots_do_not_import_torch():
    names = "NotebookContext, Sliders, check_function, load_bundled_results, load_record, plot_panels"
    code = f"import sys; from casting_lib.notebook import {names}; NotebookContext(); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


def test_sample_batch_pairs_each_crop_with_its_own_boxes(castings):
    recipe = recipe_for("baseline", "smoke").replace(ace=False, augment=False, defect_share=1)
    batch = notebook.NotebookContext(data=str(castings)).sample_batch(recipe)
    assert batch
    for image, (box,) in batch:
        x, y = ((box[:2] + box[2:]) / 2).astype(int)
        np.testing.assert_allclose(image[y, x], 142 / 255, atol=0.02)  # the fixture's bright spot


def test_slider_figure_is_plain_image_output_and_is_updated_in_place(monkeypatch):
    outputs = []
    monkeypatch.setattr(InteractiveShell, "initialized", lambda: True)
    publisher = SimpleNamespace(publish=lambda **output: outputs.append(output))
    shell = Mock(display_formatter=DisplayFormatter(), display_pub=publisher)
    monkeypatch.setattr(InteractiveShell, "instance", lambda: shell)

    def plot_line(slope):
        return notebook.plot_lines([0, 1], {"": {"line": [0, slope]}}, "x", "y")

    sliders = notebook.Sliders(plot_line, slope=(1, 1, 9, 1))
    IPython.display.display(sliders)
    sliders.sliders["slope"].value = 5
    *_, controls, initial, updated = outputs
    assert "application/vnd.jupyter.widget-view+json" in controls["data"]
    assert set(initial["data"]) == {"text/plain", "image/png"}
    assert updated["update"] and updated["transient"] == initial["transient"]
    assert updated["data"]["image/png"] != initial["data"]["image/png"]
