"""The tables of the catalog, computed from the bundled records or from the user's runs."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation import statistics
from casting_lib.evaluation.records import Record
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.published import get_published_source, get_published_table
from casting_lib.experiments.table_spec import MODELS, Entry, make_default_entry
from casting_lib.files import read_json

RECORDS_DIRECTORY = Path(__file__).with_name("records")
BUNDLED_PROFILES = ("laptop", "paper")
GAIN_METRICS = ("ap50", "ap50_95")


class ResultStore:
    """Records of one profile. `locate(entry, seed)` returns the path of a record, whether or not it exists."""

    def __init__(
        self, source: str, locate: Callable[[Entry, int], Path], costs_directory: Path, max_seeds: int | None = None
    ) -> None:
        self.source, self.locate, self.costs_directory, self.max_seeds = source, locate, costs_directory, max_seeds
        self.read_record = cache(self._read_record)
        self._compute_jackknife = cache(self._compute_uncached_jackknife)
        self._pool_seed_variance = cache(self._pool_uncached_seed_variance)

    def get_record(
        self, row: str, split: str | None = None, condition: str = "", seed: int = 0, dataset: str | None = None
    ) -> Record:
        """Return a record of `row`. `dataset` and `split` default to those of the row's paper."""
        return self.read_record(replace(make_default_entry(row, dataset, split), condition=condition), seed)

    def list_seeds(self, entry: Entry) -> list[int]:
        """Return the seeds that have a record of `entry`. Training runs are numbered from 0 without gaps."""
        candidates = range(self.max_seeds) if self.max_seeds else itertools.count()
        trained = itertools.takewhile(lambda seed: self.locate(entry.trained, seed).exists(), candidates)
        return [seed for seed in trained if self.locate(entry, seed).exists()]

    def list_replicated_entries(self, entry: Entry) -> list[Entry]:
        """Return the entries of all tables that share the test set of `entry` and have several seeds.

        If a corrupted test set has none, return those of the unchanged test set.
        """
        entries = dict.fromkeys(other for table in TABLES.values() for other in table.entries.values())
        replicated = [item for item in entries if replace(item, row=entry.row) == entry and self.list_seeds(item)[1:]]
        if entry.variant.corruption and not replicated:
            return self.list_replicated_entries(replace(entry, condition=""))
        return replicated

    def get_seeds(self, name: str) -> dict[str, list[int]]:
        """Return the seeds of each recorded line of table `name`. Lines that test one model use the same seeds."""
        validate_choice("table", name, TABLES)
        seeds = {}
        for label, entries in TABLES[name].lines.items():
            common = set.intersection(*(set(self.list_seeds(entry)) for entry in entries))
            if common and self._has_images(entries[0], min(common)):
                seeds[label] = common
        runs = {label: TABLES[name].lines[label][0].trained for label in seeds}
        return {
            label: sorted(
                set.intersection(*(seeds[other] for other in seeds if runs[other] == runs[label])) or line_seeds
            )
            for label, line_seeds in seeds.items()
        }

    def get_entries(self, name: str) -> dict[str, Entry]:
        """Return the entries of the recorded lines of table `name`, by label."""
        recorded = {entry for label in self.get_seeds(name) for entry in TABLES[name].lines[label]}
        return {label: entry for label, entry in TABLES[name].entries.items() if entry in recorded}

    def compute_scores(self, name: str, metric: str) -> dict[str, list[statistics.Score]]:
        """Return, for each line of table `name` that has `metric`, one score per test set."""
        scores = {}
        for label, seeds in self.get_seeds(name).items():
            entries = TABLES[name].lines[label]
            if metric in self._compute_jackknife(entries[0], seeds[0]):  # simulated welds have other classes
                scores[label] = [self._compute_score(entry, seeds, metric) for entry in entries]
        return scores

    def compute_table(self, name: str) -> pd.DataFrame:
        """Return our scores with 95% intervals (`_low`, `_high`), seeds, costs and published values (`paper_`)."""
        lines: dict[str, dict[str, Any]] = {label: {} for label in self.get_seeds(name)}
        for metric in TABLES[name].metrics:
            for label, scores in self.compute_scores(name, metric).items():
                columns = (metric, f"{metric}_low", f"{metric}_high")
                lines[label] |= zip(columns, statistics.compute_score_interval(scores, metric), strict=True)
        table = pd.DataFrame(lines.values(), list(lines)).assign(seeds=list(map(len, self.get_seeds(name).values())))
        if costs := self.load_costs(name):
            table = table.join(pd.DataFrame(costs["rows"]).T)
        return table.join(get_published_table(name).dropna(axis=1, how="all").add_prefix("paper_")).rename_axis("row")

    def compute_gain(self, name: str, first: str, second: str) -> pd.DataFrame:
        """Return the gain of line `second` over line `first`, by metric: published, and ours with its verdict."""
        for label in (first, second):
            validate_choice(f"line of {name}", label, TABLES[name].lines)
        published, lines = get_published_table(name).reindex([first, second]).diff().iloc[1], {}
        for metric in GAIN_METRICS:
            scores = self.compute_scores(name, metric)
            lines[metric] = {"paper_gain": published[metric], "verdict": statistics.NOT_RUN}
            if first in scores and second in scores:
                lines[metric] = statistics.summarize_gain(scores[first], scores[second], published[metric])
        columns = ["paper_gain", "gain", "low", "high", "error_reduction", "seeds", "verdict"]
        table = pd.DataFrame.from_dict(lines, orient="index").reindex(columns=columns)
        return table.dropna(axis=1, how="all").rename_axis("metric")

    def build_caption(self, name: str) -> str:
        """Return the caption of table `name`: its source, budget, seeds and notes."""
        table, seeds = TABLES[name], self.get_seeds(name)
        if not seeds:
            return f"{table.title}. The {self.source} hold no run of it yet."
        records = [self.read_record(entry, seeds[label][0]) for label in seeds for entry in table.lines[label]]
        budgets = [(record.dataset, record.split, record.recipe.profile) for record in records]
        datasets, splits, profiles = (" and ".join(dict.fromkeys(values)) for values in zip(*budgets, strict=True))
        counts = " to ".join(map(str, sorted({function(map(len, seeds.values())) for function in (min, max)})))
        has_seed_variance = [bool(self.list_replicated_entries(table.lines[label][0])) for label in seeds]
        variances = "parts and seeds" if any(has_seed_variance) else "parts only"
        if any(has_seed_variance) and not all(has_seed_variance):
            variances = "parts, and over seeds where a row is replicated on the same test set"
        missing = [label for label in table.lines if label not in seeds]
        sentences = [
            f"{table.title}. Ours: {self.source} on {datasets}, {splits} split, {profiles} profile,",
            "one seed," if counts == "1" else f"mean of {counts} seeds per row,",
            f"with 95% intervals over {variances}.",
            get_published_source(name),
            table.note,
            self.load_costs(name).get("method"),
            missing and f"Not run: {', '.join(missing)}.",
        ]
        return " ".join(str(sentence) for sentence in sentences if sentence)

    def load_costs(self, name: str) -> dict[str, Any]:
        """Return the measured size and latency of the rows of table `name`; empty if they were not measured."""
        path = self.costs_directory / f"{name}.json"
        return read_json(path) if path.exists() else {}

    def _read_record(self, entry: Entry, seed: int = 0) -> Record:
        if not self.locate(entry, seed).exists():
            test_set = "/".join(filter(None, [entry.dataset, entry.split, entry.condition]))
            raise CastingError(f"The {self.source} hold no run of {entry.row} on {test_set} with seed {seed}.")
        return Record.read(self.locate(entry, seed))

    def _has_images(self, entry: Entry, seed: int) -> bool:
        return not entry.series or bool(self.read_record(entry, seed).select_images(entry.series))

    def _compute_score(self, entry: Entry, seeds: list[int], metric: str) -> statistics.Score:
        runs = [self._compute_jackknife(entry, seed)[metric] for seed in seeds]
        return statistics.Score(runs, self._pool_seed_variance(replace(entry, row=""), metric))

    def _compute_uncached_jackknife(self, entry: Entry, seed: int) -> dict[str, statistics.Jackknife]:
        return statistics.compute_jackknife(self.read_record(entry, seed), entry.series)

    def _pool_uncached_seed_variance(self, test_set: Entry, metric: str) -> statistics.SeedVariance:
        return statistics.pool_seed_variance(
            [self._compute_jackknife(entry, seed)[metric].value for seed in self.list_seeds(entry)]
            for entry in self.list_replicated_entries(test_set)
        )


@cache
def load_bundled_results(profile: str = "laptop") -> ResultStore:
    """Return the store of the records that ship with the package, for one profile."""

    def locate(entry: Entry, seed: int) -> Path:
        return RECORDS_DIRECTORY / get_record_name(entry, seed, profile)

    return ResultStore("bundled records", locate, RECORDS_DIRECTORY / "costs" / profile)


def list_bundled_stores(name: str) -> dict[str, ResultStore]:
    """Return, by profile, the bundled stores that have records for table `name`. `laptop` is always included.

    The two main models appear in many tables, so on their own they count only for Table 2.
    """
    shared = set() if name == "casting_table2" else set(map(Entry, MODELS))
    stores = {profile: load_bundled_results(profile) for profile in BUNDLED_PROFILES}
    return {
        key: store for key, store in stores.items() if key == "laptop" or {*store.get_entries(name).values()} - shared
    }


def get_record_name(entry: Entry, seed: int, profile: str) -> str:
    """Return a file name such as `baseline.parts.seed0.json`, which omits default values."""
    fields = (entry.row, entry.dataset, entry.split, entry.condition, profile, f"seed{seed}", "json")
    return ".".join(field for field in fields if field not in ("", "gdxray", "frames", "photographs", "laptop"))
