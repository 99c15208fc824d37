"""Simulated defect-free structure: backgrounds, part edges and distractors. Images are float32 (H, W) in [0, 1]."""

import math

import cv2
import numpy as np

FEATURE_KINDS = ("ring", "ring", "line", "line", "step", "step", "mesh")
FRACTION_BITS = 4  # of subpixel coordinates


def sample_log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def sample_smooth_field(shape: tuple[int, ...], wavelength: float, rng: np.random.Generator) -> np.ndarray:
    """Return Gaussian noise of about unit variance that varies over `wavelength` pixels."""
    coarse = rng.standard_normal([math.ceil(side / wavelength) + 1 for side in shape], np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def sample_signed_distance(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """Return the distance in pixels to the outline of a random disc, hole or curved bar, positive inside the metal."""
    radius, angle = sample_log_uniform(rng, 28, 3000), rng.uniform(0, 2 * np.pi)
    angle = round(angle / (np.pi / 2)) * np.pi / 2 if rng.random() < 0.3 else angle
    rows, columns = (np.arange(side, dtype=np.float32) - side * rng.uniform(0.2, 0.8) for side in shape)
    distance = np.sqrt((columns - radius * math.cos(angle)) ** 2 + (rows[:, None] - radius * math.sin(angle)) ** 2)
    distance += 4 * rng.random() ** 2 * sample_smooth_field(shape, rng.uniform(25, 90), rng) - radius
    kind = rng.random()
    return rng.uniform(15, 80) - np.abs(distance) if kind < 0.3 else distance if kind < 0.7 else -distance


def _sample_thickness(distance: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return the relative thickness, from 0 in air to 1, of a rounded or a chamfered edge."""
    depth = (distance / sample_log_uniform(rng, 2, 80)).clip(0, 1)
    return np.sqrt(depth * (2 - depth)) if rng.random() < 0.65 else depth


def simulate_background(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """Return a noise-free plate with up to two overlapping sections, such as ribs or a weld bead."""
    attenuation = rng.uniform(0, 0.15) * sample_smooth_field(shape, rng.uniform(90, 300), rng)
    for _ in range(rng.integers(3)):
        section = _sample_thickness(sample_signed_distance(shape, rng), rng)
        attenuation += rng.uniform(-0.3, 0.7) * cv2.blur(section, (int(rng.integers(3, 16)),) * 2)
    return (rng.uniform(0.25, 0.75) * np.exp(-attenuation)).clip(0.03, 0.86)


def add_part_edge(image: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, float]:
    """Cut a random outline out of `image`. Return the result, which exceeds 1 where it saturates, and the air level."""
    distance, brightest = sample_signed_distance(image.shape, rng), max(float(image.max()), 0.2)
    surface = brightest * rng.uniform(1.15, 2)  # the intensity at zero thickness
    metal = surface * np.exp(_sample_thickness(distance, rng) * np.log(image.clip(0.01) / surface))
    if rng.random() < 0.3:  # the undershoot of an edge-enhancement filter
        metal *= 1 - rng.uniform(0.05, 0.3) * (rng.uniform(1, 4) - distance).clip(0, 1)
    air = 1.5 if rng.random() < 0.5 else surface
    coverage = (distance / rng.uniform(0.5, 2.5) + 0.5).clip(0, 1)
    return air + coverage * (metal - air), min(air, 1)


def add_regular_feature(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add a distractor: an ejector ring, a parting line or wire, a wall step, or a mesh."""
    canvas, kind = np.zeros(image.shape, np.uint8), FEATURE_KINDS[rng.integers(len(FEATURE_KINDS))]
    center, rotation = complex(*rng.uniform(0, image.shape[::-1])), np.exp(1j * rng.uniform(0, 2 * np.pi))
    extent = max(image.shape)
    if kind == "ring":
        strokes = [rng.uniform(14, 80) * np.exp(1j * np.linspace(0, rng.uniform(4, 9), 80))]
    elif kind == "step":
        strokes = [extent * np.array([0, 2, 2 * np.exp(1j * rng.uniform(1, 3))])]
    elif kind == "mesh":
        offsets = np.arange(-8, 9) * rng.uniform(5, 13)
        strokes = [(offsets[[0, -1]] + 1j * offset) * direction for offset in offsets for direction in (1, 1j)]
    else:
        strokes = [np.array([-extent, extent])]
    lines = [to_fixed_point(center + rotation * stroke) for stroke in strokes]
    if kind == "step":
        cv2.fillPoly(canvas, lines, 255, cv2.LINE_AA, FRACTION_BITS)
    else:
        cv2.polylines(canvas, lines, False, 255, int(rng.integers(1, 5)), cv2.LINE_AA, FRACTION_BITS)
    contrast = (1 if rng.random() < 0.25 else -1) * sample_log_uniform(rng, 0.02, 0.3)
    return image * (1 + contrast / 255 * cv2.GaussianBlur(canvas.astype(np.float32), (0, 0), rng.uniform(0.7, 2.5)))


def to_fixed_point(points: np.ndarray) -> np.ndarray:
    """Convert complex points (N,) to the (N, 2) integers that OpenCV draws with `shift=FRACTION_BITS`."""
    return (np.column_stack([points.real, points.imag]) * 2**FRACTION_BITS).astype(np.int32)
