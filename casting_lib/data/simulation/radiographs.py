"""Simulated radiographs of cast wheels."""

from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np

from casting_lib.data.samples import Sample
from casting_lib.data.simulation.defects import DEFECT_GENERATORS, PATCH_CENTER, PATCH_SIZE

SLICE_COUNT = 7  # through the wheel's depth; a tilted view shifts each by a different amount


@dataclass(frozen=True)
class Wheel:
    """A hub with bolt holes, pocketed spokes, and a rim."""

    spokes: int
    hub_radius: float
    rim_radius: float
    spoke_width: float
    depth: float
    pocket: float  # fraction of a spoke's depth that is hollowed out

    @classmethod
    def sample_geometry(cls, rng: np.random.Generator) -> "Wheel":
        spokes = int(rng.integers(5, 9))
        hub, rim, width, depth, pocket = rng.uniform((58, 150, 190, 20, 0.3), (74, 185, 260, 32, 0.65)).tolist()
        return cls(spokes, hub, rim, width / spokes, depth, pocket)

    def compute_path_length(self, points: np.ndarray, tilt: complex) -> np.ndarray:
        """Return the millimeters of metal along rays through `points` (x + iy), slanted by `tilt` per unit of depth."""
        levels = np.linspace(-0.5, 0.5, SLICE_COUNT).tolist()
        return np.mean([self._compute_occupancy(points, tilt, level) for level in levels], axis=0) * self.depth

    def _compute_occupancy(self, points: np.ndarray, tilt: complex, level: float) -> np.ndarray:
        """Return the metal occupancy at depth `level`, from the back (-0.5) to the face (0.5)."""
        shifted = points + tilt * level * self.depth
        radius, sector = np.abs(shifted), 2 * np.pi / self.spokes
        angle = (np.angle(shifted) + sector / 2) % sector - sector / 2
        along, across = radius * np.cos(angle), np.abs(radius * np.sin(angle))
        draft = 5 * level**2 + 2 * level  # mould walls lean, so a part thins towards its edges

        # Signed distances, negative inside. A smooth union leaves the fillets that castings have.
        hub, rim = radius - self.hub_radius, self.rim_radius - radius
        spoke = across - self.spoke_width * (0.62 - 0.2 * radius / self.rim_radius)
        body = -4 * np.logaddexp(np.logaddexp(-hub / 4, -rim / 4), -spoke / 4) + draft
        bolt = np.hypot(along - 0.66 * self.hub_radius, across) - 5.5 - 4 * (level > 0)
        bore = radius - 0.36 * self.hub_radius - 3 * (level < 0)
        pocket = np.logaddexp((spoke + 0.24 * self.spoke_width) / 2, np.maximum(8 - hub, 16 - rim) / 2) * 2
        face = _mask_inside(body) * _mask_inside(-bolt) * _mask_inside(-bore) * _mask_inside(-rim - 14)
        face *= (1 - self.pocket * _mask_inside(pocket + draft, 3.5)) * (1 + 0.45 * _mask_inside(hub + 6, 7))

        # The barrel is three times as deep as the face, so a slant spreads it further.
        beyond = np.abs(points + tilt * level * 3 * self.depth) - self.rim_radius
        barrel = 1.1 * _mask_inside(np.abs(beyond - 10) - 4, 3.5) + 0.3 * _mask_inside(np.abs(beyond - 20) - 13, 2)
        return face + barrel + 0.35 * _mask_inside(np.abs(beyond - 30) - 2.5, 2.5)


def _mask_inside(distance: np.ndarray, softness: float = 1.0) -> np.ndarray:
    return 0.5 - 0.5 * np.tanh(distance / softness)


WIDTH, HEIGHT = 768, 572
PIXEL_SIZE = 0.22  # millimetres at the part
ATTENUATION = 0.06  # per millimetre: aluminium near 70 keV
BLACK, WHITE = 14, 240  # the video signal's range
VIEW_COUNT, VIEW_ROTATION = 5, np.radians(2)  # frames per sequence, and the wheel's rotation between them
RADIOGRAPH_TERMS = "Simulated radiographs are made by casting_lib, under its MIT licence."


@dataclass(frozen=True)
class Radiograph:
    image: np.ndarray  # uint8 (H, W)
    boxes: np.ndarray  # float32 (N, 4), xyxy, tight around the masks
    masks: np.ndarray  # bool (N, H, W): every pixel whose ray crosses the void
    kinds: list[str]


