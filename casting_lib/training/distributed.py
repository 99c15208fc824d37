"""The process group of a run under torchrun."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed


@contextmanager
def join_process_group(device: torch.device) -> Iterator[torch.device]:
    """Join the other processes, if any, and yield this one's device."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1 or "LOCAL_RANK" not in os.environ:
        yield device
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield device
    finally:
        leave_process_group()


def leave_process_group() -> None:
    if distributed.is_initialized():
        distributed.destroy_process_group()


def get_rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def get_world_size() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def broadcast_from_rank_zero[Value](value: Value) -> Value:
    """Return rank 0's `value`. Only rank 0 accesses the run directory, so machines need no shared disk."""
    holder = [value]
    if distributed.is_initialized():
        distributed.broadcast_object_list(holder)
    return holder[0]
