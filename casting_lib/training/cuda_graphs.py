"""Replaying a training step as a CUDA graph. A step is thousands of small kernels, so launching them dominates."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

import torch
from torch import Tensor
from torch.nn.functional import pad

from casting_lib.data.loader import Batch

MIN_BOX_CAPACITY = 64
PADDING_COORDINATE = -1e3  # a box this far outside the image is assigned no prediction
EAGER_CALLS = 2  # before a capture: they create optimizer state and cuDNN plans, and rare shapes are never captured


class StepGraphs:
    """Calls `compute_step(pieces)` through one graph for each combination of input shapes and `mode`."""

    def __init__(self, compute_step: Callable[[Sequence[Batch]], Tensor], stream: torch.cuda.Stream) -> None:
        self.compute_step, self.stream, self.pool = compute_step, stream, torch.cuda.graph_pool_handle()
        self.call_counts: Counter[Hashable] = Counter()
        self.graphs: dict[Hashable, tuple[torch.cuda.CUDAGraph, list[Batch], Tensor]] = {}

    def __call__(self, pieces: Sequence[Batch], mode: Hashable) -> Tensor:
        capacity = max(1 << max(len(piece.boxes) for piece in pieces).bit_length(), MIN_BOX_CAPACITY)
        pieces = [pad_boxes(piece, capacity) for piece in pieces]
        key = (mode, capacity, *(piece.images.shape for piece in pieces))
        self.call_counts[key] += 1
        if self.call_counts[key] <= EAGER_CALLS:
            return self.compute_step(pieces)
        if key not in self.graphs:
            self.graphs[key] = self._capture_graph(pieces)
        graph, inputs, output = self.graphs[key]
        for static_piece, piece in zip(inputs, pieces, strict=True):
            for static_tensor, tensor in zip(static_piece, piece, strict=True):
                if static_tensor is not None and tensor is not None:
                    static_tensor.copy_(tensor.pin_memory(), non_blocking=True)
        graph.replay()
        return output.clone()

    def _capture_graph(self, pieces: Sequence[Batch]) -> tuple[torch.cuda.CUDAGraph, list[Batch], Tensor]:
        graph, inputs = torch.cuda.CUDAGraph(), [piece.to(self.stream.device) for piece in pieces]
        with torch.cuda.graph(graph, self.pool, self.stream, capture_error_mode="thread_local"):
            output = self.compute_step(inputs)
        return graph, inputs, output


def pad_boxes(batch: Batch, capacity: int) -> Batch:
    """Pad to `capacity` boxes without changing the loss of a single-stage head."""
    count = capacity - len(batch.boxes)
    boxes = pad(batch.boxes, (0, 0, 0, count), value=PADDING_COORDINATE)
    labels, batch_indices = pad(batch.labels, (0, count)), pad(batch.batch_indices, (0, count))
    return batch._replace(boxes=boxes, labels=labels, batch_indices=batch_indices)


def map_on_streams[Item, Result](
    streams: Sequence[torch.cuda.Stream], function: Callable[[Item], Result], items: Sequence[Item]
) -> list[Result]:
    """`map`, with the items distributed over `streams`, so that their small kernels overlap."""
    current, results, streams = torch.cuda.current_stream(), [], streams[: len(items)]
    for stream in streams:
        stream.wait_stream(current)
    for index, item in enumerate(items):
        with torch.cuda.stream(streams[index % len(streams)]):
            results.append(function(item))
    for stream in streams:
        current.wait_stream(stream)
    return results
