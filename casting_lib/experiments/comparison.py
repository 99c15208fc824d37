"""Paired comparisons of the user's runs and of bundled rows, by the method that judges the papers' claims."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from casting_lib.data.samples import FOLD_SPLITS
from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation import statistics
from casting_lib.evaluation.records import RECORD_FILE, Record
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.published import get_published_table
from casting_lib.experiments.result_store import BUNDLED_PROFILES, GAIN_METRICS, load_bundled_results
from casting_lib.experiments.results import get_entry
from casting_lib.experiments.table_spec import make_default_entry
from casting_lib.presets import ROWS

Run = str | Path | Record


def compare(
    first: Run | Sequence[Run], second: Run | Sequence[Run], split: str | None = None, profile: str | None = None
) -> pd.DataFrame:
    """Return the gain of `second` over `first` by metric, with its paired 95% interval (`low`, `high`) and verdict.

    Each side is a run directory, a record, a directory of runs, a list of these with different seeds, or the name of
    a row, which stands for all its bundled records. `split` ("folds" for the mean of the three) and `profile` select
    among the bundled records; by default they are those of the other side.
    """
    sides = {"first": first, "second": second}
    rows = {name: side for name, side in sides.items() if _is_row_name(side)}
    if not rows and (split or profile):
        raise CastingError("split and profile select bundled records, but neither side is the name of a row.")
    runs = {name: _load_runs(side) for name, side in sides.items() if name not in rows}
    given = next(iter(runs.values()), [])
    dataset = given[0].dataset if given else make_default_entry(str(first)).dataset
    splits = FOLD_SPLITS if split == "folds" else [split] if split else {record.split for record in given} or [None]
    for name, row in rows.items():
        runs[name] = _load_row(
            str(row), dataset, list(splits), profile or (given[0].recipe.profile if given else "laptop")
        )
    scores = _compute_scores({name: runs[name] for name in sides})
    published = _find_published_gain(str(first), str(second), dataset) if not given else {}
    lines = {
        metric: statistics.summarize_gain(by_side["first"], by_side["second"], published.get(metric, math.nan))
        for metric, by_side in scores.items()
    }
    table = pd.DataFrame.from_dict(lines, orient="index").rename_axis("metric")
    return table if published else table.drop(columns="paper_gain")


def compare_rows(runs: Mapping[str, Sequence[Record]], reference: str, metric: str = "ap50") -> pd.DataFrame:
    """Return the score of each row of `runs`, and its gain over row `reference`, with Holm's correction."""
    validate_choice("reference row", reference, runs)
    validate_choice("metric", metric, GAIN_METRICS)
    scores = _compute_scores({reference: runs[reference], **runs})[metric]
    columns = ["seeds", "score", "score_low", "score_high", "gain", "low", "high", "error_reduction", "verdict"]
    lines, p_values = {}, []
    for row, row_scores in scores.items():
        line = {"verdict": ""}
        if row != reference:
            line = statistics.summarize_gain(scores[reference], row_scores)
            p_values.append(statistics.compute_paired_gain(scores[reference], row_scores).compute_p_value())
        values = min(len(score.runs) for score in row_scores), *statistics.compute_score_interval(row_scores, metric)
        lines[row] = line | dict(zip(columns, values, strict=False))
    table = pd.DataFrame.from_dict(lines, orient="index").reindex(columns=columns).rename_axis("row")
    return table.assign(verdict=["", *statistics.apply_holm_correction(list(table["verdict"])[1:], p_values)])


def _is_row_name(side: Run | Sequence[Run]) -> bool:
    if not isinstance(side, str) or side not in ROWS:
        return False
    if _find_record_files(Path(side)):
        raise CastingError(
            f"{side} names both a bundled row and a directory of runs: write ./{side} for the directory."
        )
    return True


def _find_record_files(path: Path) -> list[Path]:
    return [*path.glob(RECORD_FILE)] or sorted(path.glob(f"*/{RECORD_FILE}"))


def _load_runs(side: Run | Sequence[Run]) -> list[Record]:
    if isinstance(side, Record):
        return [side]
    if not isinstance(side, str | Path):
        return [record for run in side for record in _load_runs(run)]
    if isinstance(side, str) and Path(side).name == side and not Path(side).exists() and side not in ROWS:
        validate_choice("row or run directory", side, ROWS)
    return [Record.read(path) for path in _find_record_files(Path(side)) or [Path(side)]]


