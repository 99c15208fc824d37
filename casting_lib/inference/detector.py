"""Loading a detector, and the path from an image through its tiles to the final boxes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import pairwise, product
from pathlib import Path

import cv2
import numpy as np

from casting_lib.data.ace import compute_mean_intensity, enhance_image, resize_to_working_scale
from casting_lib.data.io.images import ImageSource, read_image
from casting_lib.data.prefetch import prefetch_map
from casting_lib.errors import CastingError
from casting_lib.inference.cracks import merge_cracks
from casting_lib.inference.detections import Detections
from casting_lib.inference.model_store import GRAPH_FILE, Measurement, ModelMetadata, resolve_model_directory
from casting_lib.recipe import CRACK_STRIDE, Recipe, round_up_to_stride

TILE_SIZE = 1024  # in network input pixels
MARGIN_LIMITS = (96, 256)
MAX_PIXELS_IN_FLIGHT = 1 << 25  # bounds the memory of concurrent calls
SEAM_TOLERANCE = 12  # two tiles predict slightly different centers for one box, and must not both discard it


@dataclass(frozen=True)
class Tile:
    """A window of the resized image, and the region whose detections it reports. Each field is (x, y)."""

    origin: np.ndarray
    size: np.ndarray  # the same for all tiles, so that the runtime compiles once
    owned_from: np.ndarray
    owned_to: np.ndarray

    def crop_image(self, image: np.ndarray) -> np.ndarray:
        (left, top), (right, bottom) = self.origin, self.origin + self.size
        return image[top:bottom, left:right]

    def pad_pixels(self, pixels: np.ndarray) -> np.ndarray:
        padding = [(0, side - actual) for side, actual in zip(self.size[::-1], pixels.shape, strict=False)]
        return np.pad(pixels, padding + [(0, 0)] * (pixels.ndim - 2))

    def paste_cells(self, cells: np.ndarray, crack_map: np.ndarray) -> None:
        """Copy the reported region of this tile's `cells` into the `crack_map` of the whole image."""
        limits = np.array([self.owned_from, self.owned_to]) / CRACK_STRIDE
        (left, top), (right, bottom) = limits.clip(0, crack_map.shape[::-1]).astype(int)
        x, y = self.origin // CRACK_STRIDE
        crack_map[top:bottom, left:right] = cells[top - y : bottom - y, left - x : right - x]

    def contains_centers(self, corners: np.ndarray) -> np.ndarray:
        """Return which boxes (N, 2, 2), in pixels of the resized image, are centered in the reported region."""
        centers = corners.mean(axis=1)
        return ((centers >= self.owned_from - SEAM_TOLERANCE) & (centers <= self.owned_to + SEAM_TOLERANCE)).all(axis=1)


