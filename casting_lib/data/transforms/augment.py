"""Augmented crops of an image: translation, zoom, rotation, flips, brightness, contrast, noise and mosaic, then ACE."""

from dataclasses import dataclass

import cv2
import numpy as np

from casting_lib.data.ace import enhance_image, standardize_image
from casting_lib.data.cache import CachedImage
from casting_lib.data.simulation.defects import add_distractor, estimate_metal_range, insert_defects
from casting_lib.data.transforms.photometric import apply_photometric_distortion
from casting_lib.data.transforms.synthesis import synthesize_crop
from casting_lib.recipe import Recipe

# A box with a smaller visible fraction is dropped, or it would label background as a defect.
MIN_VISIBLE = 0.55
OVERHANG = 0.1  # fraction of a crop that may lie outside the image


@dataclass(frozen=True)
class Crop:
    """A network input (H, W) or (H, W, 3), with xyxy boxes (N, 4) in its own pixels."""

    pixels: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray
    crack_mask: np.ndarray | None = None  # int8 (H, W), for a recipe with simulated cracks


def sample_random_crop(
    image: CachedImage,
    size: tuple[int, int],
    recipe: Recipe,
    rng: np.random.Generator,
    contains_defect: bool = False,
    target_box: np.ndarray | None = None,
) -> Crop:
    """Return an augmented crop of `size` (width, height): anywhere, or around a random defect or `held`."""
    strength = np.array([recipe.zoom, recipe.brightness, recipe.contrast]) * recipe.augment
    zoom, brightness, contrast = (1 + strength * rng.uniform(-1, 1, 3)).tolist()
    is_unzoomed = bool(recipe.unit_zoom) and rng.random() < recipe.unit_zoom
    scale = image.scale * (1 if is_unzoomed else zoom)
    extent = np.array(size)
    if contains_defect and len(image.sample.boxes):
        target_box = image.sample.boxes[rng.integers(len(image.sample.boxes))]
    if target_box is not None:
        scale = min(scale, float((extent / np.maximum(target_box[2:] - target_box[:2], 1)).min()))

    slack = np.array(image.sample.size) * scale - extent
    overhang = OVERHANG * extent * recipe.augment
    first, last = np.minimum(slack, 0) - overhang, np.maximum(slack, 0) + overhang
    start, end = (first, last) if target_box is None else (target_box[2:] * scale - extent, target_box[:2] * scale)
    origin = np.clip(start + (end - start) * rng.random(2), first, last)
    origin = origin.round() if is_unzoomed else origin
    if not recipe.augment:
        return extract_crop(image, size, recipe, scale, origin)
    # Drawn only where the recipe has them, so that other recipes keep their random numbers.
    degrees = recipe.rotation and recipe.rotation * rng.uniform(-1, 1)
    crop = extract_crop(image, size, recipe, scale, origin, brightness, contrast, degrees, rng, target_box is None)
    if recipe.transposition and size[0] == size[1] and rng.random() < recipe.transposition:
        crop = transpose_crop(crop)
    if recipe.quarter_turns and size[0] == size[1] and rng.random() < recipe.quarter_turns:
        for _ in range(rng.integers(1, 4)):
            crop = flip_crop(transpose_crop(crop), True, False)
    return flip_crop(crop, *(rng.random(2) < recipe.flips))


