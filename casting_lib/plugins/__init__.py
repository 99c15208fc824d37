"""Registering components and rows from a user's own code. See docs/adding-a-row.md."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from casting_lib.errors import CastingError, validate_choice
from casting_lib.models.attention import ATTENTION
from casting_lib.models.backbones import BACKBONES
from casting_lib.models.blocks import Attention
from casting_lib.models.necks import NECKS
from casting_lib.models.network import Network
from casting_lib.models.pretrained import TIMM_PREFIX
from casting_lib.plugins.source_hash import hash_source
from casting_lib.presets import PLUGIN_ROWS, ROWS, recipe_for
from casting_lib.recipe import Recipe

_REGISTERED: dict[tuple[str, str], Any] = {}  # the components of plugins, by (recipe field, name)


def register_attention(name: str, block: Attention) -> None:
    """Make `name` a value of `Recipe.attention`. `block(channels)` returns a module that preserves (B, C, H, W)."""
    _register_component("attention", name, block)


def register_backbone(name: str, backbone: Callable[[Recipe, int], nn.Module]) -> None:
    """Make `name` a value of `Recipe.backbone`.

    `backbone(recipe, in_channels)` returns a module that maps images (B, in_channels, H, W) to a list of five feature
    maps, at strides 2 to 32. Its attribute `widths` holds their channel counts.
    """
    _register_component("backbone", name, backbone)


def register_neck(name: str, neck: Callable[[Recipe, Sequence[int]], nn.Module]) -> None:
    """Make `name` a value of `Recipe.neck`.

    `neck(recipe, in_widths)` returns a module that maps the backbone's five feature maps to a list of three, at
    strides 8, 16 and 32. Its attribute `widths` holds their channel counts.
    """
    _register_component("neck", name, neck)


def register_box_loss(name: str, loss: Callable[[Tensor, Tensor, tuple[int, int]], Tensor]) -> None:
    """Make `name` a value of `Recipe.box_loss`.

    `loss(boxes, gt_boxes, (width, height))` takes matched (N, 4) xyxy boxes in input pixels, and returns (N,).
    """
    _register_component("box_loss", name, loss)


def register_row(name: str, base: str = "baseline", **changes: Any) -> None:
    """Make `name` a row: the row `base` with `changes` to its recipe fields, under any profile."""
    _validate_name("row", name, is_built_in=name in ROWS)
    recipe_for(base).replace(**changes)
    base, inherited = PLUGIN_ROWS.get(base, (base, {}))
    PLUGIN_ROWS[name] = base, inherited | changes


def load_plugin(path: str | Path) -> None:
    """Run the Python file at `path`, so that it registers its components. It may import modules beside it."""
    path = Path(path).expanduser().resolve()
    if path.suffix != ".py" or not path.is_file():
        raise CastingError(f"A plugin must be an existing .py file, not {path}.")
    module = sys.modules[f"casting_plugin_{path.stem}"] = ModuleType(f"casting_plugin_{path.stem}")
    module.__file__ = str(path)
    sys.path.insert(0, str(path.parent))
    try:
        # Not importlib: its bytecode cache misses an edit that keeps the file's size within one second.
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    finally:
        sys.path.remove(str(path.parent))


def set_plugin_digest(recipe: Recipe) -> Recipe:
    """Return `recipe` with the hash of the registered components that it selects: empty if all are built in."""
    components = _get_plugin_components(recipe)
    return recipe.replace(plugin_digest=hash_source(tuple(components.items())) if components else "")


def validate_stored_recipe(recipe: Recipe) -> None:
    """Raise unless the components of a stored model are registered as they were in training. Imports nothing."""
    components = _get_plugin_components(recipe)
    if recipe.plugin_digest in ("", set_plugin_digest(recipe).plugin_digest) and recipe.attention in ATTENTION:
        return
    missing = [field for field, registry in _get_registries().items() if getattr(recipe, field) not in registry]
    missing = [field for field in missing if not getattr(recipe, field).startswith(TIMM_PREFIX)]
    names = ", ".join(f"{field}={getattr(recipe, field)!r}" for field in missing or components) or "its plugin"
    if missing:
        raise CastingError(f"This model needs {names}: name the file that registers it with --plugin or load_plugin.")
    raise CastingError(f"The source code of {names} has changed since this model was trained: restore it, or retrain.")


@torch.random.fork_rng(devices=[])
@torch.no_grad()
def validate_components(recipe: Recipe) -> None:
    """Run the registered components of `recipe` once, and raise if one is unused or returns the wrong shape."""
    for field in ("attention", "box_loss"):
        validate_choice(field, getattr(recipe, field), _get_registries()[field])
    if not (components := _get_plugin_components(recipe)):
        return

    def validate_shapes(field: str, outputs: Any, expected: list[Any]) -> None:
        outputs = outputs if isinstance(outputs, list | tuple) else [outputs]
        actual = [tuple(output.shape) if isinstance(output, Tensor) else output for output in outputs]
        if field in components and actual != expected:
            raise CastingError(f"{field}={getattr(recipe, field)!r} must return the shapes {expected}, not {actual}.")

    network = Network(recipe).eval()
    if "attention" in components:
        block, shape = components["attention"](recipe.widths[1]).eval(), (2, recipe.widths[1], 16, 24)
        validate_shapes("attention", block(torch.rand(shape)), [shape])
        if not any(type(module) is type(block) for module in network.modules()):
            raise CastingError(f"backbone={recipe.backbone!r} does not use attention={recipe.attention!r}.")
    maps = torch.rand(2, network.channels, 64, 96)
    for field, levels in (("backbone", range(1, 6)), ("neck", range(3, 6))):
        module = getattr(network, field)
        expected = [(2, width, 64 >> level, 96 >> level) for width, level in zip(module.widths, levels, strict=False)]
        validate_shapes(field, maps := module(maps), expected)
    if "box_loss" in components:
        if recipe.head in ("single-shot", "two-stage"):
            raise CastingError(f"head={recipe.head!r} does not use box_loss={recipe.box_loss!r}.")
        boxes = torch.tensor([[8.0, 8, 24, 32]]).repeat(3, 1)
        validate_shapes("box_loss", components["box_loss"](boxes + 2, boxes, (96, 64)), [(3,)])


def _register_component(field: str, name: str, component: Any) -> None:
    _validate_name(field, name, is_built_in=name in _get_registries()[field] and (field, name) not in _REGISTERED)
    if (isinstance(component, nn.Module) and field != "box_loss") or not callable(component):
        raise CastingError(f"register_{field} takes a class or a function, not a {type(component).__name__} instance.")
    hash_source(component)  # caches the source as it is now
    _get_registries()[field][name] = _REGISTERED[field, name] = component


def _validate_name(kind: str, name: str, is_built_in: bool) -> None:
    if is_built_in:
        raise CastingError(f"The {kind} {name!r} is built in: register yours under another name.")
    if kind == "row" and not re.fullmatch(r"\w[\w.+-]{0,79}", name):  # it is part of a directory name
        raise CastingError(f"A row name has up to 80 letters, digits and the characters _.+-, unlike {name!r}.")


def _get_plugin_components(recipe: Recipe) -> dict[str, Any]:
    return {field: _REGISTERED[field, name] for field, name in sorted(_REGISTERED) if getattr(recipe, field) == name}


def _get_registries() -> dict[str, dict[str, Any]]:
    from casting_lib.losses.boxes import BOX_LOSSES  # imports torchvision, which loading a network does not need

    return {"attention": ATTENTION, "backbone": BACKBONES, "neck": NECKS, "box_loss": BOX_LOSSES}
