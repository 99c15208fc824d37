"""Insertion of simulated defects into a radiograph, with contrasts that are set relative to its local noise.

Images are float32 (H, W) in [0, 1] with voids brighter than metal, and are modified in place.
"""

from functools import cache, cached_property

import cv2
import numpy as np

from casting_lib.data.simulation.defects import PATCH_CENTER, generate_shape
from casting_lib.data.simulation.scenes import FRACTION_BITS, sample_log_uniform, sample_smooth_field, to_fixed_point

VOID_COUNT, SHAPE_COUNT = 4000, 150  # cached void patches, and the cached shapes of each kind that they are warped from
VOID_LENGTHS = (4.0, 80.0)  # pixels
SMALL_VOID_LENGTH = 14  # the maximum for pores at edges
VOID_KINDS = ("pore",) * 5 + ("shrinkage",) * 2 + ("crack",) * 2
BOX_LEVEL = 0.15  # a box encloses the pixels above this fraction of the void's peak
MIN_CONTRAST_TO_NOISE, CONTRAST_RANGE = 10.0, 20.0  # against band-pass noise; about 1.5 sigma of white noise
MIN_AMPLITUDE = 3 / 255
EDGE_PROBABILITY, CLUSTER_PROBABILITY = 0.3, 0.06
MAX_ATTEMPTS = 3
CRACK_IGNORED, CRACK_POSITIVE = 1, 2  # values of a crack mask; 0 is background


class DefectInserter:
    """Adds defects to `image` where its intensity is within `metal_range`, outside the xyxy `occupied_boxes`."""

    def __init__(
        self,
        image: np.ndarray,
        occupied_boxes: np.ndarray,
        metal_range: tuple[float, float],
        rng: np.random.Generator,
        min_amplitude: float = MIN_AMPLITUDE,
    ) -> None:
        self.image, self.rng, self.min_amplitude = image, rng, min_amplitude
        self.is_metal = (image > metal_range[0]) & (image < metal_range[1])
        self.is_free = np.ones(image.shape, bool)
        for left, top, right, bottom in np.reshape(occupied_boxes, (-1, 4)).clip(0).astype(int).tolist():
            self.is_free[top:bottom, left:right] = False
        self.boxes: list[tuple[int, int, int, int]] = []  # xyxy, tight around the inserted voids
        self.crack_mask = np.zeros(image.shape, np.int8)

    @cached_property
    def _band_pass(self) -> list[np.ndarray]:
        """Absolute differences of Gaussians before any insertion: at the scale of small defects, and of larger ones."""
        fine = cv2.GaussianBlur(self.image, (7, 7), 1.2)
        medium = cv2.GaussianBlur(fine, (11, 11), 2.1)
        return [cv2.absdiff(fine, medium), cv2.absdiff(medium, cv2.blur(medium, (13, 13)))]

    @cached_property
    def _edge_points(self) -> np.ndarray:
        """(N, 2) xy positions in metal, within about 12 pixels of a much brighter region."""
        coarse = self.image[::3, ::3]
        is_near_edge = cv2.dilate(coarse, np.ones((9, 9), np.uint8)) > 1.25 * coarse + 0.03
        return 3 * np.argwhere(is_near_edge & self.is_metal[::3, ::3])[:, ::-1]

    def insert_voids(self, count: int) -> None:
        """Insert up to `count` voids or clusters of pores. A position where one would be invisible is skipped."""
        rng, size = self.rng, np.array(self.image.shape[::-1])
        for kind in rng.random(count):
            if kind < CLUSTER_PROBABILITY:
                self._insert_cluster()
                continue
            is_at_edge = kind > 1 - EDGE_PROBABILITY and len(self._edge_points) > 0
            void = sample_void(rng, SMALL_VOID_LENGTH if is_at_edge else 0.6 * size.min())
            for _ in range(MAX_ATTEMPTS):
                center = self._edge_points[rng.integers(len(self._edge_points))] if is_at_edge else rng.random(2) * size
                if self._insert_void(void, center, rng.random() ** 1.6):
                    break

    def _insert_cluster(self) -> None:
        rng = self.rng
        count, max_length, strength = int(rng.integers(5, 22)), rng.uniform(8, 22), rng.uniform(0.3, 1)
        offsets = rng.normal(0, 1, (count, 2)) * rng.uniform(0.25, 0.9, 2) * max_length * np.sqrt(count) * 0.7
        for center in rng.random(2) * self.image.shape[::-1] + offsets:
            self._insert_void(sample_void(rng, max_length), center, strength * rng.uniform(0.4, 1))

    def _insert_void(self, void: np.ndarray, center: np.ndarray, strength: float) -> bool:
        side = len(void)
        left, top = int(center[0]) - side // 2, int(center[1]) - side // 2
        window, is_inside = np.s_[top : top + side, left : left + side], void > BOX_LEVEL
        if min(left, top) < 0 or self.image[window].shape != void.shape:
            return False
        if not (self.is_free[window] & self.is_metal[window])[is_inside].all():
            return False
        band_pass = self._band_pass[side > 24]
        context = np.s_[max(top - 8, 0) : top + side + 8 : 2, max(left - 8, 0) : left + side + 8 : 2]
        noise = _estimate_noise(band_pass[context][self.is_metal[context]])
        clutter = float(band_pass[window][is_inside].mean())  # an edge under the void masks it too
        faintest = max(MIN_CONTRAST_TO_NOISE * noise * (1.4 if side < 14 else 1), 3 * clutter, self.min_amplitude)
        headroom = min(1 - float(self.image[window][is_inside].mean()), 0.45)
        if faintest > headroom:
            return False
        self.image[window] += void * min(faintest * CONTRAST_RANGE**strength, headroom)
        x, y, width, height = cv2.boundingRect(is_inside.view(np.uint8))
        self.boxes.append((left + x, top + y, left + x + width, top + y + height))
        self.is_free[window] &= ~is_inside
        if max(width, height) > 20:  # a short crack has a box, and is no negative for the crack map
            self.crack_mask[window] = np.maximum(self.crack_mask[window], is_inside * CRACK_IGNORED)
        return True

    def insert_crack(self) -> None:
        """Insert a long crack or lack-of-fusion line, which may leave the image. It has a mask and no box."""
        rng, shape = self.rng, self.image.shape
        canvas = np.zeros(shape, np.uint8)
        is_straight = rng.random() < 0.25
        start = complex(*rng.random(2) * shape[::-1])
        path = _sample_crack_path(start, sample_log_uniform(rng, 70, 600), is_straight, rng)
        paths = [path]
        for _ in range(0 if is_straight else rng.poisson(0.4)):
            paths.append(_sample_crack_path(rng.choice(path), rng.uniform(20, 80), False, rng))
        for points in map(to_fixed_point, paths):
            for trim, value in ((0, 70), (2, 150), (4, 255)):  # the depth tapers towards both tips
                cv2.polylines(canvas, [points[trim : len(points) - trim]], False, value, 1, cv2.LINE_AA, FRACTION_BITS)
        is_usable = self.is_metal & self.is_free
        is_centerline = (canvas > 90) & is_usable
        if np.count_nonzero(is_centerline) < 20:
            return
        width = 0.5 * 7 ** (rng.random() ** 1.7)
        modulation = np.exp(rng.uniform(0.25, 0.55) * sample_smooth_field(shape, rng.uniform(6, 30), rng))
        profile = cv2.GaussianBlur(canvas * is_usable * modulation, (0, 0), width)
        profile /= np.median(profile[is_centerline])
        noise = _estimate_noise(self._band_pass[width > 2][is_centerline])
        faintest = max(MIN_CONTRAST_TO_NOISE * noise, self.min_amplitude)
        signal = profile * min(faintest * CONTRAST_RANGE ** (rng.random() ** 1.6), 0.3)
        is_visible = is_centerline & (np.minimum(signal, 1 - self.image) > 0.6 * faintest)
        self.image += signal
        is_near = cv2.dilate((canvas > 0).view(np.uint8), np.ones((2 * int(width + 2) + 1,) * 2, np.uint8))
        self.crack_mask = np.maximum(self.crack_mask, np.where(is_visible, CRACK_POSITIVE, is_near).astype(np.int8))
        self.is_free &= profile < 0.3


