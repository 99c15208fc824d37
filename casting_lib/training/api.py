"""The `train` entry point: resolve the recipe and data, train or resume, and save the artifacts."""

import math
import sys
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from casting_lib.data.datasets import open_dataset
from casting_lib.data.datasets.defect_free import load_defect_free_dataset
from casting_lib.data.samples import PLANTED_SPLIT, Split
from casting_lib.errors import CastingError
from casting_lib.evaluation.records import Record
from casting_lib.files import hash_file, lock_directory
from casting_lib.inference.model_store import WEIGHTS_FILE, ModelMetadata, resolve_model_directory
from casting_lib.inference.torch_runtime import read_weights
from casting_lib.models.devices import get_autocast_dtype, select_device
from casting_lib.models.pretrained import get_pretrained_terms, load_pretrained_encoder
from casting_lib.models.yolov8_weights import YOLOV8_TERMS, read_yolov8_weights
from casting_lib.plugins import set_plugin_digest, validate_components
from casting_lib.presets import recipe_for
from casting_lib.recipe import Recipe
from casting_lib.training import distributed, provenance
from casting_lib.training.artifacts import save_artifacts
from casting_lib.training.autoconfig import add_replay_samples, derive_recipe, prepare_training_split
from casting_lib.training.initial_weights import load_initial_weights
from casting_lib.training.loop import get_step_count, measure_step_seconds, run_training_loop
from casting_lib.training.run_directory import RunConfig, RunDirectory, RunProgress
from casting_lib.training.trainer import Trainer

TRAINING_TIME_FRACTION = 0.95  # of `minutes`; the remainder is for evaluation


def train(
    recipe: str | Recipe,
    data: str | Path | None,
    out: str | Path,
    *,
    split: str | None = None,
    profile: str | None = None,
    minutes: float | None = None,
    seed: int = 0,
    start_from: str | Path | None = None,
    mix: str | Path | None = None,
    sound: str | Path | None = None,
    device: str | None = None,
    progress: bool = True,
    **changes: Any,
) -> Record | None:
    """Train a named row or a `Recipe`, with `changes` to its fields, into the directory `out`.

    On a custom dataset, a named row's scale and crop sizes are derived from the boxes. With `data=None`, it trains on
    simulated defects in the defect-free images under `sound`. `mix` is an earlier dataset to replay. A repeated call
    resumes the run or returns its record. Under torchrun, ranks other than 0 return None.
    """
    if isinstance(recipe, str):
        recipe_for(recipe, profile or "laptop", **changes)  # validates the names before the data is read
    elif profile not in (None, recipe.profile):
        raise CastingError(f"This recipe has the {recipe.profile} profile: make one with recipe_for(row, {profile!r}).")
    if (data is None) == (sound is None):
        raise CastingError("Give either labelled images (--data) or defect-free images (--sound).")
    out = Path(out).expanduser()
    RunDirectory(out).validate()
    start, parent = _resolve_start(start_from)
    dataset = open_dataset(data or "") if sound is None else load_defect_free_dataset(Path(sound).expanduser())
    data_split = prepare_training_split(dataset.split(split), parent)
    left_out = {
        "have no labels": len(dataset.label_issues.unlabeled_images),
        "are missing": len(dataset.label_issues.missing_images),
        "have unreviewed model labels": sum(not sample.is_reviewed for sample in dataset.samples),
    }
    for description, count in left_out.items():
        if count and progress:
            print(f"{count} images {description}, and are left out: see `casting data check`.", file=sys.stderr)
    if isinstance(recipe, str):
        recipe = derive_recipe(data_split, recipe, profile or "laptop", parent)
    data_split = add_replay_samples(data_split, open_dataset(mix), parent) if mix else data_split
    recipe = recipe.replace(**changes)
    return run_training(recipe, data_split, out, select_device(device), seed, minutes, start, progress)


