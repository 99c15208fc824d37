"""Table 1 of each paper: the layers of its backbone, read from the network that the library builds."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from torch import nn

from casting_lib.errors import validate_choice
from casting_lib.experiments.tables import write_table_files
from casting_lib.models.attention import FrequencyAttention
from casting_lib.models.backbones import BACKBONES
from casting_lib.models.blocks import C2f, Conv
from casting_lib.presets import recipe_for

INPUT_SIZE = 640  # pixels, in both papers
CAPTIONS = {
    "casting_table1": "The backbone of Table 1 of Wang et al. 2024, traced from backbone=table1 at the paper profile. "
    "Conv gives the kernel size, stride and padding; CSP the number of bottlenecks; FA is frequency attention. "
    "Our trained rows use YOLOv8's backbone, which the paper names as its baseline.",
    "weld_table1": "The backbone of YOLOv3-GN, traced from our network at the paper profile. G-bneck is a ghost "
    "bottleneck. From row 12 on, the article prints input sizes that are half of what its own strides give.",
}


def describe_casting_backbone() -> pd.DataFrame:
    """Return one row per stage of the casting paper's backbone, with its layers and its sizes."""
    backbone = BACKBONES["table1"](recipe_for("frequency-guided", "paper"), 1)
    rows = [
        {
            "Stage": f"F{level}",
            "Input size": f"{before[1]}x{before[2]}",
            "Layers": ", ".join(map(_describe_block, [stage] if isinstance(stage, Conv) else stage.children())),
            "Output size": f"({after[1]}, {after[2]}, {after[0]})",
        }
        for level, (stage, before, after) in enumerate(_trace_shapes(list(backbone.stages), 1), start=1)
    ]
    return pd.DataFrame(rows)


def describe_weld_backbone() -> pd.DataFrame:
    """Return one row per layer of GhostNet in YOLOv3-GN, with its input size, output channels and stride."""
    stages: Any = BACKBONES["ghostnet"](recipe_for("yolov3-gn", "paper"), 3).stages
    stem, groups = stages[0][:-1], [stages[0][-1], *(group for stage in stages[1:] for group in stage)]
    layers = [stem, *(bottleneck for group in groups for bottleneck in group)]
    rows = [
        {
            "Index": index,
            "Input": f"{before[1]}x{before[2]}x{before[0]}",
            "Operation": "Conv2d {}x{}".format(*stages[0][0].kernel_size) if layer is stem else "G-bneck",
            "Output channels": after[0],
            "Stride": before[1] // after[1],
        }
        for index, (layer, before, after) in enumerate(_trace_shapes(layers, 3), start=1)
    ]
    return pd.DataFrame(rows)


def write_backbone_table(name: str, directory: Path) -> str:
    """Write "casting_table1" or "weld_table1" as CSV, Markdown and LaTeX, and return the Markdown."""
    validate_choice("backbone table", name, CAPTIONS)
    table = describe_casting_backbone() if name == "casting_table1" else describe_weld_backbone()
    return write_table_files(table, directory, name, CAPTIONS[name])


def _trace_shapes(layers: Sequence[nn.Module], channels: int) -> Iterator[tuple[nn.Module, torch.Size, torch.Size]]:
    """Yield each layer with its input and output shapes (C, H, W), for one image of `INPUT_SIZE`."""
    features = torch.zeros(1, channels, INPUT_SIZE, INPUT_SIZE)
    for layer in layers:
        with torch.no_grad():
            input_shape, features = features.shape[1:], layer.eval()(features)
        yield layer, input_shape, features.shape[1:]


def _describe_block(block: Any) -> str:
    if isinstance(block, C2f):
        has_attention = any(isinstance(module, FrequencyAttention) for module in block.modules())
        return f"CSP({len(block.chain)}){' + FA' * has_attention}"
    conv, _, activation = block
    size, stride, padding = conv.kernel_size[0], conv.stride[0], conv.padding[0]
    return f"Conv({size}x{size}, {stride}, {padding}) + BN + {type(activation).__name__}"
