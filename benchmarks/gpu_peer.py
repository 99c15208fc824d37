"""Ultralytics' side of `make gpu-check`, with the arguments of gpu.py. It never runs in a process of casting_lib."""

import json
import os
import sys
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=sys.argv[3])

import cv2
import torch
from gpu_settings import get_settings, time_batches
from ultralytics import YOLO, __version__
from ultralytics.cfg import get_cfg
from ultralytics.data import build_yolo_dataset, utils
from ultralytics.engine import trainer

trainer.check_amp = utils.check_font = lambda *_: True  # both would download a file


class MeasurementDone(Exception):
    pass


def measure_loader(device, directory):
    """Its default augmentation on one core, with every image cached in memory."""
    settings = get_settings(device)
    options, classes = get_cfg(overrides={"imgsz": settings.image_size, "cache": "ram"}), {"names": {0: "defect"}}
    dataset = build_yolo_dataset(options, str(directory / "data"), settings.batch_size, classes | {"channels": 3})
    size = settings.batch_size
    seconds = time_batches(
        lambda step: dataset.collate_fn([dataset[(step * size + i) % len(dataset)] for i in range(size)])
    )
    return {"images_per_second": size / seconds, "batch_milliseconds": 1000 * seconds}


def measure_training(device, directory):
    """One long epoch with cached images, all cores as workers, and no validation, so that only steps are timed."""
    settings, paths, times = get_settings(device), sorted(directory.glob("data/**/*.png")), []
    step_count = settings.warmup_steps + settings.timed_steps
    for name, count in (("train", step_count * settings.batch_size // len(paths) + 1), ("val", 1)):
        (directory / f"{name}.txt").write_text("\n".join(map(str, paths * count)))
    (directory / "peer.yaml").write_text(json.dumps({"train": "train.txt", "val": "val.txt", "names": ["defect"]}))

    def record_time(_):
        if len(times) + 1 in (settings.warmup_steps, step_count) and device != "cpu":
            torch.cuda.synchronize()
        times.append(time.perf_counter())
        if len(times) == step_count:
            raise MeasurementDone

    model = YOLO("yolov8s.yaml")
    model.add_callback("on_train_batch_end", record_time)
    options = {"imgsz": settings.image_size, "batch": settings.batch_size, "workers": os.cpu_count(), "cache": "ram"}
    options |= {"optimizer": "SGD", "pretrained": False, "plots": False, "val": False, "exist_ok": True}
    try:
        model.train(data=directory / "peer.yaml", device=device, project=directory / "peer", **options)
    except MeasurementDone:
        seconds = times[-1] - times[settings.warmup_steps - 1]
    return {"images_per_second": settings.timed_steps * settings.batch_size / seconds, "version": __version__}


def measure_detection(device, directory):
    """Batches of decoded arrays in half precision. The network is untrained, so NMS has no work."""
    settings, model = get_settings(device), YOLO("yolov8s.yaml")
    model.model = type(model.model)("yolov8s.yaml", nc=1, verbose=False)
    model.save(directory / "yolov8s.pt")
    model = YOLO(directory / "yolov8s.pt")
    images = [cv2.imread(path) for path in sorted(directory.glob("data/**/*.png"))]
    images = [image for image in images if image.shape == images[0].shape][: settings.batch_size]
    for _ in range(2):  # the first pass warms up
        start = time.perf_counter()
        for _ in range(settings.detection_batches):
            model(images, imgsz=settings.image_size, half=device != "cpu", device=device, verbose=False)
    return {"images_per_second": settings.detection_batches * len(images) / (time.perf_counter() - start)}


if __name__ == "__main__":
    task = {task.__name__: task for task in (measure_loader, measure_training, measure_detection)}[sys.argv[1]]
    print("\n" + json.dumps(task(sys.argv[2], Path(sys.argv[3]))))
