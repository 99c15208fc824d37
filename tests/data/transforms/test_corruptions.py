import numpy as np
import pytest
import scipy.ndimage

from casting_lib.data.samples import Sample
from casting_lib.data.transforms.photometric import apply_corruption


def corrupt_image(image, condition):
    return apply_corruption(Sample("a", "a", image.shape[::-1], None, None, lambda: image), condition).load()


def test_corruptions_match_reference_values():
    image = np.array([[0, 101, 199]], np.uint8)
    assert corrupt_image(image, "brightness=1.5").tolist() == [[0, 152, 255]]
    assert corrupt_image(image, "contrast=0.25").tolist() == [[75, 100, 125]]
    gray, noise = np.full((200, 200), 128, np.uint8), np.random.default_rng(0).integers(0, 255, (40, 40), np.uint8)
    assert corrupt_image(gray, "noise=5").std() == pytest.approx(5, rel=0.02)
    assert np.array_equal(corrupt_image(gray, "noise=5"), corrupt_image(gray, "noise=5"))
    expected = scipy.ndimage.gaussian_filter(noise.astype(float), 2, mode="mirror")
    np.testing.assert_allclose(corrupt_image(noise, "blur=2"), expected, atol=0.6)
