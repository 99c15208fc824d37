"""The report of `casting data check`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from casting_lib.data.datasets.duplicates import compute_descriptor, find_near_duplicates
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import Dataset, Sample
from casting_lib.errors import CastingError

PERCENTILES = {"smallest": 0, "p10": 10, "median": 50, "p90": 90, "largest": 100}


def check_dataset(dataset: Dataset) -> dict[str, Any]:
    """Decode every image, and return counts, box sizes, label issues and train/test leakage."""
    samples, issues = [sample.include_ignored_boxes() for sample in dataset.samples], dataset.label_issues
    unreviewed = [sample.name for sample in dataset.samples if not sample.is_reviewed]
    results = list(prefetch_map(_try_compute_descriptor, samples, workers=4))
    unreadable = [result for result in results if isinstance(result, str)]
    boxes = np.concatenate([np.empty((0, 4)), *(sample.boxes for sample in samples)])
    labels = np.concatenate([np.empty(0, int), *(sample.labels for sample in samples)])
    sides = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    sizes = {name: round(float(np.percentile(sides, rank)), 1) for name, rank in PERCENTILES.items() if len(sides)}
    return {
        "images": len(samples),
        "boxes": len(boxes),
        "classes": {name: int((labels == index).sum()) for index, name in enumerate(dataset.classes)},
        "images_with_boxes": sum(len(sample.boxes) > 0 for sample in samples),
        "parts": len({sample.part for sample in samples}),
        "median_box_side": sizes.get("median"),
        "box_sides": sizes,
        "mended_boxes": issues.repaired_box_count,
        "ignored_boxes": sum(len(sample.ignored_boxes) for sample in dataset.samples),
        "refused": issues.errors,
        "unreadable": unreadable,
        "unlabelled": issues.unlabeled_images,
        "unreviewed": unreviewed,
        "labels_without_image": issues.missing_images,
        **({} if unreadable or issues.errors or len(unreviewed) == len(samples) else _find_leakage(dataset, results)),
    }


def select_diverse_samples(samples: Sequence[Sample], count: int) -> list[Sample]:
    """Return up to `count` samples for a contact sheet: one per class, and the rest evenly spaced."""
    by_class = {label: sample for sample in samples for label in sample.labels.tolist()}
    labeled = [sample for sample in samples if len(sample.boxes)] or samples
    return list(dict.fromkeys([*by_class.values(), *labeled[:: max(len(labeled) // count, 1)]]))[:count]


def _find_leakage(dataset: Dataset, descriptors: list[Any]) -> dict[str, Any]:
    split, by_name = dataset.split(), dict(zip((sample.name for sample in dataset.samples), descriptors, strict=True))
    leaks = {name: find_near_duplicates(getattr(split, name), split.train, by_name) for name in ("validation", "test")}
    return {
        "split": split.name,
        "sets": {name: len(getattr(split, name)) for name in ("train", "validation", "test")},
        "leakage": {name: len(pairs) for name, pairs in leaks.items()},
        "twins": leaks["test"] | leaks["validation"],
    }


def _try_compute_descriptor(sample: Sample) -> np.ndarray | str:
    try:
        return compute_descriptor(sample)
    except CastingError as error:
        return str(error)
