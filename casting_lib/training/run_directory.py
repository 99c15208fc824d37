"""A run directory: the configuration that it was started with, and the progress made."""

import os
import pickle
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import torch

from casting_lib.errors import CastingError
from casting_lib.evaluation.records import RECORD_FILE, Record
from casting_lib.files import lock_directory, read_json, write_json
from casting_lib.inference.model_store import GRAPH_FILE, METADATA_FILE, RUN_FILE, WEIGHTS_FILE, report_damage
from casting_lib.recipe import Recipe

CHECKPOINT_FILE, PLOT_FILES = "checkpoint.pt", ("losses.png", "precision_recall.png", "mistakes.png")
OUTPUT_NAMES = (METADATA_FILE, WEIGHTS_FILE, GRAPH_FILE, "network.bin", RECORD_FILE, CHECKPOINT_FILE, *PLOT_FILES)
RESTART_REMEDY = "delete it and repeat the command, which then trains from step 0"


@dataclass(frozen=True)
class RunConfig:
    """Everything that determines a run's result. The field names are the keys of `run.json`."""

    recipe: Recipe
    seed: int
    dataset: str
    split: str
    data_digest: str
    started_from: str | None
    minutes: float | None


@dataclass(frozen=True)
class RunProgress:
    steps: int | None = None  # as resolved when the run started
    checkpoint: dict[str, Any] | None = None
    record: Record | None = None


class RunDirectory:
    def __init__(self, path: Path) -> None:
        self.path, self.config_path, self.checkpoint_path = path, path / RUN_FILE, path / CHECKPOINT_FILE

    def is_busy(self) -> bool:
        try:
            with lock_directory(self.path):
                return False
        except CastingError:
            return True

    def validate(self) -> None:
        """Raise `CastingError` unless a run can write here without changing another program's files."""
        ancestor = next(path for path in (self.path.absolute(), *self.path.absolute().parents) if path.exists())
        if not ancestor.is_dir() or not os.access(ancestor, os.W_OK):
            raise CastingError(f"Cannot write to {self.path}: {ancestor} is not a writable directory.")
        # Listed first: a concurrent run writes run.json before any of them.
        existing = [name for name in OUTPUT_NAMES if (self.path / name).exists(follow_symlinks=False)]
        if existing and not self.config_path.exists():
            raise CastingError(f"Training would overwrite {self.path / existing[0]}: choose another directory.")

    def write_config(self, config: RunConfig, steps: int) -> None:
        write_json(self.config_path, {"request": asdict(config), "steps": steps})

    def read_progress(self, config: RunConfig) -> RunProgress:
        """Return the progress of the run `config`, under the lock. Raise `CastingError` if another run is here."""
        self.validate()
        if not self.config_path.exists():
            return RunProgress()
        with report_damage(self.config_path, "if this is a run directory, restore the file; otherwise choose another"):
            content = read_json(self.config_path)
            stored = content["request"] | Recipe.from_dict(content["request"]["recipe"]).to_dict()
            requested = config.recipe.to_dict() | {key: value for key, value in vars(config).items() if key != "recipe"}
            changed, steps = [key for key, value in requested.items() if value != stored[key]], int(content["steps"])
        if changed == ["plugin_digest"]:
            if stored["plugin_digest"]:
                hint = "choose another output directory"
                raise CastingError(f"{self.path} was trained with different plugin source code: {hint}.")
            self.write_config(config, steps)  # format 1 stored no digest; from now on an edit is detected
        elif changed:
            changes = ", ".join(f"{key} was {stored[key]}" for key in changed[:3])
            raise CastingError(f"{self.path} has a different run ({changes}): choose another directory.")
        for name in OUTPUT_NAMES:
            for leftover in self.path.glob(f".[0-9]*-[0-9]*.{name}"):  # of `atomic_write` in a killed process
                leftover.unlink()
        if (self.path / RECORD_FILE).exists():
            with report_damage(self.path / RECORD_FILE, RESTART_REMEDY):
                return RunProgress(record=Record.read(self.path))
        if not self.checkpoint_path.exists():
            return RunProgress(steps)
        with self.report_checkpoint_damage(), ZipFile(self.checkpoint_path) as archive:
            if damaged_member := archive.testzip():  # torch.load ignores the checksums
                raise BadZipFile(damaged_member)
            return RunProgress(steps, torch.load(self.checkpoint_path, map_location="cpu", weights_only=True))

    def report_checkpoint_damage(self) -> AbstractContextManager[None]:
        return report_damage(self.checkpoint_path, RESTART_REMEDY, BadZipFile, RuntimeError, pickle.UnpicklingError)
