"""A user's ablation: train each row with several seeds, and compare every row with the first."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from typing import Any

import pandas as pd

from casting_lib.data.datasets import open_split, resolve_dataset_name
from casting_lib.errors import CastingError
from casting_lib.evaluation.records import RECORD_FILE, Record
from casting_lib.experiments.comparison import compare_rows
from casting_lib.experiments.plan import get_run_directory
from casting_lib.experiments.tables import format_comparison, write_table_files
from casting_lib.plots.curves import plot_forest
from casting_lib.plugins import set_plugin_digest, validate_components
from casting_lib.presets import get_default_dataset, recipe_for
from casting_lib.training.api import train
from casting_lib.training.autoconfig import derive_recipe, prepare_training_split

OUTPUT_NAME = "ablation"


def ablate(
    rows: Sequence[str],
    out: str | Path,
    *,
    data: str | Path | None = None,
    split: str | None = None,
    profile: str = "laptop",
    seeds: int = 3,
    device: str | None = None,
    progress: bool = True,
    **changes: Any,
) -> pd.DataFrame:
    """Train `rows` with `seeds` seeds each, and return each row's AP50 and its paired gain over `rows[0]`.

    `changes` apply to every row's recipe. `data` defaults to the first row's dataset, or under the smoke profile
    to its simulation. Runs go under `out/runs`, where finished ones are reused and interrupted ones resume.
    The table is written to `out/ablation.{csv,md,tex}`, and the forest plot to `out/ablation.{png,pdf}`.
    """
    if isinstance(rows, str) or len(rows) < 2 or len(set(rows)) < len(rows):
        raise CastingError(f"rows must list two or more different rows, the reference first, not {rows!r}.")
    if seeds < 1:
        raise CastingError(f"seeds must be at least 1, not {seeds}.")
    for row in rows:
        validate_components(recipe_for(row, profile).replace(**changes))
    out, data = Path(out).expanduser(), data or resolve_dataset_name(get_default_dataset(rows[0]), profile)
    samples = prepare_training_split(open_split(data, split), None)
    recipes = {row: derive_recipe(samples, row, profile, None).replace(**changes) for row in rows}
    for first, second in combinations(rows, 2):
        if recipes[first].differences(recipes[second]).keys() <= {"name"}:
            raise CastingError(f"The rows {first} and {second} have the same recipe on {samples.dataset}.")

    records: dict[str, list[Record]] = {row: [] for row in rows}
    for index, (seed, row) in enumerate(product(range(seeds), rows), start=1):
        run_directory = get_run_directory(out, recipes[row], samples, seed)
        if progress:
            status = "finished" if (run_directory / RECORD_FILE).exists() else "training"
            print(f"Run {index} of {seeds * len(rows)}, {status}: {run_directory}", file=sys.stderr, flush=True)
        train(recipes[row], data, run_directory, split=split, seed=seed, device=device, progress=progress)
        record = Record.read(run_directory)
        records[row].append(replace(record, recipe=set_plugin_digest(record.recipe)))  # format 1 has no digest

    table = compare_rows(records, rows[0])
    budget = f"{samples.dataset}, {samples.name} split, {profile} profile"
    caption = f"AP50 and its paired gain over {rows[0]}, with 95% intervals, on {budget}."
    if changes:
        caption += f" Every row has {', '.join(f'{field}={value}' for field, value in changes.items())}."
    write_table_files(table, out, OUTPUT_NAME, caption, format_comparison(table))
    plot_forest(table.iloc[1:], f"Gain over {rows[0]}: {budget}").save(out, OUTPUT_NAME)
    return table
