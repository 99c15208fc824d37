"""Attention blocks: frequency attention (Eq. 4-8), those of the rival detectors, and their registry."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from casting_lib.models.blocks import Attention, Conv, blend_feature_maps

DILATIONS = (1, 3, 5)
GROUP_COUNT, DCT_SIZE, REDUCTION = 16, 7, 16
FIXED_FREQUENCIES = (  # FcaNet's top 16 (Qin et al. 2021), as (row, column)
    *((0, 0), (0, 1), (6, 0), (0, 5), (0, 2), (1, 0), (1, 2), (4, 0)),
    *((5, 0), (1, 6), (3, 0), (0, 4), (0, 6), (0, 3), (3, 5), (2, 2)),
)
ONE_HOT_LOGIT = 1e4  # a logit whose softmax is exactly one-hot, and has no gradient


class CoordinateAttention(nn.Module):
    """Hou et al. 2021: scale by the product of a per-row and a per-column weight, for each channel."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(channels // 32, 8)
        self.shared = Conv(channels, hidden, activation=nn.Hardswish)
        self.by_row, self.by_column = nn.Conv2d(hidden, channels, 1), nn.Conv2d(hidden, channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        height = x.shape[2]
        strips = self.shared(torch.cat([x.mean(dim=3), x.mean(dim=2)], dim=2)[..., None])
        rows, columns = self.by_row(strips[:, :, :height]), self.by_column(strips[:, :, height:])
        return x * rows.sigmoid() * columns.sigmoid().transpose(2, 3)


class NonLocal(nn.Module):
    """Wang et al. 2018: self-attention over all positions, initialized to the identity."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.project = nn.Conv2d(channels, channels // 2 * 3, 1, bias=False)
        self.restore, self.norm = nn.Conv2d(channels // 2, channels, 1, bias=False), nn.BatchNorm2d(channels)
        nn.init.zeros_(self.norm.weight)

    def forward(self, x: Tensor) -> Tensor:
        batch_size, _, height, width = x.shape
        query, key, value = self.project(x).flatten(2).transpose(1, 2)[:, None].chunk(3, dim=3)
        attended = nn.functional.scaled_dot_product_attention(query, key, value)
        return x + self.norm(self.restore(attended.reshape(batch_size, height, width, -1).permute(0, 3, 1, 2)))


class SpatialGate(nn.Module):
    """Woo et al. 2018: scale each pixel by a weight computed from its channel mean and maximum."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.weigh = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.weigh(torch.stack([x.mean(dim=1), x.amax(dim=1)], dim=1)).sigmoid()


class SoftmaxGate(nn.Module):
    """A softmax gate that blends `map_count` feature maps of equal shape, with per-image weights."""

    def __init__(self, channels: int, map_count: int) -> None:
        super().__init__()
        hidden = max(channels // 4, 4)
        self.shares = nn.Sequential(nn.Linear(channels, hidden), nn.ReLU(), nn.Linear(hidden, map_count), nn.Softmax(1))

    def forward(self, maps: list[Tensor]) -> Tensor:
        pooled = torch.stack([x.mean(dim=(2, 3)) for x in maps]).mean(dim=0)
        return blend_feature_maps(maps, self.shares(pooled)[:, :, None, None])


class SelectiveBottleneck(nn.Module):
    """A bottleneck whose second convolution is a gated blend of three dilations."""

    def __init__(self, channels: int, attention: Attention) -> None:
        super().__init__()
        self.enter = Conv(channels, channels, 3)
        self.branches = nn.ModuleList(Conv(channels, channels, 3, dilation=dilation) for dilation in DILATIONS)
        self.select, self.attention = SoftmaxGate(channels, len(DILATIONS)), attention(channels)

    def forward(self, x: Tensor) -> Tensor:
        hidden = self.enter(x)
        return x + self.attention(self.select([branch(hidden) for branch in self.branches]))


class SelectiveCsp(nn.Module):
    """The mechanism of ADSM: a CSP block that gates both its depth and its receptive field."""

    def __init__(self, in_channels: int, out_channels: int, depth: int, attention: Attention = nn.Identity) -> None:
        super().__init__()
        half = out_channels // 2
        self.bypass, self.enter = Conv(in_channels, half), Conv(in_channels, half)
        self.chain = nn.ModuleList(SelectiveBottleneck(half, attention) for _ in range(depth))
        self.select, self.merge = SoftmaxGate(half, depth + 1), Conv(2 * half, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        outputs = [self.enter(x)]
        for bottleneck in self.chain:
            outputs.append(bottleneck(outputs[-1]))
        return self.merge(torch.cat([self.bypass(x), self.select(outputs)], dim=1))


def make_dct_basis(length: int, device: torch.device | None = None) -> Tensor:
    """Return one factor of Eq. 5, of shape (7, length): element (u, h) is cos(pi u (h + 1/2) / length)."""
    positions = torch.arange(length, device=device) + 0.5
    return torch.cos(math.pi * torch.arange(DCT_SIZE, device=device)[:, None] * positions / length)


class FrequencyAttention(nn.Module):
    """Squeeze and excitation, where each channel group is pooled with its own DCT component."""

    group: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.logits = nn.Parameter(torch.zeros(GROUP_COUNT, DCT_SIZE * DCT_SIZE))  # alpha of Eq. 8
        membership = nn.functional.one_hot(torch.arange(channels) * GROUP_COUNT // channels, GROUP_COUNT)
        self.register_buffer("group", membership.T.float(), persistent=False)
        hidden = max(channels // REDUCTION, 4)  # narrow networks would be left with a single unit
        self.excite = nn.Sequential(nn.Linear(channels, hidden), nn.ReLU(), nn.Linear(hidden, channels), nn.Sigmoid())

    def squeeze(self, x: Tensor) -> Tensor:
        """Pool (B, C, H, W) to (B, C) by Eq. 4, 6 and 8, divided by H W so that component (0, 0) is the mean."""
        height, width = x.shape[2:]
        mixture = self.logits.softmax(dim=1).view(GROUP_COUNT, DCT_SIZE, DCT_SIZE)
        filters = make_dct_basis(height, x.device).T @ mixture @ make_dct_basis(width, x.device)
        responses = filters.flatten(1) @ x.flatten(2).transpose(1, 2)
        return (responses * self.group).sum(dim=1) / (height * width)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.excite(self.squeeze(x))[:, :, None, None]  # Eq. 7

    def get_frequencies(self) -> list[tuple[int, int]]:
        """Return the (row, column) of the DCT component with the largest logit, for each channel group."""
        return [divmod(index, DCT_SIZE) for index in self.logits.argmax(dim=1).tolist()]

    @torch.no_grad()
    def set_frequencies(self, frequencies: Sequence[tuple[int, int]]) -> None:
        """Freeze each channel group at one (row, column) component, which ends the search."""
        self.logits.zero_()
        for group, (row, column) in enumerate(frequencies):
            self.logits[group, row * DCT_SIZE + column] = ONE_HOT_LOGIT


def end_frequency_search(network: nn.Module, fixed: bool = False) -> None:
    """Freeze every frequency attention block at its argmax components, or at FcaNet's if `fixed`."""
    for module in network.modules():
        if isinstance(module, FrequencyAttention):
            module.set_frequencies(FIXED_FREQUENCIES if fixed else module.get_frequencies())


ATTENTION: dict[str, Attention] = {
    "none": nn.Identity,
    "frequency": FrequencyAttention,
    "coordinate": CoordinateAttention,
    "non-local": NonLocal,
    "spatial": SpatialGate,
}
