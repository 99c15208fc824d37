import cv2
import numpy as np
import pytest
import torch

from casting_lib import Recipe, read_image, simulate
from casting_lib.data.ace import network_input
from casting_lib.data.cache import CachedImage
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.data.samples import Sample
from casting_lib.data.transforms.augment import build_mosaic, extract_crop, sample_random_crop

PLAIN = Recipe(ace=False, brightness=0, contrast=0, flips=(0.5, 0.5))


def make_cached_image(image, boxes):
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    return CachedImage.load(
        Sample("a", "a", image.shape[::-1], boxes, np.zeros(len(boxes), np.int64), lambda: image), Recipe()
    )


def make_white_box(x1, y1, x2, y2):
    image = np.zeros((572, 768), np.uint8)
    image[y1:y2, x1:x2] = 255
    return make_cached_image(image, [x1, y1, x2, y2])


def get_white_extent(crop):
    x, y, width, height = cv2.boundingRect((crop.pixels > 0.01).astype(np.uint8))
    return [x, y, x + width, y + height]


@pytest.mark.parametrize("corner", [(200, 120), (0, 0), (480, 333)])
def test_crop_matches_ace_on_whole_image(corner):
    image, recipe = read_image(simulate(0).image), Recipe(scale_limits=(0.75, 0.75))
    crop = extract_crop(make_cached_image(image, []), (96, 96), recipe, 0.75, np.array(corner))
    expected = network_input(image, recipe)[corner[1] : corner[1] + 96, corner[0] : corner[0] + 96]
    assert np.abs(crop.pixels - expected).mean() < 0.004
    assert np.abs(crop.pixels - expected)[10:-10, 10:-10].max() < 0.03


@pytest.mark.parametrize("seed", range(30))
def test_selected_box_is_uncropped_and_aligned(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(8, 300 if seed % 2 else 40, 2)  # half are larger than the crop
    corner = rng.integers(0, (768, 572) - size)
    crop = sample_random_crop(make_white_box(*corner, *(corner + size)), (96, 96), PLAIN, rng, contains_defect=True)
    (box,) = crop.boxes
    np.testing.assert_allclose(box, get_white_extent(crop), atol=1.1)
    assert (box[2] - box[0]) / (box[3] - box[1]) == pytest.approx(size[0] / size[1], rel=0.01)


@pytest.mark.parametrize(("left", "kept"), [(110, 1), (125, 0)])
def test_mostly_cropped_box_is_dropped(left, kept):
    assert len(extract_crop(make_white_box(100, 100, 140, 140), (96, 96), PLAIN, 1, np.array([left, 80])).boxes) == kept


def test_mosaic_boxes_follow_their_patches():
    frames = [make_white_box(300, 200, 330, 220)] * 4
    crop = build_mosaic(frames, (128, 128), PLAIN.replace(defect_share=1), np.random.default_rng(0))
    assert len(crop.boxes) == 4
    for x1, y1, x2, y2 in crop.boxes.round().astype(int):
        assert crop.pixels[y1 + 1 : y2 - 1, x1 + 1 : x2 - 1].min() > 0.4


def test_brightness_and_contrast():
    image = np.tile(np.array([51, 102], np.uint8), (64, 32))
    crop = extract_crop(make_cached_image(image, []), (64, 64), PLAIN, 1, np.zeros(2), brightness=1.5, contrast=0.5)
    np.testing.assert_allclose(crop.pixels[0, :2] + 0.5, [0.25 * 1.5, 0.35 * 1.5], atol=1e-6)


def test_batch_depends_only_on_seed_step_and_rank(castings):
    samples, recipe = open_split(castings).train, Recipe(batch_size=8, steps=100)

    def get_images(seed=0, step=3, rank=0):
        return BatchDataset(samples, recipe, seed, rank)[step][0].images

    assert torch.equal(get_images(), get_images())
    assert not any(
        torch.equal(get_images(), other) for other in (get_images(seed=1), get_images(step=4), get_images(rank=1))
    )
    assert get_images(step=99).shape == (1, 1, 128, 160)  # a whole frame