class RadiographSequence:
    """One wheel with its defects and acquisition parameters."""

    def __init__(self, seed: int, defects: int | None = None) -> None:
        self.seed = seed
        rng = np.random.default_rng([seed, 0])
        self.wheel = Wheel.sample_geometry(rng)
        self.tilt = rng.uniform(0.03, 0.2) * _sample_direction(rng)
        self.rotation = _sample_direction(rng)
        self.photons = rng.uniform(1500, 5000)  # per pixel at the white level
        self.blur = rng.uniform(1.0, 1.6)

        # As an operator would: aim at enough metal, expose for it, and let the air saturate.
        positions = np.empty(0)
        while len(positions) < 20:
            self.view_center = rng.uniform(0.3, 0.92) * self.wheel.rim_radius * _sample_direction(rng)
            candidates = rng.uniform(-0.36, 0.36, 300) * WIDTH + 1j * rng.uniform(-0.36, 0.36, 300) * HEIGHT
            paths = self._trace_pixels(candidates, VIEW_COUNT // 2)
            self.exposure = rng.uniform(0.3, 0.5) * float(np.exp(ATTENUATION * np.median(paths[paths > 6])))
            positions = candidates[self._is_visible(candidates)]

        self.defects: list[tuple[str, complex, np.ndarray]] = []
        defect_count = int(rng.integers(1, 5)) if defects is None else defects
        for position in positions.tolist():
            if len(self.defects) < defect_count and all(abs(position - other) > 60 for _, other, _ in self.defects):
                kind = str(rng.choice(list(DEFECT_GENERATORS), p=(0.6, 0.25, 0.15)))
                self.defects.append((kind, position, DEFECT_GENERATORS[kind](rng)))

    def compute_boxes(self, view: int) -> np.ndarray:
        boxes = []
        for _, position, void in self.defects:
            x, y, width, height = cv2.boundingRect((void > 0).astype(np.uint8))
            left, top = self._get_patch_corner(position, view)
            boxes.append([left + x, top + y, left + x + width, top + y + height])
        return np.array(boxes, np.float32).reshape(-1, 4)

    def render_image(self, view: int) -> Radiograph:
        voids = np.zeros((len(self.defects), HEIGHT, WIDTH), np.float32)
        for layer, (_, position, void) in zip(voids, self.defects, strict=True):
            left, top = self._get_patch_corner(position, view)
            layer[top : top + PATCH_SIZE, left : left + PATCH_SIZE] = void

        # The wheel is smooth, so a third of the resolution draws it.
        x, y = (((np.arange(side // 3) + 0.5) / (side // 3) - 0.5) * side for side in (WIDTH, HEIGHT))
        grid = (x + 1j * y[:, None]).astype(np.complex64)
        off_axis = np.abs(grid) / (0.56 * WIDTH)
        beam = (1 - 0.3 * off_axis**2) * (0.5 - 0.5 * np.tanh((off_axis - 1) * 90))  # the intensifier is round
        rng = np.random.default_rng([self.seed, 1, view])
        roughness = rng.normal(0, 0.06, (HEIGHT // 14, WIDTH // 14))
        metal = (
            _upsample_field(self._trace_pixels(grid, view))
            + _upsample_field(roughness)
            - voids.sum(axis=0) * PIXEL_SIZE
        )

        transmitted = self.exposure * _upsample_field(beam) * np.exp(-ATTENUATION * metal.clip(0))  # Beer-Lambert
        expected = cv2.GaussianBlur(transmitted, (0, 0), self.blur).clip(0) * self.photons
        signal = cv2.GaussianBlur(rng.poisson(expected) / self.photons, (0, 0), 0.6)
        image = (BLACK + (WHITE - BLACK) * signal.clip(0, 1)).round().astype(np.uint8)
        return Radiograph(image, self.compute_boxes(view), voids > 0, [kind for kind, _, _ in self.defects])

    def _trace_pixels(self, pixels: np.ndarray, view: int) -> np.ndarray:
        """Return the path length in metal at `pixels` (x + iy, relative to the image center)."""
        rotation = self.rotation * _get_rotation(view)
        return self.wheel.compute_path_length((pixels * PIXEL_SIZE + self.view_center) / rotation, self.tilt / rotation)

    def _rotate_position(self, position: complex | np.ndarray, view: int) -> np.ndarray:
        """Map a position in the middle view to `view`."""
        return np.asarray(
            ((position * PIXEL_SIZE + self.view_center) * _get_rotation(view) - self.view_center) / PIXEL_SIZE
        )

    def _get_patch_corner(self, position: complex, view: int) -> tuple[int, int]:
        moved = complex(self._rotate_position(position, view))
        return round(moved.real + WIDTH / 2) - PATCH_CENTER, round(moved.imag + HEIGHT / 2) - PATCH_CENTER

    def _is_visible(self, positions: np.ndarray) -> np.ndarray:
        """Return which positions stay in the image, on metal that is neither black nor saturated."""
        is_visible = np.ones(len(positions), bool)
        for view in (0, VIEW_COUNT - 1):
            moved = self._rotate_position(positions, view)
            paths = self._trace_pixels(moved + 20 * np.array([[0], [1], [-1], [1j], [-1j]]), view)
            intensity = self.exposure * np.exp(-ATTENUATION * paths)
            is_visible &= ((paths > 7) & (intensity > 0.15) & (intensity < 0.8)).all(axis=0)
            is_visible &= (np.abs(moved.real) < WIDTH / 2 - 50) & (np.abs(moved.imag) < HEIGHT / 2 - 50)
        return is_visible


def simulate(seed: int = 0, defects: int | None = None, view: int = VIEW_COUNT // 2) -> Radiograph:
    """Render a 768x572 view of wheel `seed`, with at most `defects` defects (default: one to four)."""
    return RadiographSequence(seed, defects).render_image(view)


def make_wheel_sample(seed: int, defects: int | None = None) -> Sample:
    """Return the image of `simulate` as a lazily rendered sample."""
    sequence, name = RadiographSequence(seed, defects), f"wheel{seed}"
    boxes = sequence.compute_boxes(VIEW_COUNT // 2)
    load = partial(_render_pixels, sequence, VIEW_COUNT // 2)
    return Sample(name, name, (WIDTH, HEIGHT), boxes, np.zeros(len(boxes), np.int64), load)


@cache
def _render_pixels(sequence: RadiographSequence, view: int) -> np.ndarray:
    image = sequence.render_image(view).image
    image.flags.writeable = False
    return image


def _get_rotation(view: int) -> complex:
    return complex(np.exp(1j * VIEW_ROTATION * (view - VIEW_COUNT // 2)))


def _sample_direction(rng: np.random.Generator) -> complex:
    return complex(np.exp(1j * rng.uniform(0, 2 * np.pi)))


def _upsample_field(coarse: np.ndarray) -> np.ndarray:
    return cv2.resize(coarse.astype(np.float32), (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