def _estimate_noise(magnitudes: np.ndarray) -> float:
    """Return the standard deviation of zero-mean noise from a low quantile of its `magnitudes`, which edges spare."""
    index = int(0.38 * len(magnitudes))  # 38% of a normal distribution lies within half a standard deviation
    return 2 * float(np.partition(magnitudes, index)[index])


def _sample_crack_path(center: complex, length: float, is_straight: bool, rng: np.random.Generator) -> np.ndarray:
    """Return complex points 3 pixels apart, with a slowly drifting heading and jagged steps."""
    count = int(length / 3)
    heading = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.05) if rng.random() < 0.4 else rng.uniform(0, np.pi)
    roughness = rng.uniform(0.01, 0.06) if is_straight else sample_log_uniform(rng, 0.12, 0.6)
    drift = np.interp(np.arange(count), np.arange(0, count + 8, 8), rng.normal(0, 1, (count + 15) // 8))
    path = np.cumsum(3 * np.exp(1j * (heading + roughness * (drift + rng.normal(0, rng.uniform(0.2, 1), count)))))
    return path - path[rng.integers(count)] + center


def sample_void(rng: np.random.Generator, max_length: float) -> np.ndarray:
    """Return a square patch that peaks at 1, with a void whose length is log-uniform up to `max_length` pixels."""
    fraction = np.log(max_length / VOID_LENGTHS[0]) / np.log(VOID_LENGTHS[1] / VOID_LENGTHS[0])
    return _generate_void(int(VOID_COUNT * min(max(fraction, 0), 1) * rng.random()))


@cache
def _generate_void(index: int) -> np.ndarray:
    """Stretch, rotate and roughen one of the simulator's shapes. The length grows with `index`."""
    rng = np.random.default_rng(index)
    length = VOID_LENGTHS[0] * (VOID_LENGTHS[1] / VOID_LENGTHS[0]) ** (index / VOID_COUNT)
    kind = VOID_KINDS[rng.integers(len(VOID_KINDS))] if length > 14 else "pore"
    shape, extent = generate_shape(kind, int(rng.integers(SHAPE_COUNT)))
    side = int(length) + 8
    aspect = max(1 - 0.9 * rng.random() ** 1.5, min(4 / length, 1))  # down to worm holes and slag lines
    linear = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), length / extent)[:, :2] * (1, aspect)
    shift = (side - 1) / 2 + rng.uniform(-0.5, 0.5, 2) - linear.sum(axis=1) * PATCH_CENTER
    void: np.ndarray = cv2.warpAffine(shape, np.column_stack([linear, shift]), (side, side)) ** rng.uniform(0.4, 1.6)
    if length > 12:
        void *= np.exp(rng.uniform(0, 0.45) * sample_smooth_field(void.shape, side / rng.uniform(2, 8), rng))
    void = cv2.GaussianBlur(void, (0, 0), rng.uniform(0.5, 1.1 + length / 30))
    return void / void.max()
