"""Optimizers and the learning-rate schedule."""

import math
from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import SGD, AdamW, Optimizer

from casting_lib.errors import validate_choice
from casting_lib.recipe import Recipe

MUON_MOMENTUM, SGD_MOMENTUM = 0.9, 0.937


class Muon(Optimizer):
    """Momentum whose update is orthogonalized (Jordan et al. 2024), for kernels of one shape.

    torch's own takes only 2-D weights, one at a time, and always in bfloat16, which is slow on a
    processor without it. Here the kernels share their matrix products.
    """

    def __init__(self, kernels: list[nn.Parameter], lr: float, weight_decay: float, dtype: torch.dtype) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay})
        self.dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        kernels = group["params"]
        stacked = torch.stack([kernel.grad.permute(0, 2, 3, 1) for kernel in kernels])  # the order in memory
        gradients = stacked.flatten(2)
        if not self.state[kernels[0]]:
            self.state[kernels[0]]["momentum"] = torch.zeros_like(gradients)
        momentum = self.state[kernels[0]]["momentum"].lerp_(gradients, 1 - MUON_MOMENTUM)
        updates = orthogonalize_matrices(gradients.lerp_(momentum, MUON_MOMENTUM), self.dtype)
        scale = 0.2 * max(updates.shape[1:]) ** 0.5  # the RMS of an AdamW step, so one rate serves both
        shaped = (updates * (-group["lr"] * scale)).reshape(stacked.shape).permute(0, 1, 4, 2, 3).unbind()
        torch._foreach_mul_(kernels, 1 - group["lr"] * group["weight_decay"])
        torch._foreach_add_(kernels, shaped)


def orthogonalize_matrices(matrices: Tensor, dtype: torch.dtype = torch.float32) -> Tensor:
    """Push the singular values of (B, M, N) matrices towards 1, by five Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalize_matrices(matrices.mT, dtype).mT
    x = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)).to(dtype)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


def build_optimizers(network: nn.Module, recipe: Recipe, dtype: torch.dtype) -> list[Optimizer]:
    validate_choice("optimizer", recipe.optimizer, ("muon", "adamw", "sgd"))
    rate, decay, is_cuda = recipe.learning_rate, recipe.weight_decay, next(network.parameters()).is_cuda
    kernels = [parameter for parameter in network.parameters() if parameter.ndim == 4]
    others = [parameter for parameter in network.parameters() if parameter.ndim != 4]
    if recipe.optimizer == "muon":
        # The convolutions with a bias give the outputs, whose rows should not be forced apart. Nor should
        # those of a depthwise one, which read different channels.
        convolutions = [module for module in network.modules() if isinstance(module, nn.Conv2d)]
        outputs = {layer.weight for layer in convolutions if layer.bias is not None or layer.groups > 1}
        others += [kernel for kernel in kernels if kernel in outputs]
        by_shape = defaultdict(list)
        for kernel in sorted(kernels, key=Tensor.numel, reverse=True):
            if kernel not in outputs:
                by_shape[kernel.shape].append(kernel)
        precision = torch.bfloat16 if dtype == torch.bfloat16 else torch.float32
        muons = [Muon(same_shape, rate, decay, precision) for same_shape in by_shape.values()]
        return [*muons, AdamW(others, rate, weight_decay=0, fused=True, capturable=is_cuda)]
    groups = [{"params": kernels, "weight_decay": decay}, {"params": others, "weight_decay": 0}]
    if recipe.optimizer == "adamw":
        return [AdamW(groups, rate, fused=True, capturable=is_cuda)]
    return [SGD(groups, rate, SGD_MOMENTUM, nesterov=True, fused=is_cuda)]


def compute_learning_rate(step: int, recipe: Recipe) -> float:
    """Return the rate at `step`: a linear warm-up, a plateau, and a decay to zero."""
    warmup = (step + 1) / max(recipe.warmup_share * recipe.steps, 1)
    decay = (recipe.steps - step) / max(recipe.decay_share * recipe.steps, 1)
    if recipe.cosine:
        decay = math.sin(min(decay, 1) * math.pi / 2) ** 2
    return recipe.learning_rate * min(warmup, 1.0, decay)
