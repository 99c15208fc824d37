"""The sizes of `make gpu-check`, shared by our side and the peer's."""

import time
import timeit
from itertools import count
from statistics import median
from typing import NamedTuple


class Settings(NamedTuple):
    image_size: int
    batch_size: int
    image_count: int
    warmup_steps: int
    timed_steps: int
    detection_batches: int


def get_settings(device):
    return Settings(64, 2, 4, 1, 2, 1) if device == "cpu" else Settings(640, 32, 256, 64, 96, 24)


def time_batches(load_batch):
    """Return the median CPU seconds of `load_batch(step)`."""
    steps = count()
    return median(timeit.repeat(lambda: load_batch(next(steps)), timer=time.process_time, number=1, repeat=15))
