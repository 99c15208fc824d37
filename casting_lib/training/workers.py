"""Worker processes that prepare batches for a GPU.

Unlike those of torch's DataLoader, loky's processes do not import `__main__`, so a script needs no guard. All of them
map one file of decoded images, and return their batches through a mapped ring buffer.
"""

import copy
import os
import pickle
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

import cv2
import loky
import numpy as np
from loky.backend import resource_tracker

from casting_lib.data.cache import CachedImage
from casting_lib.data.io.pixels import enable_buffer_reuse
from casting_lib.data.loader import Batch, BatchDataset, Targets, collate_batch
from casting_lib.data.prefetch import prefetch_map
from casting_lib.data.samples import Sample

MAX_BUFFER_BYTES = 1 << 30
SINGLE_THREADED = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def get_worker_count() -> int:
    """Return the cores of this process, within its affinity and its container's quota, less one for the trainer."""
    return max(int(loky.cpu_count()) // int(os.environ.get("LOCAL_WORLD_SIZE", 1)) - 1, 1)


class BatchWorkers:
    """Computes the items of `dataset` in `worker_count` processes. Create it with `start_workers`."""

    def __init__(self, dataset: BatchDataset, samples: Sequence[Sample], directory: Path, worker_count: int) -> None:
        self.dataset, self.directory, self.worker_count = dataset, directory, worker_count
        self.index = []
        with (directory / "images").open("wb") as file:
            for image in prefetch_map(lambda sample: CachedImage.load(sample, dataset.recipe), samples, worker_count):
                # `load` may be a closure, which cannot be pickled.
                header = replace(image, sample=replace(image.sample, load=image.pixels[:0].copy().copy))
                self.index.append((replace(header, pixels=header.sample.load()), file.tell(), image.pixels.shape))
                file.write(image.pixels.tobytes() + bytes(-image.pixels.nbytes % 8))
        slot_count = max(min(worker_count + 2, MAX_BUFFER_BYTES // (4 * dataset.buffer_length)), 2)
        self.slots = np.memmap(directory / "slots", np.float32, "w+", shape=(slot_count, dataset.buffer_length))

    def iterate_batches(self, steps: range, pin_memory: bool = False) -> Iterator[list[Batch]]:
        state, path = copy.copy(self.dataset), self.directory / f"dataset-{steps.start}"
        state.images = []
        path.write_bytes(pickle.dumps((state, self.index)))
        executor = loky.get_reusable_executor(self.worker_count, timeout=60, env=SINGLE_THREADED)
        slot_count = len(self.slots)
        futures = (executor.submit(_write_batch, path, step, step % slot_count) for step in steps)
        pending = deque(islice(futures, slot_count))
        for step in steps:
            targets = pending.popleft().result()
            pieces = collate_batch(self.slots[step % slot_count], targets, self.dataset.recipe.pieces, pin_memory)
            pending.extend(islice(futures, 1))  # only now is the slot free again
            yield pieces


@contextmanager
def start_workers(dataset: BatchDataset, samples: Sequence[Sample], worker_count: int) -> Iterator[BatchWorkers]:
    directory = mkdtemp(prefix="casting-batches-")
    resource_tracker.register(directory, "folder")  # the tracker deletes it even if this process is killed
    try:
        yield BatchWorkers(dataset, samples, Path(directory), worker_count)
    finally:
        resource_tracker.maybe_unlink(directory, "folder")


def configure_worker() -> None:
    cv2.setNumThreads(0)
    enable_buffer_reuse()


def _write_batch(path: Path, step: int, slot: int) -> Targets:
    dataset, slots = _open_dataset(path)
    return dataset.write_images(step, slots[slot])


@lru_cache(16)  # concurrent runs in one process share the workers
def _open_dataset(path: Path) -> tuple[BatchDataset, np.ndarray]:
    configure_worker()
    dataset, index = pickle.loads(path.read_bytes())
    data = np.memmap(path.with_name("images"), mode="r")
    dataset.images = [
        replace(image, pixels=np.ndarray(shape, image.pixels.dtype, data, offset)) for image, offset, shape in index
    ]
    return dataset, np.asarray(np.memmap(path.with_name("slots"), np.float32)).reshape(-1, dataset.buffer_length)
