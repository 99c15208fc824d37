"""Adaptive contrast enhancement (Eq. 1-3), and the path from an image to the network's input."""

import cv2
import numpy as np

from casting_lib.data.io.pixels import validate_pixel_count
from casting_lib.recipe import Recipe

MID_GRAY, TARGET_STD = 0.5, 0.2
GRID_SIZE = 48  # samples along an image's longer side
MIN_STD = 1e-4  # a smaller standard deviation is rounding error, and is not amplified
BLOCK_SIZE, MAX_SPAN_IN_STD = 15, 10  # block means span at most this many standard deviations
TRIM_FRACTION = 0.04  # of the intensity range; air and the collimator's shadow lie within it of either end


def sample_pixel_grid(pixels: np.ndarray) -> np.ndarray:
    """Return a float32 subsample of an image, from which its global statistics are estimated."""
    step = max(max(pixels.shape) // GRID_SIZE, 1)
    return pixels[step // 2 % pixels.shape[0] :: step, step // 2 % pixels.shape[1] :: step].astype(np.float32)


def standardize_image(image: np.ndarray, pixel_grid: np.ndarray | None = None) -> np.ndarray:
    """Normalize the metal's mean and standard deviation. For a crop, pass the `pixel_grid` of its whole image."""
    # A flat plate has almost no variance, and its one deep void must not be amplified without limit.
    span = float(np.ptp(cv2.blur(image, (BLOCK_SIZE, BLOCK_SIZE))[::4, ::4] if pixel_grid is None else pixel_grid))
    metal = _select_metal_pixels(sample_pixel_grid(image) if pixel_grid is None else pixel_grid)
    mean, std = (value.item() for value in cv2.meanStdDev(metal))
    gain = TARGET_STD / max(std, span / MAX_SPAN_IN_STD, MIN_STD)
    return cv2.addWeighted(image, gain, image, 0, MID_GRAY - gain * mean)


def _select_metal_pixels(pixel_grid: np.ndarray) -> np.ndarray:
    """Return the samples that are neither air nor shadow. Saturated air would reduce the metal's contrast."""
    pixels = np.sort(pixel_grid, axis=None)
    low, high = pixels[len(pixels) // 200], pixels[-1 - len(pixels) // 200]  # excludes a few dead pixels
    metal: np.ndarray = pixels[np.abs(pixels - (low + high) / 2) < (0.5 - TRIM_FRACTION) * (high - low)]
    return metal if len(metal) > len(pixels) // 10 else pixels


TARGET_NOISE, MIN_NOISE = 0.022, 0.0008  # the output noise level, and a floor that caps the gain


def apply_ace(
    image: np.ndarray, window: int, strength: float, max_gain: float, mean: float | None = None
) -> np.ndarray:
    """Amplify each pixel's deviation from its local mean by `strength * mean / local sigma`.

    `image` is float32, gray or RGB. `mean` is the whole frame's, to be given when `image` is a crop.
    The result is not clipped. Running sums make the cost independent of `window`.
    """
    size = (window, window)
    local_mean = cv2.blur(image, size)  # Eq. 1; the border is reflected
    variance = cv2.blur(image * image, size)
    variance -= local_mean * local_mean  # Eq. 2
    target = strength * max(compute_mean_intensity(image) if mean is None else mean, 1e-6)
    # In-place operations from here on, because this function dominates the time of a training batch.
    sigma = cv2.sqrt(variance.clip((target / max_gain) ** 2, np.inf, out=variance), variance)  # the floor caps the gain
    detail = image - local_mean
    detail /= sigma
    return cv2.scaleAdd(detail, target, local_mean, detail)  # Eq. 3


def normalize_by_noise(image: np.ndarray, window: int) -> np.ndarray:
    """Apply ACE to a standardized image, with a gain inverse to the high-frequency noise instead of the variance.

    A tone curve scales a void and its noise equally, so it cancels; a smooth edge does not reduce the gain.
    """
    local_mean, residual = cv2.blur(image, (window, window)), image
    for _ in range(2):  # once would leave an edge's curvature
        residual = residual - cv2.blur(residual, (3, 3))
    # Averaging roots keeps a sharp edge or a dead pixel from setting the level.
    noise = np.square(cv2.blur(np.sqrt(np.abs(residual)), (max(window - 4, 1),) * 2))
    detail = TARGET_NOISE / (noise + MIN_NOISE) * (image - local_mean)
    return local_mean + detail / np.sqrt(1 + np.abs(detail))


def compute_mean_intensity(image: np.ndarray) -> float:
    return sum(cv2.mean(image)) / np.atleast_3d(image).shape[2]


def enhance_image(image: np.ndarray, recipe: Recipe, mean: float | None = None) -> np.ndarray:
    """Return the network input for an image at working scale: enhanced according to `recipe`, and centered on 0."""
    if recipe.noise_units:
        image = normalize_by_noise(image, recipe.ace_window)
    elif recipe.ace:
        mean = MID_GRAY if recipe.standardise else mean
        image = apply_ace(image, recipe.ace_window, recipe.ace_strength, recipe.ace_max_gain, mean)
    return image - MID_GRAY


def get_working_scale(size: tuple[int, int], recipe: Recipe) -> float:
    """Return the resize factor from an image of `size` (width, height) to the network input."""
    min_scale, max_scale = recipe.scale_limits
    return min(max(recipe.image_size / max(size), min_scale), max_scale)


def network_input(image: np.ndarray, recipe: Recipe) -> np.ndarray:
    """Resize and enhance a float32 image (H, W) or (H, W, 3) with values in [0, 1]."""
    return enhance_image(resize_to_working_scale(image, recipe), recipe)


def resize_to_working_scale(image: np.ndarray, recipe: Recipe, scale: float | None = None) -> np.ndarray:
    height, width = image.shape[:2]
    scale = scale or get_working_scale((width, height), recipe)
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    validate_pixel_count(size[0] * size[1], f"At a scale of {scale:g}, the image")
    resized = cv2.resize(downsample_image(image, scale), size, interpolation=cv2.INTER_LINEAR)
    return standardize_image(resized) if recipe.standardise else resized


def downsample_image(image: np.ndarray, scale: float) -> np.ndarray:
    """Halve `image` by area averaging while `scale` is at most 0.5, where bilinear interpolation would alias."""
    while scale <= 0.5 and min(image.shape[:2]) > 1:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2), interpolation=cv2.INTER_AREA)
        scale *= 2
    return image
