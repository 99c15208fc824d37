"""Class activation maps (CAMs) of one detection, and the pointing game that scores them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
import torch
from pytorch_grad_cam import GradCAM, HiResCAM, LayerCAM
from torch import Tensor, nn

from casting_lib.data.ace import network_input
from casting_lib.data.io.pixels import to_batch
from casting_lib.data.samples import Sample
from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation.metrics import match_gt_indices
from casting_lib.inference.detections import Detections
from casting_lib.inference.detector import Detector
from casting_lib.models.heads import AnchorFreeHead
from casting_lib.models.network import Network, pad_to_stride
from casting_lib.recipe import Recipe

NECK_LAYER, LAST_HIDDEN_LAYER = 0, 2  # indices into the classification branch
COARSEST_LEVEL = 5
CAM_METHODS = {"gradcam": GradCAM, "hirescam": HiResCAM, "layercam": LayerCAM}


@dataclass(frozen=True)
class ActivationMap:
    heatmap: np.ndarray  # float32 (H, W) of the original image, in [0, 1]
    level: int  # of the feature pyramid

    def has_peak_in(self, box: np.ndarray) -> bool:
        """Return whether the maximum lies in the `xyxy` box. An all-zero heatmap has no peak."""
        row, column = np.unravel_index(self.heatmap.argmax(), self.heatmap.shape)
        return bool(self.heatmap.any() and box[0] <= column + 0.5 <= box[2] and box[1] <= row + 0.5 <= box[3])


class _LevelClassifier(nn.Module):
    """Exposes fixed `features` as a target layer, followed by the rest of the classification `branch`."""

    def __init__(self, features: Tensor, branch: nn.Module) -> None:
        super().__init__()
        self.features, self.target_layer, self.branch = features, nn.Identity(), branch

    def forward(self, _: Tensor) -> Tensor:
        return self.branch(self.target_layer(self.features.clone().requires_grad_())).flatten(2)


def compute_cam(
    network: Network,
    recipe: Recipe,
    detections: Detections,
    index: int = 0,
    layer: int = LAST_HIDDEN_LAYER,
    method: str = "hirescam",
) -> ActivationMap:
    """Return the CAM of the class logit of `detections[index]`, at the input of `layer` of its branch.

    "gradcam" averages the gradient over the map, so all detections of one class and level share a heatmap.
    "hirescam" and "layercam" keep the gradient of each cell, and so explain this detection alone.
    """
    validate_choice("CAM method", method, CAM_METHODS)
    if not 0 <= index < len(detections):
        raise CastingError(f"index={index} is out of range: the image has {len(detections)} detections.")
    if detections.image is None or detections.cells is None:
        raise CastingError("A CAM requires an image of one tile, at the model's scale: crop the image first.")
    if not isinstance(network.head, AnchorFreeHead):
        raise CastingError(f"A CAM requires the anchor-free head; {recipe.name} has head={recipe.head}.")
    pixels = network_input(detections.image, recipe)
    with torch.inference_mode(False):
        images = pad_to_stride(torch.from_numpy(to_batch(pixels)))
        with torch.no_grad():
            features = network.neck(network.backbone(images))
        offsets = np.cumsum([0, *(x[0, 0].numel() for x in features)])
        level = int(np.searchsorted(offsets, detections.cells[index], side="right")) - 1
        logit_index = int(detections.class_ids[index]), int(detections.cells[index] - offsets[level])
        branch = cast(nn.Sequential, network.head.classify[level])
        classifier = _LevelClassifier(branch[:layer](features[level]).detach(), branch[layer:])
        with torch.enable_grad(), CAM_METHODS[method](classifier, [classifier.target_layer]) as cam:
            heatmap = cam(images, [lambda logits: logits[logit_index]])[0, : pixels.shape[0], : pixels.shape[1]]
    network.zero_grad()
    return ActivationMap(cv2.resize(heatmap, detections.image.shape[1::-1]), COARSEST_LEVEL - len(features) + 1 + level)


def compute_pointing_hits(
    detector: Detector,
    network: Network,
    samples: Sequence[Sample],
    layer: int = LAST_HIDDEN_LAYER,
    method: str = "gradcam",
    weakest: bool = False,
) -> list[bool | None]:
    """Return whether the CAM of each sample's top true positive peaks in its ground-truth box; None if it has none.

    `weakest` explains the lowest-scoring true positive instead, in the samples that have at least two.
    """
    hits: list[bool | None] = [None] * len(samples)
    for position, sample in enumerate(samples):
        detections = detector(sample.load())
        matches = match_gt_indices(sample, detections)
        true_positives = np.flatnonzero(matches >= 0).tolist()
        for index in true_positives[1:][-1:] if weakest else true_positives[:1]:
            cam = compute_cam(network, detector.recipe, detections, index, layer, method)
            hits[position] = cam.has_peak_in(sample.boxes[matches[index]])
    return hits
