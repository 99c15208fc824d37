"""Where a network runs, and in which precision."""

import os

import torch

from casting_lib.errors import CastingError


def select_device(name: str | None = None) -> torch.device:
    """The named device, or a CUDA GPU if there is one."""
    if name is None:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    available = ["cpu", *(f"cuda:{index}" for index in range(torch.cuda.device_count()))]
    if (f"{name}:0" if name == "cuda" else name) not in available:
        raise CastingError(f"This machine has no device {name!r}: choose from {', '.join(available)}.")
    return torch.device(name)


def get_autocast_dtype(device: torch.device) -> torch.dtype:
    """Half precision where the hardware computes in it. Emulated, it is far slower than float32."""
    if os.environ.get("CASTING_FLOAT32") == "1":
        return torch.float32
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    native = torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return torch.bfloat16 if native else torch.float32
