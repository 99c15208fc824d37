"""YOLOv8's anchor-free head, and the decoding of its output into boxes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from casting_lib.models.blocks import Conv
from casting_lib.recipe import CRACK_STRIDE, Recipe

STRIDES, BINS = (8, 16, 32), 16
PRIOR_LOGIT = math.log(0.005 / (1 - 0.005))  # every cell starts at a score of 0.005
# Boxes start about three cells wide. With uniform bins they would overlap no small defect.
BOX_BIAS = (-0.5 * torch.arange(BINS)).repeat(4)


def get_strides(level_count: int) -> tuple[int, ...]:
    """Return the strides of a pyramid that ends at P5: `STRIDES`, preceded by 4 if it has four levels."""
    return (4, *STRIDES)[-level_count:]


def make_grid_points(feature_maps: list[Tensor]) -> list[Tensor]:
    """Return, for each feature map, its (H * W, 3) cells as (center x, center y, stride) in input pixels."""
    grids = []
    for x, stride in zip(feature_maps, get_strides(len(feature_maps)), strict=True):
        centers = _make_cell_centers(x)
        grids.append(torch.cat([centers, torch.ones_like(centers[:, :1])], dim=1) * stride)
    return grids


def _make_cell_centers(feature_map: Tensor) -> Tensor:
    rows, columns = (torch.arange(side, device=feature_map.device) + 0.5 for side in feature_map.shape[2:])
    center_y, center_x = torch.meshgrid(rows, columns, indexing="ij")
    return torch.stack([center_x, center_y], dim=-1).flatten(0, 1)


def flatten_cell_outputs(branches: nn.ModuleList, feature_maps: list[Tensor]) -> Tensor:
    """Apply each branch to its feature map, and return (B, cells of all levels, channels)."""
    outputs = [branch(x).permute(0, 2, 3, 1).flatten(1, 2) for branch, x in zip(branches, feature_maps, strict=True)]
    return torch.cat(outputs, dim=1)


def build_output_conv(in_channels: int, bias: Tensor, kernel: int = 1) -> nn.Conv2d:
    """Build a head's output layer, with its bias initialized to `bias`."""
    convolution = nn.Conv2d(in_channels, len(bias), kernel, padding=kernel // 2)
    convolution.bias = nn.Parameter(bias.clone())
    return convolution


class Predictions(NamedTuple):
    """The head's raw outputs for the A cells of all levels."""

    logits: Tensor  # (B, A, classes)
    bins: Tensor  # (B, A, 4, BINS): the distance to the left, top, right and bottom side, in strides
    centers: Tensor  # (A, 2), in input pixels
    strides: Tensor  # (A, 1)

    def decode(self) -> tuple[Tensor, Tensor]:
        return decode_boxes(self.bins, self.centers, self.strides), self.logits.float().sigmoid()


class AnchorFreeHead(nn.Module):
    """A box branch and a class branch on each level."""

    def __init__(self, recipe: Recipe, widths: Sequence[int], class_count: int) -> None:
        super().__init__()
        hidden = recipe.head_widths
        class_bias = torch.full((class_count,), PRIOR_LOGIT)
        self.box = nn.ModuleList(_build_branch(width, hidden[0], BOX_BIAS) for width in widths)
        self.classify = nn.ModuleList(_build_branch(width, hidden[1], class_bias) for width in widths)

    def forward(self, feature_maps: list[Tensor]) -> Predictions:
        return _predict_cells(self.box, self.classify, feature_maps)


class CrackPredictions(NamedTuple):
    detections: Predictions
    crack_logits: Tensor  # (B, 1, H / CRACK_STRIDE, W / CRACK_STRIDE): whether a crack crosses each cell

    def decode(self) -> tuple[Tensor, Tensor]:
        """Append the crack map's cells, row by row, to the detections: each as its own square, of class 0."""
        boxes, scores = self.detections.decode()
        centers = _make_cell_centers(self.crack_logits) * CRACK_STRIDE
        squares = torch.cat([centers - CRACK_STRIDE / 2, centers + CRACK_STRIDE / 2], dim=1)
        crack_scores = nn.functional.pad(
            self.crack_logits.float().sigmoid().flatten(1)[..., None], (0, scores.shape[2] - 1)
        )
        return torch.cat([boxes, squares.expand(boxes.shape[0], -1, -1)], dim=1), torch.cat([scores, crack_scores], 1)


class CrackHead(nn.Module):
    """A shallower anchor-free head, with a crack map on P3: no box fits a crack that exceeds the receptive field."""

    def __init__(self, recipe: Recipe, widths: Sequence[int], class_count: int) -> None:
        super().__init__()
        box_width, class_width = recipe.head_widths
        self.box = nn.ModuleList(
            nn.Sequential(Conv(width, box_width, 3), build_output_conv(box_width, BOX_BIAS)) for width in widths
        )
        self.classify = nn.ModuleList(_build_score_branch(width, class_width, class_count) for width in widths)
        self.crack = _build_score_branch(widths[-3], class_width, 1, second_kernel=3)

    def forward(self, feature_maps: list[Tensor]) -> CrackPredictions:
        return CrackPredictions(_predict_cells(self.box, self.classify, feature_maps), self.crack(feature_maps[-3]))


def _predict_cells(box_branches: nn.ModuleList, class_branches: nn.ModuleList, features: list[Tensor]) -> Predictions:
    grid = torch.cat(make_grid_points(features))
    bins = flatten_cell_outputs(box_branches, features).unflatten(2, (4, BINS))
    return Predictions(flatten_cell_outputs(class_branches, features), bins, grid[:, :2], grid[:, 2:])


def _build_score_branch(in_channels: int, hidden: int, class_count: int, second_kernel: int = 1) -> nn.Sequential:
    output = build_output_conv(hidden, torch.full((class_count,), PRIOR_LOGIT))
    return nn.Sequential(Conv(in_channels, hidden, 3), Conv(hidden, hidden, second_kernel), output)


def decode_boxes(bins: Tensor, centers: Tensor, strides: Tensor) -> Tensor:
    """Decode bins (..., 4, BINS) to float32 xyxy boxes (..., 4): each distance is its distribution's mean."""
    bin_indices = torch.arange(BINS, device=bins.device)
    distances = (bins.float().softmax(dim=-1) * bin_indices).sum(dim=-1) * strides
    return torch.cat([centers - distances[..., :2], centers + distances[..., 2:]], dim=-1)


def _build_branch(in_channels: int, hidden: int, bias: Tensor) -> nn.Sequential:
    output = build_output_conv(hidden, bias)  # built first: records depend on the order of random draws
    return nn.Sequential(Conv(in_channels, hidden, 3), Conv(hidden, hidden, 3), output)
