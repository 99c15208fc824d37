"""The HTML report. It has no script and no link, because JupyterLab's viewer blocks one and redirects the other."""

from base64 import b64encode
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
from jinja2 import StrictUndefined, Template

from casting_lib.files import to_unicode
from casting_lib.inference.detector import Detector
from casting_lib.inference.file_results import FileResult
from casting_lib.plots.overlay import crop_around_box, draw_overview, encode_image

THUMBNAIL_SIZE, THUMBNAIL_QUALITY, CLOSE_UP_QUALITY = 320, 60, 85
MAX_THUMBNAILS = 1000  # for the images with the highest scores
MAX_EMBEDDED_BYTES = 8_000_000  # of full-size overlays. The page loads the others from their files.


def render_thumbnail(image: np.ndarray, boxes: np.ndarray) -> bytes:
    numbers = [str(number) for number in range(1, len(boxes) + 1)]
    return encode_image(draw_overview(image, boxes, THUMBNAIL_SIZE, numbers), quality=THUMBNAIL_QUALITY)


def render_close_ups(image: np.ndarray, boxes: np.ndarray) -> list[tuple[bytes, np.ndarray]]:
    """Return a JPEG around each box, and the box in fractions of it. The browser enlarges it and draws the box."""
    crops = (crop_around_box(image, box) for box in boxes)
    return [(encode_image(canvas, quality=CLOSE_UP_QUALITY), box) for canvas, box in crops]


def write_report(results: Sequence[FileResult], detector: Detector, directory: Path, **settings: object) -> None:
    """Write report.html to `directory`, which holds the overlays. `settings` are passed to the template."""
    flagged = sorted((result for result in results if result.found), key=lambda result: -result.suspicion)
    overlays = [result.overlay for result in flagged if result.overlay]
    total_sizes = accumulate((directory / overlay).stat().st_size for overlay in overlays)
    embedded = {overlay for overlay, size in zip(overlays, total_sizes, strict=True) if size <= MAX_EMBEDDED_BYTES}
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    page = Template(source, autoescape=True, undefined=StrictUndefined).generate(
        flagged=flagged,
        unflagged=[result for result in results if result.found is not None and not result.found],
        failed=[result for result in results if result.status == "not inspected"],
        skipped=[result for result in results if result.is_skipped],
        detector=detector,
        to_data_url=_to_data_url,
        embed_overlay=lambda overlay: _to_data_url((directory / overlay).read_bytes()) if overlay in embedded else "",
        **settings,
    )
    with (directory / "report.html").open("w", encoding="utf-8") as file:
        file.writelines(map(to_unicode, page))


def _to_data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
