"""Reading a YOLOv8 state dict, exported as safetensors, under the key names of our baseline."""

import re
from collections.abc import Mapping
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from casting_lib.errors import CastingError

YOLOV8_TERMS = "Initialized from YOLOv8 weights, which Ultralytics publishes under the AGPL-3.0."
# Our module for each layer index of YOLOv8. The other indices are upsampling and concatenation.
LAYERS = {
    0: "backbone.stages.0",
    **{index: f"backbone.stages.{(index + 1) // 2}.{(index + 1) % 2}" for index in range(1, 9)},
    9: "backbone.stages.4.2",
    **{12: "neck.down4", 15: "neck.down3", 16: "neck.shrink3", 18: "neck.up4", 19: "neck.shrink4", 21: "neck.up5"},
    22: "head",
}
RENAMES = {  # applied in order
    r"^head\.cv2\.": "head.box.",
    r"^head\.cv3\.": "head.classify.",
    r"\.m\.(\d+)\.cv1\.": r".chain.\1.body.0.",
    r"\.m\.(\d+)\.cv2\.": r".chain.\1.body.1.",
    r"\.cv1\.": ".enter.",
    r"\.cv2\.": ".merge.",
    r"\.conv\.": ".0.",
    r"\.bn\.": ".1.",
}
STEM_KEY = "backbone.stages.0.0.weight"


def read_yolov8_weights(path: Path, state_dict: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Return the tensors in `path` under our key names, for the network that has `state_dict`.

    For a grayscale network the stem's RGB kernels are summed, which equals feeding it three equal channels.
    """
    try:
        stored = load_file(path)
    except SafetensorError as error:
        raise CastingError(f"{path} is not a safetensors file: export it as docs/adding-a-row.md shows.") from error
    weights = {}
    for key, tensor in stored.items():
        if not (match := re.fullmatch(r"(?:model\.)+(\d+)\.(.+)", key)) or int(match[1]) not in LAYERS:
            raise CastingError(f"{path} is not the state dict of a YOLOv8 detector: it has the key {key!r}.")
        key = f"{LAYERS[int(match[1])]}.{match[2]}"
        for pattern, replacement in RENAMES.items():
            key = re.sub(pattern, replacement, key)
        if ".enter." in key and not key.startswith(LAYERS[9]):  # C2f's first convolution is two of ours
            weights[key.replace(".enter.", ".bypass.")], weights[key] = tensor.chunk(2) if tensor.ndim else [tensor] * 2
        elif not key.startswith("head.dfl."):  # the constant bin indices
            weights[key] = tensor
    if STEM_KEY not in weights or "backbone.stages.0.1.running_mean" not in weights:
        raise CastingError(f"{path} has no batch norm in its first layer: export the model before it is fused.")
    if STEM_KEY in state_dict and state_dict[STEM_KEY].shape[1] == 1:
        weights[STEM_KEY] = weights[STEM_KEY].float().sum(dim=1, keepdim=True)
    for key, tensor in weights.items():
        if key.startswith("backbone.") and (key not in state_dict or state_dict[key].shape != tensor.shape):
            raise CastingError(f"{path} does not fit the recipe's backbone at {key}: YOLOv8s needs --profile paper.")
    return weights
