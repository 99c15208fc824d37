"""The parsed form of an annotation file, and the parsers of COCO, Pascal VOC and LabelMe."""

import hashlib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from casting_lib.errors import CastingError

MODEL_LABELLED = "Model-labelled by casting_lib"  # marks detections.json, which is never read as labels
MODEL_SHAPE_DESCRIPTION, REVIEWED_FLAG, DIGEST_KEY = "model-labelled", "reviewed", "casting_lib_detections"
LABELME_VERSION = "5.0.1"
COPY_NAME = re.compile(r".*-([0-9a-f]{8})\.png", re.DOTALL)  # of `detect --labelme`, with the original's hash


@dataclass(frozen=True)
class BoxAnnotation:
    name: str
    corners: np.ndarray  # xyxy, as written
    location: str  # the file, and the line or object in it
    is_difficult: bool = False
    is_crowd: bool = False


@dataclass(frozen=True)
class ImageAnnotations:
    """What one file says about one image."""

    file: Path
    image_names: Sequence[str]  # candidates, the most likely first
    boxes: list[BoxAnnotation]
    size: tuple[float, float] | None = None  # of the image, if the file states it
    is_normalized: bool = False  # the corners are fractions of the image's sides, not pixels
    classes: Sequence[str] = ()  # in their order, if the format has one
    is_prelabeled: bool = False  # first written by `detect --labelme`
    is_reviewed: bool = True


def parse_floats(values: Any, location: str) -> np.ndarray:
    """Parse finite numbers, or strings with a decimal point or comma."""
    try:
        return np.asarray_chkfinite([float(str(value).replace(",", ".")) for value in values])
    except (ValueError, TypeError):
        raise CastingError(f"{location}: expected numbers, not {str(values)[:60]}.") from None


def polygon_to_box(points: np.ndarray) -> np.ndarray:
    """Return the xyxy box (4,) around a polygon given as x, y, x, y, ..."""
    pairs = points.reshape(-1, 2)
    return np.concatenate([pairs.min(axis=0), pairs.max(axis=0)])


def enclose_rotated_box(corners: np.ndarray, radians: float) -> np.ndarray:
    """Return the xyxy box (4,) around the xyxy box `corners`, rotated about its center in either direction."""
    if not radians:
        return corners
    cosine, sine, center = abs(math.cos(radians)), abs(math.sin(radians)), (corners[:2] + corners[2:]) / 2
    half_size = np.abs(corners[2:] - center) @ [[cosine, sine], [sine, cosine]]
    return np.concatenate([center - half_size, center + half_size])


def parse_image_size(width: Any, height: Any, location: str) -> tuple[float, float] | None:
    """Return (width, height), or None for the 0 or blank that tools write when they do not know it."""
    sides = parse_floats([width or 0, height or 0], location)
    return (sides[0], sides[1]) if sides.all() else None


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line_number = error.object[: error.start].count(b"\n") + 1
        raise CastingError(f"{path}, line {line_number}: this is not UTF-8 text: save it as UTF-8.") from None


def _parse_flag(value: Any) -> bool:
    return str(value).strip().lower() in ("1", "1.0", "true")


def _parse_name(value: Any) -> str:
    return "" if value is None else str(value)


def read_coco(path: Path, content: Mapping[str, Any]) -> list[ImageAnnotations]:
    """Parse a COCO instances file. The detections.json of `casting detect` gives an empty list."""
    if isinstance(info := content.get("info"), dict) and info.get("description") == MODEL_LABELLED:
        return []
    names = {str(category["id"]): _parse_name(category["name"]) for category in content["categories"]}
    boxes: dict[str, list[BoxAnnotation]] = {str(image["id"]): [] for image in content["images"]}
    for key, unique in (("images", boxes), ("categories", names)):
        if len(unique) < len(content[key]):
            raise CastingError(f"{path}: two {key} have the same id.")
    for number, annotation in enumerate(content["annotations"], start=1):
        location = f"{path}, annotation {annotation.get('id', number)}"
        image_id, category_id = str(annotation["image_id"]), str(annotation["category_id"])
        for kind, value, known in (("image", image_id, boxes), ("category", category_id, names)):
            if value not in known:
                raise CastingError(f"{location}: there is no {kind} with the id {value}.")
        flags = _parse_flag(annotation.get("ignore")), _parse_flag(annotation.get("iscrowd"))
        corners = _parse_coco_box(annotation, location)
        boxes[image_id].append(BoxAnnotation(names[category_id], corners, location, *flags))
    used = {box.name for image_boxes in boxes.values() for box in image_boxes}
    classes = [name for name in names.values() if name in used]  # exports often list a parent category with no boxes
    results = []
    for image in content["images"]:
        size = parse_image_size(image.get("width"), image.get("height"), str(path))
        results.append(ImageAnnotations(path, [image["file_name"]], boxes[str(image["id"])], size, classes=classes))
    return results


def _parse_coco_box(annotation: Mapping[str, Any], location: str) -> np.ndarray:
    xywh, segmentation = parse_floats(annotation.get("bbox") or (), location), annotation.get("segmentation")
    if not xywh.any() and isinstance(segmentation, dict):
        from pycocotools import mask  # an optional import: only run-length-encoded masks need it

        is_compressed = isinstance(segmentation["counts"], str)
        xywh = mask.toBbox(segmentation if is_compressed else mask.frPyObjects(segmentation, *segmentation["size"]))
    elif not xywh.any() and segmentation:
        return polygon_to_box(parse_floats([value for polygon in segmentation for value in polygon], location))
    if len(xywh) != 4 or not xywh.any():
        hint = " (tools disagree on a fifth, for rotated boxes: export polygons)" if len(xywh) == 5 else ""
        raise CastingError(f"{location}: expected a bbox of x, y, width and height{hint}, not {xywh.tolist()}.")
    (degrees,) = parse_floats([dict(annotation.get("attributes") or {}).get("rotation") or 0], location)  # CVAT
    return enclose_rotated_box(np.concatenate([xywh[:2], xywh[:2] + xywh[2:]]), math.radians(degrees))


