"""The loss of the head with a crack map."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, max_pool2d

from casting_lib.data.loader import Batch
from casting_lib.data.simulation.insertion import CRACK_IGNORED, CRACK_POSITIVE
from casting_lib.losses.detection import detection_loss
from casting_lib.models.heads import CrackPredictions
from casting_lib.recipe import CRACK_STRIDE, Recipe

MIN_POSITIVE_COUNT = 50  # bounds the loss of a batch with few crack cells


def compute_crack_head_loss(predictions: CrackPredictions, batch: Batch, recipe: Recipe) -> Tensor:
    """Return the three terms of `detection_loss`, and the crack map's cross-entropy per positive cell."""
    assert batch.crack_masks is not None
    cells = max_pool2d(batch.crack_masks[:, None].float(), CRACK_STRIDE)
    targets, weights = (cells == CRACK_POSITIVE).float(), (cells != CRACK_IGNORED).float()
    total = binary_cross_entropy_with_logits(predictions.crack_logits.float(), targets, weights, reduction="sum")
    crack_loss = total / targets.sum().clamp(min=MIN_POSITIVE_COUNT)
    return torch.cat([detection_loss(predictions.detections, batch, recipe), crack_loss[None]])
