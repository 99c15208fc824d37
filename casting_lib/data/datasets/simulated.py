"""The simulated datasets, and example directories written from them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import tifffile

from casting_lib.data.datasets.pipe_welds import BURST_LENGTH, WELD_SPLITS, split_photographs
from casting_lib.data.samples import CASTING_SPLITS, FOLD_SPLITS, Dataset, Sample, Subsets, partition_by_fold
from casting_lib.data.simulation import radiographs
from casting_lib.data.simulation.radiographs import HEIGHT, RADIOGRAPH_TERMS, VIEW_COUNT, WIDTH, make_wheel_sample
from casting_lib.data.simulation.welds import PHOTOGRAPH_COUNT, SIDE, WELD_CLASSES, WELD_TERMS, Bead

WHEEL_COUNT, DEFECT_FREE_WHEEL_COUNT = 40, 4
FIRST_EXAMPLE_SEED = 100  # beyond the wheels of the built-in dataset


@cache
def load_simulated_welds() -> Dataset:
    samples = []
    for seed in range(PHOTOGRAPH_COUNT):
        bead, name = Bead(seed), f"W-{seed * BURST_LENGTH // 2}"  # two per burst: several bursts per subset
        labels = np.array([WELD_CLASSES.index(kind) for kind in bead.kinds])
        samples.append(Sample(name, name, (SIDE, SIDE), bead.compute_boxes(), labels, partial(_render_bead, bead)))
    get_subsets = partial(split_photographs, samples)
    return Dataset("simulated-welds", WELD_CLASSES, WELD_TERMS, samples, WELD_SPLITS, get_subsets)


@cache
def _render_bead(bead: Bead) -> np.ndarray:
    image = bead.render_image().image
    image.flags.writeable = False
    return image


@cache
def load_simulated_castings() -> Dataset:
    """Return the built-in dataset: `VIEW_COUNT` frames of each wheel, the defect-free wheels last."""
    samples = []
    for seed in range(WHEEL_COUNT + DEFECT_FREE_WHEEL_COUNT):
        sequence, part = radiographs.RadiographSequence(seed, None if seed < WHEEL_COUNT else 0), f"S{seed:04d}"
        for view in range(VIEW_COUNT):
            boxes, load = sequence.compute_boxes(view), partial(radiographs._render_pixels, sequence, view)
            samples.append(Sample(f"{part}_{view}", part, (WIDTH, HEIGHT), boxes, np.zeros(len(boxes), np.int64), load))
    first_seed = WHEEL_COUNT + DEFECT_FREE_WHEEL_COUNT
    negatives = [make_wheel_sample(first_seed + index, 0) for index in range(2 * DEFECT_FREE_WHEEL_COUNT)]
    get_subsets = partial(_split_castings, samples)
    dataset = Dataset("simulated", ("defect",), RADIOGRAPH_TERMS, samples, CASTING_SPLITS, get_subsets)
    return replace(dataset, defect_free=negatives, defect_free_validation=_split_castings(samples, "sound")[1])


def _split_castings(samples: list[Sample], name: str) -> Subsets:
    """Mirror GDXray's splits: by frame, by wheel, on defect-free wheels, and three folds of wheels."""
    defective, defect_free = samples[: WHEEL_COUNT * VIEW_COUNT], samples[WHEEL_COUNT * VIEW_COUNT :]
    if name in FOLD_SPLITS:
        test = [sample for index, sample in enumerate(defective) if FOLD_SPLITS[index // VIEW_COUNT % 3] == name]
        remaining = [sample for sample in defective if sample not in test]
        return [sample for index, sample in enumerate(remaining) if index % 10], remaining[::10], test
    folds = [(index // VIEW_COUNT if name == "parts" else index) % 8 for index in range(len(defective))]
    subsets = partition_by_fold(defective, folds, 0, 1)
    return (subsets[0], defect_free[:VIEW_COUNT], defect_free[VIEW_COUNT:]) if name == "sound" else subsets


def write_example_dataset(directory: Path, count: int = 20, defects: int | None = None) -> Path:
    """Write `count` simulated radiographs, with `defects` defects each or a random number, as a YOLO dataset."""
    return write_yolo_dataset(directory, (make_wheel_sample(FIRST_EXAMPLE_SEED + i, defects) for i in range(count)))


def write_yolo_dataset(directory: Path, samples: Iterable[Sample]) -> Path:
    """Write 8-bit `samples` of one class as 16-bit TIFF files with YOLO labels, and return `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    for sample in samples:
        tifffile.imwrite(directory / f"{sample.name}.tif", sample.load().astype(np.uint16) * 257)
        corners = sample.boxes.reshape(-1, 2, 2) / sample.size
        rows = np.column_stack([np.zeros(len(corners)), corners.mean(axis=1), np.ptp(corners, axis=1)])
        np.savetxt(directory / f"{sample.name}.txt", rows, "%g")
    (directory / "classes.txt").write_text("defect\n", encoding="utf-8")
    return directory
