"""Near-duplicates: augmented copies, burst shots and neighboring frames."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import PurePosixPath

import cv2
import numpy as np
from scipy.fft import dctn
from scipy.spatial import KDTree

from casting_lib.data.ace import downsample_image
from casting_lib.data.io.pixels import convert_channels, to_resizable_dtype
from casting_lib.data.samples import Sample

SIDE = 32  # of a thumbnail
DUPLICATE_THRESHOLD = 0.85  # the correlation of two thumbnails
NEIGHBOR_COUNT, DCT_SIZE = 8, 6


def get_source_name(sample: Sample) -> str:
    """Return NAME for Roboflow's augmented copies, `NAME.rf.HASH.jpg`, and otherwise the sample's name."""
    copy = re.fullmatch(r"(.+)\.rf\.\w+\.\w+", PurePosixPath(sample.name).name)
    return copy[1] if copy else sample.name


def compute_descriptor(sample: Sample) -> np.ndarray:
    """Return a 32x32 difference-of-Gaussians thumbnail of `sample`, as an L2-normalized vector of shape (1024,)."""
    pixels = downsample_image(to_resizable_dtype(sample.load()), 2 * SIDE / min(sample.size))
    gray = convert_channels(cv2.resize(pixels, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32), False)
    detail = cv2.GaussianBlur(gray, (0, 0), 0.8) - cv2.GaussianBlur(gray, (0, 0), 4)
    return (detail / max(np.linalg.norm(detail), 1e-3 * gray.max(), 1e-9)).ravel()


def find_nearest_neighbors(queries: np.ndarray, pool: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices (Q, K) of the descriptors in `pool` nearest to each query, and their correlations (Q, K).

    The correlation is the best over flips and quarter turns. A k-d tree on invariant features keeps this near-linear.
    """
    ranks = np.arange(1, min(NEIGHBOR_COUNT, len(pool)) + 1)
    indices = KDTree(_compute_invariant_features(pool)).query(_compute_invariant_features(queries), ranks, eps=0.5)[1]
    pairs = zip(queries, indices, strict=True)
    return indices, np.array([(pool[row] @ _get_dihedral_variants(query).T).max(axis=1) for query, row in pairs])


def find_near_duplicates(
    held_out: Sequence[Sample], train: Sequence[Sample], descriptors: dict[str, np.ndarray]
) -> dict[str, str]:
    """Map the name of each held-out image to that of its near-duplicate in `train`. `descriptors` is keyed by name."""
    if not held_out or not train:
        return {}
    by_source = {get_source_name(sample): sample.name for sample in train}
    queries, pool = (np.array([descriptors[sample.name] for sample in subset]) for subset in (held_out, train))
    duplicates = {}
    for sample, indices, similarity in zip(held_out, *find_nearest_neighbors(queries, pool), strict=True):
        nearest = train[indices[similarity.argmax()]].name if similarity.max() >= DUPLICATE_THRESHOLD else None
        if duplicate := by_source.get(get_source_name(sample), nearest):
            duplicates[sample.name] = duplicate
    return duplicates


def have_same_defects(first: Sample, second: Sample) -> bool:
    """Return whether, under some flip or quarter turn, most boxes of one sample overlap a box of the other."""
    if not len(first.boxes) or not len(second.boxes):
        return False
    boxes, others = (sample.boxes.reshape(-1, 2, 2) / sample.size - 0.5 for sample in (first, second))
    for axes, signs in product(([0, 1], [1, 0]), product((1, -1), repeat=2)):
        turned = np.sort(others[..., axes] * signs, axis=1)
        overlap = (np.maximum(boxes[:, None, 0], turned[:, 0]) < np.minimum(boxes[:, None, 1], turned[:, 1])).all(
            axis=2
        )
        if max(overlap.any(axis=0).mean(), overlap.any(axis=1).mean()) > 0.5:
            return True
    return False


def _get_dihedral_variants(descriptor: np.ndarray) -> np.ndarray:
    square = descriptor.reshape(SIDE, SIDE)
    return np.array([np.rot90(side, turns).ravel() for side in (square, square.T) for turns in range(4)])


def _compute_invariant_features(descriptors: np.ndarray) -> np.ndarray:
    """Mirroring changes only the signs of DCT components, and transposing swaps them in pairs."""
    magnitudes = np.abs(dctn(descriptors.reshape(-1, SIDE, SIDE), axes=(1, 2), norm="ortho")[:, :DCT_SIZE, :DCT_SIZE])
    upper, swapped = np.triu(np.ones((DCT_SIZE, DCT_SIZE), bool)), magnitudes.transpose(0, 2, 1)
    return np.where(upper, np.maximum(magnitudes, swapped), np.minimum(magnitudes, swapped)).reshape(
        len(descriptors), -1
    )
