"""Training images, decoded once and held in bounded memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from tempfile import TemporaryFile
from typing import IO, Self

import numpy as np
from cachetools import LRUCache

from casting_lib.data.ace import downsample_image, get_working_scale, sample_pixel_grid
from casting_lib.data.io.pixels import convert_channels, get_white_level, to_resizable_dtype
from casting_lib.data.samples import Sample
from casting_lib.recipe import Recipe

CACHE_BYTES = 1 << 30
LARGE_BYTES = 1 << 23


@dataclass(frozen=True)
class CachedImage:
    """A decoded sample, downsampled by powers of two towards the working scale."""

    sample: Sample  # with its size and boxes in the coordinates of `pixels`
    pixels: np.ndarray
    white: float
    mean: float  # from 0 to 1
    scale: float  # from `pixels` to the network's pixels
    pixel_grid: np.ndarray

    @classmethod
    def load(cls, sample: Sample, recipe: Recipe) -> Self:
        pixels, scale = convert_channels(sample.load(), recipe.colour), get_working_scale(sample.size, recipe)
        white = get_white_level(pixels)
        pixels = downsample_image(to_resizable_dtype(pixels), scale)
        size = pixels.shape[1], pixels.shape[0]
        ratio = np.divide(size, sample.size, dtype=np.float32)
        resized, mean = replace(sample, size=size, boxes=sample.boxes * np.tile(ratio, 2)), float(pixels.mean()) / white
        return cls(resized, pixels, white, mean, scale / float(ratio.max()), sample_pixel_grid(pixels))


class ImageCache:
    """Keeps small images in memory. Large ones would be evicted at nearly every crop, so they are spilled to disk."""

    def __init__(self, samples: Sequence[Sample], recipe: Recipe) -> None:
        self.samples, self.recipe = samples, recipe
        self.in_memory: LRUCache[int, CachedImage] = LRUCache(CACHE_BYTES, lambda image: image.pixels.nbytes)
        self.spilled: dict[int, tuple[CachedImage, int, tuple[int, ...]]] = {}
        self.spill_file: IO[bytes] | None = None

    def __getitem__(self, index: int) -> CachedImage:
        if index not in self.in_memory and index not in self.spilled:
            self._store_image(index, CachedImage.load(self.samples[index], self.recipe))
        if index in self.in_memory or self.spill_file is None:
            return self.in_memory[index]
        image, offset, shape = self.spilled[index]
        return replace(image, pixels=np.memmap(self.spill_file, image.pixels.dtype, "r", offset, shape))

    def _store_image(self, index: int, image: CachedImage) -> None:
        if image.pixels.nbytes < LARGE_BYTES:
            self.in_memory[index] = image
            return
        self.spill_file = self.spill_file or TemporaryFile()  # noqa: SIM115 - unnamed, so it ends with the process
        offset = self.spill_file.seek(0, 2)
        self.spilled[index] = replace(image, pixels=image.pixels[:0].copy()), offset, image.pixels.shape
        image.pixels.tofile(self.spill_file)