def extract_crop(
    image: CachedImage,
    size: tuple[int, int],
    recipe: Recipe,
    scale: float,
    origin: np.ndarray,
    brightness: float = 1.0,
    contrast: float = 1.0,
    degrees: float = 0.0,
    rng: np.random.Generator | None = None,
    is_replaceable: bool = False,
) -> Crop:
    """Return the crop at `origin` of the scaled image, as if ACE had been applied to the whole image first.

    A margin of half a window and the image's mean give that result at a crop's cost. If the crop `is_replaceable` and
    overlaps no box, synthesis may replace its content.
    """
    margin = recipe.ace_window // 2
    window = _warp_window(image, size, margin, scale, origin, degrees)
    gain, offset = brightness * contrast / image.white, brightness * image.mean * (1 - contrast)
    exposed = cv2.addWeighted(window, gain, window, 0, offset, dtype=cv2.CV_32F)
    pixel_grid = (image.pixel_grid * gain + offset).clip(0, 1)

    inside = np.array([-origin, np.array(image.sample.size) * scale - origin]).round().clip(0, size).astype(int)
    (left, top), (right, bottom) = inside
    boxes, labels = image.sample.boxes.reshape(-1, 2, 2) * scale - origin, image.sample.labels
    boxes = rotate_boxes(boxes, degrees, np.divide(size, 2)) if degrees else boxes
    mean, crack_mask = image.mean * brightness, np.zeros(exposed.shape[:2], np.int8) if recipe.has_crack_map else None
    if rng:
        region = np.s_[margin + top : margin + bottom, margin + left : margin + right]
        gt_boxes = boxes.reshape(-1, 4) + margin
        if recipe.synthesis:
            is_replaceable = is_replaceable and not _compute_area(boxes.clip(0, size)).any()
            result = synthesize_crop(exposed, pixel_grid, gt_boxes, region, is_replaceable, recipe, rng)
            exposed, pixel_grid, inserted, crack_mask = result
        else:
            exposed, pixel_grid, inserted = _insert_and_distort(exposed, pixel_grid, gt_boxes, region, recipe, rng)
        mean = float(pixel_grid.mean()) if recipe.renderings or recipe.inversion else mean
        if len(inserted):
            boxes, labels = np.vstack([boxes, inserted.reshape(-1, 2, 2) - margin]), np.pad(labels, (0, len(inserted)))
    else:
        exposed.clip(0, 1, out=exposed)
    if recipe.standardise:
        exposed = standardize_image(exposed, pixel_grid)

    # Outside the image the network sees zeros, as it does in the padding at test time.
    pixels = enhance_image(exposed, recipe, mean)[margin:-margin, margin:-margin]
    pixels[:top] = pixels[bottom:] = pixels[:, :left] = pixels[:, right:] = 0
    visible = boxes.clip(0, size)
    is_kept = _compute_area(visible) > MIN_VISIBLE * _compute_area(boxes)
    crack_mask = crack_mask[margin:-margin, margin:-margin] if recipe.has_crack_map and crack_mask is not None else None
    return Crop(pixels, visible[is_kept].reshape(-1, 4).astype(np.float32), labels[is_kept], crack_mask)


