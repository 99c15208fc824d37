import cv2
import numpy as np
import pytest

from casting_lib import recipe_for
from casting_lib.data.cache import CachedImage
from casting_lib.data.samples import Sample
from casting_lib.data.simulation.insertion import CRACK_POSITIVE, DefectInserter
from casting_lib.data.transforms.augment import build_mosaic, sample_random_crop
from casting_lib.data.transforms.photometric import add_grain

RECIPE = recipe_for("inspector-mobilenet")
CRACKS_ONLY = RECIPE.replace(cracks=2, planted=0, renderings=0, inversion=0, features=0, backgrounds=0, part_edges=0)


def make_plate(recipe, boxes=()):
    image = np.random.default_rng(0).normal(0.4, 0.004, (572, 768)).astype(np.float32)
    image[:4], image[-4:] = 0, 1
    image[:, :40], image[:, -40:] = 0, 1
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    for x1, y1, x2, y2 in boxes.astype(int):
        image[y1:y2, x1:x2] += 0.1
    return CachedImage.load(Sample("a", "a", (768, 572), boxes, np.zeros(len(boxes), np.int64), lambda: image), recipe)


@pytest.mark.parametrize("std", [0.002, 0.02])
@pytest.mark.parametrize("seed", range(4))
def test_inserted_voids_exceed_local_noise_and_avoid_air_and_boxes(std, seed):
    rng = np.random.default_rng(seed)
    before = add_grain(np.full((200, 300), 0.4, np.float32), std, rng)
    before[:, 240:] = 1
    inserter = DefectInserter(before.copy(), np.array([[0, 0, 60, 200]]), (0.1, 0.9), rng)
    inserter.insert_voids(12)
    signal, noise = inserter.image - before, cv2.blur(before[:, :200], (3, 3)).std()
    assert len(inserter.boxes) >= 4
    for x1, y1, x2, y2 in inserter.boxes:
        assert x1 >= 60 and x2 <= 240 and signal[y1:y2, x1:x2].max() > 1.2 * noise
    for x1, y1, x2, y2 in inserter.boxes:
        signal[max(y1 - 4, 0) : y2 + 4, x1 - 4 : x2 + 4] = 0
    assert signal.max() < 0.05


@pytest.mark.parametrize("use_mosaic", [False, True])
def test_crack_mask_follows_pixels_through_flips_and_transposition(use_mosaic):
    recipe, ratios = CRACKS_ONLY.replace(flips=(0.5, 0.5), transposition=0.5), []
    plate = make_plate(recipe)
    for rng in map(np.random.default_rng, range(16)):
        sample, source = (build_mosaic, [plate] * 4) if use_mosaic else (sample_random_crop, plate)
        crop = sample(source, (160, 160), recipe, rng)
        if (is_crack := crop.crack_mask == CRACK_POSITIVE).sum() > 30:
            pixels = np.ascontiguousarray(crop.pixels)
            ratios.append((pixels > cv2.blur(pixels, (15, 15)))[is_crack].mean())
    assert len(ratios) > 6 and min(ratios) > 0.7


def test_real_defect_is_never_replaced_by_simulated_structure():
    recipe = CRACKS_ONLY.replace(cracks=0, backgrounds=1, part_edges=1)
    plate = make_plate(recipe, [300, 300, 310, 310])
    for rng in map(np.random.default_rng, range(10)):
        crop = sample_random_crop(plate, (96, 96), recipe, rng, True)
        ((x1, y1, x2, y2),) = crop.boxes.astype(int)
        assert crop.pixels[y1:y2, x1:x2].mean() > np.median(crop.pixels) + 0.1


@pytest.mark.parametrize("colour", [False, True])
def test_crops_are_finite_with_boxes_inside(colour):
    recipe = RECIPE.replace(colour=colour, noise=0.01, rotation=5)
    plate = make_plate(recipe, [300, 300, 330, 310])
    for rng in map(np.random.default_rng, range(60)):
        size = tuple(rng.integers(24, 160, 2).tolist())
        crop = sample_random_crop(plate, size, recipe, rng)
        assert crop.pixels.dtype == np.float32 and np.isfinite(crop.pixels).all()
        assert crop.pixels.shape[:2] == crop.crack_mask.shape == size[::-1] and len(crop.boxes) == len(crop.labels)
        assert (crop.boxes >= 0).all() and (crop.boxes[:, 2:] <= size).all()
