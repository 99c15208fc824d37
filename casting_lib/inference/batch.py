"""Inspecting many files in bounded memory, so that each ends as inspected, not inspected or skipped."""

import heapq
import math
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import cast

import numpy as np
from tqdm import tqdm

from casting_lib.data.io.images import FORMATS, is_hidden, is_image, read_header, walk_directory
from casting_lib.data.io.pixels import ImageHeader, enable_buffer_reuse
from casting_lib.data.prefetch import prefetch_map
from casting_lib.errors import CastingError
from casting_lib.inference import outputs, report
from casting_lib.inference.detector import DEFAULT_MODEL, Detector, load_detector, validate_settings
from casting_lib.inference.file_results import FileResult, measure_defect, write_coco, write_tables
from casting_lib.inference.labelme import get_short_stem, list_labelme_files, publish_labelme_copies, stage_labelme_copy
from casting_lib.plots.overlay import draw_boxes, encode_image, to_uint8_bgr


@dataclass(frozen=True)
class BatchSettings:
    """The options of `detect`."""

    threshold: float | None
    scale: float | None
    spacing: float | None
    magnification: float | None
    overlays: bool
    labelme: bool
    device: str

    def resolve_spacing(self, header: ImageHeader) -> tuple[tuple[float, float] | None, str]:
        """Return the millimeters per pixel along x and y, and the plane in which they apply."""
        spacing = (self.spacing, self.spacing) if self.spacing else header.detector_spacing
        if spacing and self.magnification:
            return (spacing[0] / self.magnification, spacing[1] / self.magnification), "part"
        if header.part_spacing and not self.spacing:
            return header.part_spacing, "part"
        return spacing, "detector" if spacing else ""


def detect(
    paths: str | Path | Sequence[str | Path],
    out: str | Path,
    model: str | Path = DEFAULT_MODEL,
    *,
    threshold: float | None = None,
    scale: float | None = None,
    spacing: float | None = None,
    magnification: float | None = None,
    overlays: bool = True,
    labelme: bool = False,
    device: str = "cpu",
) -> list[FileResult]:
    """Inspect files and directories, and write the tables, overlays and report to `out`.

    `spacing` is the detector's pixel pitch in millimeters. Returns a result for each image. One that
    cannot be read does not stop the batch: its `problem` gives the cause, and its `found` is None.
    """
    roots = [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | Path) else paths)]
    settings = BatchSettings(threshold, scale, spacing, magnification, overlays, labelme, device)
    return [result for result in run_batch(roots, Path(out).expanduser(), model, settings) if not result.is_skipped]


def run_batch(roots: Sequence[Path], directory: Path, model: str | Path, settings: BatchSettings) -> list[FileResult]:
    """As `detect`, with results for the skipped files too."""
    factors = {"scale": settings.scale, "spacing": settings.spacing, "magnification": settings.magnification}
    validate_settings(settings.threshold or 0, **factors)
    images, skipped = _collect_inputs(roots)
    # Numbered, since two directories may hold the same name.
    overlay_names = [
        f"{outputs.OVERLAY_DIRECTORY}/{number:06d}_{get_short_stem(path)}.jpg" for number, path in enumerate(images, 1)
    ]
    labelme_directory = directory / outputs.LABELME_DIRECTORY
    if settings.labelme:
        outputs.validate_subdirectory(labelme_directory)
        list_labelme_files(labelme_directory)  # rejects another tool's originals.json
    detector = load_detector(model, settings.device)
    context = {"model": Path(model).resolve().name, "default_threshold": detector.threshold, "scale": settings.scale}
    detector = detector if settings.threshold is None else replace(detector, threshold=settings.threshold)

    names = [*(overlay_names if settings.overlays else ()), *outputs.RESULT_FILES]
    with outputs.publish_outputs(directory, names) as staging:
        (staging / outputs.OVERLAY_DIRECTORY).mkdir()
        results = _inspect_files(detector, settings, staging, images, overlay_names) + skipped
        write_tables(results, staging)
        write_coco(results, detector.classes, detector.terms, staging / "detections.json")
        report.write_report(results, detector, staging, **context)
        if settings.labelme:
            originals = {result.labelme_copy: result.path for result in results if result.labelme_copy}
            publish_labelme_copies(originals, staging / outputs.LABELME_DIRECTORY, labelme_directory)
    return results


