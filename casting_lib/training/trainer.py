"""One optimizer step, and the state that a checkpoint holds."""

import copy
import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from casting_lib.data.ace import get_working_scale
from casting_lib.data.loader import Batch
from casting_lib.data.samples import Sample
from casting_lib.errors import CastingError, validate_choice
from casting_lib.losses import HEAD_LOSSES, STATIC_SHAPE_HEADS
from casting_lib.losses.boxes import BOX_LOSSES
from casting_lib.models.anchor_heads import AnchorGenerator
from casting_lib.models.attention import end_frequency_search
from casting_lib.models.network import Network
from casting_lib.recipe import Recipe
from casting_lib.training.cuda_graphs import StepGraphs, map_on_streams
from casting_lib.training.optimizers import build_optimizers, compute_learning_rate

MAX_GRADIENT_NORM = 10.0
BATCH_NORM_STEPS = 32  # that the running statistics average over
SYNCHRONIZATION_STEPS = 16  # a GPU's losses are read this rarely, so that the host can run ahead
LARGE_BATCH_PIXELS = 1 << 22  # from this size, a batch is divided only to save memory
MEMORY_FACTOR = 3.0  # peak over activations: a graph has its own memory pool, and the backward pass has temporaries
GRAPH_SAFE_PACKAGES = ("casting_lib.", "torch.", "torchvision.", "timm.")  # a graph would freeze a plugin's branches

# A capturable optimizer is meant to take some steps outside a graph too.
warnings.filterwarnings("ignore", "This instance was constructed with capturable=True")


