import numpy as np
import pytest
import torch
from torchvision.ops import masks_to_boxes

from casting_lib import read_image, simulate
from casting_lib.data.datasets.simulated import load_simulated_castings
from casting_lib.data.simulation.radiographs import ATTENUATION, BLACK, PIXEL_SIZE, RadiographSequence


@pytest.mark.parametrize("seed", range(6))
def test_boxes_enclose_masks_of_brighter_pixels(seed):
    defective, defect_free = simulate(seed, view=seed % 5), simulate(seed, defects=0, view=seed % 5)
    inclusive = masks_to_boxes(torch.from_numpy(defective.masks)).numpy()
    np.testing.assert_array_equal(defective.boxes, inclusive + np.array([0, 0, 1, 1]))
    gain = defective.image.astype(float) - defect_free.image
    assert all(gain[mask].mean() > 2 for mask in defective.masks)
    assert abs(gain[~defective.masks.any(axis=0)].mean()) < 0.1
    assert defect_free.boxes.shape == (0, 4)


def test_void_follows_beer_lambert_law():
    sequence = RadiographSequence(3, defects=1)
    _, position, void = sequence.defects[0]
    sequence.defects = [("slab", position, np.full_like(void, 2 / PIXEL_SIZE))]  # two millimetres
    x1, y1, _, _ = sequence.compute_boxes(2)[0].astype(int)
    center = np.s_[y1 + 30 : y1 + 50, x1 + 30 : x1 + 50]
    with_void, without = sequence.render_image(2).image[center].mean(), simulate(3, defects=0).image[center].mean()
    assert (with_void - BLACK) / (without - BLACK) == pytest.approx(np.exp(2 * ATTENUATION), rel=0.01)


def test_simulation_is_deterministic():
    np.testing.assert_array_equal(read_image(simulate(1).image), read_image(simulate(1).image))
    assert (simulate(1).image != simulate(2).image).any()


def test_defect_free_wheels_have_no_boxes():
    assert [len(sample.boxes) > 0 for sample in load_simulated_castings().samples] == [True] * 200 + [False] * 20
