"""Ultralytics' side of each comparison. It runs in an environment of its own, never beside casting_lib.

Takes a task's name and its arguments as JSON, and prints its result as a last line of JSON.
"""

import json
import os
import sys
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=".")
os.environ["OMP_NUM_THREADS"] = str(os.cpu_count())  # left alone, Ultralytics takes one core fewer
sys.modules["openvino_telemetry"] = None

import cv2
import torch
from timing import measure_milliseconds
from ultralytics import YOLO, __version__


def count_parameters(names):
    return {name: sum(weight.numel() for weight in YOLO(f"{name}.yaml").parameters()) for name in names}


def export_models(names):
    """Export with one class, like ours. Untrained weights leave NMS no work, which favors the peer."""
    directories = {}
    for name in names:
        model = YOLO(f"{name}.yaml")
        model.model = type(model.model)(f"{name}.yaml", nc=1, verbose=False)
        model.save(f"{name}.pt")
        directories[name] = YOLO(f"{name}.pt").export(format="openvino", imgsz=(480, 640))
    return directories


def measure_latency(directories, image):
    frame, models = cv2.imread(image), {name: YOLO(directory, task="detect") for name, directory in directories.items()}
    return {
        name: measure_milliseconds(lambda model=model: model(frame, imgsz=(480, 640), verbose=False))
        for name, model in models.items()
    }


def train_model(data, seconds, settings, images):
    model, timestamps = YOLO(settings.pop("model")), {}
    model.add_callback("on_train_batch_start", lambda _: torch.set_num_threads(os.cpu_count()))
    # Ultralytics offers channels-last on GPUs only, but it speeds a CPU up too.
    model.add_callback("on_train_start", lambda trainer: trainer.model.to(memory_format=torch.channels_last))
    model.add_callback("on_train_start", lambda _: timestamps.update(start=time.perf_counter()))
    model.add_callback("on_train_batch_end", lambda _: timestamps.update(end=time.perf_counter()))
    fixed = {"device": "cpu", "pretrained": False, "cache": "ram", "plots": False, "val": False, "exist_ok": True}
    model.train(data=data, time=seconds / 3600, project=Path("runs").resolve(), **fixed, **settings)
    detections = [model(path, imgsz=settings["imgsz"], conf=0.001, iou=0.5, verbose=False)[0].boxes for path in images]
    return {
        "version": __version__,
        "seconds": timestamps["end"] - timestamps["start"],
        "detections": [boxes.data.tolist() for boxes in detections],
    }


if __name__ == "__main__":
    task = {
        function.__name__: function for function in (count_parameters, export_models, measure_latency, train_model)
    }[sys.argv[1]]
    print("\n" + json.dumps(task(**json.load(sys.stdin))))
