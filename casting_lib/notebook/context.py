"""The dataset, output directory and result tables of a notebook."""

import os
from functools import cache
from pathlib import Path

import numpy as np
from IPython.display import Markdown

from casting_lib.data.ace import MID_GRAY
from casting_lib.data.datasets import SIMULATED_FALLBACKS, is_installed, open_split
from casting_lib.data.samples import Sample, Split
from casting_lib.experiments.claims import compute_bundled_verdicts
from casting_lib.experiments.result_store import list_bundled_stores, load_bundled_results
from casting_lib.experiments.tables import (
    HEADINGS,
    draw_table,
    format_verdicts,
    get_figure_name,
    to_markdown,
    write_table,
)
from casting_lib.notebook.parameters import validate_parameters
from casting_lib.plots.style import Plot
from casting_lib.recipe import Recipe

DATASET_LABELS = {
    "gdxray": "GDXray Castings",
    "gdxray-welds": "GDXray Welds",
    "simulated": "simulated radiographs",
    "pipe-welds": "the pipe-welds photographs",
    "simulated-welds": "simulated weld photographs",
}
_GAIN_COLUMNS = ["notebook", "seeds", "paper_gain", "gain", "low", "high", "error_reduction", "verdict"]


class NotebookContext:
    """The dataset and output directory of a notebook. The dataset is `data`, else `real` or its simulated fallback."""

    def __init__(self, out: str | None = None, data: str | None = None, real: str = "gdxray") -> None:
        validate_parameters(out=out, data=data)
        is_missing = real in SIMULATED_FALLBACKS and not is_installed(real)
        self.dataset = data or (SIMULATED_FALLBACKS[real] if is_missing else real)
        self.label = DATASET_LABELS.get(self.dataset, self.dataset)
        # Relative paths resolve identically whether Jupyter starts in notebooks/ or in its parent.
        self.here = Path.cwd().parent if Path.cwd().name == "notebooks" else Path.cwd()
        self.out = self.here / Path(out or os.environ.get("CASTING_OUT") or "out").expanduser()
        self.figure_directory = self.out / "figures"
        self._open_split = cache(open_split)

    def get_split(self, name: str | None = None) -> Split:
        """Return the split `name` of the dataset; by default its first split."""
        return self._open_split(self.dataset, name)

    def examples(self, split: str | None = None) -> list[Sample]:
        """Return one test sample of each part in `split`."""
        return list({sample.part: sample for sample in self.get_split(split).test}.values())

    def run_folder(self, recipe: Recipe, split: str | None, seed: int) -> Path:
        """Return the run directory under `out` that is unique to `recipe`, `split` and `seed`."""
        from casting_lib.experiments.plan import get_run_directory  # imports torch

        return get_run_directory(self.out, recipe, self.get_split(split), seed)

    def sample_batch(self, recipe: Recipe, split: str | None = None) -> list[tuple[np.ndarray, np.ndarray]]:
        """Return the first training micro-batch as pairs of an image (H, W[, 3]) and its xyxy pixel boxes (N, 4)."""
        from casting_lib.data.loader import BatchDataset  # imports torch

        subsets = self.get_split(split).add_defect_free_samples() if recipe.sound_frames else self.get_split(split)
        batch = BatchDataset(subsets.train, recipe, seed=0)[0][0]
        pixels = batch.images.permute(0, 2, 3, 1).squeeze(3).numpy() + MID_GRAY
        return [(image, batch.boxes[batch.batch_indices == index].numpy()) for index, image in enumerate(pixels)]

    def show_results(self, name: str) -> Markdown:
        """Render the table `name` for each profile with bundled records, and write it as CSV, Markdown and LaTeX."""
        tables = [
            write_table(store, name, self.figure_directory, name if profile == "laptop" else f"{name}_{profile}")
            for profile, store in list_bundled_stores(name).items()
        ]
        return Markdown("\n".join(tables))

    def plot_results(self, name: str) -> Plot:
        """Plot the table `name` from the bundled records, and save the figure."""
        return draw_table(load_bundled_results(), name).save(self.figure_directory, get_figure_name(name))

    def show_gain(self, name: str, first: str, second: str) -> Markdown:
        """Render the paired gain of row `second` over row `first` in the table `name`."""
        gain = load_bundled_results().compute_gain(name, first, second)
        table = format_verdicts(gain.rename(index=HEADINGS).reindex(columns=_GAIN_COLUMNS))
        headings = {"Claim": f"{second} over {first}", "Error reduction (published)": "Error reduction"}
        return Markdown(to_markdown(table.drop(columns=["Notebook", "Split, profile"]).rename(columns=headings)))

    def show_verdicts(self, notebook: str | None = None) -> Markdown:
        """Render the verdicts on the claims tested by `notebook` (such as "07"), or on all claims."""
        table = format_verdicts(compute_bundled_verdicts(notebook))
        return Markdown(to_markdown(table.drop(columns="Notebook") if notebook else table))

    def __repr__(self) -> str:
        return f"Live cells run on {self.label}."