class Trainer:
    """A network with its optimizers, and the losses of the steps taken so far."""

    def __init__(self, recipe: Recipe, class_count: int, seed: int, device: torch.device, dtype: torch.dtype) -> None:
        self.recipe, self.device, self.dtype = recipe, device, dtype
        validate_choice("box loss", recipe.box_loss, BOX_LOSSES)
        torch.manual_seed(seed)
        self.network = Network(recipe, class_count)
        self.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.terms, self.loss = HEAD_LOSSES[recipe.head]
        self.parameters = [parameter for parameter in self.network.parameters() if parameter.requires_grad]
        self.norms = [module for module in self.network.modules() if isinstance(module, nn.BatchNorm2d)]
        self.anchors = [module for module in self.network.modules() if isinstance(module, AnchorGenerator)]
        # Replicas share the weights but not the batch-norm statistics, which threads would race to update.
        shared = {id(item): item for item in (*self.parameters, *self.anchors)}
        self.replicas = [self.network, *(copy.deepcopy(self.network, dict(shared)) for _ in range(recipe.pieces - 1))]
        # A graph reads the rate from device memory.
        self.learning_rate = torch.zeros((), device=device) if device.type == "cuda" else None
        self.optimizers = build_optimizers(self.network, recipe, dtype)
        self.scaler = torch.amp.GradScaler(device.type, enabled=dtype == torch.float16)
        self.is_large_batch = recipe.batch_size * recipe.crop_sizes[0] ** 2 >= LARGE_BATCH_PIXELS
        self.piece_count = self._fit_piece_count() if device.type == "cuda" and self.is_large_batch else recipe.pieces
        self.seconds = self.last_loss = 0.0
        self.hard_examples = torch.empty(0, 6)  # as last mined
        self._losses: list[list[float]] = []
        self._unread_losses: list[Tensor] = []
        self._map: Callable[..., Iterable[Any]] = map
        self._graphs: StepGraphs | None = None
        self._streams = [torch.cuda.Stream(device) for _ in range(recipe.pieces + 1) if device.type == "cuda"]

    @property
    def step_count(self) -> int:
        return len(self._losses) + len(self._unread_losses)

    @property
    def losses(self) -> list[list[float]]:
        """The terms of each step. Reading them waits for the device, and raises if one is not finite."""
        unread, self._unread_losses = self._unread_losses, []
        for *terms, gradient_norm in torch.stack(unread).tolist() if unread else ():
            values = {f"{name} loss": value for name, value in zip(self.terms, terms, strict=True)}
            for name, value in (values if self.scaler.is_enabled() else values | {"gradient": gradient_norm}).items():
                if not math.isfinite(value):
                    raise CastingError(f"The {name} became {value} at step {self.step_count}: lower learning_rate.")
            self._losses.append(terms)
        return self._losses

    def fit_anchors(self, samples: Sequence[Sample]) -> None:
        for anchors in self.anchors:
            sizes = [(s.boxes[:, 2:] - s.boxes[:, :2]) * get_working_scale(s.size, self.recipe) for s in samples]
            anchors.fit(np.concatenate(sizes))

    @contextmanager
    def parallelize_steps(self) -> Iterator[None]:
        """Run micro-batches concurrently, on threads or CUDA streams: these layers are too small to fill a device."""
        try:
            with self._use_cuda_graphs() if self.device.type == "cuda" else self._use_thread_pool():
                yield
        finally:
            self._map, self._graphs = map, None

    def step(self, pieces: Sequence[Batch]) -> None:
        step, recipe = self.step_count, self.recipe
        if step == int(recipe.frequency_search * recipe.steps):
            end_frequency_search(self.network)
        # One or two frames are too few for batch statistics, so such steps keep those of the crops.
        is_frozen = recipe.is_whole_frame_step(step) and not recipe.is_whole_frame_step(0) and len(pieces[0].images) < 4
        self._configure_batch_norm(is_frozen)
        self._set_learning_rate(compute_learning_rate(step, recipe))
        if self._graphs and step >= BATCH_NORM_STEPS:  # until then the momentum changes, and a graph would freeze it
            self._unread_losses.append(self._graphs(pieces, is_frozen))
        else:
            self._unread_losses.append(self._compute_step(pieces))
        if self.device.type == "cpu" or len(self._unread_losses) == SYNCHRONIZATION_STEPS:
            self.last_loss = sum(self.losses[-1])

    def get_state(self) -> dict[str, Any]:
        return {
            "losses": torch.tensor(self.losses),
            "network": self.network.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "scaler": self.scaler.state_dict(),
            "seconds": self.seconds,
            "mistakes": self.hard_examples,
            "pieces": self.piece_count,
        }

    def load_state(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        for optimizer, stored in zip(self.optimizers, state["optimizers"], strict=True):
            # Whether an optimizer is fused or capturable depends on this device, and not on the checkpoint's.
            groups = optimizer.state_dict()["param_groups"]
            optimizer.load_state_dict({"state": stored["state"], "param_groups": groups})
        if state["scaler"]:
            self.scaler.load_state_dict(state["scaler"])
        self._losses, self.seconds = state["losses"].tolist(), state["seconds"]
        self.hard_examples = state.get("mistakes", self.hard_examples)
        self.piece_count = state.get("pieces", self.recipe.pieces)

    def _fit_piece_count(self) -> int:
        """Return the fewest micro-batches that fit in the GPU's memory, from the activations of two images."""
        side, network = self.recipe.crop_sizes[0], copy.deepcopy(self.network)
        before = torch.cuda.memory_allocated(self.device)
        with torch.enable_grad(), torch.autocast("cuda", self.dtype, enabled=self.dtype != torch.float32):
            predictions = network(torch.zeros(2, network.channels, side, side, device=self.device))
        batch_bytes = (torch.cuda.memory_allocated(self.device) - before) * self.recipe.batch_size / 2
        del predictions
        available = torch.cuda.mem_get_info(self.device)[1] * torch.cuda.get_per_process_memory_fraction()
        return min(math.ceil(MEMORY_FACTOR * batch_bytes / available), self.recipe.pieces)

    @contextmanager
    def _use_thread_pool(self) -> Iterator[None]:
        core_count = torch.get_num_threads()
        worker_count = min(core_count, self.piece_count)
        thread_count = core_count // worker_count
        torch.set_num_threads(thread_count)
        try:
            with ThreadPoolExecutor(worker_count, initializer=torch.set_num_threads, initargs=(thread_count,)) as pool:
                self._map = pool.map if worker_count > 1 else map
                yield
        finally:
            torch.set_num_threads(core_count)

    @contextmanager
    def _use_cuda_graphs(self) -> Iterator[None]:
        components = [BOX_LOSSES[self.recipe.box_loss], *map(type, self.network.modules())]
        is_safe = all(getattr(component, "__module__", "").startswith(GRAPH_SAFE_PACKAGES) for component in components)
        synchronizes = self.scaler.is_enabled() or torch.distributed.is_initialized()
        is_memory_bound = self.is_large_batch and self.piece_count > 1
        with torch.cuda.device(self.device):
            if is_safe and self.recipe.head in STATIC_SHAPE_HEADS and not synchronizes and not is_memory_bound:
                self._graphs = StepGraphs(self._compute_step, self._streams[0])
                if self.piece_count > 1:
                    self._map = partial(map_on_streams, self._streams[1:])
            yield

    def _configure_batch_norm(self, is_frozen: bool) -> None:
        # A cumulative mean at first, or a short run would end with statistics biased to their initial values.
        momentum = 1 / min(self.step_count + 1, BATCH_NORM_STEPS)
        if self.norms and self.norms[0].momentum != momentum:
            for norm in self.norms:
                norm.momentum = momentum
        if self.network.training == is_frozen:
            self.network.train(not is_frozen)
            for statistic in self.network.buffers() if torch.distributed.is_initialized() else ():
                torch.distributed.broadcast(statistic, 0)

    def _set_learning_rate(self, rate: float) -> None:
        value = rate if self.learning_rate is None else self.learning_rate.fill_(rate)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = value

    def _compute_step(self, pieces: Sequence[Batch]) -> Tensor:
        """Update the weights, and return the loss terms and the gradient norm. Only float16 synchronizes the host."""
        networks = self.replicas if self.network.training else [self.network] * len(pieces)
        results = self._map(self._compute_gradients, list(zip(networks, pieces, strict=False)))
        *gradients, terms = _average_tensors(list(results))
        for parameter, gradient in zip(self.parameters, gradients, strict=True):
            # Fused optimizers read memory in order, so the layouts must agree.
            has_same_layout = gradient.stride() == parameter.stride()
            parameter.grad = gradient if has_same_layout else torch.empty_like(parameter).copy_(gradient)
        for optimizer in self.optimizers:
            self.scaler.unscale_(optimizer)
        norm = nn.utils.clip_grad_norm_(self.parameters, MAX_GRADIENT_NORM, foreach=True)
        # In float16 an overflow is routine: every optimizer skips the step, and the scale drops.
        if not self.scaler.is_enabled() or norm.isfinite():
            list(self._map(lambda optimizer: optimizer.step(), self.optimizers))
        self.scaler.update()
        self.network.zero_grad()
        return torch.cat([terms, norm[None]])

    def _compute_gradients(self, task: tuple[Network, Batch]) -> list[Tensor]:
        """Return the gradient of every parameter, followed by the loss terms."""
        network, piece = task[0], task[1].to(self.device)
        with torch.enable_grad():
            with torch.autocast(self.device.type, self.dtype, self.dtype != torch.float32, cache_enabled=False):
                predictions = network(piece.images)
            terms = self.loss(predictions, piece, self.recipe)
            gradients = torch.autograd.grad(self.scaler.scale(terms.sum()), self.parameters, materialize_grads=True)
        return [*gradients, terms.detach()]


def _average_tensors(results: list[list[Tensor]]) -> list[Tensor]:
    """Return the mean of each tensor over the micro-batches, and over the processes under torchrun."""
    totals = results[0]
    for result in results[1:]:
        torch._foreach_add_(totals, result)
    torch._foreach_div_(totals, len(results))
    if not torch.distributed.is_initialized():
        return totals
    flat = torch.cat([total.flatten() for total in totals]) / torch.distributed.get_world_size()
    torch.distributed.all_reduce(flat)
    chunks = flat.split([total.numel() for total in totals])
    return [chunk.view_as(total) for chunk, total in zip(chunks, totals, strict=True)]
