"""Load a directory of images with YOLO, COCO, VOC or LabelMe annotations."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from casting_lib.data.io.images import FORMATS, is_image, list_files, read_header, read_pixels
from casting_lib.data.labels import formats, yolo
from casting_lib.data.labels.formats import ImageAnnotations
from casting_lib.data.labels.matching import ORIGINALS_FILE, ImageIndex, find_original, read_originals
from casting_lib.data.labels.subsets import assign_subsets, find_subset_lists, list_yaml_files
from casting_lib.data.samples import LabelIssues, Sample
from casting_lib.errors import CastingError
from casting_lib.files import normalize_name

BOX_TOLERANCE = 1.5  # pixels by which two formats may round one box differently
LABEL, IS_IGNORED, IS_CROWD, IS_REPAIRED = 4, 5, 6, 7  # the columns of a box table, after xyxy


@dataclass(frozen=True)
class AnnotatedImages:
    """`samples`, `files` and `subsets` are parallel lists."""

    root: Path
    classes: tuple[str, ...]
    samples: list[Sample]
    files: list[Path]
    subsets: list[str]  # "train", "val", "test", or "" where the dataset does not say
    label_issues: LabelIssues


def load_annotations(source: Path) -> AnnotatedImages:
    """Load the directory or dataset YAML file `source`. Invalid annotations are collected, and raise no error."""
    named = None if source.is_dir() else yolo.read_dataset_yaml(Path(os.path.abspath(source)))  # noqa: PTH100
    root, files = list_yaml_files(named) if named else (source, list_files(source))
    paths, issues = list(filter(is_image, files)), LabelIssues()
    if not paths:
        raise CastingError(f"{root} contains no {FORMATS} image.")
    images, project = ImageIndex(root, paths), yolo.YoloProject(files, named)
    lists, entries = find_subset_lists(files, images), [entry for config in project.yamls for entry in config.entries]
    subsets = assign_subsets(entries, paths, images, issues.missing_images)
    if named and entries:
        paths = [path for path in paths if path in subsets]
    else:
        unclaimed = assign_subsets(
            [entry for entry in lists if entry not in entries], paths, images, issues.missing_images
        )
        subsets = unclaimed | {path: subset for path, subset in subsets.items() if subset}
    list_paths = {path for _, path in (*lists, *entries)}
    paired = _pair_annotations([file for file in files if file not in list_paths], set(paths), images, project, issues)
    if not paired and not issues.errors:
        hint = f": no image matches {issues.missing_images[0]}" if issues.missing_images else ""
        raise CastingError(f"{root} contains no YOLO, COCO, VOC or LabelMe labels for its images{hint}.")

    if any(item.is_reviewed for annotations in paired.values() for item in annotations):
        for annotations in paired.values():  # the others are left out, and must not add classes
            annotations[:] = [item if item.is_reviewed else replace(item, boxes=[]) for item in annotations]
    originals = {k: v for file in files if file.name == ORIGINALS_FILE for k, v in read_originals(file).items()}
    spellings = _get_canonical_class_names([item for annotations in paired.values() for item in annotations])
    result = AnnotatedImages(root, tuple(spellings.values()), [], [], [], issues)
    issues.unlabeled_images += [str(image) for image in paths if image not in paired]
    for image in filter(paired.__contains__, paths):
        with _record_errors(image, issues.errors):
            annotations = [item for item in paired[image] if item.is_reviewed] or paired[image]
            original = find_original(image, originals, any(item.is_prelabeled for item in annotations))
            name = image.relative_to(root).as_posix()
            result.samples.append(_build_sample(name, original, annotations, spellings, issues))
            result.files.append(original)
            # A file that annotates many images may be named after their subset.
            hints = (item.file if len(item.image_names) == 1 else item.file.parent for item in annotations)
            result.subsets.append(subsets.get(image) or images.infer_subset(image.parent, *hints))
    return result


def _pair_annotations(
    files: Sequence[Path], selected: set[Path], images: ImageIndex, project: yolo.YoloProject, issues: LabelIssues
) -> dict[Path, list[ImageAnnotations]]:
    """Parse the annotation files among `files`, and group them by the `selected` image that they annotate."""
    paired: dict[Path, list[ImageAnnotations]] = defaultdict(list)
    sidecars, yolo_directories = {}, set()
    for file in files:
        with _record_errors(file, issues.errors):
            for annotations in _parse_structured_file(file):
                if not (image := images.find_image(file, annotations.image_names)):
                    issues.missing_images.append(f"{file}: {annotations.image_names[-1]}")
                elif image in selected:
                    paired[image].append(annotations)
            if file.suffix.lower() != ".txt" or yolo.is_class_list(file):
                continue
            names = [file.name, file.stem if normalize_name(file.stem) in images.names else file.name]  # a.png.txt
            image, is_in_labels = images.find_image(file, names), "labels" in images.get_parts(file)
            if not image and (is_in_labels or yolo.has_numeric_row(file)):
                issues.missing_images.append(str(file))
            elif image and image in selected:
                if is_in_labels or yolo.has_numeric_row(file) or not file.read_bytes().strip(b"\xef\xbb\xbf \t\r\n"):
                    yolo_directories.add(file.parent)
                    paired[image].append(project.read_labels(file, names))
                else:
                    sidecars[file] = image
    # Text with no row of numbers is a note, such as exposure settings, unless it stands in for a YOLO file.
    for file, image in sidecars.items():
        if not paired.get(image) and file.parent in yolo_directories:
            with _record_errors(file, issues.errors):
                paired[image].append(project.read_labels(file, [file.name] * 2))
    return {image: annotations for image, annotations in paired.items() if annotations}


def _parse_structured_file(file: Path) -> list[ImageAnnotations]:
    if file.suffix.lower() == ".xml":
        return formats.read_voc(file)
    content = json.loads(formats.read_text(file)) if file.suffix.lower() == ".json" else None
    if not isinstance(content, dict):
        return []
    if "shapes" in content:
        return formats.read_labelme(file, content)
    return formats.read_coco(file, content) if {"images", "annotations"} <= content.keys() else []


@contextmanager
def _record_errors(file: Path, errors: list[str]) -> Iterator[None]:
    try:
        yield
    except CastingError as error:
        errors.append(str(error))
    except OSError as error:
        errors.append(f"Cannot read {file}: {error.strerror}.")
    except json.JSONDecodeError as error:
        errors.append(f"{file}, line {error.lineno}: this is not valid JSON ({error.msg}).")
    except KeyError as error:
        errors.append(f"{file}: an entry lacks its {error} field.")
    except (TypeError, ValueError, AttributeError) as error:
        errors.append(f"{file}: an entry has the wrong form ({error}).")


def _get_canonical_class_names(annotations: Sequence[ImageAnnotations]) -> dict[str, str]:
    """Map each normalized class name to its most frequent spelling: listed classes first, then the rest sorted."""
    listed = list(dict.fromkeys(name for item in annotations for name in item.classes))
    counts = Counter(box.name for item in annotations for box in item.boxes)
    order = dict.fromkeys([*map(normalize_name, listed), *sorted(map(normalize_name, counts))])
    spellings = {normalize_name(name): name.strip() for name in (*listed, *sorted(counts, key=counts.__getitem__))}
    return {key: spellings[key] for key in order}


def _build_sample(
    name: str, path: Path, annotations: list[ImageAnnotations], spellings: dict[str, str], issues: LabelIssues
) -> Sample:
    size = read_header(path).size
    tables = [_build_box_table(item, size, spellings) for item in annotations]
    table = max(tables, key=lambda table: table[:, IS_IGNORED].sum())  # YOLO cannot express the flags
    for item, other in zip(annotations[1:], tables[1:], strict=True):
        differences = np.abs(tables[0][:, None, :5] - other[:, :5]) * (1, 1, 1, 1, 2 * BOX_TOLERANCE)
        if len(tables[0]) != len(other) or not (differences <= BOX_TOLERANCE).all(axis=2).any(axis=1).all():
            raise CastingError(f"{annotations[0].file} and {item.file} give {name} different boxes: keep one of them.")
    issues.repaired_box_count += int(table[:, IS_REPAIRED].sum())
    boxes, labels, ignored = table[:, :4].astype(np.float32), table[:, LABEL].astype(np.int64), table[:, IS_IGNORED] > 0
    sample = Sample(name, name, size, boxes[~ignored], labels[~ignored], partial(read_pixels, path))
    sample = replace(sample, is_reviewed=annotations[0].is_reviewed, ignored_is_crowd=table[ignored, IS_CROWD] > 0)
    return replace(sample, ignored_boxes=boxes[ignored], ignored_labels=labels[ignored])


def _build_box_table(annotations: ImageAnnotations, size: tuple[int, int], spellings: dict[str, str]) -> np.ndarray:
    """Return (N, 8): xyxy clipped to the image, then the columns `LABEL` to `IS_REPAIRED`. Duplicates are merged."""
    if annotations.size and annotations.size != size:
        stated, actual = "{:g}x{:g}".format(*annotations.size), "{}x{}".format(*size)
        raise CastingError(f"{annotations.file} was made for a {stated} image, but it is {actual}: resized or rotated?")
    labels, rows = {key: label for label, key in enumerate(spellings)}, {}
    for box in annotations.boxes:
        written = box.corners.reshape(2, 2) * (size if annotations.is_normalized else 1)
        ordered = np.sort(written, axis=0)
        ordered += np.maximum(1 - (ordered[1] - ordered[0]), 0) * [[-0.5], [0.5]]  # a line gets a pixel's thickness
        clipped, key = ordered.clip(0, size), normalize_name(box.name)
        if not key:
            raise CastingError(f"{box.location}: the box has no class.")
        if not annotations.is_normalized and written.max() <= 1 and (written % 1).any():
            raise CastingError(
                f"{box.location}: the box looks like fractions of the image, but this format has pixels."
            )
        if (clipped[1] - clipped[0]).prod() < 0.25 * (ordered[1] - ordered[0]).prod():
            raise CastingError(f"{box.location}: the box lies outside its {size[0]}x{size[1]} image.")
        identity = (*clipped.round(2).flat, key, box.is_difficult, box.is_crowd)
        is_repaired = np.abs(clipped - written).max() > 0.01 or box.name.strip() != spellings[key] or identity in rows
        rows[identity] = [*clipped.flat, labels[key], box.is_difficult or box.is_crowd, box.is_crowd, is_repaired]
    return np.array(list(rows.values())).reshape(-1, 8)
