"""Box losses. Each takes paired xyxy boxes (N, 4) in pixels and the input's (width, height), and returns (N,)."""

import math
from collections.abc import Callable

import torch
from torch import Tensor
from torchvision.ops import box_area

BoxLoss = Callable[[Tensor, Tensor, tuple[int, int]], Tensor]
MIN_SIDE = 0.01  # pixels
EPSILON = 1e-7


def compute_matched_iou(boxes1: Tensor, boxes2: Tensor) -> Tensor:
    """Return the elementwise IoU (...) of xyxy boxes (..., 4). torchvision offers only the pairwise matrix."""
    sizes = torch.minimum(boxes1[..., 2:], boxes2[..., 2:]) - torch.maximum(boxes1[..., :2], boxes2[..., :2])
    width, height = sizes.clamp(min=0).unbind(-1)
    return width * height / (box_area(boxes1) + box_area(boxes2) - width * height).clamp(min=EPSILON)


def iou_loss(boxes: Tensor, gt_boxes: Tensor, image_size: tuple[int, int]) -> Tensor:
    return 1 - compute_matched_iou(boxes, gt_boxes)


def ciou_loss(boxes: Tensor, gt_boxes: Tensor, image_size: tuple[int, int]) -> Tensor:
    """Complete IoU loss. It equals torchvision's, whose boolean indexing would synchronize a GPU."""
    (top_left, bottom_right), (gt_top_left, gt_bottom_right) = boxes.chunk(2, dim=1), gt_boxes.chunk(2, dim=1)
    bottom_right = bottom_right.maximum(top_left + MIN_SIDE)  # a zero side makes the aspect ratio's gradient NaN
    iou = compute_matched_iou(torch.cat([top_left, bottom_right], dim=1), gt_boxes)
    diagonal = (bottom_right.maximum(gt_bottom_right) - top_left.minimum(gt_top_left)).square().sum(dim=1)
    distance = ((top_left + bottom_right - gt_top_left - gt_bottom_right) / 2).square().sum(dim=1)
    angle, gt_angle = (
        torch.atan2(*size.unbind(1)) for size in (bottom_right - top_left, gt_bottom_right - gt_top_left)
    )
    aspect = 4 / math.pi**2 * (gt_angle - angle).square()
    return 1 - iou + distance / (diagonal + EPSILON) + (aspect / (1 - iou + aspect + EPSILON)).detach() * aspect


def mpdiou_loss(boxes: Tensor, gt_boxes: Tensor, image_size: tuple[int, int]) -> Tensor:
    """Eq. 11-13: 1 - IoU, plus both corners' squared distances over the image's squared diagonal."""
    width, height = image_size
    corner_distances = (boxes - gt_boxes).square().sum(dim=1)  # d1^2 + d2^2
    return 1 - compute_matched_iou(boxes, gt_boxes) + corner_distances / (width**2 + height**2)


BOX_LOSSES: dict[str, BoxLoss] = {"iou": iou_loss, "ciou": ciou_loss, "mpdiou": mpdiou_loss}


def sum_box_loss(name: str, boxes: Tensor, gt_boxes: Tensor, weights: Tensor, images: Tensor) -> Tensor:
    """Return the weighted sum of loss `name`. A pair of weight 0 is padding, and contributes no NaN either."""
    is_used = weights > 0
    losses = BOX_LOSSES[name](boxes.where(is_used[:, None], gt_boxes), gt_boxes, (images.shape[3], images.shape[2]))
    return (losses.masked_fill(~is_used, 0) * weights).sum()


def repeat_rows(tensor: Tensor, count: int) -> Tensor:
    """Repeat each row `count` times in place: (N, ...) to (N * count, ...)."""
    return tensor[:, None].expand(-1, count, *tensor.shape[1:]).flatten(0, 1)
