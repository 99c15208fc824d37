"""Pixel arrays, gray (H, W) or RGB (H, W, 3): their validation, white level and channels."""

import math
from itertools import count
from typing import NamedTuple

import cv2
import numpy as np

from casting_lib.errors import CastingError

MAX_PIXELS = 170_000_000  # a 43 cm panel at 50 micrometers has 74 million
MAX_SIDE = 65_500  # the limit of JPEG, which the overlays use
OUTLIER_FRACTION = 0.002  # of the pixels, at either end of the range: defective pixels, or a defective column
LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114], np.float32)


class ImageHeader(NamedTuple):
    size: tuple[int, int]  # width and height, as a viewer shows them
    frame_count: int = 1
    detector_spacing: tuple[float, float] | None = None  # millimeters per pixel along x and y, at the detector
    part_spacing: tuple[float, float] | None = None  # the same, corrected for magnification


class StoredPixels(NamedTuple):
    pixels: np.ndarray
    bit_depth: int | None = None  # if the file states it
    is_inverted: bool = False


def get_robust_range(pixels: np.ndarray) -> tuple[float, float]:
    """Return the minimum and maximum of a sample of `pixels`, without its outliers."""
    step = next(step for step in count(pixels.size // 2**16 + 1) if math.gcd(step, pixels[0].size) == 1)
    sample = np.sort(pixels.flat[::step])
    outlier_count = max(int(len(sample) * OUTLIER_FRACTION), min(32, len(sample) // 8))
    return float(sample[outlier_count]), float(sample[-1 - outlier_count])


def get_white_level(pixels: np.ndarray) -> float:
    """Return the value of white: that of the smallest even bit depth that holds `pixels`, or 1 for floats below 2."""
    if pixels.dtype == np.uint8:
        return 255.0
    high, is_float = get_robust_range(pixels)[1], pixels.dtype.kind == "f"
    if is_float and high < 2:  # filters overshoot 1 a little. Below 2^-10, the unit is a physical one.
        return 2.0 ** math.ceil(math.log2(high)) if 0 < high < 2**-10 else 1.0
    bit_depth = max(int(high).bit_length(), 2 if is_float else 8)
    return 2.0 ** (bit_depth + bit_depth % 2) - 1


def normalize_pixels(pixels: np.ndarray, bit_depth: int | None = None, is_inverted: bool = False) -> np.ndarray:
    """Validate gray, RGB or RGBA `pixels`, with channels first or last, and return them with black at 0.

    Values far outside the range from black to white are replaced by their neighbors' median. With a
    `bit_depth` other than 8 the result is float32 from 0 to 1. Otherwise `get_white_level` gives its white.
    """
    if pixels.ndim == 3 and pixels.shape[0] in (1, 3, 4) and pixels.shape[2] > 4:
        pixels = pixels.transpose(1, 2, 0)
    if pixels.ndim == 3 and pixels.shape[2] in (1, 4):
        pixels = pixels[..., 0] if pixels.shape[2] == 1 else pixels[..., :3]
    if pixels.ndim < 2 or pixels.shape[2:] not in ((), (3,)) or not pixels.size or pixels.dtype.kind not in "uif":
        raise CastingError(f"expected gray, RGB or RGBA numbers, but got {pixels.dtype} of shape {pixels.shape}")
    validate_pixel_count(pixels.shape[0] * pixels.shape[1], "it")
    if pixels.dtype == np.uint8 and bit_depth in (None, 8):
        return 255 - pixels if is_inverted else pixels

    pixels = pixels.astype(np.uint16 if pixels.dtype.str[1:] == "u2" else np.float32, copy=False)
    if not np.isfinite([pixels.min(), pixels.max()]).all():
        raise CastingError("it has NaN or infinite pixels")
    low, high = get_robust_range(pixels)
    if low < -max(high, 0) / 16:  # signed data, and not the noise that dark-frame subtraction leaves
        pixels = pixels + np.float32(2 ** (bit_depth - 1) if bit_depth else 2.0 ** math.ceil(math.log2(-low)))
    white = 2.0**bit_depth - 1 if bit_depth else get_white_level(pixels)
    lowest, highest = -white / 4, 1.99 * white
    if pixels.min() < lowest or pixels.max() > highest:
        repaired = np.where((pixels < lowest) | (pixels > highest), cv2.medianBlur(pixels, 5), pixels)
        pixels = repaired.clip(lowest, highest).astype(pixels.dtype)
    if is_inverted:
        pixels = np.subtract(white, pixels, dtype=np.float32)
    return np.divide(pixels, white, dtype=np.float32) if bit_depth else pixels


def convert_channels(pixels: np.ndarray, color: bool) -> np.ndarray:
    """Return RGB (H, W, 3) if `color`, and otherwise gray (H, W), in the same dtype."""
    if color or pixels.ndim == 2:
        return np.dstack([pixels] * 3) if color and pixels.ndim == 2 else pixels
    gray = np.einsum("hwc,c->hw", pixels, LUMA_WEIGHTS)  # unlike @, this makes no floating-point copy of all channels
    return (gray if pixels.dtype.kind == "f" else np.rint(gray)).astype(pixels.dtype)


def to_resizable_dtype(pixels: np.ndarray) -> np.ndarray:
    """Return `pixels` in a dtype and byte order that OpenCV interpolates."""
    return pixels if pixels.dtype in (np.uint8, np.uint16) else pixels.astype(np.float32, copy=False)


def to_batch(pixels: np.ndarray) -> np.ndarray:
    """Return one image as a contiguous (1, channels, H, W) array."""
    return np.ascontiguousarray(np.atleast_3d(pixels).transpose(2, 0, 1)[None])


def validate_pixel_count(pixel_count: float, name: str) -> None:
    if pixel_count > MAX_PIXELS:
        raise CastingError(f"{name} exceeds the limit of {MAX_PIXELS // 10**6} megapixels.")


def enable_buffer_reuse() -> None:
    """Free one large block: glibc then reuses image-sized blocks, instead of mapping new pages for each."""
    np.empty(30 << 20, np.uint8)
