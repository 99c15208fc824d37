"""Loading and listing the records of single runs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from casting_lib.data.datasets import SIMULATED_FALLBACKS
from casting_lib.evaluation.metrics import summarize_metrics
from casting_lib.evaluation.records import VARIANTS_DIRECTORY, Record
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.published import COLUMNS
from casting_lib.experiments.result_store import RECORDS_DIRECTORY, get_record_name
from casting_lib.experiments.table_spec import Entry
from casting_lib.inference.model_store import ModelMetadata, list_bundled_models, resolve_model_directory
from casting_lib.presets import PROFILES, ROWS, recipe_for

BUDGET_FIELDS = {"steps", "epochs"}
LISTED_METRICS = (*COLUMNS, "false_alarms_per_image")


def load_bundled_records() -> list[Record]:
    return [Record.read(path) for path in sorted(RECORDS_DIRECTORY.glob("*.json"))]


def load_record(run: str | Path | Record) -> Record:
    """Load the record of a bundled model, of a run directory, or from a record file."""
    if isinstance(run, Record):
        return run
    if run in list_bundled_models():
        metadata = ModelMetadata.read(resolve_model_directory(run))
        entry = Entry(str(run), metadata.dataset, metadata.split)
        run = RECORDS_DIRECTORY / get_record_name(entry, 0, metadata.recipe.profile)
    return Record.read(Path(run))


def load_records_with_variants(run: str | Path) -> list[Record]:
    """Load the record of `run`, followed by the records of its variants."""
    return [load_record(run), *map(Record.read, sorted(Path(run).glob(f"{VARIANTS_DIRECTORY}/*.json")))]


def get_entry(record: Record) -> Entry:
    """Return the entry that `record` fills. A simulated fallback dataset maps to the first dataset that it replaces."""
    real_datasets = {fallback: dataset for dataset, fallback in reversed(SIMULATED_FALLBACKS.items())}
    return Entry(record.recipe.name, real_datasets.get(record.dataset, record.dataset), record.split, record.condition)


def list_results(records: Sequence[Record]) -> pd.DataFrame:
    """Return one line per table, row and seed. `table` is empty for a run that belongs to no table.

    For a CAM variant, `precision` is the pointing accuracy. `steps` and `minutes` are those of the last training.
    """
    lines: list[dict[str, Any]] = []
    for record in records:
        recipe, test_metrics = record.recipe, record.metrics
        training = record.provenance.get("fine_tuning", {"steps": recipe.steps, "seconds": record.seconds})
        cost = {"threshold": record.threshold, "steps": training["steps"], "minutes": training["seconds"] / 60}
        run = {"dataset": record.dataset, "split": record.split, "profile": recipe.profile, "seed": record.seed}
        for table, row, series in list(_find_table_rows(record)) or [("", recipe.name, "")]:
            metrics = summarize_metrics(record.select_images(series), record.threshold) if series else test_metrics
            scores = {name: metrics.get(name) for name in LISTED_METRICS}
            scores["precision"] = metrics.get("pointing_accuracy", scores["precision"])
            lines.append({"table": table, "row": row} | run | dict.fromkeys(COLUMNS) | cost | scores)
    lines.sort(key=lambda line: [*TABLES, ""].index(line["table"]))
    return pd.DataFrame(lines).astype(dict.fromkeys(LISTED_METRICS, float))


def _find_table_rows(record: Record) -> Iterator[tuple[str, str, str]]:
    """Yield the table name, row label and series of each entry that `record` fills."""
    recipe, source = record.recipe, get_entry(record)
    if recipe.name not in ROWS or recipe.profile not in PROFILES:
        return
    if recipe.differences(recipe_for(recipe.name, recipe.profile, source.dataset)).keys() - BUDGET_FIELDS:
        return
    for name, table in TABLES.items():
        for label, entry in table.entries.items():
            is_match = entry.trained == source.trained and entry.variant == source.variant
            if is_match and (record.pointing or record.select_images(entry.series)):
                yield name, label.replace(f" on {entry.split}", "").replace(f" on {entry.dataset}", ""), entry.series
