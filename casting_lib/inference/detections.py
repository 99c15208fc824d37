"""The detections of one image, and the masks that give their sizes."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from casting_lib.errors import CastingError
from casting_lib.plots.overlay import draw_overview, encode_image

MAX_DISPLAY_SIZE = 1200  # pixels, in a notebook
MAX_SEGMENTATION_SIZE = 48  # a longer box is downsampled to this, which bounds the time and averages the noise
MASK_THRESHOLD = 0.25  # fraction of the defect's peak contrast; up to twice that in a noisy image
MIN_LINE_LENGTH, MAX_LINE_WIDTH = 56, 9  # pixels. Downsampling would erase such a line.


def segment_defect(image: np.ndarray, box: np.ndarray) -> np.ndarray:
    """Return the boolean (h, w) mask of the bright or dark defect in `box` (xyxy in pixels, rounded outwards)."""
    box_start, box_end = np.floor(box[:2]).astype(int), np.ceil(box[2:]).astype(int)
    size = box_end - box_start
    if size.max() >= MIN_LINE_LENGTH and (line := _segment_line(image, box_start, box_end)) is not None:
        return line
    scale, margin = min(MAX_SEGMENTATION_SIZE / size.max(), 1), int(size.min() * 0.6) + 3
    origin = (box_start - margin).clip(0)
    window = image[origin[1] : box_end[1] + margin, origin[0] : box_end[0] + margin]
    window = window.mean(axis=2) if window.ndim == 3 else window
    resized = cv2.resize(window, [math.ceil(side * scale) for side in window.shape[::-1]], interpolation=cv2.INTER_AREA)
    blurred = cv2.GaussianBlur(resized, (0, 0), 1.0)

    # A structuring element wider than the defect removes it and preserves the part's edges.
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(size.min() * scale) + 2 | 1,) * 2)
    (left, top), (right, bottom) = box_start - origin, box_end - origin
    candidates = []
    for operation in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT):
        contrast = cv2.morphologyEx(blurred, operation, kernel)
        contrast -= np.median(contrast)
        noise = 2.5 * np.median(np.abs(contrast))
        candidates.append((cv2.resize(contrast, window.shape[::-1])[top:bottom, left:right], noise))
    center_weights = np.outer(np.hanning(size[1] + 2)[1:-1], np.hanning(size[0] + 2)[1:-1])
    contrast, noise = max(candidates, key=lambda candidate: (candidate[0] * center_weights).sum())
    peak = max(contrast[center_weights >= 0.1 * center_weights.max()].max(), 0)
    return contrast > np.clip(noise, MASK_THRESHOLD * peak, 2 * MASK_THRESHOLD * peak)


def _segment_line(image: np.ndarray, box_start: np.ndarray, box_end: np.ndarray) -> np.ndarray | None:
    """Return the mask of a thin line that spans the box, at full resolution, or None if there is no such line."""
    origin, (width, height) = (box_start - MAX_LINE_WIDTH).clip(0), box_end - box_start
    window = image[origin[1] : box_end[1] + MAX_LINE_WIDTH, origin[0] : box_end[0] + MAX_LINE_WIDTH]
    blurred = cv2.GaussianBlur(window.mean(axis=2) if window.ndim == 3 else window, (0, 0), 1.0)
    kernel, (left, top) = np.ones((MAX_LINE_WIDTH, MAX_LINE_WIDTH), np.uint8), box_start - origin
    candidates = []
    for operation in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT):
        contrast = cv2.morphologyEx(blurred, operation, kernel)
        threshold = 2.5 * np.percentile(contrast[::2, ::2], 70) + 1e-4
        ridges = contrast > np.maximum(threshold, 0.5 * cv2.dilate(contrast, kernel))  # the full width at half maximum
        contrast, ridges = (array[top : top + height, left : left + width] for array in (contrast, ridges))
        _, labels, stats, _ = cv2.connectedComponentsWithStats(ridges.astype(np.uint8))
        ridges[np.isin(labels, np.flatnonzero(stats[:, 2:4].max(axis=1) < MAX_LINE_WIDTH))] = False  # noise
        # The dilation bridges the gaps where a crack fades.
        _, labels, stats, _ = cv2.connectedComponentsWithStats(
            cv2.dilate(ridges.astype(np.uint8), kernel, iterations=2)
        )
        for label in 1 + np.flatnonzero((stats[1:, 2:4] >= 0.8 * (box_end - box_start)).all(axis=1)):
            mask = ridges & (labels == label)
            length = compute_longest_chord(mask)
            if length > 0.75 * max(width, height) and mask.sum() < MAX_LINE_WIDTH * length:
                candidates.append((contrast[mask].sum(), mask))
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def compute_longest_chord(mask: np.ndarray, spacing: tuple[float, float] = (1.0, 1.0)) -> float:
    """Return the maximum Feret diameter of a boolean (h, w) `mask`, whose pixels measure `spacing` along x and y."""
    if not mask.any():
        return 0.0
    hull = cv2.convexHull(cv2.findNonZero(mask.astype(np.uint8))).reshape(-1, 2)
    chords = (hull[:, None] - hull).reshape(-1, 2)
    lengths, pixel_lengths = np.hypot(*(chords * spacing).T), np.hypot(*chords.T)
    # The hull joins pixel centers, so each end lacks half a pixel.
    return max(float((lengths * (1 + 1 / pixel_lengths.clip(1))).max()), *spacing)


def compute_equivalent_diameter(area: float) -> float:
    return 2 * math.sqrt(area / math.pi)


@dataclass(frozen=True, eq=False)
class Detections:
    """The N detections of one image, by descending score. A notebook displays them on the image."""

    boxes: np.ndarray  # float32 (N, 4), xyxy in pixels of the original image
    scores: np.ndarray  # float32 (N,)
    class_ids: np.ndarray  # int64 (N,)
    classes: tuple[str, ...] = field(repr=False)
    image: np.ndarray | None = field(default=None, repr=False)  # float32 (H, W) or (H, W, 3), from 0 to 1
    cells: np.ndarray | None = field(default=None, repr=False)  # int64 (N,), indices into the network's output

    @property
    def labels(self) -> list[str]:
        return [self.classes[index] for index in self.class_ids]

    @property
    def captions(self) -> list[str]:
        names = self.labels if len(self.classes) > 1 else [""] * len(self)
        return [f"{name} {score:.2f}".strip() for name, score in zip(names, self.scores, strict=True)]

    @cached_property
    def masks(self) -> list[np.ndarray]:
        """A boolean (h, w) mask for each box, rounded outwards."""
        if self.image is None:
            raise CastingError("Detections.masks requires Detections.image, which is None: call the detector again.")
        return [segment_defect(self.image, box) for box in self.boxes]

    @property
    def areas(self) -> np.ndarray:
        """The masks' areas in pixels, shape (N,)."""
        return np.array([mask.sum() for mask in self.masks], float)

    @property
    def diameters(self) -> np.ndarray:
        """The diameters in pixels of circles with the masks' areas, shape (N,)."""
        return np.array([compute_equivalent_diameter(area) for area in self.areas])

    @property
    def lengths(self) -> np.ndarray:
        """The masks' longest chords in pixels, shape (N,)."""
        return np.array([compute_longest_chord(mask) for mask in self.masks])

    def __getitem__(self, index: np.ndarray | slice) -> "Detections":
        boxes, cells = self.boxes[index], None if self.cells is None else self.cells[index]
        return replace(self, boxes=boxes, scores=self.scores[index], class_ids=self.class_ids[index], cells=cells)

    def __len__(self) -> int:
        return len(self.scores)

    def _repr_png_(self) -> bytes | None:
        if self.image is None:
            return None
        return encode_image(draw_overview(self.image, self.boxes, MAX_DISPLAY_SIZE, self.captions), ".png")