def compute_tiles(size: tuple[int, ...], recipe: Recipe) -> list[Tile]:
    """Cover an image of `size` (width, height) with equal tiles, which overlap by about the largest training crop."""
    margin = min(max(max(recipe.crop_sizes) // 2, MARGIN_LIMITS[0]), MARGIN_LIMITS[1])
    pairs = product(*(_compute_spans(side, margin) for side in size))
    return [Tile(*(np.array(pair) for pair in zip(x_span, y_span, strict=True))) for x_span, y_span in pairs]


def _compute_spans(side: int, margin: int) -> list[tuple[int, int, float, float]]:
    count = max(math.ceil((side - 2 * margin) / (TILE_SIZE - 2 * margin)), 1)
    size = round_up_to_stride((side - 2 * margin) / count + 2 * margin)
    starts = [min(index * (size - 2 * margin), round_up_to_stride(side) - size) for index in range(count)]
    seams = [-math.inf, *((first + size + second) / 2 for first, second in pairwise(starts)), math.inf]
    return [(start, size, *owned) for start, owned in zip(starts, pairwise(seams), strict=True)]


# Maps a network input (H, W) or (H, W, 3) to xyxy boxes (A, 4) and scores (A, classes).
Runtime = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Detector:
    """Call it with a path, an array, a tensor or a PIL image, of any size."""

    runtime: Runtime
    recipe: Recipe
    classes: tuple[str, ...]
    threshold: float  # chosen on validation
    terms: tuple[str, ...] = ()
    measurements: tuple[Measurement, ...] = ()  # what it was measured to detect and miss

    def __call__(self, source: ImageSource, threshold: float | None = None, scale: float | None = None) -> Detections:
        """Return detections with xyxy boxes in image pixels. `scale` overrides the recipe's resize factor."""
        return self.detect_top_k(source, math.inf, self.threshold if threshold is None else threshold, scale)

    def get_thread_count(self, pixel_count: int) -> int:
        """Return how many threads should submit images of `pixel_count` pixels at once, to fill a GPU's batches."""
        return max(min(2 * getattr(self.runtime, "batch_size", 0), MAX_PIXELS_IN_FLIGHT // pixel_count), 1)

    def detect_top_k(
        self, source: ImageSource, count: float, threshold: float, scale: float | None = None
    ) -> Detections:
        """Return, from `threshold` up, the `count` best of each class and all that reach `self.threshold`."""
        validate_settings(threshold, scale=scale)
        image = read_image(source, self.recipe.colour)
        resized = resize_to_working_scale(image, self.recipe, scale)
        size, mean = resized.shape[1::-1], compute_mean_intensity(resized)
        crack_map = np.zeros([math.ceil(side / CRACK_STRIDE) for side in size[::-1]], np.float32)
        tiles = compute_tiles(size, self.recipe)
        detect_tile = partial(self._detect_tile, resized, mean, threshold, crack_map)
        thread_count = min(self.get_thread_count(TILE_SIZE**2), len(tiles))
        results = prefetch_map(detect_tile, tiles, thread_count) if thread_count > 1 else map(detect_tile, tiles)
        corners, scores, class_ids, cells = (np.concatenate(column) for column in zip(*results, strict=True))
        if self.recipe.has_crack_map:
            is_kept, crack_corners, crack_scores = merge_cracks(corners, scores, crack_map, threshold)
            corners, scores = (
                np.concatenate([corners[is_kept], crack_corners]),
                np.append(scores[is_kept], crack_scores),
            )
            class_ids = np.pad(class_ids[is_kept], (0, len(crack_scores)))
            cells = np.pad(cells[is_kept], (0, len(crack_scores)), constant_values=-1)  # a crack has no single cell

        corners = corners.clip(0, size) * np.divide(image.shape[1::-1], size)
        sizes = corners[:, 1] - corners[:, 0]
        xywh, is_visible = np.hstack([corners[:, 0], sizes]), (sizes >= 1).all(axis=1)  # boxes in the padding are not
        kept = _select_top_k(xywh, scores * is_visible, class_ids, self.recipe.nms_iou, count, self.threshold)
        boxes, has_cells = corners[kept].reshape(-1, 4).astype(np.float32), len(tiles) == 1 and scale is None
        return Detections(boxes, scores[kept], class_ids[kept], self.classes, image, cells[kept] if has_cells else None)

    def _detect_tile(
        self, resized: np.ndarray, mean: float, threshold: float, crack_map: np.ndarray, tile: Tile
    ) -> tuple[np.ndarray, ...]:
        """Return the tile's candidates, and write its cells into the whole image's `crack_map`."""
        # The network would pad too, but a runtime compiles once for each size that it is given.
        boxes, scores = self.runtime(tile.pad_pixels(enhance_image(tile.crop_image(resized), self.recipe, mean)))
        if self.recipe.has_crack_map:
            cell_count = tile.size.prod() // CRACK_STRIDE**2
            tile.paste_cells(scores[-cell_count:, 0].reshape(tile.size[::-1] // CRACK_STRIDE), crack_map)
            scores = scores[:-cell_count]
        cells, class_ids = np.nonzero(scores >= threshold)
        corners = boxes[cells].reshape(-1, 2, 2) + tile.origin
        owned = tile.contains_centers(corners)
        return corners[owned], scores[cells, class_ids][owned], class_ids[owned], cells[owned]


def _select_top_k(
    xywh: np.ndarray, scores: np.ndarray, class_ids: np.ndarray, iou: float, count: float, threshold: float
) -> np.ndarray:
    """Return the indices that survive NMS, by descending score: `count` per class, and all from `threshold` up."""
    kept = [np.zeros(0, np.int64)]
    for class_id in np.unique(class_ids):
        indices = np.flatnonzero(class_ids == class_id)
        limit = max(count, int((scores[indices] >= threshold).sum()))
        indices = indices[_apply_batched_nms(xywh[indices], scores[indices], class_ids[indices], iou, limit)]
        kept.append(indices[(np.arange(len(indices)) < count) | (scores[indices] >= threshold)])
    indices = np.concatenate(kept)
    return indices[np.argsort(-scores[indices], kind="stable")]


def _apply_batched_nms(
    xywh: np.ndarray, scores: np.ndarray, class_ids: np.ndarray, iou: float, count: float
) -> np.ndarray:
    """Return at most `count` indices. NMS is quadratic, so it runs on a growing prefix of the sorted boxes."""
    candidate_count = count
    while True:
        candidate_count = int(min(4 * candidate_count, len(scores)))
        kept_indices = cv2.dnn.NMSBoxesBatched(xywh, scores, class_ids, 0, iou, top_k=candidate_count)  # type: ignore
        if len(kept_indices) >= count or candidate_count == len(scores):
            return np.array(kept_indices, np.int64)[: int(min(count, candidate_count))]


def validate_settings(threshold: float, **factors: float | None) -> None:
    if not 0 <= threshold <= 1:
        raise CastingError(f"The threshold must be from 0 to 1, not {threshold}.")
    for name, factor in factors.items():
        if factor is not None and not 0 < factor < math.inf:
            raise CastingError(f"The {name} must be above 0, not {factor}.")


DEFAULT_MODEL = "inspector"


def load_detector(model: str | Path = DEFAULT_MODEL, device: str = "cpu", exact: bool = False) -> Detector:
    """Load a bundled model by name, or the model in a run directory.

    On a CPU it runs in OpenVINO, in bfloat16 where the processor has it; on a GPU, in PyTorch with TF32.
    With `exact`, or if it could not be exported, it runs in PyTorch in float32, as when its record was made.
    """
    model_directory = resolve_model_directory(model)
    metadata = ModelMetadata.read(model_directory)
    runtime: Runtime
    # Each branch imports its own runtime: torch alone takes longer to import than a directory takes to process.
    if device == "cpu" and not exact and _ensure_graph(model_directory, metadata):
        from casting_lib.inference.openvino_runtime import OpenVinoRuntime

        runtime = OpenVinoRuntime(model_directory / GRAPH_FILE)
    else:
        from casting_lib.inference.torch_runtime import TorchRuntime, load_network
        from casting_lib.models.devices import select_device

        runtime = TorchRuntime(load_network(model_directory), select_device(device), exact)
    return Detector(
        runtime, metadata.recipe, metadata.classes, metadata.threshold, metadata.terms, metadata.measurements
    )


def _ensure_graph(directory: Path, metadata: ModelMetadata) -> bool:
    """Return whether OpenVINO can run the model. A run stored without a graph is exported here, once."""
    if not find_spec("openvino"):
        return False
    if not (directory / GRAPH_FILE).exists():
        from casting_lib.inference.export import write_graph
        from casting_lib.inference.torch_runtime import load_network

        write_graph(load_network(directory), metadata, directory)
    return (directory / GRAPH_FILE).exists()
