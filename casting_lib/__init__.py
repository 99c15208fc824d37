"""Defect detection in casting radiographs and weld photographs. Each name is imported when first used."""

from importlib import import_module
from typing import Any

__version__ = "0.3.0"

_MODULES = {
    "CastingError": "errors",
    "Recipe": "recipe",
    "read_image": "data.io.images",
    "simulate": "data.simulation.radiographs",
    "simulate_weld": "data.simulation.welds",
    "register_attention": "plugins",
    "register_backbone": "plugins",
    "register_neck": "plugins",
    "register_box_loss": "plugins",
    "register_row": "plugins",
    "load_plugin": "plugins",
    "load_detector": "inference.detector",
    "detect": "inference.batch",
    "export": "inference.export",
    "evaluate": "evaluation.scoring",
    "recipe_for": "presets",
    "train": "training.api",
    "compare": "experiments.comparison",
    "ablate": "experiments.ablation",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
