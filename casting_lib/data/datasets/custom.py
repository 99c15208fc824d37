"""A user's annotated images as a dataset. Missing subsets are split off, with near-duplicates kept together."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from casting_lib.data.datasets import duplicates
from casting_lib.data.labels.reader import load_annotations
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import AUTOMATIC_SPLIT, SUPPLIED_SPLIT, Dataset, Sample, Subsets
from casting_lib.errors import CastingError
from casting_lib.files import hash_file

HELD_OUT_FRACTION = 0.15  # for each subset that is split off
MAX_GROUP_FRACTION = 0.6  # a larger group of similar images means that they are all views of one product
CLOSE_DUPLICATE_THRESHOLD = 0.95


def load_custom_dataset(source: Path) -> Dataset:
    """Load the directory or dataset YAML file `source`. Samples with unreviewed labels belong to no subset."""
    annotated = load_annotations(source)
    samples = add_content_hashes(annotated.samples, annotated.files)
    subsets: dict[str, list[Sample]] = {"train": [], "val": [], "test": []}
    for sample, subset in zip(samples, annotated.subsets, strict=True):
        if sample.is_reviewed:
            subsets[subset or "train"].append(sample)

    @cache
    def get_subsets(_: str) -> Subsets:
        if not any(subsets.values()):
            remedy = "in LabelMe, correct each image or tick its `reviewed` flag"
            raise CastingError(f"Nobody has reviewed the model's labels in {source}: {remedy}.")
        return create_missing_splits(**subsets)

    name, split = (
        annotated.root.resolve().name,
        SUPPLIED_SPLIT if subsets["val"] or subsets["test"] else AUTOMATIC_SPLIT,
    )
    return Dataset(
        name, annotated.classes, get_custom_terms(name), samples, (split,), get_subsets, annotated.label_issues
    )


def get_custom_terms(directory_name: str) -> str:
    return f"It learnt from the folder {directory_name}, whose terms are its owner's."


def add_content_hashes(samples: Sequence[Sample], files: Sequence[Path]) -> list[Sample]:
    keys = prefetch_map(lambda file: hash_file(file, 12), files, workers=2)
    return [replace(s, part=duplicates.get_source_name(s), key=key) for s, key in zip(samples, keys, strict=True)]


def create_missing_splits(train: Sequence[Sample], val: Sequence[Sample] = (), test: Sequence[Sample] = ()) -> Subsets:
    """Split the missing subsets off `train`. A single held-out subset is the test set, which must not be tuned on."""
    if val and test:
        return train, val, test
    test, groups = test or val, _group_near_duplicates(train) if train else []
    test = test or _pop_groups(groups, HELD_OUT_FRACTION * len(train), reserved_count=2)
    val = _pop_groups(groups, HELD_OUT_FRACTION * len(train), reserved_count=1)
    return sorted((sample for group in groups for sample in group), key=lambda sample: sample.name), val, test


def _group_near_duplicates(samples: Sequence[Sample]) -> list[list[Sample]]:
    """Return the connected components of near-duplicates, in an order that depends only on the files' contents.

    If one component holds most images, the similarity threshold rises. Whatever the threshold, similar images that
    show the same defects stay together.
    """
    descriptors = np.array(list(prefetch_map(duplicates.compute_descriptor, samples, workers=2)))
    neighbors, similarity = duplicates.find_nearest_neighbors(descriptors, descriptors)
    is_similar = similarity >= duplicates.DUPLICATE_THRESHOLD
    components = _connect_samples(samples, neighbors, is_similar)
    if not _is_divisible(components):
        is_same = np.zeros_like(is_similar)
        for index, rank in np.argwhere(is_similar):
            is_same[index, rank] = duplicates.have_same_defects(samples[index], samples[neighbors[index, rank]])
        components = _connect_samples(samples, neighbors, is_same | (similarity >= CLOSE_DUPLICATE_THRESHOLD))
        if not _is_divisible(components):
            components = _connect_samples(samples, neighbors, is_same)
        if components.n_subsets >= 3 and is_similar[:, 1:].any():
            advice = "If several show one physical part, divide them by part into directories train, val and test."
            print(f"The images look alike, so held-out images resemble training images. {advice}", file=sys.stderr)
    groups = defaultdict(list)
    for index, sample in enumerate(samples):
        groups[components[index]].append(replace(sample, part=samples[components[index]].name))
    return sorted(groups.values(), key=lambda group: min(sample.key for sample in group))


def _connect_samples(samples: Sequence[Sample], neighbors: np.ndarray, is_linked: np.ndarray) -> DisjointSet:
    """Join each sample to its `neighbors` (N, K) where `is_linked` (N, K), and to those of the same part or content."""
    components = DisjointSet(range(len(samples)))
    first_indices: dict[str, int] = {}
    for index, sample in enumerate(samples):
        identical = [first_indices.setdefault(identity, index) for identity in (sample.part, sample.key)]
        for other in (*identical, *neighbors[index, is_linked[index]].tolist()):
            components.merge(index, other)
    return components


def _is_divisible(components: DisjointSet) -> bool:
    return components.n_subsets >= 3 and max(map(len, components.subsets())) <= MAX_GROUP_FRACTION * len(components)


def _pop_groups(groups: list[list[Sample]], target_count: float, reserved_count: int) -> list[Sample]:
    """Remove groups with about `target_count` images, one of them with a box. Keep `reserved_count` that have boxes."""
    labeled = [group for group in groups if any(len(sample.boxes) for sample in group)] or groups
    if len(labeled) <= reserved_count:
        return []
    smallest, *others = sorted(labeled, key=len)
    reserved, taken, count = {id(group) for group in others[-reserved_count:]}, {id(smallest)}, len(smallest)
    for group in groups:
        is_available = id(group) not in reserved and id(group) not in taken
        if is_available and count < target_count and count + len(group) <= 1.5 * target_count:
            taken.add(id(group))
            count += len(group)
    samples = [sample for group in groups if id(group) in taken for sample in group]
    groups[:] = [group for group in groups if id(group) not in taken]
    return samples