def read_voc(path: Path) -> list[ImageAnnotations]:
    """Parse a Pascal VOC file. Any other XML document gives an empty list."""
    try:
        root = ElementTree.fromstring(path.read_bytes().lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise CastingError(f"{path} is not valid XML: {error}.") from None
    if root.tag != "annotation":
        return []
    boxes = []
    for number, element in enumerate(root.findall("object"), start=1):
        location, is_difficult = f"{path}, object {number}", _parse_flag(element.findtext("difficult"))
        if not _parse_flag(element.findtext("deleted")):  # MIT's LabelMe keeps deleted objects
            corners = _parse_voc_box(element, location)
            boxes.append(BoxAnnotation(element.findtext("name", ""), corners, location, is_difficult))
    size = parse_image_size(root.findtext("size/width"), root.findtext("size/height"), str(path))
    # The file's own name comes first: renaming a dataset leaves the names inside the files stale.
    return [ImageAnnotations(path, [path.name, root.findtext("filename", "").strip()], boxes, size)]


def _parse_voc_box(element: ElementTree.Element, location: str) -> np.ndarray:
    if (rotated := element.find("robndbox")) is not None:  # roLabelImg, in radians
        values = parse_floats([rotated.findtext(tag) for tag in ("cx", "cy", "w", "h", "angle")], location)
        center, size = values[:2], values[2:4]
        return enclose_rotated_box(np.concatenate([center - size / 2, center + size / 2]), values[4])
    if element.find("bndbox") is None and (points := element.findall("polygon/pt")):
        return polygon_to_box(parse_floats([point.findtext(axis) for point in points for axis in "xy"], location))
    texts = [element.findtext(f"bndbox/{tag}") for tag in ("xmin", "ymin", "xmax", "ymax")]
    values = parse_floats([*texts, element.findtext("attributes/attribute[name='rotation']/value") or 0], location)
    return enclose_rotated_box(values[:4], math.radians(values[4]))  # CVAT, in degrees


def read_labelme(path: Path, content: Mapping[str, Any]) -> list[ImageAnnotations]:
    """Parse a LabelMe file. Each shape becomes the box around it."""
    boxes, image_name = _parse_labelme_shapes(path, content["shapes"]), content.get("imagePath") or ""
    size = parse_image_size(content.get("imageWidth"), content.get("imageHeight"), str(path))
    if is_prelabeled := DIGEST_KEY in content:
        is_unedited = content[DIGEST_KEY] == _hash_boxes(boxes)
    else:  # Release 0.3.0 stored no digest, but LabelMe overwrites the version when it saves.
        is_prelabeled = is_unedited = (
            content.get("version") == LABELME_VERSION
            and COPY_NAME.fullmatch(image_name) is not None
            and all(shape.get("description") == MODEL_SHAPE_DESCRIPTION for shape in content["shapes"])
        )
    is_reviewed = not is_unedited or _parse_flag((content.get("flags") or {}).get(REVIEWED_FLAG))
    names = [path.name, image_name]
    return [ImageAnnotations(path, names, boxes, size, is_prelabeled=is_prelabeled, is_reviewed=is_reviewed)]


def _parse_labelme_shapes(path: Path, shapes: Sequence[Mapping[str, Any]]) -> list[BoxAnnotation]:
    boxes = []
    for number, shape in enumerate(shapes, start=1):
        location, shape_type = f"{path}, shape {number}", shape.get("shape_type")
        points = parse_floats([value for point in shape["points"] for value in point], location)
        if len(points) < 4 or shape_type == "points":
            raise CastingError(f"{location}: a point has no size: draw a rectangle around the defect.")
        if shape_type == "circle":  # its center, and a point on its circumference
            radius = np.hypot(*(points[2:4] - points[:2]))
            points = np.concatenate([points[:2] - radius, points[:2] + radius])
        is_difficult = _parse_flag(shape.get("difficult"))  # X-AnyLabeling
        boxes.append(BoxAnnotation(_parse_name(shape["label"]), polygon_to_box(points), location, is_difficult))
    return boxes


def _hash_boxes(boxes: Sequence[BoxAnnotation]) -> str:
    """Hash what a reviewer can change, and not the order or the form in which an editor saves it."""
    rows = sorted((box.name, *(f"{value:.2f}" for value in box.corners), box.is_difficult) for box in boxes)
    return hashlib.sha256(ascii(rows).encode()).hexdigest()[:16]


def to_labelme(image: str, size: tuple[int, int], boxes: np.ndarray, labels: Sequence[str]) -> dict[str, Any]:
    """Return a LabelMe document for xyxy `boxes` (N, 4). It is unreviewed until it is edited or its flag is set."""
    common = {"shape_type": "rectangle", "group_id": None, "description": MODEL_SHAPE_DESCRIPTION}
    shapes = [
        {"label": label, "points": box.astype(float).round(2).reshape(2, 2).tolist(), "flags": {}, **common}
        for box, label in zip(boxes, labels, strict=True)
    ]
    content: dict[str, Any] = {"version": LABELME_VERSION, "flags": {REVIEWED_FLAG: False}, "shapes": shapes}
    content |= {"imagePath": image, "imageData": None, "imageWidth": size[0], "imageHeight": size[1]}
    return content | {DIGEST_KEY: _hash_boxes(_parse_labelme_shapes(Path(image), shapes))}
