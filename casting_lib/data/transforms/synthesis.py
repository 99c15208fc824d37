"""Augmentation of one crop with simulated structure, photometric distortion and simulated defects.

Defects are inserted after every step that could hide them, so that each label is visible in the network's input.
"""

from typing import NamedTuple

import numpy as np

from casting_lib.data.ace import sample_pixel_grid
from casting_lib.data.simulation.defects import estimate_metal_range
from casting_lib.data.simulation.insertion import MIN_AMPLITUDE, DefectInserter
from casting_lib.data.simulation.scenes import (
    add_part_edge,
    add_regular_feature,
    sample_log_uniform,
    simulate_background,
)
from casting_lib.data.transforms import photometric
from casting_lib.recipe import Recipe

GRAIN_PROBABILITY, JPEG_PROBABILITY = 0.3, 0.3  # relative to `renderings`, in crops without real defects
MIN_JPEG_AMPLITUDE = 7 / 255


class SynthesizedCrop(NamedTuple):
    image: np.ndarray  # float32 (H, W) or (H, W, 3), in [0, 1]
    pixel_grid: np.ndarray  # samples of the whole image, under the same distortions
    boxes: np.ndarray  # (N, 4), xyxy, of the inserted defects
    crack_mask: np.ndarray  # int8 (H, W); see `insertion.CRACK_POSITIVE`


def synthesize_crop(
    image: np.ndarray,
    pixel_grid: np.ndarray,
    gt_boxes: np.ndarray,
    valid_region: tuple[slice, slice],
    is_replaceable: bool,
    recipe: Recipe,
    rng: np.random.Generator,
) -> SynthesizedCrop:
    """Augment `image`, whose real defects are the xyxy `gt_boxes`, and insert defects inside its `valid_region`.

    Only a crop that `is_replaceable` gets the changes that could erase a real defect.
    """
    is_gray = image.ndim == 2
    is_replaceable &= is_gray
    if is_replaceable:
        image, pixel_grid = _replace_structure(image, pixel_grid, recipe, rng)
    if is_gray and rng.random() < recipe.features:
        image = add_regular_feature(image, rng)
    if recipe.noise:
        image = photometric.add_grain(image, rng.uniform(0, recipe.noise), rng, max_blur=0)
    image, pixel_grid = photometric.distort_exposure(image.clip(0, 1), pixel_grid, recipe.renderings, rng)
    use_jpeg = is_replaceable and rng.random() < JPEG_PROBABILITY * recipe.renderings

    boxes, crack_mask = np.empty((0, 4)), np.zeros(image.shape[:2], np.int8)
    if is_gray and image[valid_region].size:
        origin = np.array([valid_region[1].start, valid_region[0].start] * 2)
        min_amplitude = MIN_JPEG_AMPLITUDE if use_jpeg else MIN_AMPLITUDE
        region = image[valid_region]
        inserter = DefectInserter(region, gt_boxes - origin, estimate_metal_range(pixel_grid), rng, min_amplitude)
        relative_side = np.sqrt(region.size) / recipe.crop_sizes[0]
        for _ in range(rng.poisson(recipe.cracks * recipe.has_crack_map * relative_side)):
            inserter.insert_crack()
        inserter.insert_voids(rng.poisson(recipe.planted * relative_side))
        boxes = np.reshape(inserter.boxes, (-1, 4)) + origin + np.array([-1, -1, 1, 1]) * recipe.planted_margin
        crack_mask[valid_region] = inserter.crack_mask

    image = photometric.distort_readout(image, recipe.renderings, rng).clip(0, 1)
    if use_jpeg:
        image = photometric.compress_jpeg(image, int(rng.integers(65, 96)))
    if rng.random() < recipe.inversion:
        image, pixel_grid = 1 - image, 1 - pixel_grid
    return SynthesizedCrop(image, pixel_grid, boxes, crack_mask)


def _replace_structure(
    image: np.ndarray, pixel_grid: np.ndarray, recipe: Recipe, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    use_background, use_edge = rng.random(2) < (recipe.backgrounds, recipe.part_edges)
    air = 1.0
    if use_background:
        image = simulate_background(image.shape, rng)
    if use_edge:
        image, air = add_part_edge(image, rng)
    if use_background or use_edge or rng.random() < GRAIN_PROBABILITY * recipe.renderings:
        image = photometric.add_grain(image, sample_log_uniform(rng, 0.0015, 0.025), rng)
    if use_background or use_edge:
        # The rest of the imagined image has other thicknesses, air and a black border.
        pixel_grid = sample_pixel_grid(image)[::2, ::2].clip(0, air)
        pixel_grid = np.vstack([pixel_grid, pixel_grid * rng.uniform(0.3, 1)])
        pixel_grid[0], pixel_grid[-1] = 0, air
    return image, pixel_grid
