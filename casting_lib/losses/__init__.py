"""For each detection head, the names of its loss terms and the function that computes them."""

from collections.abc import Callable
from typing import Any

from torch import Tensor

from casting_lib.data.loader import Batch
from casting_lib.losses.anchor_based import compute_anchor_loss, compute_multistage_loss
from casting_lib.losses.cracks import compute_crack_head_loss
from casting_lib.losses.detection import detection_loss
from casting_lib.recipe import Recipe

# The losses of these heads never synchronize the host, and accept padded boxes.
STATIC_SHAPE_HEADS = ("anchor-free", "anchor-free-cracks", "anchors")
HEAD_LOSSES: dict[str, tuple[tuple[str, ...], Callable[[Any, Batch, Recipe], Tensor]]] = {
    "anchor-free": (("box", "class", "dfl"), detection_loss),
    "anchor-free-cracks": (("box", "class", "dfl", "crack"), compute_crack_head_loss),
    "anchors": (("box", "class", "objectness"), compute_anchor_loss),
    "single-shot": (("box", "class"), compute_multistage_loss),
    "two-stage": (("box", "class"), compute_multistage_loss),
}
