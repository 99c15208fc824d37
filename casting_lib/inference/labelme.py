"""The 8-bit copies and LabelMe files of `detect --labelme`."""

import json
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np

from casting_lib.data.labels.formats import to_labelme
from casting_lib.data.labels.matching import ORIGINALS_FILE, read_originals, write_originals
from casting_lib.files import atomic_write, hash_file, to_unicode
from casting_lib.inference.detections import Detections
from casting_lib.plots.overlay import encode_image, to_uint8_bgr


def get_short_stem(path: Path) -> str:
    """Return at most 60 characters and 180 bytes of the stem, which leaves room for a prefix or a suffix."""
    encoding = sys.getfilesystemencoding()  # a character outside it cannot appear in a new file name
    return to_unicode(path.stem)[:60].encode(encoding, "ignore")[:180].decode(encoding, "ignore")


def stage_labelme_copy(original: Path, image: np.ndarray, detections: Detections, staging: Path) -> str:
    """Write a PNG of `image` and its LabelMe file to `staging`, and return the PNG's name."""
    copy = staging / f"{get_short_stem(original)}-{hash_file(original, 8)}.png"
    labels = to_labelme(copy.name, (image.shape[1], image.shape[0]), detections.boxes, detections.labels)
    contents = {
        ".png": encode_image(_enhance_for_display(image), ".png"),
        ".json": json.dumps(labels, indent=2).encode(),
    }
    for suffix, content in contents.items():
        with atomic_write(copy.with_suffix(suffix)) as temporary_path:  # identical files share a name
            temporary_path.write_bytes(content)
    return copy.name


def publish_labelme_copies(originals: Mapping[str, Path], staging: Path, directory: Path) -> None:
    """Move the staged copies to `directory`. A file that is already there may hold corrections, and stays."""
    write_originals(directory, originals)  # first, so that no copy ever passes for an original
    for copy in map(Path, originals):
        for name in (copy, copy.with_suffix(".json")):
            if not (directory / name).exists():
                shutil.move(staging / name, directory / name)


def list_labelme_files(directory: Path) -> list[Path]:
    """Return the files that `publish_labelme_copies` wrote to `directory`."""
    index = directory / ORIGINALS_FILE
    copies = list(read_originals(index)) if index.is_file() else []
    return [index, *copies, *(copy.with_suffix(".json") for copy in copies)]


def _enhance_for_display(image: np.ndarray) -> np.ndarray:
    """Raise the local contrast before quantizing to 8 bits, so that a pore a few levels deep survives."""
    if image.ndim == 3:
        return to_uint8_bgr(image)
    background = cv2.blur(image, (round(3 * max(image.shape) / 50) | 1,) * 2)
    detail = image - background
    gain = 0.05 / max(float(np.percentile(np.abs(detail[::4, ::4]), 75)), 1e-5)
    background = cv2.normalize(background, background, 0.25, 0.75, cv2.NORM_MINMAX)
    return cv2.convertScaleAbs(background + 0.25 * np.tanh(detail * (4 * gain)), alpha=255)
