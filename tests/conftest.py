import gc
import os
import shutil
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import pytest
from filelock import FileLock

import casting_lib
from casting_lib.cli.app import main
from casting_lib.data.datasets import PUBLIC_DATASETS, get_data_root, is_installed
from casting_lib.training import loop
from casting_lib.training.trainer import Trainer

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when ONNX Runtime is imported
# Each full collection walks all of torch's objects, which makes an export a third slower.
gc.set_threshold(100_000)

REPOSITORY = Path(__file__).parents[1]
REAL_DATA = {name: get_data_root() for name in PUBLIC_DATASETS if is_installed(name)}


def wait_until(condition, timeout=120):
    """Poll `condition()` until it is true, and fail the test after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            pytest.fail(f"The condition was still false after timeout={timeout} s.")
        time.sleep(0.02)


@pytest.fixture(autouse=True)
def no_dataset(monkeypatch, tmp_path):
    monkeypatch.setenv("CASTING_DATA", str(tmp_path / "no-data"))


@pytest.fixture
def installed(no_dataset, monkeypatch):
    """Return a function that makes a real dataset available, or skips the test."""

    def require_dataset(name):
        if name not in REAL_DATA:
            pytest.skip(f"{name} is not installed")
        monkeypatch.setenv("CASTING_DATA", str(REAL_DATA[name]))
        return name

    return require_dataset


@pytest.fixture
def gdxray(installed):
    installed("gdxray")


@pytest.fixture
def casting(monkeypatch, capsys):
    """Return a function that runs the command in this process, and returns its stdout and error message or None."""

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["casting", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        return capsys.readouterr().out, exit_info.value.code or None

    return run_command


@pytest.fixture
def interrupt_at(monkeypatch):
    """Return a function that schedules one KeyboardInterrupt at each of its training steps. Every step checkpoints."""

    def schedule_interrupts(*steps):
        step, pending_steps = Trainer.step, list(steps)

        def step_or_interrupt(trainer, micro_batches):
            if pending_steps and trainer.step_count == pending_steps[0]:
                raise KeyboardInterrupt(pending_steps.pop(0))
            step(trainer, micro_batches)

        monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
        monkeypatch.setattr(Trainer, "step", step_or_interrupt)

    return schedule_interrupts


@pytest.fixture(scope="session")
def castings(tmp_path_factory):
    """A small dataset in GDXray's layout: 24 frames with a bright spot each, six of them test frames."""
    root = tmp_path_factory.mktemp("data") / "Castings"
    (root / "C0001").mkdir(parents=True)
    rng = np.random.default_rng(0)
    rows = []
    for frame in range(1, 25):
        x, y = rng.integers(20, 76, 2).tolist()
        image = cv2.circle(np.full((96, 128), 100, np.uint8), (x, y), 7, 140, -1)
        cv2.imwrite(root / f"C0001/C0001_{frame:04d}.png", image + rng.integers(0, 6, image.shape, np.uint8))
        rows.append([frame, x - 8, x + 9, y - 8, y + 9])
    np.savetxt(root / "C0001/ground_truth.txt", rows, fmt="%16.7e")
    return root


@pytest.fixture(scope="session")
def smoke_run(tmp_path_factory, castings):
    """A copy of a run that the first xdist worker trains: for the others, `train` only reads its record."""
    root = tmp_path_factory.getbasetemp()
    run_directory = (root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / "smoke-run"
    options = {"profile": "smoke", "steps": 60, "progress": False, "device": "cpu"}
    with FileLock(f"{run_directory}.lock"):
        casting_lib.train("frequency-guided", castings, run_directory, **options)
        return shutil.copytree(run_directory, tmp_path_factory.mktemp("run"), dirs_exist_ok=True)
