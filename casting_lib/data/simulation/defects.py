"""Simulated defects and distractors, and their insertion into a radiograph."""

from collections.abc import Callable
from functools import cache

import cv2
import numpy as np

PATCH_SIZE = 81
PATCH_CENTER = PATCH_SIZE // 2


def generate_pore(rng: np.random.Generator) -> np.ndarray:
    """Return the path lengths, in pixels, through a gas pore: a single ellipsoid."""
    radius = rng.uniform(4, 10)
    return _project_ellipsoid(0j, radius, rng) * rng.uniform(6, 9) / radius**0.8


def generate_shrinkage(rng: np.random.Generator) -> np.ndarray:
    """Return the path lengths through a shrinkage cavity: small ellipsoids along a random walk."""
    count = int(rng.integers(7, 15))
    walk = np.cumsum(4.5 * np.exp(1j * (rng.uniform(0, 2 * np.pi) + rng.normal(0, 1.7, count))))
    cells = [_project_ellipsoid(center, rng.uniform(2.5, 5.5), rng) for center in walk - walk.mean()]
    cavity: np.ndarray = np.sqrt(np.square(cells).sum(axis=0))
    return cavity * (rng.uniform(20, 30) / cavity.max())


def generate_crack(rng: np.random.Generator) -> np.ndarray:
    """Return the path lengths through a short crack: a random walk whose depth tapers towards its tips."""
    count = int(rng.integers(6, 12))
    walk = np.cumsum(3.2 * np.exp(1j * (rng.uniform(0, np.pi) + np.cumsum(rng.normal(0, 0.4, count)))))
    path = walk + (PATCH_CENTER * (1 + 1j) - walk.mean())
    points = np.stack([path.real, path.imag], axis=1).round().astype(int).tolist()
    depths = rng.uniform(24, 36) * rng.uniform(0.6, 1, count) * np.sin(np.pi * np.arange(count) / count)
    patch = np.zeros((PATCH_SIZE, PATCH_SIZE), np.float32)
    for index in range(1, count):
        cv2.line(patch, points[index - 1], points[index], depths[index], 3)
    return patch


def _project_ellipsoid(center: complex, radius: float, rng: np.random.Generator) -> np.ndarray:
    axis = np.arange(PATCH_SIZE) - PATCH_CENTER
    rotated = (axis + 1j * axis[:, None] - center) * np.exp(1j * rng.uniform(0, np.pi))
    elongation = rng.uniform(1, 1.3)
    return 2 * np.sqrt((radius**2 - (rotated.real / elongation) ** 2 - (rotated.imag * elongation) ** 2).clip(0))


DEFECT_GENERATORS: dict[str, Callable[[np.random.Generator], np.ndarray]] = {
    "pore": generate_pore,
    "shrinkage": generate_shrinkage,
    "crack": generate_crack,
}


SHAPE_COUNT = 300
KINDS = ("pore",) * 5 + ("shrinkage",) * 3 + ("crack",)
LENGTHS = (5.5, 64.0)  # pixels
BOX_LEVEL = 0.15  # a box encloses the pixels above this fraction of the void's peak
MAX_CONTRAST = 0.7
MAX_ATTEMPTS = 4
DISTRACTORS = ("ring", "ring", "line", "step", "step", "mesh")


def project_void(image: np.ndarray, void: np.ndarray, contrast: float) -> np.ndarray:
    """Apply the Beer-Lambert law: where `void` is 1, multiply the intensity by 1 + `contrast`."""
    return image * np.exp(void * np.float32(np.log1p(contrast)))


def insert_defects(
    image: np.ndarray,
    count: int,
    occupied_boxes: np.ndarray,
    metal_range: tuple[float, float],
    rng: np.random.Generator,
) -> np.ndarray:
    """Insert up to `count` defects into a gray `image` (H, W), in place, and return their tight xyxy boxes (N, 4).

    They avoid `occupied_boxes`, and lie only where they are visible and the intensity is within `metal_range`.
    """
    boxes = np.array(occupied_boxes, np.float32).reshape(-1, 4)
    for _ in range(count):
        void = sample_void(rng, min(LENGTHS[1], 0.6 * min(image.shape)))
        size = np.array(void.shape[::-1])
        for corner in rng.integers(0, np.maximum(image.shape[::-1] - size, 1), (MAX_ATTEMPTS, 2)):
            window = image[corner[1] : corner[1] + size[1], corner[0] : corner[0] + size[0]]
            is_occupied = ((boxes[:, :2] < corner + size) & (boxes[:, 2:] > corner)).all(axis=1).any()
            if window.shape != void.shape or is_occupied or not is_metal(window, void, metal_range):
                continue
            if contrast := _sample_visible_contrast(window, void, rng):
                window[:] = project_void(window, void, contrast)
                x, y, width, height = cv2.boundingRect((void > BOX_LEVEL).astype(np.uint8))
                boxes = np.vstack([boxes, np.add(np.tile(corner, 2), (x, y, x + width, y + height))], dtype=np.float32)
                break
    return boxes[len(occupied_boxes) :]