def _collect_inputs(roots: Sequence[Path]) -> tuple[list[Path], list[FileResult]]:
    """Return the images below `roots`, and a result for every other file that `detect` did not write itself."""
    if not roots:
        raise CastingError("paths is empty: give at least one image or directory.")
    images: dict[Path, None] = {}
    reasons: dict[Path, str] = {}
    for root in roots:
        if not root.exists():
            raise CastingError(f"{root} does not exist.")
        if root.is_file():
            images[root] = None
            continue
        files = list(walk_directory(root))
        previous_outputs, image_count = _find_previous_outputs(files), 0
        for path in (path for path in files if path not in previous_outputs):
            if is_hidden(path):
                reasons[path] = "It is a hidden or system file or directory."
            elif not is_image(path):
                reasons[path] = f"It is not a {FORMATS} image."
            else:
                images[path], image_count = None, image_count + 1
        if not image_count:
            raise CastingError(f"{root} contains no {FORMATS} image.")
    skipped = [
        FileResult(path, None, reason, is_skipped=True) for path, reason in reasons.items() if path not in images
    ]
    return list(images), skipped


def _find_previous_outputs(files: Sequence[Path]) -> set[Path]:
    markers = (outputs.MANIFEST_FILE, outputs.STAGING_DIRECTORY, "detections.json")
    previous: set[Path] = set()
    for directory in {path.parent for path in files if path.name in markers}:
        names = [*outputs.read_manifest(directory), outputs.MANIFEST_FILE, outputs.STAGING_DIRECTORY, ".lock"]
        previous.update(directory / name for name in names)
        with suppress(CastingError):  # another tool's originals.json
            previous.update(list_labelme_files(directory / outputs.LABELME_DIRECTORY))
    return previous


def _inspect_files(
    detector: Detector, settings: BatchSettings, staging: Path, images: Sequence[Path], overlay_names: Sequence[str]
) -> list[FileResult]:
    # On a CPU one thread runs the network while the other decodes or draws. A GPU batches concurrent calls.
    thread_count = detector.get_thread_count(max(map(_count_pixels, images))) if settings.device != "cpu" else 1
    enable_buffer_reuse()
    inspect = partial(_try_inspect_file, detector, settings, staging)
    results: list[FileResult] = []
    thumbnail_heap: list[tuple[float, int]] = []
    with closing(prefetch_map(inspect, zip(images, overlay_names, strict=True), max(thread_count, 2))) as pending:
        for result in tqdm(pending, total=len(images), unit="image", disable=None, delay=1):
            heapq.heappush(thumbnail_heap, (result.suspicion, -len(results)))
            results.append(result)
            if len(thumbnail_heap) > report.MAX_THUMBNAILS:
                results[-heapq.heappop(thumbnail_heap)[1]].thumbnail = b""
    return results


def _count_pixels(path: Path) -> int:
    try:
        return max(math.prod(read_header(path).size), 1)
    except CastingError:
        return 1


def _try_inspect_file(detector: Detector, settings: BatchSettings, staging: Path, job: tuple[Path, str]) -> FileResult:
    try:
        return _inspect_file(detector, settings, staging, *job)
    except CastingError as error:
        return FileResult(job[0], problem=str(error))
    except OSError:  # an output cannot be written, which is no fault of this file
        raise
    except Exception as error:  # such as MemoryError
        return FileResult(job[0], problem=f"Cannot inspect {job[0]}: {' '.join(repr(error).split())}.")


def _inspect_file(detector: Detector, settings: BatchSettings, staging: Path, path: Path, overlay: str) -> FileResult:
    header, detections = read_header(path), detector(path, scale=settings.scale)
    image, boxes = cast(np.ndarray, detections.image), detections.boxes
    result = FileResult(path, replace(detections, image=None), size=header.size)
    spacing, result.size_plane = settings.resolve_spacing(header)
    result.defect_sizes = [measure_defect(*pair, spacing) for pair in zip(boxes, detections.masks, strict=True)]
    if settings.labelme:
        result.labelme_copy = stage_labelme_copy(path, image, detections, staging / outputs.LABELME_DIRECTORY)
    if detections:
        result.thumbnail, result.close_ups = (
            report.render_thumbnail(image, boxes),
            report.render_close_ups(image, boxes),
        )
    if detections and settings.overlays:
        captions = [f"{number}: {caption}" for number, caption in enumerate(detections.captions, 1)]
        # Encoding a PNG would take longer than detecting.
        (staging / overlay).write_bytes(encode_image(draw_boxes(to_uint8_bgr(image), boxes, captions)))
        result.overlay = overlay
    return result
