"""TIFF files, through tifffile and imagecodecs. These functions run under `run_isolated`."""

import logging
from pathlib import Path
from typing import Any

import numpy as np

from casting_lib.data.io.pixels import ImageHeader, StoredPixels
from casting_lib.errors import CastingError

ORIENTATION_TAG = 274  # also in EXIF. From 5 up, it swaps width and height.
WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE, YCBCR = 0, 1, 2, 3, 6


def read_header(path: Path) -> ImageHeader:
    with _open_tiff(path) as tiff:
        page, *other_pages = _list_image_pages(tiff)
        # ImageJ and others store a whole stack behind one page.
        series_lengths = (series.size // series.keyframe.size for series in tiff.series)
        frame_count = max(1 + len(other_pages), page.imagedepth, *(series_lengths if len(tiff.pages) == 1 else ()))
        size = page.imagewidth, page.imagelength
        return ImageHeader(size[::-1] if page.tags.valueof(ORIENTATION_TAG, 1) > 4 else size, frame_count)


def read_pixels(path: Path) -> StoredPixels:
    with _open_tiff(path) as tiff:
        page = _list_image_pages(tiff)[0]
        if not all(page.dataoffsets) or not all(page.databytecounts):
            raise CastingError("it is damaged: a strip or tile is missing")
        planes, orientation = page.asarray(squeeze=False), page.tags.valueof(ORIENTATION_TAG, 1)
        pixels = np.moveaxis(planes[:, 0], 0, -1).reshape(*planes.shape[2:4], -1)
        pixels = pixels.astype(np.uint8) if pixels.dtype == bool else pixels
        bit_depth = page.bitspersample if page.bitspersample in range(1, 16) else None
        if page.photometric == PALETTE:
            pixels, bit_depth = page.colormap.T[pixels[..., 0]], None
        elif page.photometric == RGB or (page.photometric == YCBCR and page.compression in (6, 7)):  # JPEG converts
            pixels = pixels[..., :3]
        elif page.photometric not in (WHITE_IS_ZERO, BLACK_IS_ZERO):
            raise CastingError(f"its color space {page.photometric!r} is unsupported: save it as gray or RGB")
        elif pixels.shape[2] > 2 and (pixels[..., 1:3] != pixels[..., :1]).any():
            raise CastingError(f"it has {pixels.shape[2]} gray channels: save each as a separate file")
        else:
            pixels = pixels[..., 0]
    pixels = pixels.swapaxes(0, 1) if orientation > 4 else pixels
    pixels = pixels[:: -1 if orientation in (3, 4, 7, 8) else 1, :: -1 if orientation in (2, 3, 6, 7) else 1]
    return StoredPixels(np.ascontiguousarray(pixels), bit_depth, page.photometric == WHITE_IS_ZERO)


def _open_tiff(path: Path) -> Any:
    import tifffile

    tifffile.logger().addFilter(_raise_logged_error)
    return tifffile.TiffFile(path, is_ome=False, is_mmstack=False)  # those formats would open other files


def _raise_logged_error(record: logging.LogRecord) -> bool:
    """tifffile only logs a broken tag or page offset, and continues with the rest."""
    if record.levelno >= logging.ERROR or "corrupted" in record.getMessage():
        raise CastingError(f"it is damaged ({record.getMessage()})")
    return False


def _list_image_pages(tiff: Any) -> list[Any]:
    """Return the pages that are neither previews nor masks."""
    pages = [page.aspage() for page in tiff.pages]
    pages += [child.aspage() for page in pages for child in page.pages or ()]
    return [page for page in pages if not page.is_reduced and not page.is_mask] or pages
