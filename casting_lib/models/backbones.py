"""Backbones. Each builder returns five stages, whose outputs are the maps P1 to P5 at strides 2 to 32."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn

from casting_lib.errors import validate_choice
from casting_lib.models.attention import ATTENTION, SelectiveCsp
from casting_lib.models.blocks import C3, LEAKY, SPPF, Bottleneck, C2f, Conv, DeformConv2d, ResidualUnit
from casting_lib.presets import PROFILES
from casting_lib.recipe import Recipe

DARKNET_DEPTHS, TABLE1_DEPTHS = (1, 2, 8, 8, 4), (3, 3, 6, 3)
DEFORMABLE_LEVELS = (4, 5)


class Backbone(nn.Module):
    """Maps images (B, C, H, W) to the feature maps P1 to P5, whose channel counts are `widths`."""

    def __init__(self, stages: Sequence[nn.Module], widths: Sequence[int]) -> None:
        super().__init__()
        self.stages, self.widths = nn.ModuleList(stages), widths

    def forward(self, x: Tensor) -> list[Tensor]:
        return [x := stage(x) for stage in self.stages]


class Float32Module(nn.Module):
    """On a CPU, a strided depthwise convolution trains up to fifteen times as fast in float32 as in bfloat16."""

    def __init__(self, layer: nn.Module) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, x: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return self.layer(x.float()).to(x.dtype)


def _make_gradients_dense(ghost: nn.Module, _: Any, output: Tensor) -> None:
    """A concatenation returns slices of its gradient, on which ReLU's backward pass is fifteen times as slow."""
    if ghost.training and output.grad_fn:
        concatenation: Any = output.grad_fn.next_functions[0][0]  # the last operation only drops spare channels
        concatenation.register_hook(
            lambda parts, _: tuple(p.contiguous(memory_format=torch.channels_last) for p in parts)
        )


def build_ghostnet(recipe: Recipe, in_channels: int) -> Backbone:
    """Build timm's GhostNet without its last convolution. P3 to P5 are rows 6, 12 and 17 of the paper's Table 1."""
    from timm.models import ghostnet as timm_ghostnet  # timm takes seconds to import

    with torch.device("meta"):
        stage_configs = timm_ghostnet.ghostnet_100().cfgs
    model = timm_ghostnet.GhostNet(
        stage_configs, 1, width=recipe.widths[0] / PROFILES["paper"]["widths"][0], in_chans=in_channels
    )
    stem = nn.Sequential(model.conv_stem, model.bn1, model.act1, model.blocks[0])
    stages: list[Any] = [stem, *(model.blocks[start : start + 2] for start in (1, 3, 5, 7))]
    for strided_block in (stage[0][0] for stage in stages[1:]):
        strided_block.conv_dw, strided_block.shortcut[0] = (
            Float32Module(strided_block.conv_dw),
            Float32Module(strided_block.shortcut[0]),
        )
    for module in model.modules():
        if isinstance(module, timm_ghostnet.GhostModule):
            module.register_forward_hook(_make_gradients_dense)
    return Backbone(stages, [stage[-1][-1].ghost2.out_chs for stage in stages])


def build_darknet(recipe: Recipe, in_channels: int) -> Backbone:
    """Build Darknet-53, twice as wide per level as YOLOv8. timm's has a fixed width."""
    previous_width, widths = recipe.widths[0], [2 * width for width in recipe.widths]
    stages: list[nn.Sequential] = []
    for width, depth in zip(widths, DARKNET_DEPTHS, strict=True):
        units = (ResidualUnit(width, LEAKY) for _ in range(depth))
        stages.append(nn.Sequential(Conv(previous_width, width, 3, 2, LEAKY), *units))
        previous_width = width
    stages[0].insert(0, Conv(in_channels, recipe.widths[0], 3, 1, LEAKY))
    return Backbone(stages, widths)


def build_vgg(recipe: Recipe, in_channels: int) -> Backbone:
    """Build VGG-16 with batch norm. P3 is conv4_3, P4 conv7, and P5 the first extra layer."""
    w1, w2, w3, w4, w5 = (2 * width for width in recipe.widths)
    stages = [
        nn.Sequential(*_build_vgg_convs(in_channels, w1, w1), nn.MaxPool2d(2), *_build_vgg_convs(w1, w2, w2)),
        nn.Sequential(nn.MaxPool2d(2), *_build_vgg_convs(w2, w3, w3, w3)),
        nn.Sequential(nn.MaxPool2d(2), *_build_vgg_convs(w3, w4, w4, w4)),
        nn.Sequential(nn.MaxPool2d(2), *_build_vgg_convs(w4, w4, w4, w4, w5), Conv(w5, w5, 1, 1, nn.ReLU)),
        nn.Sequential(Conv(w5, w3, 1, 1, nn.ReLU), Conv(w3, w4, 3, 2, nn.ReLU)),
    ]
    return Backbone(stages, (w2, w3, w4, w5, w4))