def add_distractor(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add a feature that is no defect: an ejector ring, a parting line, a wall step, or a mesh."""
    canvas, kind = np.zeros(image.shape, np.float32), rng.choice(DISTRACTORS)
    center, rotation = complex(*rng.uniform(0, image.shape[::-1])), np.exp(1j * rng.uniform(0, 2 * np.pi))
    endpoints = np.array([-1, 1]) * max(image.shape)
    if kind == "ring":
        strokes = [rng.uniform(10, 60) * np.exp(1j * np.linspace(0, rng.uniform(4, 9), 40))]
    elif kind == "step":
        strokes = [endpoints[1] * np.array([0, 2, 2 * np.exp(1j * rng.uniform(1, 3))])]
    elif kind == "mesh":
        offsets = np.arange(-8, 9) * rng.uniform(4, 10)
        strokes = [(offsets[[0, -1]] + 1j * offset) * direction for offset in offsets for direction in (1, 1j)]
    else:
        strokes = [endpoints]
    lines = [np.array(center + rotation * stroke).view(float).reshape(-1, 2).astype(np.int32) for stroke in strokes]
    if kind == "step":
        cv2.fillPoly(canvas, lines, 1)
    else:
        cv2.polylines(canvas, lines, False, 1, int(rng.integers(1, 4)))
    contrast = rng.choice((-1, -1, 1)) * 0.03 * 12 ** rng.random()
    return project_void(image, cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.7, 2.5)), contrast)


def estimate_metal_range(pixels: np.ndarray) -> tuple[float, float]:
    """Return the intensity range that excludes an image's black border and its saturated air."""
    black, white = float(pixels.min()), min(float(pixels.max()), 1)
    return black + 0.02 * (white - black), white - 0.07 * (white - black)


def is_metal(window: np.ndarray, void: np.ndarray, metal_range: tuple[float, float]) -> bool:
    covered = window[void > 0.5]
    return bool(((covered > metal_range[0]) & (covered < metal_range[1])).mean() > 0.8)


def sample_void(rng: np.random.Generator, max_length: float) -> np.ndarray:
    """Return a patch that peaks at 1: a random void, scaled, rotated, flattened or roughened."""
    length = LENGTHS[0] * max(max_length / LENGTHS[0], 1) ** rng.random()
    kind = KINDS[rng.integers(len(KINDS))] if length > 12 else "pore"
    shape, extent = generate_shape(kind, int(rng.integers(SHAPE_COUNT)))
    side = int(length) + 8
    rotation = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), length / extent)[:, :2]
    linear = rotation * (1, 1 - 0.6 * rng.random() ** 2 * (length > 7))
    shift = (side - 1) / 2 + rng.uniform(-0.5, 0.5, 2) - linear.sum(axis=1) * (PATCH_SIZE // 2)
    void: np.ndarray = cv2.warpAffine(shape, np.column_stack([linear, shift]), (side, side))
    void = void ** np.float32(rng.uniform(0.4, 1.6))
    if length > 12:
        roughness = rng.normal(0, rng.uniform(0, 0.45), (int(rng.integers(3, 9)),) * 2).astype(np.float32)
        void *= np.exp(cv2.resize(roughness, (side, side), interpolation=cv2.INTER_CUBIC))
    void = cv2.GaussianBlur(void, (0, 0), rng.uniform(0.6, 1.1 + length / 30))
    return void / void.max()


@cache
def generate_shape(kind: str, seed: int) -> tuple[np.ndarray, int]:
    """Return the patch of `kind` for `seed`, and the longer side of its void in pixels."""
    shape = DEFECT_GENERATORS[kind](np.random.default_rng(seed)).astype(np.float32)
    return shape, max(cv2.boundingRect((shape > 0).astype(np.uint8))[2:])


def _sample_visible_contrast(window: np.ndarray, void: np.ndarray, rng: np.random.Generator) -> float:
    """Sample a contrast above the local noise and edges, or return 0 if that would exceed `MAX_CONTRAST`."""
    radius = float(np.sqrt(void.sum() / np.pi))
    clutter = float((window - cv2.GaussianBlur(window, (0, 0), min(radius, 3))).std()) + 1e-3
    level = float((window * void).sum() / void.sum())
    min_contrast = clutter * (1.2 + 3 / radius) / max(level, 0.02)
    return min(min_contrast * 5 ** rng.random(), MAX_CONTRAST) if min_contrast < MAX_CONTRAST else 0.0
