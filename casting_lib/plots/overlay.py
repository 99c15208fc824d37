"""Drawing boxes on images with OpenCV. Boxes are (N, 4), xyxy in pixels; a canvas is uint8 BGR (H, W, 3)."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from casting_lib.data.ace import downsample_image
from casting_lib.data.io.images import read_image
from casting_lib.data.samples import Sample
from casting_lib.errors import CastingError
from casting_lib.files import atomic_write, to_unicode

ORANGE_BGR = (0, 159, 230)
MAX_CLOSE_UP_SIZE, CELL_SIZE, CAPTION_HEIGHT, COLUMN_COUNT = 288, 360, 22, 5


def to_uint8_bgr(image: np.ndarray) -> np.ndarray:
    """Convert a float image to a canvas, with a contrast stretch: most 16-bit files would look black or flat."""
    step = max(max(image.shape) // 128, 1)
    sample = np.sort(image[::step, ::step], axis=None)
    low, high = sample[[len(sample) // 200, -1 - len(sample) // 200]].tolist()
    gain = 255 / max(high - low, 1e-4)
    stretched = cv2.addWeighted(image, gain, image, 0, -gain * low, dtype=cv2.CV_8U)
    return cv2.cvtColor(stretched, cv2.COLOR_GRAY2BGR if image.ndim == 2 else cv2.COLOR_RGB2BGR)


def draw_boxes(canvas: np.ndarray, boxes: np.ndarray, captions: Sequence[str] = ()) -> np.ndarray:
    thickness, corners = max(round(max(canvas.shape) / 900), 1), boxes.round().astype(int).tolist()
    for x1, y1, x2, y2 in corners:
        cv2.rectangle(canvas, (x1, y1), (x2, y2), ORANGE_BGR, thickness)
    font = cv2.FONT_HERSHEY_SIMPLEX, 0.45 * thickness
    for (x1, y1, _, y2), caption in reversed(list(zip(corners, map(to_unicode, captions), strict=False))):
        (width, height), _ = cv2.getTextSize(caption, *font, thickness)
        left, top = max(min(x1, canvas.shape[1] - width - 2), 0), y1 - height - 4 if y1 > height + 4 else y2
        cv2.rectangle(canvas, (left, top), (left + width + 2, top + height + 3), ORANGE_BGR, cv2.FILLED)
        cv2.putText(canvas, caption, (left + 1, top + height), *font, (0, 0, 0), thickness)
    return canvas


def draw_overview(image: np.ndarray, boxes: np.ndarray, max_size: int, captions: Sequence[str] = ()) -> np.ndarray:
    """Downsample `image` to at most `max_size` pixels long, then draw the boxes, at least 6 pixels wide."""
    scale = min(max_size / max(image.shape), 1)
    resized = cv2.resize(downsample_image(image, scale), [max(round(side * scale), 1) for side in image.shape[1::-1]])
    centers, radii = (boxes[:, :2] + boxes[:, 2:]) / 2 * scale, ((boxes[:, 2:] - boxes[:, :2]) / 2 * scale).clip(3)
    return draw_boxes(to_uint8_bgr(resized), np.hstack([centers - radii, centers + radii]), captions)


def crop_around_box(image: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a canvas around `box` with its own contrast stretch, and the box in fractions of that canvas.

    The canvas is square where the image allows, and is downsampled only above `MAX_CLOSE_UP_SIZE`.
    """
    image_size, length = np.array(image.shape[1::-1]), float((box[2:] - box[:2]).max())
    size = np.minimum(round(max(length + min(length, 48), 32)), image_size)
    left, top = origin = ((box[:2] + box[2:] - size) / 2).clip(0, image_size - size).astype(int)
    crop = image[top : top + size[1], left : left + size[0]]
    if size.max() > MAX_CLOSE_UP_SIZE:
        crop = cv2.resize(
            crop, np.ceil(size * MAX_CLOSE_UP_SIZE / size.max()).astype(int), interpolation=cv2.INTER_AREA
        )
    return to_uint8_bgr(crop), (box - np.tile(origin, 2)) / np.tile(size, 2)


def encode_image(canvas: np.ndarray, suffix: str = ".jpg", quality: int = 90) -> bytes:
    return cv2.imencode(suffix, canvas, [cv2.IMWRITE_JPEG_QUALITY, quality] if suffix == ".jpg" else [])[1].tobytes()


def write_contact_sheet(samples: Sequence[Sample], classes: Sequence[str], path: Path) -> None:
    if path.suffix.lower() not in (".jpg", ".png"):
        raise CastingError(f"{path} must end in .jpg or .png.")
    row_count, row_height = -(-len(samples) // COLUMN_COUNT), CELL_SIZE + CAPTION_HEIGHT
    sheet = np.full((row_count * row_height, min(len(samples), COLUMN_COUNT) * CELL_SIZE, 3), 255, np.uint8)
    for index, sample in enumerate(samples):
        pixels, captions = sample.load(), [classes[label] for label in sample.labels] if len(classes) > 1 else []
        thumbnail = draw_overview(read_image(pixels, pixels.ndim == 3), sample.boxes, CELL_SIZE - 6, captions)
        top, left = index // COLUMN_COUNT * row_height + CAPTION_HEIGHT, index % COLUMN_COUNT * CELL_SIZE + 3
        sheet[top : top + thumbnail.shape[0], left : left + thumbnail.shape[1]] = thumbnail
        name = to_unicode(sample.name if len(sample.name) < 44 else f"{sample.name[:41]}...")
        cv2.putText(sheet, name, (left, top - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (0, 0, 0))
    with atomic_write(path) as temporary_path:
        temporary_path.write_bytes(encode_image(sheet, path.suffix.lower()))