def run_training(
    recipe: Recipe,
    split: Split,
    out: Path,
    device: torch.device,
    seed: int = 0,
    minutes: float | None = None,
    start: Path | None = None,
    progress: bool = True,
) -> Record | None:
    """Train into `out`, or resume the run there, from the model or weights `start`. Only rank 0 returns a record."""
    start, parent = _resolve_start(start)
    validate_components(recipe)
    recipe = set_plugin_digest(recipe)
    _validate_run(split, seed, minutes, parent)
    if split.name == PLANTED_SPLIT and (recipe.colour or not recipe.planted or not recipe.augment):
        actual = f"colour={recipe.colour}, augment={recipe.augment}, planted={recipe.planted}"
        raise CastingError(f"Split 'planted' requires colour=False, augment=True and planted > 0; got {actual}.")
    split = split.add_defect_free_samples() if recipe.sound_frames else split
    split = replace(split, terms=(*split.terms, YOLOV8_TERMS)) if start and not parent else split
    split = split if start else replace(split, terms=split.terms + get_pretrained_terms(recipe))
    started_from = hash_file(start / WEIGHTS_FILE if parent else start, 16) if start else None
    config = RunConfig(recipe, seed, split.dataset, split.name, split.digest(), started_from, minutes)
    directory, commit = RunDirectory(out), provenance.get_commit()
    with distributed.join_process_group(device) as device, ExitStack() as stack:
        is_rank_zero, dtype, state = distributed.get_rank() == 0, get_autocast_dtype(device), RunProgress()
        if is_rank_zero:
            stack.enter_context(lock_directory(out))
            state = directory.read_progress(config)
        if (state := distributed.broadcast_from_rank_zero(state)).record:
            return state.record if is_rank_zero else None
        steps = state.steps or distributed.broadcast_from_rank_zero(_resolve_step_count(config, split, device, dtype))
        trainer = Trainer(recipe.replace(steps=steps, epochs=recipe.epochs), len(split.classes), seed, device, dtype)
        trainer.fit_anchors(split.train)
        if state.checkpoint is not None:
            with directory.report_checkpoint_damage():
                trainer.load_state(state.checkpoint)
        elif start:
            stored = read_weights(start) if parent else read_yolov8_weights(start, trainer.network.state_dict())
            load_initial_weights(trainer.network, recipe, split.classes, stored, parent)
        elif recipe.pretrained:
            load_pretrained_encoder(trainer.network.backbone, recipe)
        if is_rank_zero:
            directory.write_config(config, steps)
        checkpoint_path = directory.checkpoint_path if is_rank_zero else None
        run_training_loop(trainer, split.train, seed, checkpoint_path, progress and is_rank_zero)
        hardware = provenance.describe_hardware(device, dtype) | {"pieces": trainer.piece_count}
        distributed.leave_process_group()
        if not is_rank_zero:
            return None
        save_artifacts(trainer, split, out, config, parent, commit=commit, hardware=hardware)
        directory.checkpoint_path.unlink()
        return Record.read(out)


def _resolve_start(start: str | Path | None) -> tuple[Path | None, ModelMetadata | None]:
    """Return a model's directory and metadata, or a file of YOLOv8 weights and None."""
    if not start:
        return None, None
    if (path := Path(start).expanduser()).is_file():
        return path, None
    directory = resolve_model_directory(start)
    return directory, ModelMetadata.read(directory)


def _validate_run(split: Split, seed: int, minutes: float | None, parent: ModelMetadata | None) -> None:
    if parent and (leaking := parent.get_leaking_splits(split)):
        source = f"{split.dataset}/{leaking[0]}"
        raise CastingError(f"The starting model was trained on {source}, which contains test frames of {split.name}.")
    if split.name == "sound":
        raise CastingError("The sound split only counts false positives: train on frames, then evaluate on sound.")
    if seed < 0:
        raise CastingError(f"The seed must be 0 or more, not {seed}.")
    if minutes is not None and not 0 < minutes < math.inf:
        raise CastingError(f"Minutes must be above 0, not {minutes}.")


def _resolve_step_count(config: RunConfig, split: Split, device: torch.device, dtype: torch.dtype) -> int:
    recipe = config.recipe
    if config.minutes is None:
        return get_step_count(recipe, split)
    start_time = time.perf_counter()
    trainer = Trainer(recipe, len(split.classes), 0, device, dtype)
    step_seconds = measure_step_seconds(trainer, split.train, config.minutes)
    remaining_seconds = config.minutes * 60 * TRAINING_TIME_FRACTION - (time.perf_counter() - start_time)
    steps = max(int(remaining_seconds / step_seconds), 1)
    return steps - steps % 100 if steps > 2000 else steps
