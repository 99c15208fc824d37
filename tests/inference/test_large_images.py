import subprocess
import sys

import cv2
import numpy as np
import pytest
import tifffile

from casting_lib import CastingError, Recipe, load_detector, simulate
from casting_lib.inference.detector import TILE_SIZE, Detector, compute_tiles


def detect_blobs(pixels):
    """A fake runtime that returns each bright connected component, also result cut by the tile's edge."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((pixels > 0.2).astype(np.uint8))
    boxes = np.hstack([stats[1:, :2], stats[1:, :2] + stats[1:, 2:4]]).astype(np.float32)
    return boxes, np.ones((len(boxes), 1), np.float32)


@pytest.mark.parametrize("seed", range(6))
def test_defects_on_tile_seams_give_one_box_each(seed):
    rng = np.random.default_rng(seed)
    width, height = rng.integers(900, 3000, 2).tolist()
    recipe, image = Recipe(ace=False, scale_limits=(1, 1)), np.zeros((height, width), np.uint8)
    tiles = compute_tiles((width, height), recipe)
    assert len({tuple(tile.size) for tile in tiles}) == 1 and tiles[0].size.max() <= TILE_SIZE
    centers = [tile.owned_to.clip(0, (width - 300, height - 300)) + rng.integers(-60, 60, 2) for tile in tiles]
    gt_boxes = [[width - 20, height - 20, width, height]]
    gt_boxes += [np.concatenate([center - half, center + half]).astype(int).tolist() for center, half in
                zip(centers, rng.integers(4, 70, (len(tiles), 2)), strict=True)]  # fmt: skip
    for x1, y1, x2, y2 in gt_boxes:
        image[y1:y2, x1:x2] = 255
    expected = detect_blobs(image / 255)[0]
    detections = Detector(detect_blobs, recipe, ("defect",), 0.5)(image)
    assert sorted(detections.boxes.tolist()) == sorted(expected.tolist())


def test_scale_compensates_for_magnification():
    image, detector = simulate(0).image, load_detector()
    larger = cv2.resize(image, None, fx=4, fy=4, interpolation=cv2.INTER_CUBIC)
    expected, detections = detector(image, 0.5), detector(larger, 0.4, scale=0.75 / 4)
    assert len(expected) and all(np.abs(detections.boxes / 4 - box).max(axis=1).min() < 2 for box in expected.boxes)
    with pytest.raises(CastingError, match="scale of 500"):
        detector(image, scale=500)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory as Linux reports it")
def test_48_megapixels_fit_in_2_gb(tmp_path):
    frame = simulate(0)
    x1, y1, x2, y2 = load_detector()(frame.image).boxes[0].astype(int)
    patch = frame.image[y1 - 30 : y2 + 30, x1 - 30 : x2 + 30].astype(np.uint16) * 257
    image = np.pad(patch, [(6000 - patch.shape[0], 0), (8000 - patch.shape[1], 0)], mode="edge")
    tifffile.imwrite(tmp_path / "a.tif", image)
    script = (
        "import casting_lib, pathlib; (result,) = casting_lib.detect('a.tif', 'out');"
        "print(*result.found.boxes[0, 2:], pathlib.Path('/proc/self/status').read_text().split('VmHWM:')[1].split()[0])"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, timeout=300)
    right, bottom, kilobytes = map(float, output.split())
    assert (right, bottom) == pytest.approx((7970, 5970), abs=5) and kilobytes < 2e6
