"""A detector, assembled from a recipe."""

from collections.abc import Callable, Sequence

from torch import Tensor, nn

from casting_lib.errors import CastingError, validate_choice
from casting_lib.models import anchor_heads
from casting_lib.models.anchor_heads import AnchorPredictions, MultistagePredictions
from casting_lib.models.attention import end_frequency_search
from casting_lib.models.backbones import BACKBONES
from casting_lib.models.heads import AnchorFreeHead, CrackHead, CrackPredictions, Predictions
from casting_lib.models.necks import NECKS
from casting_lib.models.pretrained import TIMM_PREFIX, TimmBackbone
from casting_lib.recipe import STRIDE, Recipe

HEADS: dict[str, Callable[[Recipe, Sequence[int], int], nn.Module]] = {
    "anchor-free": AnchorFreeHead,
    "anchor-free-cracks": CrackHead,
    "anchors": anchor_heads.AnchorHead,
    "single-shot": anchor_heads.SingleShotHead,
    "two-stage": anchor_heads.TwoStageHead,
}


class Network(nn.Module):
    """Maps images (B, channels, H, W), with H and W multiples of 32, to the head's raw predictions."""

    def __init__(self, recipe: Recipe, classes: int = 1) -> None:
        super().__init__()
        backbones = {recipe.backbone: TimmBackbone} if recipe.backbone.startswith(TIMM_PREFIX) else BACKBONES
        for component, registry in (("backbone", backbones), ("neck", NECKS), ("head", HEADS)):
            validate_choice(component, getattr(recipe, component), registry)
        if recipe.neck == "fpn-p2" and not recipe.head.startswith("anchor-free"):
            raise CastingError(f"neck=fpn-p2 has four levels, and requires an anchor-free head; got {recipe.head}.")
        self.channels = 3 if recipe.colour else 1
        self.backbone = backbones[recipe.backbone](recipe, self.channels)
        self.neck = NECKS[recipe.neck](recipe, self.backbone.widths)
        self.head = HEADS[recipe.head](recipe, self.neck.widths, classes)
        if not recipe.frequency_search:
            end_frequency_search(self, fixed=True)

    def forward(self, images: Tensor) -> Predictions | CrackPredictions | AnchorPredictions | MultistagePredictions:
        return self.head(self.neck(self.backbone(images)))


class InferenceModel(nn.Module):
    """Maps images of any size to xyxy boxes (B, A, 4) in input pixels and scores (B, A, classes)."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        return self.network(pad_to_stride(images)).decode()


def pad_to_stride(images: Tensor) -> Tensor:
    """Zero-pad images (B, C, H, W) on the right and bottom to multiples of `STRIDE`."""
    # Floor division only: OpenVINO cannot convert `%`, and torch.export then proves the result divisible by STRIDE.
    height_padding, width_padding = ((side + STRIDE - 1) // STRIDE * STRIDE - side for side in images.shape[2:])
    return nn.functional.pad(images, (0, width_padding, 0, height_padding))


def count_parameters(module: nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters())
