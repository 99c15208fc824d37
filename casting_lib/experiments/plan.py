"""The training jobs that a set of tables requires, and their run directories."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product
from pathlib import Path

from casting_lib.data import datasets
from casting_lib.data.samples import Split
from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation.records import RECORD_FILE, get_variant_path
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.result_store import ResultStore
from casting_lib.experiments.table_spec import Entry
from casting_lib.files import read_json
from casting_lib.plugins import set_plugin_digest
from casting_lib.presets import PROFILES, recipe_for
from casting_lib.recipe import Recipe


@dataclass(frozen=True)
class Job:
    """One execution of notebook 06."""

    recipe: Recipe
    data: str
    split: Split
    seed: int
    run_directory: Path
    variants: list[str]  # those that have no record yet

    @property
    def is_trained(self) -> bool:
        return (self.run_directory / RECORD_FILE).exists()

    def __str__(self) -> str:
        return f"{self.recipe.name} on {self.data}/{self.split.name}, seed {self.seed}"


class Plan:
    def __init__(self, out: Path, tables: Sequence[str], rows: Sequence[str], seeds: int | None, profile: str) -> None:
        validate_choice("profile", profile, PROFILES)
        for table in tables:
            validate_choice("table", table, TABLES)
        if seeds is not None and seeds < 1:
            raise CastingError(f"--seeds must be at least 1, not {seeds}.")
        candidates = {name: TABLES[name].entries.values() for name in tables or TABLES}
        for row in rows:
            validate_choice("row", row, dict.fromkeys(entry.row for entry in chain(*candidates.values())))
        selected = {name: [e for e in entries if not rows or e.row in rows] for name, entries in candidates.items()}
        self.selected_entries = {name: entries for name, entries in selected.items() if entries}
        self.out, self.seed_count, self.profile = out, seeds, profile
        self._open_split, self._get_job = cache(datasets.open_split), cache(self._create_job)

    def list_jobs(self) -> list[Job]:
        """Return the jobs whose records `out` lacks, ordered by seed."""
        missing: dict[tuple[Entry, int], list[str]] = {}
        for name, entries in self.selected_entries.items():
            for seed, entry in product(range(self.seed_count or TABLES[name].seeds), entries):
                if not self._get_record_path(entry, seed).exists():
                    missing.setdefault((entry.trained, seed), []).append(str(entry.variant))
        jobs = [replace(self._get_job(*key), variants=[*filter(None, dict.fromkeys(missing[key]))]) for key in missing]
        return sorted(jobs, key=lambda job: job.seed)

    def get_result_store(self) -> ResultStore:
        """Return a store of every run in `out` that belongs to a table, whichever plan trained it."""
        return ResultStore("your own runs", self._get_record_path, self.out / "costs" / self.profile, self.seed_count)

    def _get_record_path(self, entry: Entry, seed: int) -> Path:
        run_directory = self._get_job(entry.trained, seed).run_directory
        return get_variant_path(run_directory, entry.variant) if entry.variant else run_directory / RECORD_FILE

    def _create_job(self, entry: Entry, seed: int) -> Job:
        data = datasets.resolve_dataset_name(entry.dataset, self.profile)
        recipe, split = recipe_for(entry.row, self.profile, entry.dataset), self._open_split(data, entry.split)
        return Job(recipe, data, split, seed, get_run_directory(self.out, recipe, split, seed), [])


def get_run_directory(out: Path, recipe: Recipe, split: Split, seed: int) -> Path:
    """Return the run's directory under `out`. Its hash ignores the fields that have their format-1 default."""

    def get_path(plugin_digest: str) -> Path:
        fields = recipe.replace(plugin_digest=plugin_digest).differences(Recipe.from_dict({}))
        digest = hashlib.sha256(repr((fields, split.digest())).encode()).hexdigest()[:6]
        return out / "runs" / f"{recipe.name}-{recipe.profile}-{split.name}-seed{seed}-{digest}"

    plugin_digest = set_plugin_digest(recipe).plugin_digest
    config_file = get_path("") / "run.json"  # a format-1 run has no plugin digest in its name
    if not plugin_digest or not config_file.exists():
        return get_path(plugin_digest)
    stored_digest = read_json(config_file)["request"]["recipe"].get("plugin_digest", "")
    return get_path("" if stored_digest in ("", plugin_digest) else plugin_digest)
