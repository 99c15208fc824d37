"""The commit, hardware and loss fingerprint that identify what produced a record."""

import platform
import re
import subprocess
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from casting_lib import __version__
from casting_lib.data.samples import Sample
from casting_lib.files import PACKAGE_DIRECTORY
from casting_lib.presets import PROFILES
from casting_lib.recipe import Recipe
from casting_lib.training import distributed
from casting_lib.training.loop import run_training_loop
from casting_lib.training.trainer import Trainer

FINGERPRINT_STEPS = 4


def get_commit() -> str:
    """Return the checkout's commit, or the version of an installed package."""
    if not (PACKAGE_DIRECTORY.parent / ".git").exists():
        return f"v{__version__}"
    head, changes = _run_git("rev-parse", "--short=12", "HEAD"), _run_git("status", "--porcelain", "--", "*.py")
    return head + ("+modified" if changes else "")


def get_processor_name() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, platform.processor() is empty or only the architecture
    match = re.search(r"model name\s*: (.+)", cpuinfo.read_text("utf-8")) if cpuinfo.exists() else None
    return match[1].strip() if match else platform.processor() or platform.machine()


def describe_hardware(device: torch.device, dtype: torch.dtype) -> dict[str, Any]:
    return {
        "device": torch.cuda.get_device_name(device) if device.type == "cuda" else get_processor_name(),
        "threads": torch.get_num_threads(),
        "processes": distributed.get_world_size(),
        "precision": str(dtype).removeprefix("torch."),
        "system": f"{platform.system()} {platform.machine()}",
        "torch": str(torch.__version__),
    }


def _run_git(*arguments: str) -> str:
    return subprocess.run(["git", *arguments], cwd=PACKAGE_DIRECTORY, capture_output=True, text=True).stdout.strip()


def compute_fingerprint(recipe: Recipe) -> list[float]:
    """Return the float32 losses of a few seeded `smoke` steps, the last on whole frames if the recipe has those."""
    frame_fraction = 1 / FINGERPRINT_STEPS if recipe.frame_share else 0
    budget = {"steps": FINGERPRINT_STEPS, "frame_share": frame_fraction, "frame_batch_size": 8, "image_size": 128}
    # A low learning rate limits the amplification of rounding errors from step to step.
    probe_recipe = recipe.replace(**PROFILES["smoke"] | budget, learning_rate=recipe.learning_rate / 10)
    trainer = Trainer(probe_recipe, 1, 0, torch.device("cpu"), torch.float32)
    samples = [_make_probe_sample(seed) for seed in range(12 if trainer.anchors else 4)]  # nine anchors need nine boxes
    trainer.fit_anchors(samples)
    run_training_loop(trainer, samples, seed=0)
    return [round(sum(terms), 5) for terms in trainer.losses]


def _make_probe_sample(seed: int) -> Sample:
    """A bright spot on a noisy ramp. Independent of the simulator, so that changes to it leave records valid."""
    rng = np.random.default_rng(seed)
    rows, columns = np.mgrid[:128, :160]
    x, y, radius = rng.uniform((30, 30, 6), (130, 98, 14))
    image = 60 + 0.6 * columns + 30 * (np.hypot(columns - x, rows - y) < radius) + rng.normal(0, 3, rows.shape)
    box = np.array([[x - radius, y - radius, x + radius, y + radius]], np.float32)
    return Sample(str(seed), str(seed), (160, 128), box, np.zeros(1, np.int64), partial(image.astype, np.float32))
