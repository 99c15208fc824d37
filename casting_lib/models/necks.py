"""Necks. Each takes the feature maps P1 to P5 and returns P3 (or P2) to P5, whose channels are its `widths`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn

from casting_lib.models import blocks
from casting_lib.models.blocks import C3, LEAKY, SPPF, C2f, Conv, ResidualUnit, blend_feature_maps
from casting_lib.recipe import Recipe

SE_REDUCTION = 16


class Neck(nn.Module):
    widths: Sequence[int]


class PathAggregation(Neck):
    """YOLOv8's PAN: top-down, then bottom-up, concatenating adjacent levels."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int], block: type[C2f] | type[C3] = C2f) -> None:
        super().__init__()
        self.widths = w3, w4, w5 = in_widths[2:]
        self.enlarge = nn.Upsample(scale_factor=2)
        self.down4, self.down3 = block(w5 + w4, w4), block(w4 + w3, w3)
        self.shrink3, self.up4 = Conv(w3, w3, 3, 2), block(w3 + w4, w4)
        self.shrink4, self.up5 = Conv(w4, w4, 3, 2), block(w4 + w5, w5)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        p3, p4, p5 = feature_maps[2:]
        p4 = self.down4(torch.cat([self.enlarge(p5), p4], dim=1))
        p3 = self.down3(torch.cat([self.enlarge(p4), p3], dim=1))
        p4 = self.up4(torch.cat([self.shrink3(p3), p4], dim=1))
        p5 = self.up5(torch.cat([self.shrink4(p4), p5], dim=1))
        return [p3, p4, p5]


class AdaptiveFusion(nn.Module):
    """Eq. 9: resample every level to level `target`, and sum them with per-pixel weights."""

    def __init__(self, widths: Sequence[int], target: int) -> None:
        super().__init__()
        width = widths[target]
        self.resample = nn.ModuleList(_build_resampler(c, width, target - level) for level, c in enumerate(widths))
        self.weigh = nn.Sequential(nn.Conv2d(len(widths) * width, len(widths), 1), nn.Softmax(dim=1))
        self.refine = nn.Sequential(*(ResidualUnit(width) for _ in range(3)))

    def forward(self, feature_maps: list[Tensor]) -> Tensor:
        aligned = [resample(x) for resample, x in zip(self.resample, feature_maps, strict=True)]
        return self.refine(blend_feature_maps(aligned, self.weigh(torch.cat(aligned, dim=1))))


class ProgressiveFusion(Neck):
    """Fuse the two finest levels, then three, then four, so that distant levels are combined gradually."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int]) -> None:
        super().__init__()
        hidden_widths = [width // 2 for width in in_widths[1:]]
        self.widths = tuple(hidden_widths[1:])
        self.narrow = nn.ModuleList(Conv(width, width // 2) for width in in_widths[1:])
        self.rounds = nn.ModuleList()
        for n in range(2, recipe.fused_levels + 1):
            first_target = int(n == recipe.fused_levels)  # no head reads P2 after the last round
            self.rounds.append(nn.ModuleList(AdaptiveFusion(hidden_widths[:n], i) for i in range(first_target, n)))

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        levels = [conv(x) for conv, x in zip(self.narrow, feature_maps[1:], strict=True)]
        for level_count, fusions in enumerate(self.rounds, start=2):
            fused = [fusion(levels[:level_count]) for fusion in fusions.children()]
            levels[level_count - len(fused) : level_count] = fused
        return levels[1:]


class FeaturePyramid(Neck):
    """Top-down sums at one width, each followed by a 3x3 convolution (Lin et al. 2017)."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int], smooth: Callable[..., nn.Module] = Conv) -> None:
        super().__init__()
        width = recipe.widths[2]
        self.widths = (width,) * 3
        self.lateral = nn.ModuleList(Conv(in_width, width) for in_width in in_widths[2:])
        self.enlarge = nn.Upsample(scale_factor=2)
        self.down4, self.down3 = smooth(width, width, 3), smooth(width, width, 3)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        p3, p4, p5 = (lateral(x) for lateral, x in zip(self.lateral, feature_maps[2:], strict=True))
        p4 = self.down4(p4 + self.enlarge(p5))
        return [self.down3(p3 + self.enlarge(p4)), p4, p5]