def _insert_and_distort(
    image: np.ndarray,
    pixel_grid: np.ndarray,
    gt_boxes: np.ndarray,
    valid_region: tuple[slice, slice],
    recipe: Recipe,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Augment as `synthesize_crop` does, for a recipe without `synthesis`: defects first, and distortions after."""
    inserted = np.empty((0, 4))
    if recipe.features and not recipe.colour and rng.random() < recipe.features:
        image = add_distractor(image, rng)
    if recipe.planted and not recipe.colour:
        area = np.prod(np.subtract(image.shape, recipe.ace_window - 1))
        count = rng.poisson(recipe.planted * np.sqrt(area) / recipe.crop_sizes[0])
        origin = np.array([valid_region[1].start, valid_region[0].start] * 2)
        inserted = insert_defects(image[valid_region], count, gt_boxes - origin, estimate_metal_range(pixel_grid), rng)
        inserted = inserted + origin + np.array([-1, -1, 1, 1]) * recipe.planted_margin
    if recipe.noise:
        image = image + rng.uniform(0, recipe.noise) * rng.standard_normal(image.shape, np.float32)
    image.clip(0, 1, out=image)
    if recipe.renderings or recipe.inversion:
        image, pixel_grid = apply_photometric_distortion(image, pixel_grid, recipe, rng)
    return image, pixel_grid, inserted


def rotate_boxes(corners: np.ndarray, degrees: float, pivot: np.ndarray) -> np.ndarray:
    """Rotate boxes (N, 2, 2) by enclosing their inscribed ellipses. Enclosing the corners would inflate them."""
    rotation = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    centers = (corners.mean(axis=1) - pivot) @ rotation.T + pivot
    half_sizes = np.sqrt((np.ptp(corners, axis=1) / 2) ** 2 @ rotation.T**2)
    return np.stack([centers - half_sizes, centers + half_sizes], axis=1)


def transpose_crop(crop: Crop) -> Crop:
    crack_mask = None if crop.crack_mask is None else crop.crack_mask.T
    return Crop(crop.pixels.swapaxes(0, 1), crop.boxes[:, [1, 0, 3, 2]], crop.labels, crack_mask)


def flip_crop(crop: Crop, horizontal: bool, vertical: bool) -> Crop:
    (height, width), boxes = crop.pixels.shape[:2], crop.boxes.copy()
    if horizontal:
        boxes[:, [0, 2]] = width - boxes[:, [2, 0]]
    if vertical:
        boxes[:, [1, 3]] = height - boxes[:, [3, 1]]
    index = np.s_[:: -1 if vertical else 1, :: -1 if horizontal else 1]
    return Crop(crop.pixels[index], boxes, crop.labels, None if crop.crack_mask is None else crop.crack_mask[index])


def build_mosaic(images: list[CachedImage], size: tuple[int, int], recipe: Recipe, rng: np.random.Generator) -> Crop:
    """Tile crops of four images around a random point."""
    x, y = (np.array(size) * rng.uniform(0.35, 0.65, 2)).astype(int).tolist()
    patches = [(0, 0, x, y), (x, 0, size[0], y), (0, y, x, size[1]), (x, y, *size)]
    pixels, boxes, labels = np.empty(size[::-1] + images[0].pixels.shape[2:], np.float32), [], []
    crack_mask = np.zeros(size[::-1], np.int8) if recipe.has_crack_map else None
    for image, (left, top, right, bottom) in zip(images, patches, strict=True):
        crop = sample_random_crop(image, (right - left, bottom - top), recipe, rng, rng.random() < recipe.defect_share)
        pixels[top:bottom, left:right] = crop.pixels
        if crack_mask is not None:
            crack_mask[top:bottom, left:right] = crop.crack_mask
        boxes.append(crop.boxes + np.array([left, top, left, top], np.float32))
        labels.append(crop.labels)
    return Crop(pixels, np.concatenate(boxes), np.concatenate(labels), crack_mask)


def _warp_window(
    image: CachedImage, size: tuple[int, int], margin: int, scale: float, origin: np.ndarray, degrees: float
) -> np.ndarray:
    shift_x, shift_y = margin - origin + (scale - 1) / 2  # OpenCV counts from pixel centers
    padded_size = [side + 2 * margin for side in size]
    rotation = cv2.getRotationMatrix2D([(side - 1) / 2 for side in padded_size], degrees, 1)
    matrix = rotation @ [[scale, 0, shift_x], [0, scale, shift_y], [0, 0, 1]]
    # Reflecting the source region first is five times faster than warpAffine's own BORDER_REFLECT_101.
    inverse, (height, width) = cv2.invertAffineTransform(matrix).tolist(), image.pixels.shape[:2]
    columns, left, right = _get_source_range(inverse[0], padded_size, width)
    rows, top, bottom = _get_source_range(inverse[1], padded_size, height)
    region = cv2.copyMakeBorder(image.pixels[rows, columns], top, bottom, left, right, cv2.BORDER_REFLECT_101)
    matrix[:, 2] = matrix @ (columns.start - left, rows.start - top, 1)
    return cv2.warpAffine(region, matrix, padded_size, borderMode=cv2.BORDER_REPLICATE)


def _get_source_range(coefficients: list[float], output_size: list[int], length: int) -> tuple[slice, int, int]:
    """Return the indices that a warp reads along one source axis, and the padding it needs before and after them."""
    x, y = coefficients[0] * output_size[0], coefficients[1] * output_size[1]
    center, radius = coefficients[2] + (x + y) / 2, (abs(x) + abs(y)) / 2 + 3
    low, high = int(center - radius), int(center + radius)
    return slice(max(min(low, 2 * length - 1 - high), 0), max(high, 1 - low)), max(-low, 0), max(high - length, 0)


def _compute_area(corners: np.ndarray) -> np.ndarray:
    sides: np.ndarray = corners[:, 1] - corners[:, 0]
    return sides[:, 0] * sides[:, 1]
