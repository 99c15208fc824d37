import cv2
import numpy as np
import pytest
from scipy.spatial.distance import pdist

from casting_lib.inference.detections import Detections, compute_longest_chord


@pytest.mark.parametrize("seed", range(10))
def test_longest_chord_matches_all_pairs_of_pixels(seed):
    mask = np.random.default_rng(seed).random((12, 30)) < 0.1
    assert compute_longest_chord(mask) == pytest.approx(pdist(np.argwhere(mask)).max() + 1)


def test_longest_chord_uses_the_spacing_of_each_axis():
    row = np.ones((1, 20), bool)
    assert compute_longest_chord(row, (0.1, 0.3)) == pytest.approx(2)
    assert compute_longest_chord(row.T, (0.1, 0.3)) == pytest.approx(6)
    assert (compute_longest_chord(row[:, :1]), compute_longest_chord(~row)) == (1, 0)


@pytest.mark.parametrize("length", [30, 150, 500])
@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize("contrast", [0.05, -0.05])
def test_length_of_a_thin_crack_in_a_loose_box(length, degrees, contrast):
    end = np.rint(40 + length * np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])).astype(int)
    line = cv2.line(np.zeros((600, 600), np.float32), (40, 40), end.tolist(), 1, 2)
    ribs = 0.1 * np.sin(np.arange(600) / 40)
    image = (0.5 + ribs + contrast * line + np.random.default_rng(0).normal(0, 0.008, line.shape)).astype(np.float32)
    detections = Detections(np.float32([[34, 34, *(end + 6)]]), np.ones(1), np.zeros(1, int), ("crack",), image)
    assert detections.lengths[0] == pytest.approx(length + 2, abs=4)
    assert detections.areas[0] < 2 * line.sum()
