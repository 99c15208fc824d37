"""Training batches. Each is a pure function of the seed and the step, so resuming is exact."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from casting_lib.data.ace import get_working_scale
from casting_lib.data.cache import CachedImage, ImageCache
from casting_lib.data.samples import Sample
from casting_lib.data.transforms.augment import Crop, build_mosaic, sample_random_crop
from casting_lib.recipe import STRIDE, Recipe, round_up_to_stride

if TYPE_CHECKING:  # worker processes import this module, and start faster without torch
    from torch import Tensor, device

MAX_FRAME_SIDE = 768  # larger frames are cropped, to bound memory

# The shape of one image, and the boxes, labels and crack mask of each.
Targets = tuple[tuple[int, ...], list[np.ndarray], list[np.ndarray], list[np.ndarray]]


class Batch(NamedTuple):
    images: "Tensor"  # (B, channels, H, W)
    boxes: "Tensor"  # (N, 4), xyxy in pixels of the images
    labels: "Tensor"  # (N,)
    batch_indices: "Tensor"  # (N,), the image of each box
    crack_masks: "Tensor | None" = None  # int8 (B, H, W), if the recipe simulates cracks

    def to(self, device: "device") -> "Batch":
        return Batch._make(None if tensor is None else tensor.to(device, non_blocking=True) for tensor in self)


class BatchDataset:
    """Item `step` is one process's part of that step's images, as `recipe.pieces` micro-batches."""

    def __init__(self, samples: Sequence[Sample], recipe: Recipe, seed: int, rank: int = 0, world_size: int = 1):
        self.recipe, self.seed, self.rank, self.world_size = recipe, seed, rank, world_size
        # The square root keeps a few images with many boxes from dominating.
        self.weights = np.sqrt([max(len(sample.boxes), 1) for sample in samples])
        parts = np.unique([sample.part for sample in samples], return_inverse=True)[1]
        self.weights /= np.bincount(parts, self.weights)[parts] ** recipe.part_balance
        if (is_replay := np.array([sample.is_replay for sample in samples])).any():  # replay gets half of the crops
            self.weights[is_replay] *= self.weights[~is_replay].sum() / self.weights[is_replay].sum()
        self.frame_sizes = np.array([self._get_frame_size(sample) for sample in samples])
        self.images: ImageCache | list[CachedImage] = ImageCache(samples, recipe)
        self.final_phase_recipe = recipe.get_final_phase_recipe()
        self.hard_examples = np.empty((0, 6))  # see training.mining
        crop_pixels = max(self._get_crop_count(side) * side**2 for side in recipe.crop_sizes)
        frame_pixels = recipe.frame_batch_size * int(self.frame_sizes.prod(axis=1).max())
        self.buffer_length = max(crop_pixels, frame_pixels) * (3 if recipe.colour else 1)

    def __getitem__(self, step: int) -> list[Batch]:
        buffer = np.empty(self.buffer_length, np.float32)
        return collate_batch(buffer, self.write_images(step, buffer), self.recipe.pieces)

    def write_images(self, step: int, buffer: np.ndarray) -> Targets:
        """Write the images of `step` consecutively into the float32 `buffer` of `buffer_length` values."""
        rng = np.random.default_rng([self.seed, step, self.rank])
        recipe = self.final_phase_recipe if step >= self.recipe.final_phase_start_step else self.recipe
        is_whole = recipe.is_whole_frame_step(step)
        boxes: list[np.ndarray] = []
        labels, masks = [], []
        for crop in self._sample_frames(recipe, rng) if is_whole else self._sample_crops(step, recipe, rng):
            buffer[len(boxes) * crop.pixels.size :][: crop.pixels.size].reshape(crop.pixels.shape)[:] = crop.pixels
            boxes.append(crop.boxes)
            labels.append(crop.labels)
            masks += [] if crop.crack_mask is None else [crop.crack_mask]
        return crop.pixels.shape, boxes, labels, masks

    def _sample_crops(self, step: int, recipe: Recipe, rng: np.random.Generator) -> Iterator[Crop]:
        side = recipe.crop_sizes[step % len(recipe.crop_sizes)]
        for image in self._sample_images(self._get_crop_count(side), self.weights, rng):
            if len(self.hard_examples) and rng.random() < recipe.mined_share:
                yield self._sample_hard_example((side, side), recipe, rng)
            elif recipe.augment and rng.random() < recipe.mosaic:
                yield build_mosaic([image, *self._sample_images(3, self.weights, rng)], (side, side), recipe, rng)
            else:
                yield sample_random_crop(image, (side, side), recipe, rng, rng.random() < recipe.defect_share)

    def _sample_hard_example(self, size: tuple[int, int], recipe: Recipe, rng: np.random.Generator) -> Crop:
        weights = self.hard_examples[:, 1]
        index, _, *box = self.hard_examples[rng.choice(len(weights), p=weights / weights.sum())]
        image = self.images[int(index)]
        return sample_random_crop(image, size, recipe, rng, False, np.tile(image.sample.size, 2) * box)

    def _sample_frames(self, recipe: Recipe, rng: np.random.Generator) -> Iterator[Crop]:
        """Yield whole frames of one size, so that each is padded as it is at test time."""
        width, height = self.frame_sizes[rng.integers(len(self.frame_sizes))].tolist()
        has_same_size = (self.frame_sizes == (width, height)).all(axis=1)
        for image in self._sample_images(math.ceil(recipe.frame_batch_size / self.world_size), has_same_size, rng):
            yield sample_random_crop(image, (width, height), recipe, rng)

    def _sample_images(self, count: int, weights: np.ndarray, rng: np.random.Generator) -> list[CachedImage]:
        return [self.images[index] for index in rng.choice(len(weights), count, p=weights / weights.sum())]

    def _get_crop_count(self, side: int) -> int:
        total = round(self.recipe.batch_size * (self.recipe.crop_sizes[0] / side) ** 2)
        return max(math.ceil(total / self.world_size), 1)

    def _get_frame_size(self, sample: Sample) -> list[int]:
        scale = get_working_scale(sample.size, self.recipe)
        return [min(max(round_up_to_stride(round(side * scale)), 2 * STRIDE), MAX_FRAME_SIDE) for side in sample.size]


def collate_batch(buffer: np.ndarray, targets: Targets, piece_count: int, pin_memory: bool = False) -> list[Batch]:
    """Copy the output of `BatchDataset.write_images` into at most `piece_count` micro-batches."""
    import torch

    shape, boxes, labels, masks = targets
    pixels = buffer[: len(boxes) * math.prod(shape)].reshape(len(boxes), *shape)
    pieces = []
    for piece in (slice(start, None, piece_count) for start in range(min(piece_count, len(boxes)))):
        images = torch.empty(pixels[piece].shape, pin_memory=pin_memory)
        images.numpy()[:] = pixels[piece]
        indices = np.repeat(np.arange(len(images)), [len(image_boxes) for image_boxes in boxes[piece]])
        columns = [np.concatenate(boxes[piece]), np.concatenate(labels[piece]), indices]
        columns += [np.stack(masks[piece])] if masks else []
        images = images[:, None] if images.ndim == 3 else images.permute(0, 3, 1, 2)
        pieces.append(Batch(images, *map(torch.from_numpy, columns)))
    return pieces
