"""Convolutional building blocks. Feature maps have shape (B, C, H, W)."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn

Attention = Callable[[int], nn.Module]  # maps a channel count to a shape-preserving block
Activation = Callable[[], nn.Module]
LEAKY: Activation = partial(nn.LeakyReLU, 0.1)


class Conv(nn.Sequential):
    """Convolution, batch norm, activation. The output is exactly `stride` times smaller."""

    def __init__(
        self, in_channels: int, out_channels: int, kernel: int = 1, stride: int = 1,
        activation: Activation = nn.SiLU, dilation: int = 1,
    ) -> None:  # fmt: skip
        padding = (kernel - stride + 1) // 2 * dilation
        convolution = nn.Conv2d(in_channels, out_channels, kernel, stride, padding, dilation, bias=False)
        super().__init__(convolution, nn.BatchNorm2d(out_channels, eps=1e-3), activation())


class Bottleneck(nn.Module):
    """Two convolutions, with attention before the residual sum (Figure 4)."""

    def __init__(self, channels: int, shortcut: bool = True, attention: Attention = nn.Identity, kernel: int = 3):
        super().__init__()
        self.body = nn.Sequential(Conv(channels, channels, kernel), Conv(channels, channels, 3), attention(channels))
        self.shortcut = shortcut

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.body(x)
        return x + y if self.shortcut else y


class ResidualUnit(nn.Module):
    """Darknet's unit: a 1x1 convolution, a 3x3 one, and the sum with the input."""

    def __init__(self, channels: int, activation: Activation = nn.SiLU) -> None:
        super().__init__()
        reduce = Conv(channels, channels // 2, 1, 1, activation)
        self.body = nn.Sequential(reduce, Conv(channels // 2, channels, 3, 1, activation))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.body(x)


class C2f(nn.Module):
    """YOLOv8's CSP block: half the channels pass through bottlenecks, whose outputs are all concatenated."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        depth: int = 1,
        shortcut: bool = False,
        attention: Attention = nn.Identity,
    ) -> None:
        super().__init__()
        hidden = out_channels // 2
        # Two convolutions instead of one that is then split: the same parameters, and no strided copies.
        self.bypass, self.enter = Conv(in_channels, hidden), Conv(in_channels, hidden)
        self.chain = nn.ModuleList(Bottleneck(hidden, shortcut, attention) for _ in range(depth))
        self.merge = Conv((depth + 2) * hidden, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        features = [self.bypass(x), self.enter(x)]
        for bottleneck in self.chain:
            features.append(bottleneck(features[-1]))
        return self.merge(torch.cat(features, dim=1))


class C3(nn.Module):
    """YOLOv5's CSP block: as C2f, but each bottleneck starts with a 1x1, and only the last output is used."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        depth: int = 1,
        shortcut: bool = False,
        attention: Attention = nn.Identity,
    ) -> None:
        super().__init__()
        hidden = out_channels // 2
        self.bypass = Conv(in_channels, hidden)
        self.chain = nn.Sequential(Conv(in_channels, hidden))
        self.chain.extend(Bottleneck(hidden, shortcut, attention, 1) for _ in range(depth))
        self.merge = Conv(2 * hidden, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.bypass(x), self.chain(x)], dim=1))


class SPPF(nn.Module):
    """Three chained 5x5 max pools, equivalent to pools of size 5, 9 and 13."""

    def __init__(self, channels: int, activation: Activation = nn.SiLU) -> None:
        super().__init__()
        self.enter = Conv(channels, channels // 2, activation=activation)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)
        self.merge = Conv(channels // 2 * 4, channels, activation=activation)

    def forward(self, x: Tensor) -> Tensor:
        pooled = [self.enter(x)]
        for _ in range(3):
            pooled.append(self.pool(pooled[-1]))
        return self.merge(torch.cat(pooled, dim=1))


def blend_feature_maps(feature_maps: list[Tensor], weights: Tensor) -> Tensor:
    """Sum N feature maps, each multiplied by its channel of `weights` (B, N, H or 1, W or 1)."""
    first, *others = (weight * x for weight, x in zip(weights.split(1, dim=1), feature_maps, strict=True))
    return sum(others, first)


OFFSET_UNIT = 0.1  # a tenth of the learning rate for the offsets, which diverge at the full rate


class DeformConv2d(nn.Module):
    """Deformable convolution (Dai et al. 2017). torchvision's equivalent rejects bfloat16 and is slower on a CPU."""

    def __init__(self, in_channels: int, out_channels: int, kernel: int = 3) -> None:
        super().__init__()
        self.kernel = kernel
        self.offsets = nn.Conv2d(in_channels, 2 * kernel**2, 3, padding=1)
        for parameter in self.offsets.parameters():
            nn.init.zeros_(parameter)
        self.mix = nn.Conv2d(in_channels * kernel**2, out_channels, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        batch, _, height, width = x.shape
        offset_y, offset_x = (OFFSET_UNIT * self.offsets(x).float()).chunk(2, dim=1)
        taps = torch.arange(self.kernel**2, device=x.device)[:, None, None]
        rows = torch.arange(height, device=x.device)[:, None] + taps // self.kernel + offset_y
        columns = torch.arange(width, device=x.device) + taps % self.kernel + offset_x
        center_offset = 0.5 - self.kernel // 2
        grid = torch.stack([(columns + center_offset) / width, (rows + center_offset) / height], dim=-1) * 2 - 1
        sampled = nn.functional.grid_sample(x.float(), grid.flatten(1, 2), align_corners=False)
        return self.mix(sampled.reshape(batch, self.mix.in_channels, height, width))


def build_deformable_conv(in_channels: int, out_channels: int, kernel: int) -> nn.Sequential:
    """Build a deformable convolution with batch norm and activation."""
    return nn.Sequential(
        DeformConv2d(in_channels, out_channels, kernel), nn.BatchNorm2d(out_channels, eps=1e-3), nn.SiLU()
    )
