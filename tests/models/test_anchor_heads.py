import numpy as np
import pytest
import torch
import torchvision
from torchvision.models.detection._utils import BoxCoder, Matcher

from casting_lib import recipe_for
from casting_lib.data.loader import Batch
from casting_lib.losses import HEAD_LOSSES
from casting_lib.losses.anchor_based import match_anchors, match_priors, multibox_loss
from casting_lib.models.anchor_heads import (
    AnchorGenerator,
    StagePredictions,
    decode_anchor_boxes,
    roi_align,
    select_top_proposals,
)
from casting_lib.models.network import Network


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def make_random_boxes(*shape):
    corners = 8 + 40 * torch.rand(*shape, 2)
    return torch.cat([corners, corners + 8 + 24 * torch.rand(*shape, 2)], dim=-1)


def make_batch(boxes):
    zeros = torch.zeros(len(boxes), dtype=torch.int64)
    return Batch(torch.zeros(1, 1, 96, 96), boxes, zeros, zeros, torch.zeros(1, 96, 96, dtype=torch.int8))


def test_roi_align_matches_torchvision():
    features, boxes = torch.randn(2, 3, 12, 14), make_random_boxes(2, 5)
    expected = torchvision.ops.roi_align(features, list(boxes), 7, 1 / 8, sampling_ratio=1, aligned=True)
    pooled = roi_align(features, boxes)[..., 0].transpose(1, 2).reshape(10, 3, 7, 7)
    torch.testing.assert_close(pooled, expected, atol=1e-5, rtol=1e-4)


def test_torchvision_deltas_decode_to_gt_boxes_with_zero_loss():
    gt_boxes = make_random_boxes(1)
    priors = gt_boxes + 2 * torch.rand(6, 4)
    deltas = BoxCoder((10, 10, 5, 5)).encode_single(gt_boxes.expand(6, 4), priors)
    predictions = StagePredictions(priors[None], deltas[None], torch.tensor([0.0, 30]).expand(1, 6, 2))
    torch.testing.assert_close(predictions.decode_boxes()[0], gt_boxes.expand(6, 4))
    assert multibox_loss(predictions, make_batch(gt_boxes), 0.5).tolist() == pytest.approx([0, 0], abs=1e-6)


def test_prior_matching_matches_torchvision():
    gt_boxes, priors = make_random_boxes(4), make_random_boxes(300)
    expected = Matcher(0.5, 0.5)(torchvision.ops.box_iou(gt_boxes, priors))
    box, prior = match_priors(priors[None], make_batch(gt_boxes), 0.5, keep_best=False)
    assert len(box) > 4 and torch.equal(torch.full((300,), -1).index_put((prior,), box), expected)
    assert match_priors(priors[None], make_batch(gt_boxes), 0.99, keep_best=True)[0].tolist() == [0, 1, 2, 3]


def test_suppressed_proposal_ranks_last():
    priors = torch.tensor([[[0.0, 0, 20, 20], [1, 0, 21, 20], [50, 50, 70, 70]]])
    predictions = StagePredictions(priors, torch.zeros(1, 3, 4), torch.tensor([[[0.0, 3], [0, 2], [0, 1]]]))
    torch.testing.assert_close(select_top_proposals(predictions, 3), priors[:, [0, 2, 1]])


def test_k_means_recovers_cluster_centers():
    expected_sizes = np.geomspace(8, 200, 9)[:, None] * np.tile([[1, 1.3], [1.3, 1]], (5, 1))[:9]
    anchors = AnchorGenerator()
    anchors.fit(np.repeat(expected_sizes, 30, axis=0) * np.random.default_rng(0).normal(1, 0.02, (270, 2)))
    np.testing.assert_allclose(anchors.sizes, expected_sizes, rtol=0.02)


def test_assigned_anchors_can_encode_their_gt_boxes():
    anchors, gt_boxes = AnchorGenerator()([torch.empty(1, 1, side, side) for side in (12, 6, 3)]), make_random_boxes(20)
    box, anchor = match_anchors(anchors, gt_boxes).nonzero(as_tuple=True)
    assert box.unique().tolist() == list(range(20))
    shift = ((gt_boxes[box, :2] + gt_boxes[box, 2:]) / 2 - anchors[anchor, :2]) / anchors[anchor, 2:3]
    scale = (gt_boxes[box, 2:] - gt_boxes[box, :2]) / anchors[anchor, 3:]
    outputs = torch.cat([(shift + 1) / 2, scale.sqrt() / 2], dim=1).logit()
    torch.testing.assert_close(decode_anchor_boxes(outputs, anchors[anchor]), gt_boxes[box], atol=1e-3, rtol=0)


@pytest.mark.parametrize("head", HEAD_LOSSES)
def test_batch_without_boxes_has_zero_box_loss(head):
    recipe, batch = recipe_for("baseline", "smoke", neck="fpn", head=head), make_batch(torch.empty(0, 4))
    box, *others = HEAD_LOSSES[head][1](Network(recipe)(batch.images.normal_()), batch, recipe).tolist()
    assert box == 0 and 0 < sum(others) < np.inf
