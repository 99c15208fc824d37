"""Storing a network's weights, and running it in PyTorch: the reference, and the runtime on GPUs."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor

from casting_lib.data.io.pixels import to_batch
from casting_lib.files import atomic_write
from casting_lib.inference.model_store import (
    MODEL_REMEDY,
    WEIGHTS_FILE,
    ModelMetadata,
    read_tensors,
    report_damage,
    resolve_model_directory,
)
from casting_lib.models.network import InferenceModel, Network
from casting_lib.plugins import validate_stored_recipe

GPU_BATCH_SIZES = (1, 4, 16)  # few, because cuDNN plans its kernels for each input shape
MAX_BATCH_PIXELS = 1 << 23
_PRECISION_LOCK = threading.Lock()  # the TF32 setting is global to the process


def write_weights(network: Network, directory: Path) -> None:
    """Store parameters in float16. Buffers keep their type, because batch-norm variances can exceed its range."""
    parameters = {name: parameter.detach().half() for name, parameter in network.named_parameters()}
    tensors = {name: tensor.cpu().contiguous() for name, tensor in (network.state_dict() | parameters).items()}
    with atomic_write(directory / WEIGHTS_FILE) as temporary:
        temporary.write_bytes(save(tensors))


def read_weights(directory: Path) -> dict[str, Tensor]:
    return {name: torch.from_numpy(values) for name, values in read_tensors(directory).items()}


def load_network(model: str | Path, metadata: ModelMetadata | None = None) -> Network:
    """Load a network in float32 and evaluation mode. Pass `metadata` for a run that has not stored it yet."""
    directory = Path(model) if metadata else resolve_model_directory(model)
    if metadata is None:
        metadata = ModelMetadata.read(directory)
        validate_stored_recipe(metadata.recipe)
    network = Network(metadata.recipe, len(metadata.classes))
    with report_damage(directory / WEIGHTS_FILE, MODEL_REMEDY, RuntimeError):
        network.load_state_dict(read_weights(directory))
    return network.eval()


@contextmanager
def _use_convolution_precision(precision: str) -> Iterator[None]:
    convolutions = torch.backends.cudnn.conv  # type: ignore[attr-defined]
    with _PRECISION_LOCK:
        previous, convolutions.fp32_precision = convolutions.fp32_precision, precision
        try:
            yield
        finally:
            convolutions.fp32_precision = previous


class TorchRuntime:
    """Runs a network on one input, (H, W) or (H, W, 3). On a GPU, concurrent calls are merged into batches.

    Unless `exact`, a GPU's convolutions use TF32, which keeps ten bits of the mantissa.
    """

    def __init__(self, network: Network, device: torch.device, exact: bool = True) -> None:
        self.device, self.precision = device, "ieee" if exact else "tf32"
        self.batch_size = GPU_BATCH_SIZES[-1] if device.type == "cuda" else 0
        self.module = InferenceModel(network).eval()
        self.module.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._pending: dict[Future[tuple[np.ndarray, np.ndarray]], Tensor] = {}

    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return xyxy boxes (A, 4) in pixels of the input, and scores (A, classes)."""
        result: Future[tuple[np.ndarray, np.ndarray]] = Future()
        self._pending[result] = torch.from_numpy(to_batch(pixels)).to(self.device)
        with _use_convolution_precision(self.precision):
            if not result.done():  # the previous holder of the lock may have included this input in its batch
                self._run_batch(result)
        return result.result()

    @torch.inference_mode()
    def _run_batch(self, first: Future[tuple[np.ndarray, np.ndarray]]) -> None:
        image = self._pending.pop(first)
        limit = max(min(self.batch_size, MAX_BATCH_PIXELS // image[0, 0].numel()), 1)
        others = [(result, other) for result, other in self._pending.copy().items() if other.shape == image.shape]
        batch_size = max(size for size in GPU_BATCH_SIZES if size <= min(len(others) + 1, limit))
        batch = {first: image} | dict(others[: batch_size - 1])
        boxes, scores = (output.cpu().numpy() for output in self.module(torch.cat(list(batch.values()))))
        for index, result in enumerate(batch):
            self._pending.pop(result, None)
            result.set_result((boxes[index], scores[index]))
