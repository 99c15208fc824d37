"""The anchor-free head's loss: box regression, classification (Eq. 14) and distribution focal loss.

Every shape depends on the input's shapes alone, so that a GPU never waits for the host.
"""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from casting_lib.data.loader import Batch
from casting_lib.losses.boxes import compute_matched_iou, repeat_rows, sum_box_loss
from casting_lib.models.heads import BINS, Predictions, decode_boxes
from casting_lib.recipe import Recipe

TOP_K, SCORE_POWER, IOU_POWER = 10, 0.5, 6.0


class Assignment(NamedTuple):
    """The `TOP_K` candidate cells of each of N ground-truth boxes."""

    cell_indices: Tensor  # (N, TOP_K)
    quality: Tensor  # (N, TOP_K): the target score of the cell, or 0 if it is not a positive of this box


@torch.no_grad()
def assign_targets(predictions: Predictions, batch: Batch) -> Assignment:
    """Task-aligned assignment (Feng et al. 2021): give each box the cells inside it with the best score and IoU."""
    logits, bins, centers, strides = predictions
    top_left, bottom_right = batch.boxes[:, None].chunk(2, dim=2)
    radius = ((bottom_right - top_left) / 2).clamp(min=strides.min() / 2)  # a box thinner than a cell still gets one
    is_inside = ((centers - (top_left + bottom_right) / 2).abs() <= radius).all(dim=2)
    ious = compute_matched_iou(decode_boxes(bins, centers, strides)[batch.batch_indices], batch.boxes[:, None])
    scores = logits[batch.batch_indices, :, batch.labels].float().sigmoid()
    alignment, cell_indices = (is_inside * scores**SCORE_POWER * ious**IOU_POWER).topk(TOP_K, dim=1)
    ious = ious.gather(1, cell_indices) * (alignment > 0)

    # A cell that two boxes select goes to the one with the higher IoU.
    indices = batch.batch_indices[:, None] * len(centers) + cell_indices
    max_ious = ious.new_zeros(logits[..., 0].numel()).scatter_reduce_(0, indices.flatten(), ious.flatten(), "amax")
    is_positive = ious >= max_ious[indices]
    alignment, ious = alignment * is_positive, ious * is_positive
    return Assignment(cell_indices, alignment / alignment.amax(1, True).clamp(min=1e-30) * ious.amax(1, True))


def detection_loss(predictions: Predictions, batch: Batch, recipe: Recipe) -> Tensor:
    """Return the box, class and DFL terms (3,) in float32, with their gains applied."""
    cell_indices, quality = (column.flatten() for column in assign_targets(predictions, batch))
    gt_boxes, gt_labels, image_indices = (repeat_rows(column, TOP_K) for column in batch[1:4])
    indices = image_indices * len(predictions.centers) + cell_indices
    bins = predictions.bins.flatten(0, 1).index_select(0, indices).float()
    centers, strides = predictions.centers[cell_indices], predictions.strides[cell_indices]

    logits, class_count = predictions.logits.float().flatten(), predictions.logits.shape[2]
    targets = torch.zeros_like(logits).scatter_reduce_(0, indices * class_count + gt_labels, quality, "amax")
    boxes = decode_boxes(bins, centers, strides)
    distances = torch.cat([centers - gt_boxes[:, :2], gt_boxes[:, 2:] - centers], dim=1) / strides
    terms = [
        recipe.box_gain * sum_box_loss(recipe.box_loss, boxes, gt_boxes, quality, batch.images),
        recipe.class_gain * binary_cross_entropy_with_logits(logits, targets, reduction="sum"),
        recipe.dfl_gain * (distribution_focal_loss(bins, distances) * quality).sum(),
    ]
    return torch.stack(terms) / quality.sum().clamp(min=1)


def distribution_focal_loss(bins: Tensor, distances: Tensor) -> Tensor:
    """Return the cross-entropy (N,) of bins (N, 4, BINS) against the two bins around each distance (N, 4)."""
    offsets = distances.clamp(0, BINS - 1)[..., None] - torch.arange(BINS, device=bins.device)
    targets = (1 - offsets.abs()).clamp(min=0)
    return -(targets * bins.log_softmax(dim=-1)).sum(dim=-1).mean(dim=-1)
