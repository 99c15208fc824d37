"""The pipe-welds dataset, and the two splits of real or simulated weld photographs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath

import cv2
import numpy as np

from casting_lib.data.labels.reader import load_annotations
from casting_lib.data.samples import Dataset, Sample, Subsets, partition_by_fold
from casting_lib.data.transforms.augment import MIN_VISIBLE, rotate_boxes
from casting_lib.errors import CastingError

HOMEPAGE = "https://github.com/Linkesh-K-V/Weld-Defect-Detection-using-YOLOv8"
ZIP_URL = f"{HOMEPAGE}/archive/dda41d4eb804d4bc96ba0914d4d7dfd7902fe907.zip"
TERMS = (
    "The pipe-welds photographs come from the repository Linkesh-K-V/Weld-Defect-Detection-using-YOLOv8, "
    "which is under the MIT licence and does not state their origin."
)
CLASSES = ("Surface_pores", "Not_fully_soldered", "Weld", "crater", "wrong_size", "good")
WELD_SPLITS = ("photographs", "augmented-first")
BURST_LENGTH = 20  # consecutive numbers are burst shots, so this many stay in one subset
VALIDATION_FOLD, TEST_FOLD = 1, 5  # of ten
AUGMENTATIONS = ("rotation", "shift", "brightness", "noise")


def split_photographs(samples: Sequence[Sample], split: str) -> Subsets:
    """Split by burst, or for `augmented-first` as in the paper: five copies of each photograph, 8:1:1 at random."""
    samples = [replace(sample, part=f"run {get_photograph_number(sample) // BURST_LENGTH}") for sample in samples]
    folds = [get_photograph_number(sample) // BURST_LENGTH % 10 for sample in samples]
    if split == "augmented-first":
        originals = {get_photograph_number(sample): sample for sample in samples}.values()
        copies = ([sample, *map(partial(_make_augmented_copy, sample), AUGMENTATIONS)] for sample in originals)
        samples = list(chain.from_iterable(copies))
        folds = (np.random.default_rng(0).permutation(len(samples)) % 10).tolist()
    return partition_by_fold(samples, folds, VALIDATION_FOLD, TEST_FOLD)


def get_photograph_number(sample: Sample) -> int:
    return int(sample.name.rsplit("-", 1)[1])


def _make_augmented_copy(sample: Sample, kind: str) -> Sample:
    seed, size = [get_photograph_number(sample), AUGMENTATIONS.index(kind)], np.array(sample.size)
    amount = np.random.default_rng(seed).uniform(-1, 1)
    degrees, shift = 10 * amount * (kind == "rotation"), np.array([0.1 * amount * size[0] * (kind == "shift"), 0])
    matrix = cv2.getRotationMatrix2D((size - 1) / 2, degrees, 1)
    matrix[:, 2] += shift
    corners = rotate_boxes(sample.boxes.reshape(-1, 2, 2), degrees, size / 2) + shift
    visible = corners.clip(0, size)
    keep = np.ptp(visible, axis=1).prod(axis=1) > MIN_VISIBLE * np.ptp(corners, axis=1).prod(axis=1)
    gain, sigma = 1 + 0.25 * amount * (kind == "brightness"), 8 * (kind == "noise")

    def load() -> np.ndarray:
        pixels = cv2.warpAffine(sample.load(), matrix, sample.size)
        noise = sigma and sigma * np.random.default_rng(seed).standard_normal(pixels.shape, np.float32)
        return cv2.convertScaleAbs(np.maximum(pixels * np.float32(gain) + noise, 0))

    boxes = visible[keep].reshape(-1, 4).astype(np.float32)
    return replace(sample, name=f"{kind}-{sample.name}", boxes=boxes, labels=sample.labels[keep], load=load)


def find_directories(directory: Path) -> list[Path]:
    """Return the JPEGImages and Annotations directories at or below `directory`, or an empty list."""
    for labels in (path for depth in range(4) for path in sorted(directory.glob("*/" * depth + "Annotations"))):
        if labels.with_name("JPEGImages").is_dir() and any(labels.glob("IMG-*.xml")):
            return [labels.with_name("JPEGImages"), labels]
    return []


def read_pipe_welds(directory: Path) -> Dataset:
    annotated = load_annotations(directory)
    if not set(annotated.classes) <= set(CLASSES):
        raise CastingError(f"{directory} is not pipe-welds: it has the classes {', '.join(annotated.classes)}.")
    mapping = np.array([CLASSES.index(name) for name in annotated.classes])
    samples = [replace(s, name=PurePosixPath(s.name).stem, labels=mapping[s.labels]) for s in annotated.samples]
    get_subsets = partial(split_photographs, samples)
    return Dataset("pipe-welds", CLASSES, TERMS, samples, WELD_SPLITS, get_subsets, annotated.label_issues)
