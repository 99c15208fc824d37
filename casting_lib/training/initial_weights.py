"""Initialize a network from a starting model, with the class outputs matched by name."""

import sys
from collections.abc import Sequence

import torch
from torch import Tensor

from casting_lib.errors import CastingError
from casting_lib.files import normalize_name
from casting_lib.inference.model_store import ModelMetadata
from casting_lib.models.network import Network
from casting_lib.recipe import Recipe
from casting_lib.training import distributed


def match_classes(classes: Sequence[str], parent_classes: Sequence[str]) -> dict[int, int]:
    """Map each index of `classes` to the parent's class of the same name. Two single classes always match."""
    if len(classes) == len(parent_classes) == 1:
        return {0: 0}
    indices = {normalize_name(name): index for index, name in enumerate(parent_classes)}
    return {index: indices[name] for index, name in enumerate(map(normalize_name, classes)) if name in indices}


def load_initial_weights(
    network: Network, recipe: Recipe, classes: Sequence[str], stored: dict[str, Tensor], parent: ModelMetadata | None
) -> None:
    """Load each tensor of `stored` whose name and shape match, and report the others on stderr.

    `parent` describes `stored`. Without it, no class output is loaded: their names are unknown.
    """
    current = network.state_dict()
    if parent:
        resized = [key for key in stored.keys() & current.keys() if stored[key].shape != current[key].shape]
        if parent.recipe.backbone != recipe.backbone or any(key.startswith("backbone.") for key in resized):
            actual = f"row {parent.recipe.name}, profile {parent.recipe.profile} and colour={parent.recipe.colour}"
            raise CastingError(f"The starting model has another backbone than this recipe: use its {actual}.")
    same_head = parent is not None and parent.recipe.head == recipe.head
    parent_classes = parent.classes if parent and same_head else ()
    mapping, matching = match_classes(classes, parent_classes), dict(stored)
    class_counts = len(classes), len(parent_classes)
    for key, group_count in _find_class_tensors(current, recipe, len(classes)).items():
        if (source := matching.pop(key, None)) is not None and same_head:
            matching[key] = _remap_class_rows(source, current[key], group_count, mapping, *class_counts)
    matching = {key: value for key, value in matching.items() if key in current and value.shape == current[key].shape}
    network.load_state_dict(matching, strict=False)
    if distributed.get_rank() == 0:
        for description, keys in (("are newly initialized", current), ("of the starting model are unused", stored)):
            if skipped := [key for key in keys if key not in matching]:
                print(f"{len(skipped)} of {len(keys)} tensors {description}, such as {skipped[0]}.", file=sys.stderr)
        if new_classes := [name for index, name in enumerate(classes) if index not in mapping]:
            print(f"These classes are new to the starting model: {', '.join(new_classes)}.", file=sys.stderr)


def _find_class_tensors(current: dict[str, Tensor], recipe: Recipe, class_count: int) -> dict[str, int]:
    """Return, for each tensor whose size depends on the class count, its number of rows per class."""
    with torch.random.fork_rng(devices=[]):
        wider = Network(recipe, class_count + 1).state_dict()
    return {key: len(wider[key]) - len(value) for key, value in current.items() if wider[key].shape != value.shape}


def _remap_class_rows(
    source: Tensor, target: Tensor, group_count: int, mapping: dict[int, int], class_count: int, parent_count: int
) -> Tensor:
    """Return `target` with the shared rows of `source`. Each anchor has its box rows, then one row per class."""
    shared_count = len(target) // group_count - class_count
    if source.shape != (group_count * (shared_count + parent_count), *target.shape[1:]):
        return torch.empty(0)  # a head of another width, which the caller reports as skipped
    rows = {row: row for row in range(shared_count)}
    rows |= {shared_count + index: shared_count + parent_index for index, parent_index in mapping.items()}
    result = target.cpu().unflatten(0, (group_count, -1)).clone()
    result[:, list(rows)] = source.unflatten(0, (group_count, -1))[:, list(rows.values())].to(result.dtype)
    return result.flatten(0, 1)
