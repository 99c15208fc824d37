"""Probability of detection and sizing accuracy, measured on simulated defects."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logit, ndtri

from casting_lib.data.ace import sample_pixel_grid
from casting_lib.data.io.images import read_image
from casting_lib.data.samples import Sample
from casting_lib.data.simulation.defects import estimate_metal_range, project_void
from casting_lib.data.simulation.radiographs import Radiograph
from casting_lib.evaluation.metrics import compute_center_hits
from casting_lib.inference.detections import compute_equivalent_diameter
from casting_lib.inference.detector import Detector

DIAMETERS = (2.0, 32.0)  # pixels, sampled log-uniformly
CONTRASTS = (0.05, 0.1, 0.2, 0.4)  # relative intensity gain at a pore's center, before the blur
CELL_SIZE, PATCH_SIZE = 88, 48  # each cell of a grid gets at most one pore
BLUR_SIGMA = 1.2  # pixels
EDGE_DIAMETERS, MAX_EDGE_GAP, EDGE_PORE_COUNT = (5.0, 10.0), 12, 6  # pixels, pixels, pores per image
CRACK_LENGTHS = (50.0, 500.0)  # pixels, sampled log-uniformly


def insert_calibrated_pores(sample: Sample) -> tuple[Sample, list[list[float]]]:
    """Return `sample` with spherical pores inserted, and the diameter and contrast of each."""
    image, rng = read_image(sample.load()), np.random.default_rng(zlib.crc32(sample.name.encode()))
    metal_range, boxes, pores = estimate_metal_range(sample_pixel_grid(image)), [], []
    for cell in product(*(range(0, side - CELL_SIZE + 1, CELL_SIZE) for side in sample.size)):
        left, top = cell + rng.integers(0, CELL_SIZE - PATCH_SIZE, 2)
        diameter, contrast = float(np.exp(rng.uniform(*np.log(DIAMETERS)))), float(rng.choice(CONTRASTS))
        void = _make_sphere(diameter)
        window = image[top : top + PATCH_SIZE, left : left + PATCH_SIZE]
        if _is_metal(window[void > 0.5], metal_range):
            window[:] = project_void(window, cv2.GaussianBlur(void, (0, 0), BLUR_SIGMA), contrast)
            half_side = max(diameter / 2, 4)
            boxes.append(np.array([left, top] * 2) + PATCH_SIZE / 2 + (-half_side, -half_side, half_side, half_side))
            pores.append([round(diameter, 2), contrast])
    return _replace_content(sample, image, boxes), pores


def insert_edge_pores(sample: Sample) -> tuple[Sample, list[list[float]]]:
    """Return `sample` with pores just inside the part's edges against air, and the diameter and contrast of each.

    Independent of the training simulator: spheres of `EDGE_DIAMETERS`, at most `MAX_EDGE_GAP` pixels from the air.
    """
    image, rng = read_image(sample.load()), np.random.default_rng(zlib.crc32(sample.name.encode()))
    (darkest, air), boxes, pores = estimate_metal_range(sample_pixel_grid(image)), [], []
    smooth = cv2.GaussianBlur(image, (0, 0), 1.5)
    is_air = cv2.morphologyEx((smooth >= air).view(np.uint8), cv2.MORPH_OPEN, np.ones((21, 21), np.uint8))
    distance = cv2.distanceTransform(1 - is_air, cv2.DIST_L2, 5)
    is_free = np.pad(np.ones(np.subtract(image.shape, PATCH_SIZE), bool), PATCH_SIZE // 2)
    for left, top, right, bottom in sample.boxes.astype(int):
        is_free[max(top - 16, 0) : bottom + 16, max(left - 16, 0) : right + 16] = False
    for _ in range(EDGE_PORE_COUNT):
        diameter, contrast = rng.uniform(*EDGE_DIAMETERS), float(rng.choice(CONTRASTS[1:]))
        gap = distance - diameter / 2
        is_metal = (smooth > 4 * darkest / 3) & (smooth * (1 + contrast) < air)  # the pore itself must not saturate
        if len(candidates := np.argwhere(is_free & is_metal & (gap > 2) & (gap <= MAX_EDGE_GAP))):
            y, x = candidates[rng.integers(len(candidates))]
            window = np.s_[y - PATCH_SIZE // 2 : y + PATCH_SIZE // 2, x - PATCH_SIZE // 2 : x + PATCH_SIZE // 2]
            image[window] = project_void(image[window], cv2.GaussianBlur(_make_sphere(diameter), (0, 0), 0.8), contrast)
            is_free[window] = False
            boxes.append(np.array([x, y, x, y]) + np.array([-1, -1, 1, 1]) * max(diameter / 2, 4))
            pores.append([round(diameter, 2), contrast])
    return _replace_content(sample, image, boxes), pores


def insert_long_crack(sample: Sample) -> tuple[Sample, list[list[float]]]:
    """Return `sample` with one crack in its metal, if one fits, and its length and contrast.

    Independent of the training simulator: a sum of three sinusoids with a Gaussian cross-section and tapered tips.
    """
    image, rng = read_image(sample.load()), np.random.default_rng(zlib.crc32(sample.name.encode()))
    darkest, air = estimate_metal_range(sample_pixel_grid(image))
    length, contrast = float(np.exp(rng.uniform(*np.log(CRACK_LENGTHS)))), float(rng.choice(CONTRASTS[1:]))
    along = np.arange(-length / 2, length / 2, 0.5)
    waves = (rng.uniform(0.1, 0.3) * scale * np.sin(along / scale + rng.uniform(0, 7)) for scale in (40, 12, 4))
    curve, sigma = along + 1j * sum(waves), rng.uniform(0.7, 1.5)
    for _ in range(200):
        points = curve * np.exp(1j * rng.uniform(0, np.pi)) + complex(*rng.uniform(0, sample.size))
        xy = np.column_stack([points.real, points.imag]).round().astype(int)
        if (xy < 8).any() or (xy >= np.subtract(sample.size, 8)).any():
            continue
        box = np.array([*xy.min(axis=0) - 4, *xy.max(axis=0) + 5])
        is_occupied = ((sample.boxes[:, :2] < box[2:]) & (sample.boxes[:, 2:] > box[:2])).all(axis=1).any()
        if not is_occupied and _is_metal(image[xy[:, 1], xy[:, 0]], (4 * darkest / 3, air / (1 + contrast))):
            void = np.zeros_like(image)
            void[xy[:, 1], xy[:, 0]] = ((length / 2 - np.abs(along)) / (0.1 * length)).clip(0, 1)
            void = cv2.GaussianBlur(void, (0, 0), sigma)
            image = project_void(image, void / void.max(), contrast)
            return _replace_content(sample, image, [box]), [[round(length, 1), contrast]]
    return _replace_content(sample, image, []), []


def _make_sphere(diameter: float) -> np.ndarray:
    """Return the path length through a sphere at the center of a patch, relative to its diameter."""
    radii = np.hypot(*np.meshgrid(*[np.arange(PATCH_SIZE, dtype=np.float32) + 0.5 - PATCH_SIZE / 2] * 2))
    return np.sqrt((1 - (2 * radii / diameter) ** 2).clip(0))


def _is_metal(intensities: np.ndarray, metal_range: tuple[float, float]) -> bool:
    return bool(((intensities > metal_range[0]) & (intensities < metal_range[1])).mean() > 0.8)


def _replace_content(sample: Sample, image: np.ndarray, boxes: list[np.ndarray]) -> Sample:
    pixels, gt_boxes = np.rint(image.clip(0, 1) * 255).astype(np.uint8), np.array(boxes, np.float32).reshape(-1, 4)
    return replace(sample, boxes=gt_boxes, labels=np.zeros(len(gt_boxes), np.int64), load=lambda: pixels)


@dataclass(frozen=True)
class DetectionProbabilityCurve:
    """The hit/miss model of MIL-HDBK-1823A: the log odds of a hit are linear in the logarithm of the size."""

    coefficients: np.ndarray  # intercept and slope
    covariance: np.ndarray

    @classmethod
    def fit(cls, sizes: Sequence[float] | np.ndarray, hits: Sequence[bool] | np.ndarray) -> "DetectionProbabilityCurve":
        design, signs = np.column_stack([np.ones(len(sizes)), np.log(sizes)]), np.where(hits, 1, -1)
        coefficients = minimize(lambda beta: -log_expit(signs * (design @ beta)).sum(), np.zeros(2)).x
        probabilities = expit(design @ coefficients)
        return cls(coefficients, np.linalg.pinv(design.T * probabilities * (1 - probabilities) @ design))

    def __call__(self, sizes: np.ndarray) -> np.ndarray:
        return expit(self.coefficients[0] + self.coefficients[1] * np.log(sizes))

    def get_detectable_size(self, probability: float, confidence: float = 0.5) -> float:
        """Return the one-sided Wald bound of the size detected with `probability` (a90/95), or NaN if out of range."""
        intercept, slope = self.coefficients
        if slope <= 0:
            return np.nan
        log_size = (logit(probability) - intercept) / slope
        gradient = np.array([1, log_size]) / slope
        bound = log_size + ndtri(confidence) * np.sqrt(gradient @ self.covariance @ gradient)
        return float(np.exp(bound)) if bound <= np.log(DIAMETERS[1]) else np.nan


def measure_diameters(detector: Detector, frames: Iterable[Radiograph]) -> pd.DataFrame:
    """Return a row per detected defect: kind, true diameter and top detection's diameter, in pixels."""
    rows = []
    for frame in frames:
        detections = detector(frame.image)
        for kind, mask, hits in zip(
            frame.kinds, frame.masks, compute_center_hits(frame.boxes, detections).T, strict=True
        ):
            rows += [(kind, compute_equivalent_diameter(mask.sum()), size) for size in detections.diameters[hits][:1]]
    return pd.DataFrame(rows, columns=["kind", "true", "measured"])
