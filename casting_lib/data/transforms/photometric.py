"""Photometric distortions for training, and corruptions for robustness tests."""

import zlib
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from casting_lib.data.io.pixels import get_white_level
from casting_lib.data.samples import Sample
from casting_lib.recipe import Recipe

RELATIVE_PROBABILITIES = (1, 0.3, 0.15, 0.15, 0.05, 0.15)  # of each distortion, relative to gamma


def apply_photometric_distortion(
    image: np.ndarray, pixel_grid: np.ndarray, recipe: Recipe, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Apply random gamma, inversion and artifacts to a crop and its image's pixel grid, both in [0, 1]."""
    enabled = rng.random(6) < np.multiply(recipe.renderings, RELATIVE_PROBABILITIES)
    use_gamma, use_saturation, use_blur, use_noise, use_letters, use_dead_pixels = enabled
    if use_saturation:
        air, gain = float(pixel_grid.max()) * rng.uniform(0.88, 1), np.float32(rng.uniform(0.3, 0.9))
        image = saturate_background(image, air, gain, int(rng.integers(15, 40)))
        pixel_grid = saturate_background(pixel_grid, air, gain, 3)
    if use_letters:
        (x, y), text = rng.integers(0, image.shape[1::-1]).tolist(), "".join(map(chr, rng.integers(48, 91, 4)))
        image = add_lead_letters(image, text, (x - 30, y), rng.uniform(12, 45), rng.uniform(0.5, 0.95))
    if use_blur:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 1.5))
    if use_noise:
        image = (image + rng.uniform(0, 0.02) * rng.standard_normal(image.shape, np.float32)).clip(0, 1)
    if use_dead_pixels:
        specks = add_dead_pixels(image, int(rng.integers(1, 8)), rng) - image
        width = int(rng.integers(1, 3))  # resizing weakens a dead pixel, and spreads it
        image = (image + cv2.blur(specks, (width, width)) * np.float32(width * rng.uniform(0.2, 1.2))).clip(0, 1)
    if use_gamma:
        gamma = np.float32(np.exp(rng.uniform(-1.4, 1.1)))
        image, pixel_grid = image**gamma, pixel_grid**gamma
    return (1 - image, 1 - pixel_grid) if rng.random() < recipe.inversion else (image, pixel_grid)


