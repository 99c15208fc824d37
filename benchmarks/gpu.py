"""Our side of `make gpu-check`: `python benchmarks/gpu.py TASK DEVICE DIRECTORY` prints a last line of JSON."""

import json
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from gpu_settings import get_settings, time_batches

import casting_lib
from casting_lib.data.datasets import is_installed, open_split
from casting_lib.data.datasets.simulated import write_yolo_dataset
from casting_lib.data.loader import BatchDataset
from casting_lib.data.prefetch import prefetch_map
from casting_lib.inference.detector import Detector
from casting_lib.inference.model_store import list_bundled_models
from casting_lib.inference.torch_runtime import TorchRuntime
from casting_lib.models.devices import get_autocast_dtype
from casting_lib.models.network import Network
from casting_lib.training.loop import iterate_steps
from casting_lib.training.trainer import Trainer
from casting_lib.training.workers import configure_worker


def compare_detections(device, directory):
    """The largest differences between the CPU's and the device's detections, in float32."""
    results = {}
    for model in list_bundled_models():
        image = (casting_lib.simulate_weld if model == "yolov3-gn" else casting_lib.simulate)(0).image
        expected, actual = (casting_lib.load_detector(model, name, exact=True)(image) for name in ("cpu", device))
        results[model] = {
            "detections": len(expected),
            "box_difference": float(np.abs(actual.boxes - expected.boxes).max(initial=0)),
            "score_difference": float(np.abs(actual.scores - expected.scores).max(initial=0)),
        }
    return results


def prepare_training(device, directory):
    """Return the `paper` baseline, which is YOLOv8s, its samples and their dataset. Write them for the peer too."""
    settings, data = get_settings(device), "gdxray" if is_installed("gdxray") else "simulated"
    samples = [sample for sample in open_split(data).train if sample.size[0] == 768][: settings.image_count]
    if not (directory / "data").exists():
        write_yolo_dataset(directory / "data", samples)
        for sample in samples:  # the peer reads 8 bits
            (directory / "data" / f"{sample.name}.tif").unlink()
            cv2.imwrite(directory / "data" / f"{sample.name}.png", sample.load())
    recipe = casting_lib.recipe_for("baseline", "paper", steps=6000, batch_size=settings.batch_size)
    return recipe.replace(image_size=settings.image_size, crop_sizes=settings.image_size), samples, data


def measure_loader(device, directory):
    """Images per CPU-second of one worker process, with every image decoded beforehand."""
    recipe, samples, data = prepare_training(device, directory)
    configure_worker()
    dataset = BatchDataset(samples, recipe, 0)
    dataset.images = [dataset.images[index] for index in range(len(samples))]
    buffer = np.ones(dataset.buffer_length, np.float32)
    seconds = time_batches(lambda step: dataset.write_images(step, buffer))
    return {"images_per_second": recipe.batch_size / seconds, "batch_milliseconds": 1000 * seconds, "data": data}


def measure_training(device, directory):
    """Images per second of whole training steps, loader included."""
    settings, (recipe, samples, data) = get_settings(device), prepare_training(device, directory)
    trainer, times = Trainer(recipe, 1, 0, torch.device(device), get_autocast_dtype(torch.device(device))), []
    for _ in iterate_steps(trainer, samples, 0, range(settings.warmup_steps + settings.timed_steps)):
        if trainer.step_count in (settings.warmup_steps, settings.warmup_steps + settings.timed_steps):
            torch.tensor(trainer.losses)  # waits for the device
            times.append(time.perf_counter())
    speed = settings.timed_steps * settings.batch_size / (times[1] - times[0])
    return {"images_per_second": speed, "data": data, "micro_batches": trainer.piece_count}


def measure_detection(device, directory):
    """Images per second from decoded arrays to boxes: the default model, and an untrained network of YOLOv8s' size."""
    settings, recipe = get_settings(device), casting_lib.recipe_for("baseline", "paper")
    images = [cv2.imread(path, cv2.IMREAD_GRAYSCALE) for path in sorted(directory.glob("data/**/*.png"))]
    images = [image for image in images if image.shape == images[0].shape][: settings.batch_size]
    runtime = TorchRuntime(Network(recipe), torch.device(device), exact=False)
    detectors = {"equal width": Detector(runtime, recipe.replace(image_size=settings.image_size), ("defect",), 0.25)}
    results = {}
    for name, detector in (detectors | {"inspector": casting_lib.load_detector(device=device)}).items():
        for _ in range(2):  # the first pass warms up
            start, inputs = time.perf_counter(), images * settings.detection_batches
            for _ in prefetch_map(detector, inputs, detector.get_thread_count(images[0].size)):
                pass
            results[name] = len(inputs) / (time.perf_counter() - start)
    return {"images_per_second": results["equal width"], "inspector_images_per_second": results["inspector"]}


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (compare_detections, measure_loader, measure_training, measure_detection)}
    print(json.dumps(tasks[sys.argv[1]](sys.argv[2], Path(sys.argv[3]))))
