"""The anchor-based heads: YOLO's, SSD's, and the two-stage head of Faster and Cascade R-CNN."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from casting_lib.models.blocks import Conv
from casting_lib.models.heads import PRIOR_LOGIT, STRIDES, build_output_conv, flatten_cell_outputs, make_grid_points
from casting_lib.recipe import Recipe

ANCHORS_PER_CELL = 3
MAX_ANCHOR_RATIO = 4.0  # of a box's side to its anchor's side
CENTER_VARIANCE, SIZE_VARIANCE = 0.1, 0.2  # SSD's scale factors of the box deltas
MAX_LOG_SCALE = 4.0  # clamps the decoded size deltas
PROPOSAL_NMS_IOU, CANDIDATES_PER_PROPOSAL, ROI_SIZE = 0.7, 4, 7


class AnchorGenerator(nn.Module):
    """Three anchor sizes per level, the smallest on the finest level. The sizes are stored with the weights."""

    sizes: Tensor

    def __init__(self) -> None:
        super().__init__()
        default_sides = torch.logspace(3, 7, len(STRIDES) * ANCHORS_PER_CELL, base=2)
        self.register_buffer("sizes", default_sides[:, None].repeat(1, 2))

    def fit(self, box_sizes: np.ndarray) -> None:
        """Run k-means on the logarithms of (N, 2) widths and heights in pixels. Too few boxes keep the defaults."""
        if len(box_sizes) < (anchor_count := len(self.sizes)):
            return
        points = np.log(np.maximum(box_sizes, 1), dtype=np.float32)
        labels = (points.sum(axis=1).argsort(kind="stable").argsort() * anchor_count // len(points)).astype(np.int32)
        criteria = (cv2.TERM_CRITERIA_MAX_ITER, 100, 0)
        centers = cv2.kmeans(points, anchor_count, labels, criteria, 1, cv2.KMEANS_USE_INITIAL_LABELS)[2]
        self.sizes.copy_(torch.from_numpy(np.exp(centers[centers.sum(axis=1).argsort()])))

    def forward(self, maps: list[Tensor]) -> Tensor:
        """Return (A, 5) rows of (center x, center y, stride, width, height) in input pixels."""
        levels = []
        for grid, sizes in zip(make_grid_points(maps), self.sizes.split(ANCHORS_PER_CELL), strict=True):
            columns = [grid[:, None].expand(-1, ANCHORS_PER_CELL, -1), sizes.expand(grid.shape[0], -1, -1)]
            levels.append(torch.cat(columns, dim=2).flatten(0, 1))
        return torch.cat(levels)


class AnchorPredictions(NamedTuple):
    """The raw output of `AnchorHead` for A anchors."""

    outputs: Tensor  # (B, A, 5 + classes): four for the box, then objectness, then the classes
    anchors: Tensor  # (A, 5), from `AnchorGenerator`

    def decode(self) -> tuple[Tensor, Tensor]:
        scores = self.outputs[..., 4:].float().sigmoid()
        return decode_anchor_boxes(self.outputs, self.anchors), scores[..., :1] * scores[..., 1:]


class AnchorHead(nn.Module):
    """YOLO's head: one 1x1 convolution on each level."""

    def __init__(self, recipe: Recipe, widths: Sequence[int], class_count: int) -> None:
        super().__init__()
        self.anchors = AnchorGenerator()
        bias = torch.tensor([0, 0, 0, 0, PRIOR_LOGIT, *[0] * class_count])
        self.outputs = nn.ModuleList(build_output_conv(width, bias.repeat(ANCHORS_PER_CELL)) for width in widths)

    def forward(self, maps: list[Tensor]) -> AnchorPredictions:
        return AnchorPredictions(flatten_anchor_outputs(self.outputs, maps), self.anchors(maps))


