import numpy as np
import pytest

from casting_lib.data.simulation.defects import insert_defects


@pytest.mark.parametrize("seed", range(5))
def test_inserted_defects_brighten_only_metal_inside_their_boxes(seed):
    rng = np.random.default_rng(seed)
    before = rng.normal(0.4, 0.005, (200, 300)).astype(np.float32)
    before[:, 200:] = 1
    image, occupied_boxes = before.copy(), np.array([[0, 0, 60, 200]])
    boxes, inside = insert_defects(image, 8, occupied_boxes, (0.1, 0.9), rng).astype(int), np.zeros(image.shape, bool)
    gain = np.log(image / before)
    for x1, y1, x2, y2 in boxes:
        inside[y1:y2, x1:x2] = True
        assert gain[y1:y2, x1:x2].max() > 0.005 / 0.4 and (x1 + x2) / 2 < 200
    assert len(boxes) and gain.min() >= 0 and not gain[:, :60].any() and gain[inside].sum() > 0.85 * gain.sum()
