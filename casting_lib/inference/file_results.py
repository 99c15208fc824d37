"""The result for each file of a batch, and its CSV and COCO tables."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from casting_lib.data.labels.formats import MODEL_LABELLED
from casting_lib.files import escape_spreadsheet_formula, to_unicode
from casting_lib.inference.detections import Detections, compute_equivalent_diameter, compute_longest_chord

SIZE_COLUMNS = ("width_mm", "height_mm", "area_mm2", "diameter_mm", "area_px", "diameter_px", "length_px", "length_mm")


class DetectionRow(NamedTuple):
    box: np.ndarray  # xyxy in pixels
    score: float
    label: str
    sizes: dict[str, float]  # by the names in SIZE_COLUMNS; millimeters only if the spacing is known


@dataclass
class FileResult:
    path: Path
    found: Detections | None = None  # None if the file was not inspected
    problem: str = ""  # why it was not
    is_skipped: bool = False  # it is not an image
    size: tuple[int, int] = (0, 0)  # width, height
    defect_sizes: Sequence[dict[str, float]] = ()
    size_plane: str = ""  # where the millimeters apply: "detector" or "part"
    overlay: str = ""  # relative to the output directory
    labelme_copy: str = ""
    thumbnail: bytes = b""  # JPEG
    close_ups: Sequence[tuple[bytes, np.ndarray]] = ()  # a JPEG, and the box in fractions of it

    @property
    def status(self) -> str:
        return "skipped" if self.is_skipped else "not inspected" if self.found is None else "inspected"

    @property
    def suspicion(self) -> float:
        """The highest score, or 0."""
        return float(self.found.scores[0]) if self.found else 0.0

    def detections(self) -> Iterator[DetectionRow]:
        if self.found:
            yield from map(
                DetectionRow, self.found.boxes, self.found.scores.tolist(), self.found.labels, self.defect_sizes
            )


def measure_defect(box: np.ndarray, mask: np.ndarray, spacing: tuple[float, float] | None) -> dict[str, float]:
    """Return the sizes of one detection. `spacing` is in millimeters per pixel along x and y."""
    area = float(mask.sum())
    sizes = {
        "area_px": area,
        "diameter_px": compute_equivalent_diameter(area),
        "length_px": compute_longest_chord(mask),
    }
    if spacing:
        sizes["width_mm"], sizes["height_mm"] = ((box[2:] - box[:2]) * spacing).tolist()
        sizes["area_mm2"] = area * spacing[0] * spacing[1]
        sizes["diameter_mm"] = compute_equivalent_diameter(sizes["area_mm2"])
        sizes["length_mm"] = compute_longest_chord(mask, spacing)
    return sizes


def write_tables(results: Sequence[FileResult], directory: Path) -> None:
    has_spacing = any(result.size_plane for result in results)
    columns = [name for name in SIZE_COLUMNS if has_spacing or name.endswith("_px")]
    detection_rows = (
        [result.path, *box, f"{score:.4f}", label, *(sizes.get(name, "") for name in columns), number]
        for result in results
        for number, (box, score, label, sizes) in enumerate(result.detections(), 1)
    )
    _write_csv(
        directory / "detections.csv", f"image,x1,y1,x2,y2,score,label,{','.join(columns)},number", detection_rows
    )
    counts = ("" if result.found is None else len(result.found) for result in results)
    image_rows = (
        [result.path, result.status, count, result.overlay, result.problem, result.size_plane]
        for result, count in zip(results, counts, strict=True)
    )
    _write_csv(directory / "images.csv", "image,status,detections,overlay,problem,size_plane", image_rows)


def write_coco(results: Sequence[FileResult], classes: Sequence[str], terms: Sequence[str], path: Path) -> None:
    """Omit the files that were not inspected, since an image with no annotation reads as defect-free."""
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, result in enumerate((result for result in results if not result.is_skipped), start=1):
        if result.found is not None:
            width, height = result.size
            images.append({"id": image_id, "file_name": to_unicode(result.path), "width": width, "height": height})
        for box, score, label, _ in result.detections():
            bbox = np.concatenate([box[:2], box[2:] - box[:2]], dtype=float).round(2).tolist()
            ids = {"id": len(annotations) + 1, "image_id": image_id, "category_id": classes.index(label) + 1}
            annotations.append(ids | {"bbox": bbox, "area": bbox[2] * bbox[3], "iscrowd": 0, "score": round(score, 4)})
    categories = [{"id": category_id, "name": name} for category_id, name in enumerate(classes, start=1)]
    metadata = {"info": {"description": MODEL_LABELLED, "terms": terms}, "categories": categories}
    path.write_text(json.dumps(metadata | {"images": images, "annotations": annotations}), encoding="utf-8")


def _write_csv(path: Path, header: str, rows: Iterable[list[Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(","), *(map(_format_cell, row) for row in rows)])


def _format_cell(value: Any) -> str:
    return f"{value:.2f}" if isinstance(value, float | np.floating) else escape_spreadsheet_formula(to_unicode(value))
