"""Finding image files, reading their headers, and decoding any image source."""

import math
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from casting_lib.data.io import dicom, tiff
from casting_lib.data.io.isolation import run_isolated
from casting_lib.data.io.pixels import (
    MAX_SIDE,
    ImageHeader,
    StoredPixels,
    convert_channels,
    get_white_level,
    normalize_pixels,
    validate_pixel_count,
)
from casting_lib.errors import CastingError

FORMATS = "PNG, JPEG, BMP, TIFF, DICOM or DICONDE"
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".tif", ".tiff", ".dcm", ".dicom", ".dcn", ".diconde")
OTHER_SUFFIXES = (".webp", ".gif", ".heic", ".jp2", ".pgm", ".raw")  # images too: one that cannot be read is an error
# A DICOM file without its preamble starts with a tag of group 2 or 8.
SIGNATURES = re.compile(
    rb"(?P<dicom>.{128}DICM|[\x02\x08]\0[\0-\x20]\0([A-Z]{2}|[\2-\x40]\0\0\0))|(?P<tiff>II[*+]\0|MM\0[*+])"
    rb"|(?P<png>\x89PNG)|(?P<jpeg>\xff\xd8\xff)|(?P<bmp>BM.{4}\0{4})",
    re.DOTALL,
)
DECODERS = {"dicom": dicom, "tiff": tiff}

ImageSource = str | os.PathLike[str] | np.ndarray | Image.Image

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # MAX_PIXELS applies instead


def read_image(source: ImageSource, colour: bool = False) -> np.ndarray:
    """Return a path, array, tensor or PIL image as float32 with black at 0 and white at 1.

    The shape is (H, W), or (H, W, 3) in RGB order if `colour`.
    """
    if isinstance(source, str | os.PathLike):
        pixels = read_pixels(Path(source))
    else:
        with _translate_errors("the image"):
            if isinstance(source, Image.Image):
                oriented = ImageOps.exif_transpose(source)
                source = oriented if oriented.mode[0] in "IF" else oriented.convert("RGB")  # I and F exceed 8 bits
            pixels = normalize_pixels(np.asarray(source))
    pixels = convert_channels(pixels, colour)
    return np.multiply(pixels, np.float32(1 / get_white_level(pixels)), dtype=np.float32)


def read_header(path: Path) -> ImageHeader:
    """Read a file's size and spacing. Reject an oversized or multi-frame file before it is decoded."""
    with _translate_errors(path):
        decoder = DECODERS.get(_identify_format(path))
        header = run_isolated(decoder.read_header, path) if decoder else _read_pillow_header(path)
        validate_pixel_count(math.prod(header.size), "it")
        if max(header.size) > MAX_SIDE:
            raise CastingError(f"a side of {max(header.size)} pixels exceeds the limit of {MAX_SIDE}")
        if header.frame_count > 1:
            raise CastingError(f"it has {header.frame_count} pages or frames: save each as a separate file")
    return header


def read_pixels(path: Path) -> np.ndarray:
    """Return a file's pixels, (H, W) or RGB (H, W, 3), with black at 0 and white at `get_white_level(pixels)`."""
    size = read_header(path).size
    with _translate_errors(path):
        file_format = _identify_format(path)
        decode = DECODERS[file_format].read_pixels if file_format in DECODERS else _decode_with_opencv
        # PNG has checksums, so its decoder stops at damaged data.
        stored = decode(path) if file_format == "png" else run_isolated(decode, path)
        if stored.pixels.shape[1::-1] != size:
            raise CastingError(f"its header states a size of {size}, but its pixels have shape {stored.pixels.shape}")
        rows_in_file_order = stored.pixels[::-1] if file_format == "bmp" else stored.pixels
        if file_format in ("tiff", "dicom", "bmp") and _has_zeroed_block(rows_in_file_order):
            raise CastingError("it is damaged: a block of its pixels is overwritten with zeros")
        return normalize_pixels(*stored)


