"""Size, latency, start-up and memory of detection. None of these needs a dataset."""

import shutil
import statistics
from functools import partial

import cv2
import numpy as np
import tifffile
from harness import measure_command, run_peer
from timing import measure_milliseconds

from casting_lib import Recipe, load_detector, read_image, recipe_for, simulate
from casting_lib.data.ace import apply_ace
from casting_lib.data.datasets.simulated import write_example_dataset
from casting_lib.inference.model_store import list_bundled_models
from casting_lib.models.heads import BINS
from casting_lib.models.network import Network, count_parameters

ROUND_COUNT = 3  # the two sides alternate, since a shared machine's speed drifts


def compare_parameter_counts(work_directory):
    """At equal width, on three channels and 80 classes, our baseline must be as large as YOLOv8."""
    recipes = {
        "yolov8n": Recipe(widths=(16, 32, 64, 128, 256), head_widths=(64, 80)),
        "yolov8s": recipe_for("baseline", "paper"),
    }
    our_counts = {name: count_parameters(Network(recipe.replace(colour=True), 80)) for name, recipe in recipes.items()}
    peer_counts = run_peer("count_parameters", work_directory, names=list(recipes))
    # Ultralytics counts its constant bin indices as parameters.
    assert {name: count + BINS for name, count in our_counts.items()} == peer_counts, (our_counts, peer_counts)
    bundled = {name: count_parameters(Network(recipe_for(name))) for name in list_bundled_models()}
    return {"ours": our_counts, "ultralytics": peer_counts, "bundled": bundled}


def measure_latency(work_directory):
    """Milliseconds from a 768x572 array to final boxes."""
    image = simulate(0).image
    cv2.imwrite(work_directory / "frame.png", image)
    directories = run_peer("export_models", work_directory, names=["yolov8s", "yolov8n", "yolo26n"])
    detectors = {name: load_detector(name) for name in list_bundled_models()}
    detectors |= {f"{name}, exact": load_detector(name, exact=True) for name in list_bundled_models()}
    rounds = [
        {name: measure_milliseconds(partial(detector, image)) for name, detector in detectors.items()}
        | run_peer("measure_latency", work_directory, directories=directories, image="frame.png")
        for _ in range(ROUND_COUNT)
    ]
    return {name: statistics.median(times[name] for times in rounds) for name in rounds[0]}


def measure_image_sizes(work_directory):
    """Milliseconds for the default model on other sizes, once each size is compiled."""
    detector, image = load_detector(), np.tile(simulate(0).image, (6, 6))
    return {
        f"{width}x{height}": measure_milliseconds(partial(detector, image[:height, :width].copy()), 5, 1)
        for width, height in ((256, 256), (2048, 1536), (4096, 3072))
    }


def measure_ace(work_directory):
    """Milliseconds of ACE on a full 768x572 frame, by window."""
    image = read_image(simulate(0).image)
    return {window: measure_milliseconds(partial(apply_ace, image, window, 0.5, 20)) for window in (3, 21, 101, 301)}


def measure_commands(work_directory):
    """Cold starts, and directories of two sizes."""
    for count in (1, 100, 1000):
        (work_directory / f"{count}").mkdir(exist_ok=True)
        frames = [cv2.imencode(".png", simulate(seed).image)[1] for seed in range(min(count, 20))]
        for index in range(count):
            (work_directory / f"{count}/{index}.png").write_bytes(frames[index % 20])
    detect = ["detect", "--out", work_directory / "detections"]
    return {
        "help": statistics.median(measure_command("--help")["seconds"] for _ in range(5)),
        "detect 1": statistics.median(measure_command(*detect, work_directory / "1")["seconds"] for _ in range(5)),
        "detect 100": measure_command(*detect, work_directory / "100"),
        "detect 1000": measure_command(*detect, work_directory / "1000"),
    }


def measure_fine_tuning(work_directory):
    """The whole command, on 20 labelled simulated frames."""
    shutil.rmtree(work_directory / "run", ignore_errors=True)
    images = write_example_dataset(work_directory / "frames")
    return measure_command(
        "train", "inspector", "--from", "inspector", "--data", images, "--out", work_directory / "run"
    )


def measure_large_images(work_directory):
    """The whole command on 16-bit TIFF files of 12 and 48 megapixels, and on a directory of four of the latter."""
    image, results = np.tile(simulate(0).image.astype(np.uint16) * 257, (11, 11)), {}
    for count, width, height in ((1, 4000, 3000), (1, 8000, 6000), (4, 8000, 6000)):
        directory = work_directory / f"{count} of {width}x{height}"
        directory.mkdir(exist_ok=True)
        for index in range(count):
            tifffile.imwrite(directory / f"{index}.tif", image[:height, :width])
        results[directory.name] = measure_command("detect", directory, "--out", work_directory / "detections")
    return results


def measure_data_check(work_directory):
    """`data check` on as many small images as GDXray has, and on ten times that. Both need a generated split."""
    rng, results = np.random.default_rng(0), {}
    for count in (2727, 27270):
        directory = work_directory / str(count)
        directory.mkdir(exist_ok=True)
        for index in range(count):
            cv2.imwrite(directory / f"{index}.png", cv2.resize(rng.integers(0, 255, (8, 8), np.uint8), (128, 128)))
            (directory / f"{index}.txt").write_text("0 0.5 0.5 0.2 0.2")
        results[count] = measure_command("data", "check", directory, "--sheet", work_directory / "sheet.jpg")
    return results
