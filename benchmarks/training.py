"""Training on real data: whole commands, the time to AP50 0.80 on GDXray, and the cost of crops."""

import json
import shutil

import cv2
import numpy as np
import torch
from harness import measure_command, run_peer

import casting_lib
from casting_lib.data.datasets import open_split
from casting_lib.evaluation.metrics import match_detections, summarize_metrics
from casting_lib.evaluation.records import Record
from casting_lib.evaluation.scoring import evaluate_samples
from casting_lib.inference.detections import Detections
from casting_lib.inference.model_store import list_bundled_models
from casting_lib.models.devices import get_autocast_dtype
from casting_lib.training.loop import measure_step_seconds
from casting_lib.training.trainer import Trainer

TARGET_AP50, STEP_COUNTS, PEER_TIME_FACTOR = 0.80, (700, 1000, 1400, 2000, 3000), 10
PEER_SETTINGS = {
    "model": "yolov8n.yaml",
    "imgsz": 384,
    "rect": True,
    "batch": 4,
    "nbs": 4,
    "optimizer": "AdamW",
    "lr0": 0.002,
    "warmup_epochs": 0.2,
    "warmup_bias_lr": 0.0,
    "mosaic": 0.0,
    "scale": 0.1,
    "fliplr": 0.0,
    "hsv_v": 0.1,
}


def measure_ten_minute_run(work_directory):
    return _measure_training_command(work_directory / "ten", "baseline", "--data", "gdxray", "--minutes", 10)


def measure_weld_run(work_directory):
    return _measure_training_command(work_directory / "run", "yolov3-gn", "--data", "pipe-welds", "--minutes", 18)


def _measure_training_command(out, *arguments):
    """`casting train` as a user types it."""
    shutil.rmtree(out, ignore_errors=True)
    cost = measure_command("train", *arguments, "--out", out)
    record = Record.read(out)
    return cost | {"steps": record.recipe.steps} | _select_ap(record.metrics)


def measure_step_time(work_directory):
    """Milliseconds a `laptop` step, in the precision that this processor gets. Needs no dataset."""
    cpu, samples = torch.device("cpu"), open_split("simulated").train
    trainers = {
        row: Trainer(casting_lib.recipe_for(row), 1, 0, cpu, get_autocast_dtype(cpu)) for row in list_bundled_models()
    }
    times = {row: 1000 * measure_step_seconds(trainer, samples, minutes=2) for row, trainer in trainers.items()}
    return {"precision": str(get_autocast_dtype(cpu))} | times


def measure_time_to_target(work_directory):
    """Our shortest run that reaches `TARGET_AP50`, and what the peer reaches in ten times as long."""
    for steps in STEP_COUNTS:
        shutil.rmtree(work_directory / "race", ignore_errors=True)
        record = casting_lib.train(
            "baseline", "gdxray", work_directory / "race", steps=steps, device="cpu", progress=False
        )
        if min(record.validation["ap50"], record.metrics["ap50"]) >= TARGET_AP50:
            break
    ours = {"steps": steps, "seconds": record.seconds} | _select_ap(record.metrics)
    return {
        "ours": ours,
        "ultralytics": train_peer(work_directory, PEER_TIME_FACTOR * record.seconds, PEER_SETTINGS, "test"),
    }


def train_peer(work_directory, seconds, settings, subset):
    """Train Ultralytics on our training frames, and score it with our evaluator."""
    split = open_split("gdxray")
    for name in ("train", "validation", "test"):
        for directory in ("images", "labels"):
            (work_directory / directory / name).mkdir(parents=True, exist_ok=True)
        for sample in getattr(split, name):
            cv2.imwrite(work_directory / f"images/{name}/{sample.name}.png", sample.load())
            corners = sample.boxes.reshape(-1, 2, 2) / sample.size
            rows = np.column_stack([sample.labels, corners.mean(axis=1), corners[:, 1] - corners[:, 0]])
            np.savetxt(work_directory / f"labels/{name}/{sample.name}.txt", rows, fmt="%g")
    layout = {"path": str(work_directory), "train": "images/train", "val": "images/validation", "names": split.classes}
    (work_directory / "data.yaml").write_text(json.dumps(layout))

    samples = getattr(split, subset)
    images = [f"images/{subset}/{sample.name}.png" for sample in samples]
    result = run_peer(
        "train_model", work_directory, data="data.yaml", seconds=seconds, settings=settings, images=images
    )
    tables = [np.reshape(rows, (-1, 6)) for rows in result.pop("detections")]
    detections = [Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(int), split.classes) for rows in tables]
    return result | _select_ap(summarize_metrics(match_detections(samples, detections, 1), 0.5))


def compare_frame_fractions(work_directory):
    """Validation AP of short runs, by their fraction of whole-frame steps. Nothing here is timed, so it resumes."""
    scores = {}
    for row in ("baseline", "frequency-guided"):
        for fraction in (0, casting_lib.Recipe().frame_share, 0.5):
            directory = work_directory / f"{row}-{fraction}"
            record = casting_lib.train(row, "gdxray", directory, steps=1500, frame_share=fraction, progress=False)
            scores[directory.name] = _select_ap(record.validation)
    return scores


def compare_runtimes(work_directory):
    """Test AP on the default runtime, and in float32."""
    test = open_split("gdxray").test
    return {
        f"{name}, {label}": _select_ap(
            summarize_metrics(evaluate_samples(casting_lib.load_detector(name, exact=exact), test), 0.5)
        )
        for name in list_bundled_models()
        for label, exact in (("default", False), ("exact", True))
    }


def _select_ap(metrics):
    return {name: metrics[name] for name in ("ap50", "ap50_95")}
