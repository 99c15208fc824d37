import math

import pytest
import torch
from torchvision.ops import box_iou, complete_box_iou_loss

from casting_lib import Recipe, recipe_for
from casting_lib.data.loader import Batch
from casting_lib.losses import HEAD_LOSSES
from casting_lib.losses.boxes import BOX_LOSSES, compute_matched_iou, mpdiou_loss
from casting_lib.losses.detection import assign_targets, detection_loss, distribution_focal_loss
from casting_lib.models.heads import BINS, decode_boxes
from casting_lib.models.network import Network
from casting_lib.training.cuda_graphs import pad_boxes


def make_random_boxes(count, min_size=10):
    corners = torch.rand(count, 2) * 50
    return torch.cat([corners, corners + min_size + torch.rand(count, 2) * 36], 1)


@pytest.mark.parametrize(
    ("gt_boxes", "size", "expected"),
    [
        ((5, 0, 15, 10), (100, 100), 0.669167),
        ((0, 0, 10, 10), (100, 100), 0),
        ((20, 30, 40, 50), (200, 100), 1 + (400 + 900 + 900 + 1600) / 50000),
    ],
)
def test_mpdiou_worked_values(gt_boxes, size, expected):
    loss = mpdiou_loss(torch.tensor([[0.0, 0, 10, 10]]), torch.tensor([gt_boxes]).float(), size)
    assert loss.item() == pytest.approx(expected, abs=1e-6)


def test_matched_iou_equals_torchvision():
    torch.manual_seed(0)
    first, second = make_random_boxes(200), make_random_boxes(200)
    torch.testing.assert_close(compute_matched_iou(first, second), box_iou(first, second).diagonal())


def test_distribution_focal_loss_worked_value():
    bins = torch.full((1, 4, BINS), -100.0)
    bins[..., 2], bins[..., 3] = math.log(0.6), math.log(0.4)
    expected = -(0.75 * math.log(0.6) + 0.25 * math.log(0.4))
    assert distribution_focal_loss(bins, torch.full((1, 4), 2.25)).item() == pytest.approx(expected)


def make_case(boxes, batch_indices):
    images = torch.randn(2, 1, 96, 96)
    batch = Batch(images, boxes, torch.arange(len(boxes)) % 2, torch.tensor(batch_indices, dtype=torch.int64))
    return Network(Recipe(), 2)(images), batch


@pytest.mark.parametrize("seed", range(5))
def test_assigner_matches_reference_loop(seed):
    torch.manual_seed(seed)
    predictions, batch = make_case(make_random_boxes(7), [0, 0, 0, 0, 1, 1, 1])
    decoded = decode_boxes(predictions.bins, predictions.centers, predictions.strides).detach()
    candidates = {}
    for box, (x1, y1, x2, y2) in enumerate(batch.boxes.tolist()):
        image = int(batch.batch_indices[box])
        ious = box_iou(batch.boxes[box, None], decoded[image])[0].tolist()
        scores = predictions.logits[image, :, batch.labels[box]].sigmoid().tolist()
        inside = [cell for cell, (x, y) in enumerate(predictions.centers.tolist()) if x1 < x < x2 and y1 < y < y2]
        for alignment, cell in sorted((scores[cell] ** 0.5 * ious[cell] ** 6, cell) for cell in inside)[-10:]:
            candidates[image, cell] = max(candidates.get((image, cell), ()), (ious[cell], alignment, box))
    expected = {}
    for (_, cell), (_, alignment, box) in candidates.items():
        ious, alignments, _ = zip(*(candidate for candidate in candidates.values() if candidate[2] == box), strict=True)
        expected[box, cell] = alignment / max(alignments) * max(ious)

    cell_indices, quality = assign_targets(predictions, batch)
    actual = {(box, int(cell_indices[box, k])): float(quality[box, k]) for box, k in quality.nonzero().tolist()}
    assert actual == pytest.approx(expected, rel=1e-4)


def test_box_between_cell_centers_is_assigned():
    predictions, batch = make_case(torch.tensor([[13.0, 13, 18, 18]]), [1])
    assert assign_targets(predictions, batch).quality.max() > 0


@pytest.mark.parametrize("box_loss", BOX_LOSSES)
def test_batch_without_boxes_has_only_class_loss(box_loss):
    box, classification, dfl = detection_loss(*make_case(torch.empty(0, 4), []), Recipe(box_loss=box_loss)).tolist()
    assert box == dfl == 0 < classification


def test_collapsed_prediction_has_finite_gradient():
    predictions, batch = make_case(torch.tensor([[10.0, 10, 30, 30]]), [0])
    collapsed = (torch.nn.functional.one_hot(torch.tensor(0), BINS) * 200.0).expand_as(predictions.bins)
    bins = collapsed.clone().requires_grad_()
    detection_loss(predictions._replace(bins=bins), batch, Recipe(box_loss="ciou")).sum().backward()
    assert bins.grad.isfinite().all()


def test_ciou_keeps_a_finite_gradient_when_a_box_collapses():
    flat, point, thin = [40.0, 50, 60, 50], [700.0, 700, 700, 700], [40.0, 50, 60, 50.5]
    predicted, gt_boxes = torch.tensor([flat, point, thin], requires_grad=True), torch.tensor([[42.0, 45, 58, 55]] * 3)
    losses = BOX_LOSSES["ciou"](predicted, gt_boxes, (768, 768))
    (gradient,) = torch.autograd.grad(losses.sum(), predicted)
    assert gradient.isfinite().all() and gradient.any(dim=1).all()


def test_ciou_and_its_gradient_equal_torchvision():
    torch.manual_seed(0)
    boxes, gt_boxes = make_random_boxes(200).requires_grad_(), make_random_boxes(200)
    losses = BOX_LOSSES["ciou"](boxes, gt_boxes, (96, 96)), complete_box_iou_loss(boxes, gt_boxes)
    torch.testing.assert_close(*losses)
    torch.testing.assert_close(*(torch.autograd.grad(loss.sum(), boxes) for loss in losses))


@pytest.mark.parametrize("head", ["anchor-free", "anchors"])
@pytest.mark.parametrize("box_loss", [*BOX_LOSSES, "log-iou"])
def test_padded_boxes_change_neither_loss_nor_gradient(head, box_loss, monkeypatch):
    monkeypatch.setitem(BOX_LOSSES, "log-iou", lambda *boxes: -compute_matched_iou(*boxes[:2]).log())  # inf if disjoint
    torch.manual_seed(0)
    recipe = recipe_for("baseline", "smoke", head=head, box_loss=box_loss)
    network = Network(recipe, 2)
    batch = Batch(torch.randn(2, 1, 96, 96), make_random_boxes(3, 24), torch.tensor([0, 1, 1]), torch.tensor([0, 0, 1]))
    results = []
    for inputs in (batch, pad_boxes(batch, 16)):
        terms = HEAD_LOSSES[head][1](network(inputs.images), inputs, recipe)
        results.append([terms, *torch.autograd.grad(terms.sum(), next(network.parameters()))])
    assert results[0][0].min() > 0
    torch.testing.assert_close(*results)