def _load_row(row: str, dataset: str, splits: Sequence[str | None], profile: str) -> list[Record]:
    validate_choice("profile of the bundled records", profile, BUNDLED_PROFILES)
    store, entries = load_bundled_results(profile), [make_default_entry(row, dataset, split) for split in splits]
    return [store.read_record(entry, seed) for entry in entries for seed in store.list_seeds(entry) or [0]]


def _find_published_gain(first: str, second: str, dataset: str) -> dict[str, float]:
    for name, table in TABLES.items():
        published = get_published_table(name)
        if {first, second} <= set(published.index) and table.lines[first][0].dataset == dataset:
            return dict((published.loc[second] - published.loc[first]).dropna())
    return {}


def _compute_scores(runs: Mapping[str, Sequence[Record]]) -> dict[str, dict[str, list[statistics.Score]]]:
    """Return, by metric and row, one score per split."""
    _validate_runs(runs)
    scores: dict[str, dict[str, list[statistics.Score]]] = {
        metric: {row: [] for row in runs} for metric in GAIN_METRICS
    }
    for split in sorted({record.split for records in runs.values() for record in records}):
        groups = {row: [record for record in records if record.split == split] for row, records in runs.items()}
        for budget in dict.fromkeys(_get_budget(records[0]) for records in groups.values()):
            pooled = {row: records for row, records in groups.items() if _get_budget(records[0]) == budget}
            replicates = [*pooled.values(), *_load_bundled_replicates(list(pooled.values()))]
            jackknives = [list(map(statistics.compute_jackknife, records)) for records in replicates]
            for metric in GAIN_METRICS:
                variance = statistics.pool_seed_variance([run[metric].value for run in group] for group in jackknives)
                for row, group in zip(pooled, jackknives, strict=False):
                    scores[metric][row].append(statistics.Score([run[metric] for run in group], variance))
    return scores


def _get_budget(record: Record) -> tuple[str, str]:
    return record.recipe.profile, record.condition


def _list_test_images(record: Record) -> list[tuple[str, str, list[int]]]:
    return [(image.name, image.part, image.gt_counts) for image in record.test]


def _load_bundled_replicates(groups: Sequence[Sequence[Record]]) -> list[list[Record]]:
    """Return the seeds of other bundled rows that were trained on the same data for as many steps as `groups`."""
    record, replicated_recipes = groups[0][0], [records[0].recipe for records in groups if len(records) > 1]
    store, step_counts = load_bundled_results(record.recipe.profile), {records[0].recipe.steps for records in groups}
    entries = store.list_replicated_entries(get_entry(record))
    return [
        records
        for records in ([store.read_record(entry, seed) for seed in store.list_seeds(entry)] for entry in entries)
        if records[0].recipe not in replicated_recipes
        and {records[0].recipe.steps} == step_counts
        and _list_test_images(records[0]) == _list_test_images(record)
    ]


def _validate_runs(runs: Mapping[str, Sequence[Record]]) -> None:
    test_sets, test_images = {}, dict[str, object]()
    for row, records in runs.items():
        if not records:
            raise CastingError(f"{row} has no runs to compare.")
        test_sets[row] = " + ".join(sorted({f"{record.dataset}/{record.split}" for record in records}))
        if len(set(test_sets.values())) > 1:
            names = " and ".join(dict.fromkeys(test_sets.values()))
            raise CastingError(f"The runs were tested on {names}, so they cannot be compared.")
        for record in records:
            if not any(any(image.gt_counts) for image in record.test):
                raise CastingError(f"The test set of {record.recipe.name} has no ground-truth boxes, so it has no AP.")
            if test_images.setdefault(record.split, _list_test_images(record)) != _list_test_images(record):
                raise CastingError("The runs were tested on different images, so they cannot be compared.")
            fields = [*record.recipe.differences(records[0].recipe)]
            fields += ["condition"] if record.condition != records[0].condition else []
            if fields:
                raise CastingError(
                    f"The runs of {row} must differ only in their seed, but differ in {', '.join(fields)}."
                )
        if len({(record.split, record.seed) for record in records}) < len(records):
            raise CastingError(f"The runs of {row} repeat a seed: {[record.seed for record in records]}.")
