import cv2
import numpy as np
import pytest
import torch

from casting_lib import CastingError, Recipe, recipe_for
from casting_lib.data.loader import Batch
from casting_lib.data.simulation.insertion import CRACK_IGNORED, CRACK_POSITIVE
from casting_lib.inference.cracks import join_cracks, merge_cracks
from casting_lib.inference.detector import Detector
from casting_lib.losses.cracks import compute_crack_head_loss
from casting_lib.models.network import InferenceModel, Network

RECIPE = Recipe(ace=False, scale_limits=(1, 1), head="anchor-free-cracks")


def detect_bright_cells(pixels):
    """A runtime with one empty box candidate, whose crack map marks the cells that contain a bright pixel."""
    height, width = pixels.shape
    cells = (pixels > 0.25).reshape(height // 8, 8, width // 8, 8).any(axis=(1, 3))
    scores = np.append(0, cells).astype(np.float32)[:, None]
    return np.zeros((len(scores), 4), np.float32), scores


@pytest.mark.parametrize("size", [(384, 250), (2999, 1301), (701, 2500)])
def test_crack_is_one_detection_across_tiles(size):
    image = np.zeros(size[::-1], np.uint8)
    cv2.line(image, (30, 40), (size[0] - 3, size[1] - 50), 255)
    cv2.circle(image, (size[0] // 2 + 13, size[1] // 2 - 5), 7, 0, -1)  # a gap
    detections = Detector(detect_bright_cells, RECIPE, ("defect",), 0.3)(image)
    np.testing.assert_allclose(detections.boxes, [[30, 40, size[0] - 3, size[1] - 50]], atol=8)


def test_separate_cracks_stay_separate_and_short_ones_are_dropped():
    crack_map = np.zeros((30, 40), np.float32)
    assert not len(join_cracks(crack_map)[0])
    crack_map[2, 5:25], crack_map[10:28, 30], crack_map[20, 3:6] = 1, 0.5, 1
    corners, scores, _ = join_cracks(crack_map)
    assert corners.reshape(-1, 4).tolist() == [[40, 16, 200, 24], [240, 80, 248, 224]]
    assert scores[0] == pytest.approx(2 * scores[1])


def test_duplicates_keep_the_higher_score():
    crack_map = np.zeros((30, 40), np.float32)
    crack_map[2, 5:25] = 1
    piece, pore, elsewhere, enclosing = [60, 12, 90, 28], [100, 14, 112, 26], [0, 100, 9, 109], [30, 0, 210, 60]
    corners = np.array([piece, pore, elsewhere, enclosing], np.float32).reshape(-1, 2, 2)
    is_kept, cracks, _ = merge_cracks(corners, np.array([0.4, 0.9, 0.3, 0.3]), crack_map, 0.2)
    assert is_kept.tolist() == [False, True, True, True] and len(cracks) == 1
    assert not len(merge_cracks(corners, np.array([0.4, 0.9, 0.3, 0.9]), crack_map, 0.2)[1])
    assert not len(merge_cracks(corners[:0], np.zeros(0), crack_map, 0.9)[1])


@pytest.fixture(scope="module")
def network():
    return Network(recipe_for("inspector-mobilenet", "smoke", backbone="patches"), 2)


def test_decoded_outputs_end_with_crack_cells_in_row_order(network):
    boxes, scores = InferenceModel(network).eval()(torch.randn(2, 1, 60, 90))
    assert scores.shape == (2, 16 * 24 + 8 * 12 + 4 * 6 + 2 * 3 + 8 * 12, 2)
    assert boxes[1, -96 + 13].tolist() == [8, 8, 16, 16] and not scores[:, -96:, 1].any()


def test_crack_loss_raises_positive_cells_and_skips_ignored_ones(network):
    masks = torch.zeros(2, 64, 64, dtype=torch.int8)
    masks[0, 16:32], masks[0, 20, 8:24] = CRACK_IGNORED, CRACK_POSITIVE
    indices = torch.zeros(1, dtype=torch.long)
    batch = Batch(torch.randn(2, 1, 64, 64), torch.tensor([[40.0, 40, 50, 50]]), indices, indices, masks)
    predictions = network(batch.images)
    (gradient,) = torch.autograd.grad(compute_crack_head_loss(predictions, batch, RECIPE)[3], predictions.crack_logits)
    expected = torch.ones(2, 1, 8, 8)
    expected[0, 0, 2:4], expected[0, 0, 2, 1:3] = 0, -1
    assert torch.equal(gradient.sign(), expected)


def test_four_level_neck_requires_anchor_free_head():
    with pytest.raises(CastingError, match="requires an anchor-free head"):
        Network(Recipe(neck="fpn-p2", head="anchors"))