def _build_vgg_convs(*widths: int) -> list[Conv]:
    return [Conv(in_width, out_width, 3, 1, nn.ReLU) for in_width, out_width in pairwise(widths)]


def build_csp_backbone(
    recipe: Recipe, in_channels: int, block: Callable[..., nn.Module], stem_kernel: int = 3, as_printed: bool = False
) -> Backbone:
    """Build a CSP backbone. `as_printed` follows the casting paper's Table 1: its depths, ReLU, no SPPF."""
    recipe, activation = (recipe.replace(depths=TABLE1_DEPTHS), nn.ReLU) if as_printed else (recipe, nn.SiLU)
    stages: list[nn.Sequential] = [Conv(in_channels, recipe.widths[0], stem_kernel, 2, activation)]
    for _, in_width, out_width, depth, attention in _iterate_stages(recipe):
        body = block(out_width, out_width, depth, attention=attention)
        stages.append(nn.Sequential(Conv(in_width, out_width, 3, 2, activation), body))
    if not as_printed:
        stages[-1].append(SPPF(recipe.widths[-1]))
    return Backbone(stages, recipe.widths)


def build_resnet(recipe: Recipe, in_channels: int, deformable: bool = False) -> Backbone:
    """Build a ResNet of basic blocks, with the recipe's attention after each stage."""
    from torchvision.models.resnet import BasicBlock  # torchvision takes seconds to import

    stages: list[nn.Module] = [Conv(in_channels, recipe.widths[0], 7, 2, nn.ReLU)]
    for level, in_width, out_width, depth, attention in _iterate_stages(recipe):
        # Pooled, as in ResNet-D. oneDNN corrupts memory in the backward pass of a narrow, strided 1x1 convolution.
        shortcut = nn.Sequential(nn.AvgPool2d(2), Conv(in_width, out_width, activation=nn.Identity))
        blocks = [BasicBlock(in_width, out_width, 2, shortcut)]
        blocks += [BasicBlock(out_width, out_width) for _ in range(depth - 1)]
        for block in blocks if deformable and level in DEFORMABLE_LEVELS else ():
            block.conv2 = DeformConv2d(out_width, out_width)
        stages.append(nn.Sequential(*blocks, attention(out_width)))
    return Backbone(stages, recipe.widths)


def build_patch_backbone(recipe: Recipe, in_channels: int) -> Backbone:
    """Build a shallow backbone with a stride-4 stem: high-resolution feature maps dominate CPU latency."""
    stages: list[nn.Module] = [nn.Identity()]
    for level, in_width, out_width, depth, attention in _iterate_stages(recipe):
        downsample = Conv(in_channels, out_width, 8, 4) if level == 2 else Conv(in_width, out_width, 3, 2)
        stages.append(nn.Sequential(downsample, *(Bottleneck(out_width, attention=attention) for _ in range(depth))))
    return Backbone(stages, (in_channels, *recipe.widths[1:]))


def _iterate_stages(recipe: Recipe) -> Iterator[tuple[int, int, int, int, Callable[[int], nn.Module]]]:
    """Yield the level, input and output channels, depth and attention factory of P2 to P5."""
    validate_choice("attention", recipe.attention, ATTENTION)
    for level, depth in enumerate(recipe.depths, start=2):
        attention = ATTENTION[recipe.attention if level in recipe.attention_stages else "none"]
        yield level, recipe.widths[level - 2], recipe.widths[level - 1], depth, attention


build_table1_backbone = partial(build_csp_backbone, block=partial(C2f, shortcut=True), stem_kernel=6, as_printed=True)
BACKBONES: dict[str, Callable[[Recipe, int], Backbone]] = {
    "yolov8": partial(build_csp_backbone, block=partial(C2f, shortcut=True)),
    "yolov5": partial(build_csp_backbone, block=partial(C3, shortcut=True), stem_kernel=6),
    "table1": build_table1_backbone,
    "selective": partial(build_csp_backbone, block=SelectiveCsp),
    "patches": build_patch_backbone,
    "resnet": build_resnet,
    "deformable-resnet": partial(build_resnet, deformable=True),
    "ghostnet": build_ghostnet,
    "darknet": build_darknet,
    "vgg": build_vgg,
}