class HighResolutionPyramid(Neck):
    """A top-down pyramid that reaches P2 (stride 4), with `recipe.widths` channels: fewer at higher resolution."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int]) -> None:
        super().__init__()
        self.widths = recipe.widths[1:]
        self.lateral = nn.ModuleList(Conv(*pair) for pair in zip(in_widths[1:], self.widths, strict=True))
        self.project = nn.ModuleList(Conv(coarse, fine) for fine, coarse in pairwise(self.widths))
        self.smooth = nn.ModuleList(Conv(width, width, 3) for width in self.widths[:-1])
        self.upsample = nn.Upsample(scale_factor=2)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        levels = [lateral(x) for lateral, x in zip(self.lateral, feature_maps[1:], strict=True)]
        for index in (2, 1, 0):
            levels[index] = self.smooth[index](levels[index] + self.upsample(self.project[index](levels[index + 1])))
        return levels


class DeformablePyramid(FeaturePyramid):
    """The mechanism of PADSFPN: top-down, then bottom-up, with a deformable convolution after each sum."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int]) -> None:
        super().__init__(recipe, in_widths, blocks.build_deformable_conv)
        width = self.widths[0]
        self.shrink3, self.up4 = Conv(width, width, 3, 2), blocks.build_deformable_conv(width, width, 3)
        self.shrink4, self.up5 = Conv(width, width, 3, 2), blocks.build_deformable_conv(width, width, 3)

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        p3, p4, p5 = super().forward(feature_maps)
        p4 = self.up4(p4 + self.shrink3(p3))
        return [p3, p4, self.up5(p5 + self.shrink4(p4))]


class Yolov3Pyramid(Neck):
    """YOLOv3's top-down pyramid. YOLOv3-GN first passes each map through LeakSPPF (P5 only), a 1x1 and SE."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int]) -> None:
        from torchvision.ops import SqueezeExcitation  # torchvision takes seconds to import

        super().__init__()
        self.widths = [2 * width for width in recipe.widths[2:]]
        tap_widths = self.widths if recipe.widen else in_widths[2:]
        self.prepare = nn.ModuleList()
        for level, in_width, width in zip((3, 4, 5), in_widths[2:], tap_widths, strict=True):
            pool = SPPF(in_width, LEAKY) if recipe.leak_sppf and level == 5 else nn.Identity()
            expand = Conv(in_width, width, activation=LEAKY) if recipe.widen else nn.Identity()
            attention = SqueezeExcitation(width, max(width // SE_REDUCTION, 4)) if recipe.squeeze else nn.Identity()
            self.prepare.append(nn.Sequential(pool, expand, attention))
        h3, h4, h5 = recipe.widths[2:]
        self.mix3, self.mix4 = _build_five_convs(tap_widths[0] + h3, h3), _build_five_convs(tap_widths[1] + h4, h4)
        self.mix5 = _build_five_convs(tap_widths[2], h5)
        self.down4 = nn.Sequential(Conv(h5, h4, activation=LEAKY), nn.Upsample(scale_factor=2))
        self.down3 = nn.Sequential(Conv(h4, h3, activation=LEAKY), nn.Upsample(scale_factor=2))
        self.finish = nn.ModuleList(Conv(width, 2 * width, 3, 1, LEAKY) for width in (h3, h4, h5))

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        p3, p4, p5 = (prepare(x) for prepare, x in zip(self.prepare, feature_maps[2:], strict=True))
        p5 = self.mix5(p5)
        p4 = self.mix4(torch.cat([self.down4(p5), p4], dim=1))
        p3 = self.mix3(torch.cat([self.down3(p4), p3], dim=1))
        return [conv(x) for conv, x in zip(self.finish, (p3, p4, p5), strict=True)]


class IdentityNeck(Neck):
    """SSD's heads read the backbone directly."""

    def __init__(self, recipe: Recipe, in_widths: Sequence[int]) -> None:
        super().__init__()
        self.widths = in_widths[2:]

    def forward(self, feature_maps: list[Tensor]) -> list[Tensor]:
        return feature_maps[2:]


def _build_five_convs(in_channels: int, width: int) -> nn.Sequential:
    """Build YOLOv3's five alternating 1x1 and 3x3 convolutions."""
    layers = [Conv(in_channels, width, 1, 1, LEAKY)]
    for _ in range(2):
        layers += [Conv(width, 2 * width, 3, 1, LEAKY), Conv(2 * width, width, 1, 1, LEAKY)]
    return nn.Sequential(*layers)


def _build_resampler(in_channels: int, out_channels: int, level_offset: int) -> nn.Module:
    factor = 2 ** abs(level_offset)
    if level_offset > 0:
        return Conv(in_channels, out_channels, factor, factor)
    if level_offset < 0:
        return nn.Sequential(Conv(in_channels, out_channels), nn.Upsample(scale_factor=factor, mode="bilinear"))
    return nn.Identity()


NECKS: dict[str, Callable[[Recipe, Sequence[int]], Neck]] = {
    "pan": PathAggregation,
    "pan-c3": partial(PathAggregation, block=C3),
    "progressive": ProgressiveFusion,
    "fpn": FeaturePyramid,
    "fpn-p2": HighResolutionPyramid,
    "deformable": DeformablePyramid,
    "yolov3": Yolov3Pyramid,
    "none": IdentityNeck,
}
