import numpy as np
import pytest

from casting_lib.data.ace import apply_ace


def compute_reference_ace(image, window, strength, max_gain):
    """Eq. 1-3, pixel by pixel."""
    half = window // 2
    padded = np.pad(image.astype(np.float64), half, mode="reflect")
    result = np.empty(image.shape)
    for i, j in np.ndindex(image.shape):
        patch = padded[i : i + window, j : j + window]
        local_mean = patch.sum() / window**2
        sigma = np.sqrt(((patch - local_mean) ** 2).sum() / window**2)
        gain = min(strength * image.mean() / sigma, max_gain) if sigma else max_gain
        result[i, j] = local_mean + gain * (image[i, j] - local_mean)
    return result


@pytest.mark.parametrize(("window", "strength", "max_gain"), [(3, 0.9, 3), (7, 0.5, 20), (21, 0.2, 8)])
def test_ace_matches_reference_loop(window, strength, max_gain):
    rng = np.random.default_rng(window)
    noise = rng.normal(size=(30, 44)) * np.geomspace(1e-4, 0.1, 44)  # the cap binds on the left only
    image = (0.5 + noise).astype(np.float32)
    expected = compute_reference_ace(image, window, strength, max_gain)
    np.testing.assert_allclose(apply_ace(image, window, strength, max_gain), expected, atol=5e-4)


@pytest.mark.parametrize("level", [0, 0.4, 1])
def test_constant_image_is_unchanged(level):
    image = np.full((20, 20), level, np.float32)
    np.testing.assert_allclose(apply_ace(image, 21, 0.5, 20), image, atol=1e-5)


def test_ace_scales_with_brightness():
    image = np.random.default_rng(0).random((40, 40), np.float32)
    np.testing.assert_allclose(apply_ace(image / 2, 9, 0.5, 20), apply_ace(image, 9, 0.5, 20) / 2, atol=1e-5)
