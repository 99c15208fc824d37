"""Derive a named row's recipe from the dataset and from the starting model."""

import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from casting_lib.data.ace import get_working_scale
from casting_lib.data.datasets.gdxray import WELDS_NAME
from casting_lib.data.samples import AUTOMATIC_SPLIT, CUSTOM_SPLITS, PLANTED_SPLIT, Dataset, Sample, Split, remap_labels
from casting_lib.errors import CastingError
from casting_lib.inference.model_store import ModelMetadata
from casting_lib.presets import DEFECT_FREE_TRAINING, NO_SIMULATED_DEFECTS, recipe_for
from casting_lib.recipe import ANY_SCALE, Recipe, round_up_to_stride
from casting_lib.training.initial_weights import match_classes

# Longer box sides in network pixels. The median is GDXray's, so that a bundled model's features transfer.
SMALL_BOX, MEDIAN_BOX, LARGE_BOX = 10, 21, 320
MAX_SCALE = 2.0
WHOLE_IMAGE_SIDES = (128, 416)  # the range of image sides for training on whole images, if the boxes are large
COLOR_PROBE_COUNT = 8
FINE_TUNING_STEPS = 250  # times the square root of the training image count


def derive_input_config(samples: Sequence[Sample], recipe: Recipe) -> dict[str, Any]:
    """Return the recipe fields (scale, crop sizes, colour) that suit `samples`, of which one must have a box."""
    sides = np.concatenate([(sample.boxes[:, 2:] - sample.boxes[:, :2]).max(axis=1) for sample in samples])
    small, median, large = np.percentile(sides, (10, 50, 90)).tolist()
    labels = np.concatenate([sample.labels for sample in samples])
    large = max(large, *(float(np.median(sides[labels == label])) for label in np.unique(labels)))  # rare classes
    scale = min(max(MEDIAN_BOX / median, SMALL_BOX / small), LARGE_BOX / large, MAX_SCALE)
    image_side = float(np.median([max(sample.size) for sample in samples]))
    pixels = recipe.batch_size * recipe.crop_sizes[0] ** 2
    changes: dict[str, Any] = {"colour": any(map(_is_color, samples[:: math.ceil(len(samples) / COLOR_PROBE_COUNT)]))}
    if large > image_side / 4 and image_side * scale <= WHOLE_IMAGE_SIDES[1]:
        side = round_up_to_stride(max(image_side * scale, WHOLE_IMAGE_SIDES[0]))
        count = min(max(round(pixels / side**2), 8), recipe.batch_size)
        return changes | {"image_size": side, "scale_limits": ANY_SCALE, "frame_share": 1.0, "frame_batch_size": count}
    crop = max(round_up_to_stride(min(1.5 * large * scale, LARGE_BOX)), recipe.crop_sizes[0])
    crops = tuple(max(side, crop) for side in recipe.crop_sizes)
    budget = {"crop_sizes": crops, "batch_size": max(round(pixels / crop**2), 4), "defect_share": Recipe.defect_share}
    return changes | budget | {"scale_limits": (float(f"{scale:.2g}"),) * 2}


def _is_color(sample: Sample) -> bool:
    """Return whether the channels differ: radiographs are often saved as RGB with three equal ones."""
    pixels = sample.load()[::8, ::8]
    return pixels.ndim == 3 and bool(np.median(np.ptp(pixels, axis=2)) > 0.01 * pixels.max())


def derive_recipe(split: Split, row: str, profile: str, parent: ModelMetadata | None) -> Recipe:
    is_custom = split.name in CUSTOM_SPLITS
    recipe = recipe_for(row, profile, "gdxray" if is_custom or split.name == PLANTED_SPLIT else split.dataset)
    if is_custom:  # its defects need not be voids, and its box convention differs from the simulator's
        recipe = recipe.replace(**derive_input_config(split.train, recipe) | NO_SIMULATED_DEFECTS)
    if split.name == PLANTED_SPLIT:
        recipe = recipe.replace(**DEFECT_FREE_TRAINING)
    if parent:
        recipe = recipe.replace(colour=parent.recipe.colour)
    if parent and (is_custom or split.name == PLANTED_SPLIT):
        steps = int(round(FINE_TUNING_STEPS * math.sqrt(len(split.train)), -2))
        recipe = recipe.replace(steps=min(steps, recipe.steps), **_get_fine_tuning_fields(recipe, split, parent))
    # A pore and an inclusion differ only in polarity, and colors carry information too.
    return recipe.replace(inversion=0) if recipe.colour or len(split.classes) > 1 else recipe


def _get_fine_tuning_fields(recipe: Recipe, split: Split, parent: ModelMetadata) -> dict[str, Any]:
    """On a similar task, keep the parent's scale and use a low learning rate, against catastrophic forgetting."""
    size = split.train[0].size
    zoom = get_working_scale(size, recipe) / get_working_scale(size, parent.recipe)
    same_classes = len(split.classes) == len(parent.classes) == len(match_classes(split.classes, parent.classes))
    if split.name == PLANTED_SPLIT or not same_classes or not 1 / 2 < zoom < 2:
        return {"learning_rate": recipe.learning_rate / 2}
    inherited = {name: getattr(parent.recipe, name) for name in ("image_size", "scale_limits")}
    return inherited | {"learning_rate": recipe.learning_rate / 10}


def prepare_training_split(split: Split, parent: ModelMetadata | None) -> Split:
    """Remove from the test set every image that this model or its parent trains on, and check the subsets."""
    if split.dataset == WELDS_NAME:
        raise CastingError(f"{WELDS_NAME} has no training set: use it with `casting evaluate`.")
    keys = {sample.key for sample in (*split.train, *split.validation)}.union(parent.seen if parent else ()) - {""}
    seen, unseen = ([sample for sample in split.test if (sample.key in keys) == side] for side in (True, False))
    if seen:
        print(f"{len(seen)} test images are training images too, and are left out of the test.", file=sys.stderr)
    train = [*split.train, *(seen if split.name == AUTOMATIC_SPLIT else ())]
    split = replace(split, train=[sample.include_ignored_boxes() for sample in train], test=unseen)
    has_boxes = split.name == PLANTED_SPLIT or any(len(sample.boxes) for sample in split.train)
    if not has_boxes or not split.validation or not split.test:
        counts = f"{len(split.train)} training, {len(split.validation)} validation and {len(split.test)} test images"
        remedy = "add images of other parts, or put them in directories named train, val and test"
        raise CastingError(f"{split.dataset} gives {counts}, but each set needs a distinct image with a box: {remedy}.")
    return split


def add_replay_samples(split: Split, dataset: Dataset, parent: ModelMetadata | None) -> Split:
    """Add the training images of `dataset` to `split`, from the split of it that is already being trained on."""
    candidates = ((split.dataset, split.name), *(parent.lineage if parent else ()))
    replay = dataset.split(next((s for name, s in candidates if name == dataset.name and s in dataset.splits), None))
    if not replay.train:
        raise CastingError(f"{dataset.name} has no training set to mix in.")
    held_out = {sample.key for sample in (*split.validation, *split.test)} - {""}
    samples = remap_labels([sample for sample in replay.train if sample.key not in held_out], replay, split.classes)
    train = [*split.train, *(replace(sample.include_ignored_boxes(), is_replay=True) for sample in samples)]
    source = replay.dataset, replay.name
    return replace(split, train=train, terms=split.terms + replay.terms, replayed_splits=(source,))