def distort_exposure(
    image: np.ndarray, pixel_grid: np.ndarray, probability: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Apply a random gamma with `probability`, and rarer distortions, to a crop and its pixel grid, in [0, 1]."""
    use_gamma, use_saturation, use_blur, use_noise, use_letters = (
        rng.random(5) / (1, 0.25, 0.12, 0.12, 0.05) < probability
    )
    if use_saturation:
        air, gain = float(pixel_grid.max()) * rng.uniform(0.88, 1), np.float32(rng.uniform(0.3, 0.9))
        image = saturate_background(image, air, gain, int(rng.integers(20, 50)))
        pixel_grid = saturate_background(pixel_grid, air, gain, 3)
    if use_letters:
        (x, y), text = rng.integers(0, image.shape[1::-1]).tolist(), "".join(map(chr, rng.integers(48, 91, 4)))
        image = add_lead_letters(image, text, (x - 30, y), rng.uniform(14, 70), rng.uniform(0.2, 0.95))
    if use_blur:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 1.5))
    if use_noise:
        image = add_grain(image, rng.uniform(0, 0.012), rng, max_blur=0).clip(0, 1)
    if use_gamma:
        gamma = np.float32(np.exp(rng.uniform(-1.2, 1)))
        image, pixel_grid = image**gamma, pixel_grid**gamma
    return image, pixel_grid


def distort_readout(image: np.ndarray, probability: float, rng: np.random.Generator) -> np.ndarray:
    """Randomly add dead pixels and apply unsharp masking; neither hides a defect."""
    use_dead_pixels, use_sharpening = rng.random(2) / (0.15, 0.25) < probability
    if use_dead_pixels:
        specks = add_dead_pixels(image, int(rng.integers(1, 8)), rng) - image
        width = int(rng.integers(1, 3))  # resizing attenuates and spreads a dead pixel
        image = image + cv2.blur(specks, (width, width)) * np.float32(width * rng.uniform(0.1, 1.2))
    if use_sharpening:
        amount = rng.uniform(0.4, 2.5)
        image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (0, 0), rng.uniform(0.7, 2.5)), -amount, 0)
    return image


def add_grain(image: np.ndarray, std: float, rng: np.random.Generator, max_blur: float = 1.7) -> np.ndarray:
    """Add noise of standard deviation `std`: white, or correlated over up to `max_blur` pixels like film grain."""
    noise = rng.standard_normal(image.shape, np.float32)
    if (sigma := rng.uniform(0, max_blur)) > 0.4:
        noise = cv2.GaussianBlur(noise, (0, 0), sigma) * (3.5 * sigma) + noise[::-1] * rng.uniform(0, 0.4)
    return image + std * noise


def compress_jpeg(image: np.ndarray, quality: int) -> np.ndarray:
    """Return a gray `image` in [0, 1] after a JPEG round trip."""
    encoded = cv2.imencode(".jpg", cv2.convertScaleAbs(image, alpha=255), (cv2.IMWRITE_JPEG_QUALITY, quality))[1]
    return np.divide(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), 255, dtype=np.float32)  # type: ignore[arg-type]


def saturate_background(image: np.ndarray, level: float, gain: np.float32, width: int) -> np.ndarray:
    """Set regions at least `width` pixels wide that reach `level` to white, and multiply the rest by `gain`."""
    air = cv2.morphologyEx((image >= level).astype(np.uint8), cv2.MORPH_OPEN, np.ones((width, width), np.uint8))
    return np.maximum(image * gain, air)


def add_lead_letters(image: np.ndarray, text: str, origin: tuple[int, int], height: float, alpha: float) -> np.ndarray:
    letters = np.zeros(image.shape[:2], np.uint8)
    cv2.putText(letters, text, origin, cv2.FONT_HERSHEY_SIMPLEX, height / 22, 255, max(round(height / 8), 1))
    shadow = cv2.GaussianBlur(letters.astype(np.float32), (0, 0), 0.8) * np.float32(alpha / 255)
    return (image.T * (1 - shadow).clip(0).T).T


def add_dead_pixels(image: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Set `count` random pixels to black or white."""
    positions, result = tuple(rng.integers(0, side, count) for side in image.shape[:2]), image.copy()
    result.T[..., positions[1], positions[0]] = rng.integers(0, 2, count)
    return result


# Each maps (pixels in [0, 255], amount, generator) to pixels.
CORRUPTIONS: dict[str, Callable[[np.ndarray, float, np.random.Generator], np.ndarray]] = {
    "brightness": lambda pixels, factor, _: pixels * factor,
    "contrast": lambda pixels, factor, _: pixels.mean() + (pixels - pixels.mean()) * factor,
    "noise": lambda pixels, sigma, rng: pixels + rng.normal(0, sigma, pixels.shape),
    "blur": lambda pixels, sigma, _: cv2.GaussianBlur(pixels, (0, 0), sigma) if sigma else pixels,
    "inverted": lambda pixels, *_: 255 - pixels,
    "gamma": lambda pixels, power, _: 255 * (pixels / 255) ** power,
    "logarithm": lambda pixels, span, _: 255 * np.log1p(pixels / 255 * (span - 1)) / np.log(span),
    "saturated": lambda pixels, fraction, _: np.where(pixels >= fraction * pixels.max(), 255, pixels * 0.5),
    "air": lambda pixels, gain, _: np.where(_find_background(pixels), 255, pixels * gain),
    "letters": lambda pixels, height, _: add_lead_letters(pixels, "A7 L", (20, 20 + int(height)), height, 0.9),
    "dead": lambda pixels, count, rng: add_dead_pixels(pixels / 255, int(count), rng) * 255,
}


def apply_corruption(sample: Sample, condition: str) -> Sample:
    """Apply `condition` (`kind=amount`) and quantize to 8 bits. The noise is seeded by the sample's name."""
    kind, amount = condition.split("=")

    def load() -> np.ndarray:
        pixels, rng = sample.load(), np.random.default_rng(zlib.crc32(sample.name.encode()))
        corrupted = CORRUPTIONS[kind](pixels * (255 / get_white_level(pixels)), float(amount), rng)
        return np.rint(corrupted.clip(0, 255)).astype(np.uint8)

    return replace(sample, load=load)


def _find_background(pixels: np.ndarray) -> np.ndarray:
    """Return the mask of near-maximum regions that are wider than a defect."""
    bright = (pixels >= 0.95 * pixels.max()).astype(np.uint8)
    return cv2.morphologyEx(bright, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (41, 41))) > 0
