"""Evaluate a detector on annotated images."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from casting_lib.data.datasets import open_dataset, validate_test_set
from casting_lib.data.datasets.gdxray import WELDS_NAME
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import AUTOMATIC_SPLIT, Dataset, Sample, Split, remap_labels
from casting_lib.errors import CastingError
from casting_lib.evaluation import metrics
from casting_lib.inference.detections import Detections
from casting_lib.inference.detector import Detector, load_detector
from casting_lib.inference.model_store import ModelMetadata, resolve_model_directory

MIN_SCORE = 0.001  # AP needs the low-confidence detections too


def detect_samples(detector: Detector, samples: Sequence[Sample]) -> list[Detections]:
    """Return each sample's detections, down to `MIN_SCORE`. A GPU merges concurrent calls into batches."""

    def detect_image(image: np.ndarray) -> Detections:
        return replace(detector.detect_top_k(image, metrics.COCO_MAX_DETECTIONS, MIN_SCORE), image=None)

    thread_count = detector.get_thread_count(max((math.prod(sample.size) for sample in samples), default=1))
    if thread_count > 1:
        return list(prefetch_map(lambda sample: detect_image(sample.load()), samples, thread_count))
    return list(map(detect_image, prefetch_map(lambda sample: sample.load(), samples)))


def evaluate_samples(detector: Detector, samples: Sequence[Sample]) -> list[metrics.ImageResult]:
    return metrics.match_detections(samples, detect_samples(detector, samples), len(detector.classes))


def evaluate(model: str | Path, data: str | Path, split: str | None = None, device: str = "cpu") -> dict[str, Any]:
    """Return the metrics of `model` on the test set of `data`, in float32. `split` defaults to the model's own."""
    metadata, dataset = ModelMetadata.read(resolve_model_directory(model)), open_dataset(data)
    known_splits = (name for source, name in metadata.lineage if source == dataset.name and name in dataset.splits)
    data_split, left_out_count = _get_test_split(metadata, dataset, split or next(known_splits, None))
    trained = {sample.name for name in metadata.get_leaking_splits(data_split) for sample in dataset.split(name).train}
    samples = remap_labels(data_split.test, data_split, metadata.classes)
    detections = detect_samples(load_detector(model, device, exact=True), samples)
    results = metrics.match_detections(samples, detections, len(metadata.classes))
    report = metrics.summarize_metrics(results, metadata.threshold)
    report["ap50_by_class"] = metrics.compute_class_ap50(results, metadata.classes)
    if dataset.name == WELDS_NAME:  # its boxes follow other conventions than the training data's, so IoU misleads
        by_centers = metrics.summarize_metrics(metrics.match_centers(samples, detections), metadata.threshold)
        report |= {key: by_centers[key] for key in ("precision", "recall", "false_alarms_per_image")}
        report["matched_by"] = "centres"
    if left_out_count:
        report["images_left_out"] = left_out_count
    if unreviewed_count := sum(not sample.is_reviewed for sample in samples):
        report["unreviewed_images"] = unreviewed_count
    trained_count = sum(sample.name in trained for sample in samples)
    return report | {"dataset": data_split.dataset, "split": data_split.name, "images_trained_on": trained_count}


def _get_test_split(metadata: ModelMetadata, dataset: Dataset, name: str | None) -> tuple[Split, int]:
    """Return the split `name` without the custom images that the model was trained on, and their count.

    A dataset that defines no subsets is tested whole. Unreviewed labels are used only if there are no others.
    """
    reviewed = [sample for sample in dataset.samples if sample.is_reviewed]
    if dataset.splits == (AUTOMATIC_SPLIT,) or not reviewed:
        test = reviewed or dataset.samples
        dataset = replace(dataset, get_subsets=lambda _: ([], [], test))
    split, keys = validate_test_set(dataset.split(name)), set(metadata.seen)
    if not (unseen := [sample for sample in split.test if sample.key not in keys]):
        raise CastingError(f"The model was trained on every test image of {dataset.name}: evaluate it on other images.")
    return replace(split, test=unseen), len(split.test) - len(unseen)