def flatten_anchor_outputs(branches: nn.ModuleList, maps: list[Tensor]) -> Tensor:
    """Apply each branch to its feature map, and return (B, anchors of all levels, channels)."""
    outputs = flatten_cell_outputs(branches, maps)
    return outputs.reshape(outputs.shape[0], -1, int(outputs.shape[2]) // ANCHORS_PER_CELL)


def decode_anchor_boxes(outputs: Tensor, anchors: Tensor) -> Tensor:
    """Return float32 xyxy boxes. A center moves by up to one cell; a side scales by up to `MAX_ANCHOR_RATIO`."""
    shift, scale = outputs[..., :4].float().sigmoid().split(2, dim=-1)
    centers = anchors[:, :2] + (2 * shift - 1) * anchors[:, 2:3]
    return _convert_to_xyxy(centers, MAX_ANCHOR_RATIO * scale.square() * anchors[:, 3:])


class StagePredictions(NamedTuple):
    """The raw output of one stage for A priors per image."""

    priors: Tensor  # (B, A, 4), xyxy
    deltas: Tensor  # (B, A, 4)
    logits: Tensor  # (B, A, 1 + classes); index 0 is the background

    def decode_boxes(self) -> Tensor:
        centers, sizes = to_centers_and_sizes(self.priors)
        shifts = CENTER_VARIANCE * self.deltas[..., :2] * sizes
        scales = (SIZE_VARIANCE * self.deltas[..., 2:]).clamp(-MAX_LOG_SCALE, MAX_LOG_SCALE).exp()
        return _convert_to_xyxy(centers + shifts, scales * sizes)


class MultistagePredictions(NamedTuple):
    """The predictions of the `first` stage, on the anchors, and of each `later` RoI box head."""

    first: StagePredictions
    later: tuple[StagePredictions, ...] = ()

    def decode(self) -> tuple[Tensor, Tensor]:
        stages = self.later or (self.first,)
        logits = torch.stack([stage.logits for stage in stages]).mean(dim=0)
        return stages[-1].decode_boxes(), logits.softmax(dim=-1)[..., 1:]


class SingleShotHead(nn.Module):
    """SSD's head: one 3x3 convolution on each level. With one class it is a region proposal network."""

    def __init__(self, recipe: Recipe, widths: Sequence[int], class_count: int) -> None:
        super().__init__()
        self.anchors = AnchorGenerator()
        bias = torch.zeros((5 + class_count) * ANCHORS_PER_CELL)
        self.outputs = nn.ModuleList(build_output_conv(width, bias, 3) for width in widths)

    def forward(self, maps: list[Tensor]) -> MultistagePredictions:
        outputs, anchors = flatten_anchor_outputs(self.outputs, maps).float(), self.anchors(maps)
        priors = _convert_to_xyxy(anchors[:, :2], anchors[:, 3:]).expand(outputs.shape[0], -1, -1)
        return MultistagePredictions(StagePredictions(priors, outputs[..., :4], outputs[..., 4:]))


class TwoStageHead(nn.Module):
    """Region proposals, then one box head per value of `stage_ious`. Each refines the previous stage's boxes."""

    def __init__(self, recipe: Recipe, widths: Sequence[int], class_count: int) -> None:
        super().__init__()
        self.proposal_counts = recipe.proposals
        self.propose = SingleShotHead(recipe, widths, 1)
        roi_width, hidden = widths[0] * ROI_SIZE**2, 4 * recipe.head_widths[1]
        # Fully connected layers, written as convolutions so that they train like every other layer.
        self.box_heads = nn.ModuleList(
            nn.Sequential(Conv(roi_width, hidden), Conv(hidden, hidden), nn.Conv2d(hidden, 5 + class_count, 1))
            for _ in recipe.stage_ious
        )

    def forward(self, maps: list[Tensor]) -> MultistagePredictions:
        first, p3 = self.propose(maps).first, maps[0].float().contiguous()
        boxes, later = select_top_proposals(first, self.proposal_counts[0 if self.training else 1]), []
        for box_head in self.box_heads:
            outputs = box_head(roi_align(p3, boxes))[..., 0].transpose(1, 2).float()
            later.append(StagePredictions(boxes, outputs[..., :4], outputs[..., 4:]))
            boxes = later[-1].decode_boxes().detach()
        return MultistagePredictions(first, tuple(later))


@torch.no_grad()
def select_top_proposals(predictions: StagePredictions, count: int) -> Tensor:
    """Return (B, count, 4) xyxy proposals by batched Fast NMS (Bolya et al. 2019). Suppressed boxes rank last."""
    from torchvision.ops import box_iou  # slow to import

    scores = predictions.logits[..., 1] - predictions.logits[..., 0]
    boxes = _select_top_boxes(predictions.decode_boxes(), scores, CANDIDATES_PER_PROPOSAL * count)
    suppressed = box_iou(boxes, boxes).triu(1).amax(dim=1) > PROPOSAL_NMS_IOU  # by any higher-scoring box
    rank = torch.ones_like(suppressed, dtype=torch.long).cumsum(dim=1)  # OpenVINO would freeze an arange's length
    return _select_top_boxes(boxes, -(rank + suppressed * CANDIDATES_PER_PROPOSAL * count).float(), count)


def roi_align(features: Tensor, boxes: Tensor) -> Tensor:
    """Pool P3 `features` (B, C, H, W) at xyxy `boxes` (B, K, 4) in input pixels, to (B, C ROI_SIZE^2, K, 1).

    torchvision's `roi_align` gives the same values, but its backward pass would take a third of each step on a CPU.
    """
    batch_size, channels, height, width = features.shape
    steps = (torch.arange(ROI_SIZE, device=boxes.device) + 0.5) / ROI_SIZE
    x = (boxes[..., 0:1] + steps * (boxes[..., 2:3] - boxes[..., 0:1])) / (width * STRIDES[0])
    y = (boxes[..., 1:2] + steps * (boxes[..., 3:4] - boxes[..., 1:2])) / (height * STRIDES[0])
    grid = torch.stack(torch.broadcast_tensors(x[:, :, None, :], y[:, :, :, None]), dim=-1) * 2 - 1
    sampled = nn.functional.grid_sample(features, grid.flatten(2, 3), align_corners=False)
    return sampled.permute(0, 2, 1, 3).reshape(batch_size, -1, 1, int(channels) * ROI_SIZE**2).permute(0, 3, 1, 2)


def to_centers_and_sizes(boxes: Tensor) -> tuple[Tensor, Tensor]:
    return (boxes[..., :2] + boxes[..., 2:]) / 2, (boxes[..., 2:] - boxes[..., :2]).clamp(min=1)


def _convert_to_xyxy(centers: Tensor, sizes: Tensor) -> Tensor:
    from torchvision.ops import box_convert  # slow to import

    return box_convert(torch.cat([centers, sizes], dim=-1), "cxcywh", "xyxy")


def _select_top_boxes(boxes: Tensor, scores: Tensor, count: int) -> Tensor:
    return boxes.gather(1, scores.argsort(dim=1, descending=True)[:, :count, None].expand(-1, -1, 4))
