import numpy as np
import pytest

from casting_lib import read_image, recipe_for
from casting_lib.data.ace import network_input, normalize_by_noise, standardize_image
from casting_lib.data.cache import CachedImage
from casting_lib.data.simulation.radiographs import make_wheel_sample
from casting_lib.data.transforms.augment import extract_crop


def test_input_is_invariant_to_gain_and_offset():
    recipe, sample = recipe_for("inspector"), make_wheel_sample(0)
    image = read_image(sample.load())
    full_input = network_input(image, recipe)
    np.testing.assert_allclose(network_input(0.6 + 0.03 * image, recipe), full_input, atol=0.01)
    crop = extract_crop(CachedImage.load(sample, recipe), (96, 96), recipe, 0.75, np.array([200, 150]))
    assert np.abs(crop.pixels - full_input[150:246, 200:296]).mean() < 0.03


@pytest.mark.parametrize("level", [0.15, 0.4, 0.8])
def test_void_to_noise_ratio_is_invariant_to_gamma(level):
    scene = np.random.default_rng(0).normal(level, 0.01, (60, 60)).astype(np.float32)
    scene[28:33, 28:33] += 0.02
    normalized = [normalize_by_noise(scene**gamma, 21) for gamma in (1, 0.4, 1.6)]
    heights = [item[28:33, 28:33].mean() - item[:10].mean() for item in normalized]
    assert heights[0] > 1.5 * 0.02 and heights == pytest.approx([heights[0]] * 3, rel=0.2)


def test_saturated_air_preserves_metal_contrast():
    scene = np.tile(np.linspace(0.2, 0.7, 300, dtype=np.float32), (200, 1))
    scene[:60] = 0.9
    saturated = np.where(scene > 0.8, 1, 0.7 * scene).astype(np.float32)
    assert standardize_image(saturated)[60:].std() == pytest.approx(standardize_image(scene)[60:].std(), rel=0.05)
    assert np.isfinite(standardize_image((scene > 0.8).astype(np.float32))).all()
