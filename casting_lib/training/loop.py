"""The training loop, and the timing that converts minutes into steps."""

import math
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import closing, nullcontext
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from casting_lib.data.loader import BatchDataset
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import Sample, Split
from casting_lib.files import atomic_write
from casting_lib.recipe import Recipe
from casting_lib.training import distributed
from casting_lib.training.mining import get_mining_steps, mine_hard_examples
from casting_lib.training.trainer import SYNCHRONIZATION_STEPS, Trainer
from casting_lib.training.workers import get_worker_count, start_workers

CHECKPOINT_SECONDS = 20.0
TIMED_IMAGE_COUNT, TIMED_RECIPE_STEPS = 16, 10**6


def run_training_loop(
    trainer: Trainer, samples: Sequence[Sample], seed: int, checkpoint: Path | None = None, progress: bool = False
) -> None:
    """Take the recipe's remaining steps, saving to `checkpoint` every `CHECKPOINT_SECONDS` and at the end."""
    recipe = trainer.recipe
    bar = tqdm(
        desc=recipe.name,
        total=recipe.steps,
        initial=trainer.step_count,
        unit="step",
        smoothing=0.02,
        mininterval=0.5 if sys.stderr.isatty() else 20,  # a log or a notebook stores every update
        maxinterval=60,
        disable=not progress,
    )
    save_time = time.perf_counter()
    start_time = save_time - trainer.seconds
    with bar:
        for _ in iterate_steps(trainer, samples, seed, range(trainer.step_count, recipe.steps)):
            now = time.perf_counter()
            trainer.seconds = now - start_time
            bar.set_postfix_str(f"loss {trainer.last_loss:.2f}", refresh=False)
            bar.update()
            if checkpoint and (now - save_time > CHECKPOINT_SECONDS or trainer.step_count == recipe.steps):
                with atomic_write(checkpoint) as temporary, temporary.open("wb") as file:
                    torch.save(trainer.get_state(), file)
                save_time = now


def iterate_steps(trainer: Trainer, samples: Sequence[Sample], seed: int, steps: range) -> Generator[None]:
    """Take `steps`, and yield after each. A GPU is fed by worker processes; on a CPU they would compete for cores."""
    recipe = trainer.recipe.replace(pieces=trainer.piece_count)
    dataset = BatchDataset(samples, recipe, seed, distributed.get_rank(), distributed.get_world_size())
    mining_steps = [step for step in get_mining_steps(recipe) if step in steps]
    has_workers = trainer.device.type == "cuda" and len(steps) > 0
    with start_workers(dataset, samples, get_worker_count()) if has_workers else nullcontext() as workers:
        for start, stop in pairwise(sorted({steps.start, *mining_steps, steps.stop})):
            if start in mining_steps:
                examples = mine_hard_examples(trainer.network, samples, recipe, np.random.default_rng([seed, start]))
                trainer.hard_examples = distributed.broadcast_from_rank_zero(examples)
            dataset.hard_examples, span = trainer.hard_examples.numpy(), range(start, stop)
            batches = workers.iterate_batches(span, True) if workers else prefetch_map(dataset.__getitem__, span)
            with trainer.parallelize_steps():
                for pieces in batches:
                    trainer.step(pieces)
                    yield


def get_step_count(recipe: Recipe, split: Split) -> int:
    return recipe.epochs * math.ceil(len(split.train) / recipe.batch_size) or recipe.steps


def measure_step_seconds(trainer: Trainer, samples: Sequence[Sample], minutes: float) -> float:
    """Return the mean seconds of a step, training `trainer` for a time that grows with the run's `minutes`."""
    subset, recipe, total = samples[:: max(len(samples) // TIMED_IMAGE_COUNT, 1)], trainer.recipe, 0.0
    for is_whole_frame, fraction in ((False, 1 - recipe.frame_share), (True, recipe.frame_share)):
        if fraction:
            frame_share = is_whole_frame * (1 - trainer.step_count / TIMED_RECIPE_STEPS)
            trainer.recipe = recipe.replace(steps=TIMED_RECIPE_STEPS, frame_share=frame_share, mined_share=0)
            period = 1 if is_whole_frame else len(recipe.crop_sizes)
            total += fraction * _time_steps(trainer, subset, period, fraction * min(minutes, 10))
    return total


def _time_steps(trainer: Trainer, samples: Sequence[Sample], period: int, seconds: float) -> float:
    """Return the median seconds of a step, over cycles of `period` steps that last `seconds` in all."""
    warmup_cycles, start, times = 1, trainer.step_count, []
    if trainer.device.type == "cuda":  # it is slow until its graphs are captured, and waits only to synchronize
        warmup_cycles, period = 3, period * SYNCHRONIZATION_STEPS
    with closing(iterate_steps(trainer, samples, 0, range(start, trainer.recipe.steps))) as steps:
        for _ in islice(steps, warmup_cycles * period - 1, None, period):
            times.append(time.perf_counter())
            if times[-1] - times[0] > seconds:
                break
    return float(np.median(np.diff(times))) / period