def _has_zeroed_block(pixels: np.ndarray) -> bool:
    """An interrupted copy leaves zero rows that start in the middle of a row, which no black border does."""
    rows = pixels.reshape(len(pixels), -1)
    is_zero_row = ~rows.any(axis=1)
    for index in 1 + np.flatnonzero(~is_zero_row[1:-1] & is_zero_row[2:]):
        column = np.flatnonzero(rows[index])[-1] + 1
        if column < rows.shape[1] and rows[index, :column].all() and rows[index - 1, column:].all():
            return True
    return False


def _identify_format(path: Path) -> str:
    with path.open("rb") as file:
        match = SIGNATURES.match(file.read(132))
    return str(match.lastgroup) if match else ""


def _read_pillow_header(path: Path) -> ImageHeader:
    with Image.open(path) as image:
        orientation = image.getexif().get(tiff.ORIENTATION_TAG, 1) if "exif" in image.info else 1
        frame_count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)  # a phone's JPEG has a preview
        return ImageHeader(image.size[::-1] if orientation > 4 else image.size, frame_count)


def _decode_with_opencv(path: Path) -> StoredPixels:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    # Unlike imread, this rejects a truncated file.
    is_decoded, frames = cv2.imdecodemulti(np.fromfile(path, np.uint8), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_ANYCOLOR)
    if not is_decoded:
        raise CastingError("it is damaged or truncated")
    return StoredPixels(cv2.merge(cv2.split(frames[0])[2::-1]) if frames[0].ndim == 3 else frames[0])


@contextmanager
def _translate_errors(name: Path | str) -> Iterator[None]:
    """Turn any failure into a CastingError of one line that names the file."""
    try:
        yield
    except FileNotFoundError:
        raise CastingError(f"{name} does not exist.") from None
    except Image.DecompressionBombError:
        validate_pixel_count(math.inf, str(name))
    except Exception as error:
        is_explained = isinstance(error, CastingError) or not isinstance(name, Path)
        reason = str(error) if is_explained else getattr(error, "strerror", None)
        reason = " ".join((reason or f"it is damaged, or not a {FORMATS} image").split())
        raise CastingError(f"Cannot read {name}: {reason[:400].rstrip('.')}.") from error


def find_images(paths: Iterable[Path]) -> list[Path]:
    """Return the given files, and the images at any depth below the given directories."""
    images: list[Path] = []
    for path in paths:
        if not path.exists():
            raise CastingError(f"{path} does not exist.")
        if not (contained := [path] if path.is_file() else list(filter(is_image, list_files(path)))):
            raise CastingError(f"{path} contains no {FORMATS} image.")
        images += contained
    return list(dict.fromkeys(images))


def list_files(root: Path) -> list[Path]:
    """Return the files at any depth below `root`, without the hidden ones."""
    return [path for path in walk_directory(root) if not is_hidden(path)]


def walk_directory(directory: Path, ancestors: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Yield the files below `directory` in order, following links. A hidden or unreadable directory is one item."""
    if (resolved := directory.resolve()) not in ancestors:
        for entry in sorted(os.scandir(directory), key=lambda entry: entry.name):
            path = Path(entry)
            is_traversable = os.path.isdir(entry) and not is_hidden(path) and os.access(path, os.R_OK | os.X_OK)  # noqa: PTH112
            yield from walk_directory(path, ancestors | {resolved}) if is_traversable else [path]


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or path.name == "__MACOSX"


def is_image(path: Path) -> bool:
    """Decide by suffix, or else by content. What cannot be opened counts as an image, so that reading reports it."""
    try:
        if not path.is_file():
            return path.is_dir() or not path.exists()
        has_suffix = path.suffix.lower() in SUFFIXES + OTHER_SUFFIXES
        return has_suffix or (path.name.upper() != "DICOMDIR" and bool(_identify_format(path)))
    except OSError:
        return True
