"""Datasets of defect-free radiographs, into which training inserts simulated defects."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from casting_lib.data.ace import sample_pixel_grid
from casting_lib.data.io.images import find_images, read_header, read_image, read_pixels
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import PLANTED_SPLIT, Dataset, Sample, Subsets
from casting_lib.data.simulation.defects import estimate_metal_range, insert_defects
from casting_lib.data.simulation.radiographs import RADIOGRAPH_TERMS, make_wheel_sample
from casting_lib.errors import CastingError

TEST_DEFECTS, TEST_MARGIN = 6, 3  # defects per test image; pixels between a defect and its box
FIRST_SEED, WHEEL_COUNT = 1000, 300  # disjoint from the wheels of the other simulated datasets
NO_BOXES = np.zeros((0, 4), np.float32), np.zeros(0, np.int64)


def load_defect_free_dataset(root: Path) -> Dataset:
    """Return every image under `root` as a defect-free sample."""
    from casting_lib.data.datasets import custom  # importing SciPy is slow

    files = find_images([root])
    names = [file.relative_to(root).as_posix() for file in files]
    samples = [
        Sample(name, name, read_header(file).size, *NO_BOXES, partial(read_pixels, file))
        for name, file in zip(names, files, strict=True)
    ]
    samples, name = custom.add_content_hashes(samples, files), root.resolve().name
    get_subsets = cache(lambda _: _add_test_defects(*custom.create_missing_splits(samples)))
    return Dataset(name, ("defect",), custom.get_custom_terms(name), samples, (PLANTED_SPLIT,), get_subsets)


@cache
def load_simulated_defect_free() -> Dataset:
    """Return one frame each of `WHEEL_COUNT` defect-free wheels."""
    samples = [make_wheel_sample(seed, 0) for seed in range(FIRST_SEED, FIRST_SEED + WHEEL_COUNT)]
    get_subsets = cache(lambda _: _add_test_defects(samples[40:], samples[10:40], samples[:10]))
    return Dataset("simulated-sound", ("defect",), RADIOGRAPH_TERMS, samples, (PLANTED_SPLIT,), get_subsets)


def _add_test_defects(train: Sequence[Sample], validation: Sequence[Sample], test: Sequence[Sample]) -> Subsets:
    """Insert simulated defects into `test`. `validation` stays defect-free, and sets the threshold."""
    if not validation or not test:
        raise CastingError("Training on defect-free images needs at least three distinct ones: two are held out.")
    return train, validation, list(prefetch_map(add_simulated_defects, test, workers=2))


def add_simulated_defects(sample: Sample) -> Sample:
    """Return a copy of `sample` with simulated defects, seeded by its name."""

    def render_defects() -> tuple[np.ndarray, np.ndarray]:
        image, rng = read_image(sample.load()), np.random.default_rng(zlib.crc32(sample.name.encode(errors="replace")))
        boxes = insert_defects(image, TEST_DEFECTS, sample.boxes, estimate_metal_range(sample_pixel_grid(image)), rng)
        return image.clip(0, 1), boxes + np.array([-1, -1, 1, 1], np.float32) * TEST_MARGIN

    boxes = render_defects()[1]
    return replace(sample, boxes=boxes, labels=np.zeros(len(boxes), np.int64), load=lambda: render_defects()[0])
