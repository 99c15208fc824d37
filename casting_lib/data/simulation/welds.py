"""Simulated photographs of a weld bead, with the five defects of the YOLOv3-GN paper and exact boxes."""

from dataclasses import dataclass

import cv2
import numpy as np

SIDE, PHOTOGRAPH_COUNT = 384, 100
WELD_CLASSES = ("pore", "crack", "slag inclusion", "weld tumour", "lack of fusion")
# Half the length along the bead and half the width, in pixels.
HALF_SIZES = {"pore": (11, 11), "crack": (34, 12), "slag inclusion": (22, 16), "weld tumour": (38, 38)}
WELD_TERMS = "Simulated weld photographs are made by casting_lib, under its MIT licence."


@dataclass(frozen=True)
class Photograph:
    image: np.ndarray  # uint8 (H, W, 3), RGB
    boxes: np.ndarray  # float32 (N, 4), xyxy
    kinds: list[str]


class Bead:
    """A bead that runs horizontally or vertically, with two to four defects."""

    def __init__(self, seed: int) -> None:
        self.seed, rng = seed, np.random.default_rng([seed, 2])
        self.center_y, self.half_width = rng.uniform(0.38, 0.62) * SIDE, rng.uniform(42, 60)
        self.is_vertical = rng.random() < 0.5
        self.kinds = rng.choice(WELD_CLASSES, rng.integers(2, 5), p=(0.4, 0.15, 0.15, 0.15, 0.15)).tolist()
        along = (rng.permutation(4)[: len(self.kinds)] + 0.5) * SIDE / 4 + rng.uniform(-4, 4, len(self.kinds))
        half_sizes = np.array([HALF_SIZES.get(kind, (36, self.half_width)) for kind in self.kinds])
        self.half_sizes = half_sizes * rng.uniform(0.85, 1.15, (len(half_sizes), 1))
        max_offset = np.maximum(self.half_width - self.half_sizes[:, 1] - 6, 0)
        self.centers = np.stack([along, self.center_y + rng.uniform(-1, 1, len(max_offset)) * max_offset], axis=1)

    def compute_boxes(self) -> np.ndarray:
        corners = np.stack([self.centers - self.half_sizes, self.centers + self.half_sizes], axis=1)
        return (corners[..., ::-1] if self.is_vertical else corners).reshape(-1, 4).astype(np.float32)

    def render_image(self) -> Photograph:
        rng = np.random.default_rng([self.seed, 3])
        y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5
        across = (y - self.center_y + 3 * _sample_noise(rng, 14)) / self.half_width
        on_bead = np.clip((1 - np.abs(across)) * 9, 0, 1)
        ripples = np.sin((x + 26 * across**2 + 5 * _sample_noise(rng, 12)) / rng.uniform(3, 5))
        height = on_bead * (22 * (1 - across**2) + 1.5 * ripples + 2.2 * _sample_noise(rng, 22))
        height = height + 0.22 * _sample_noise(rng, 130)

        # Brushed steel, browned by the heat beside the bead.
        steel = rng.uniform(0.55, 0.72) + 0.03 * _sample_noise(rng, 8, 150) + 0.04 * _sample_noise(rng, 7)
        heat = np.clip(2.3 - np.abs(across) + 0.22 * _sample_noise(rng, 24), 0, 1)
        color = _blend_colors(steel[..., None] * np.array([0.97, 0.97, 1], np.float32), (0.4, 0.28, 0.17), 0.9 * heat)
        color = _blend_colors(color, rng.uniform(0.27, 0.4) * np.array([0.92, 0.96, 1.08]), on_bead)
        gloss = 0.08 + 0.8 * on_bead
        for kind, (center_x, center_y), (half_x, half_y) in zip(self.kinds, self.centers, self.half_sizes, strict=True):
            u, v = (x - center_x) / half_x, (y - center_y) / half_y
            radius = np.hypot(u, v) + 0.06 * np.abs(_sample_noise(rng, 40))
            inside = np.clip((1 - radius) * 6, 0, 1)
            if kind == "pore":
                height += 4 * np.exp(-(((radius - 0.8) * 4) ** 2)) - 8 * inside
                opacity, tint = np.clip((0.7 - radius) * 6, 0, 1), (0.02, 0.02, 0.02)
            elif kind == "crack":
                path = np.interp(u, np.linspace(-1, 1, 8), rng.permutation(np.linspace(-0.85, 0.85, 8)))
                opacity, tint = (
                    np.clip(2.6 - np.abs(v - path) * half_y / 1.3, 0, 1) * (np.abs(u) < 1),
                    (0.02, 0.02, 0.02),
                )
            elif kind == "slag inclusion":
                height += inside * (0.9 * _sample_noise(rng, 110) - 3)
                opacity, tint = inside, (0.3, 0.19, 0.08)
            elif kind == "weld tumour":
                height = height * (1 - inside) + inside * (20 + 30 * np.sqrt(np.maximum(1 - radius**2, 0)))
                color, opacity, tint = _blend_colors(color, (0.33, 0.31, 0.33), inside), 0 * inside, (0, 0, 0)
            else:  # the bead stops, and the joint's groove shows
                gap = np.clip((1 - np.abs(u) + 0.08 * _sample_noise(rng, 20)) * 5, 0, 1) * on_bead
                height = height * (1 - gap) - 7 * gap * np.exp(-((5 * v) ** 2))
                opacity, tint = gap, (0.34, 0.28, 0.25)
            color, gloss = _blend_colors(color, tint, opacity), gloss * (1 - opacity)

        image = _shade_surface(height.astype(np.float32), color, gloss, rng)
        return Photograph(
            image.transpose(1, 0, 2).copy() if self.is_vertical else image, self.compute_boxes(), self.kinds
        )


def simulate_weld(seed: int = 0) -> Photograph:
    """Render the 384x384 RGB weld photograph of `seed`."""
    return Bead(seed).render_image()


def _shade_surface(height: np.ndarray, color: np.ndarray, gloss: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Render diffuse and specular lighting, as uint8 RGB."""
    slope_y, slope_x = np.gradient(cv2.GaussianBlur(height, (0, 0), 0.9))
    lamp_x, lamp_y = rng.uniform(-0.45, 0.45, 2).tolist()
    lengths = np.sqrt((1 + slope_x**2 + slope_y**2) * (1 + lamp_x**2 + lamp_y**2))
    cosine = np.maximum((1 - lamp_x * slope_x - lamp_y * slope_y) / lengths, 0)
    light = color * (0.15 + 0.9 * cosine**2)[..., None] + (0.7 * gloss * cosine**45)[..., None]
    return (255 * light.clip(0, 1)).round().astype(np.uint8)


def _sample_noise(rng: np.random.Generator, across: int, down: int | None = None) -> np.ndarray:
    """Upsample a `down` by `across` grid of Gaussian noise to the image size."""
    coarse = rng.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)


def _blend_colors(color: np.ndarray, tint: tuple[float, ...] | np.ndarray, alpha: np.ndarray) -> np.ndarray:
    return color + (np.array(tint, np.float32) - color) * alpha[..., None].astype(np.float32)
