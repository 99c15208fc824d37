"""The losses of the anchor-based heads: YOLOv5's, and the multibox loss of SSD and R-CNN."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss
from torchvision.ops import box_iou, sigmoid_focal_loss

from casting_lib.data.loader import Batch
from casting_lib.losses.boxes import compute_matched_iou, repeat_rows, sum_box_loss
from casting_lib.models.anchor_heads import (
    CENTER_VARIANCE,
    MAX_ANCHOR_RATIO,
    SIZE_VARIANCE,
    AnchorPredictions,
    MultistagePredictions,
    StagePredictions,
    decode_anchor_boxes,
    to_centers_and_sizes,
)
from casting_lib.recipe import Recipe

FOCAL_ALPHA, FOCAL_GAMMA = 0.25, 2.0
MAX_MATCHES = 36  # for one box: three levels, three anchors, and at most four cells
ANCHOR_IOU, NEGATIVES_PER_POSITIVE = 0.5, 3


def compute_anchor_loss(predictions: AnchorPredictions, batch: Batch, recipe: Recipe) -> Tensor:
    """Return the box, class and objectness terms (3,), with their gains. Objectness regresses its own box's IoU."""
    is_match, anchor_indices = match_anchors(predictions.anchors, batch.boxes).float().topk(MAX_MATCHES, dim=1)
    indices = (batch.batch_indices[:, None] * len(predictions.anchors) + anchor_indices).flatten()
    outputs, weights = predictions.outputs.flatten(0, 1), is_match.flatten()
    positives, objectness = outputs.index_select(0, indices).float(), outputs[:, 4].float()
    boxes, class_logits = (
        decode_anchor_boxes(positives, predictions.anchors[anchor_indices.flatten()]),
        positives[:, 5:],
    )
    gt_boxes, gt_labels = repeat_rows(batch.boxes, MAX_MATCHES), repeat_rows(batch.labels, MAX_MATCHES)

    ious = compute_matched_iou(boxes.detach(), gt_boxes) * weights
    objectness_targets = torch.zeros_like(objectness).scatter_reduce_(0, indices, ious, "amax")
    class_targets = torch.zeros_like(class_logits).scatter_(1, gt_labels[:, None], 1)
    terms = [
        recipe.box_gain * sum_box_loss(recipe.box_loss, boxes, gt_boxes, weights, batch.images),
        recipe.class_gain * (_compute_binary_loss(class_logits, class_targets, recipe) * weights[:, None]).sum(),
        recipe.class_gain * _compute_binary_loss(objectness, objectness_targets, recipe).sum(),
    ]
    return torch.stack(terms) / weights.sum().clamp(min=1)


def match_anchors(anchors: Tensor, boxes: Tensor) -> Tensor:
    """Return (N, A): whether an anchor can regress an xyxy box, from the box's cell or its two nearest neighbors."""
    centers, sizes = to_centers_and_sizes(boxes[:, None])
    ratios = sizes / anchors[:, 3:]
    has_similar_size = torch.maximum(ratios, 1 / ratios).amax(dim=2) < MAX_ANCHOR_RATIO
    offsets = (centers - anchors[:, :2]).abs() / anchors[:, 2:3]
    return has_similar_size & (offsets.amax(dim=2) < 1) & (offsets.amin(dim=2) <= 0.5)


def _compute_binary_loss(logits: Tensor, targets: Tensor, recipe: Recipe) -> Tensor:
    if recipe.focal:
        return sigmoid_focal_loss(logits, targets, FOCAL_ALPHA, FOCAL_GAMMA)
    return binary_cross_entropy_with_logits(logits, targets, reduction="none")


def compute_multistage_loss(stages: MultistagePredictions, batch: Batch, recipe: Recipe) -> Tensor:
    """Return the box and class terms (2,), summed over the stages. As in SSD and R-CNN, neither has a gain."""
    first_batch = batch._replace(labels=torch.zeros_like(batch.labels)) if stages.later else batch
    terms = multibox_loss(stages.first, first_batch, ANCHOR_IOU, keep_best=True)
    for predictions, iou in zip(stages.later, recipe.stage_ious, strict=False):
        terms = terms + multibox_loss(predictions, batch, iou)
    return terms


def multibox_loss(predictions: StagePredictions, batch: Batch, iou: float, keep_best: bool = False) -> Tensor:
    """Return the box and class terms (2,). Priors that reach `iou` are positives; the hardest others are negatives.

    Hard negatives replace R-CNN's random ones, so that a step depends on nothing but its batch.
    """
    box_indices, prior_indices = match_priors(predictions.priors, batch, iou, keep_best)
    image_indices = batch.batch_indices[box_indices]
    centers, sizes = to_centers_and_sizes(batch.boxes[box_indices])
    prior_centers, prior_sizes = to_centers_and_sizes(predictions.priors[image_indices, prior_indices])
    targets = [(centers - prior_centers) / prior_sizes / CENTER_VARIANCE, (sizes / prior_sizes).log() / SIZE_VARIANCE]
    regression = smooth_l1_loss(
        predictions.deltas[image_indices, prior_indices], torch.cat(targets, dim=1), reduction="sum"
    )

    background_losses = predictions.logits.logsumexp(dim=2) - predictions.logits[..., 0]
    negatives = background_losses.index_put((image_indices, prior_indices), background_losses.new_zeros(())).flatten()
    count = max(len(box_indices), 1)
    hardest = negatives.topk(min(NEGATIVES_PER_POSITIVE * count, len(negatives))).values
    classification = cross_entropy(
        predictions.logits[image_indices, prior_indices], batch.labels[box_indices] + 1, reduction="sum"
    )
    return torch.stack([regression, classification + hardest.sum()]) / count


def match_priors(priors: Tensor, batch: Batch, iou: float, keep_best: bool) -> tuple[Tensor, Tensor]:
    """Return the indices of matched boxes and priors. With `keep_best`, every box gets its best prior too."""
    ious = box_iou(batch.boxes[:, None], priors[batch.batch_indices])[:, 0]
    if keep_best:
        ious = ious.scatter(1, ious.argmax(dim=1, keepdim=True), 1.0)
    batch_indices = batch.batch_indices[:, None].expand_as(ious)
    best = ious.new_zeros(priors.shape[:2]).scatter_reduce_(0, batch_indices, ious, "amax")
    box_indices, prior_indices = ((ious >= iou) & (ious == best[batch.batch_indices])).nonzero(as_tuple=True)
    return box_indices, prior_indices
