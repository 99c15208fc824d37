"""The YOLO format: dataset YAML files, class lists and label files."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

import numpy as np
import yaml

from casting_lib.data.labels.formats import BoxAnnotation, ImageAnnotations, parse_floats, polygon_to_box, read_text
from casting_lib.errors import CastingError

YAML_SUFFIXES = (".yaml", ".yml")
CLASS_LIST_NAMES = ("classes.txt", "labels.txt", "_classes.txt", "_darknet.labels")
MAX_COORDINATE = 1.5  # a normalized box may cross the image's edge, but not by this much
NUMERIC_ROW = re.compile(rb"(?:^|[\r\n])[ \t]*[^\s,;]+(?:[ \t,;]+[-+]?[\d.][\d.eE+-]*){4}")


@dataclass(frozen=True)
class DatasetYaml:
    """An Ultralytics dataset file, such as data.yaml."""

    path: Path = field(compare=False)
    names: Mapping[int, str]
    class_count: int
    has_keypoints: bool
    entries: Sequence[tuple[str, Path]]  # each subset's directories and list files that exist here
    unresolved: Sequence[str]  # the train and val entries that do not


def read_dataset_yaml(path: Path) -> DatasetYaml:
    try:
        content = yaml.load(read_text(path), yaml.BaseLoader)  # strings only: a class may be named "no" or "007"
    except yaml.YAMLError as error:
        raise CastingError(f"{path} is not valid YAML: {' '.join(str(error).split())}.") from None
    content = content if isinstance(content, dict) else {}
    names = content.get("names")
    names = names if isinstance(names, dict) else dict(enumerate(names if isinstance(names, list) else ()))
    names = dict(zip(parse_floats(names, f"{path}, names").astype(int).tolist(), map(str, names.values()), strict=True))
    (class_count,) = parse_floats([content.get("nc") or 0], f"{path}, nc")
    entries, unresolved = [], []
    for subset in ("test", "val", "train"):
        value = content.get(subset) or []
        for entry in [value] if isinstance(value, str) else map(str, value):
            if resolved := _resolve_entry(path.parent, str(content.get("path", "")), entry):
                entries.append((subset, resolved))
            elif subset != "test":  # exports name a test set whether or not they have one
                unresolved.append(f"{subset}: {entry}")
    return DatasetYaml(path, names, int(class_count), "kpt_shape" in content, entries, unresolved)


def _resolve_entry(directory: Path, prefix: str, entry: str) -> Path | None:
    """Find `prefix/entry`. A path from another machine is matched by its longest suffix that exists in `directory`."""
    parts = [part for part in PureWindowsPath(prefix, entry).parts if part.strip("./\\") and ":" not in part]
    # val/images must not be shortened to images.
    kept_count = 2 if len(parts) > 1 and re.fullmatch(r"(train|val|valid|test)\d*", parts[-2].lower()) else 1
    suffixes = [directory.joinpath(*parts[start:]) for start in range(len(parts) - kept_count + 1)]
    literal = Path(os.path.normpath(directory / prefix.replace("\\", "/") / entry.replace("\\", "/")))
    is_local = prefix and not PureWindowsPath(prefix).anchor
    return next(filter(Path.exists, [literal, *suffixes] if is_local else [*suffixes, literal]), None)


def is_class_list(path: Path) -> bool:
    return path.name.lower() in CLASS_LIST_NAMES or path.suffix.lower() == ".names"


def has_numeric_row(path: Path) -> bool:
    """Return whether any line has a word and four numbers, as even a faulty label file has and a note has not."""
    return NUMERIC_ROW.search(path.read_bytes().replace(b"\0", b"")) is not None  # without the zeros of UTF-16


class YoloProject:
    """The dataset YAML files and class lists among `files`. A YAML file that the user `named` overrides the others."""

    def __init__(self, files: Sequence[Path], named: DatasetYaml | None = None) -> None:
        self.yamls = [named] if named else _find_dataset_yamls(files)
        self.named_classes = named.names if named else {}
        self.sources = {path.parent: (path, _read_class_list(path)) for path in filter(is_class_list, reversed(files))}
        self.sources |= {config.path.parent: (config.path, config.names) for config in self.yamls if config.names}

    def get_class_names(self, label_file: Path) -> Mapping[int, str]:
        """Return the names of the nearest directory at or above `label_file` that has any, or else the only ones."""
        if self.named_classes:
            return self.named_classes
        for directory in label_file.parents:
            if directory in self.sources:
                return self.sources[directory][1]
        for first_path, names in self.sources.values():
            for path in (path for path, other in self.sources.values() if other != names):
                raise CastingError(f"{label_file} could use the classes of {first_path} or {path}: copy one beside it.")
            return names
        return {index: f"class {index}" for config in self.yamls for index in range(config.class_count)}

    def read_labels(self, path: Path, image_names: Sequence[str]) -> ImageAnnotations:
        names, has_keypoints = self.get_class_names(path), any(config.has_keypoints for config in self.yamls)
        boxes = [
            _parse_row(row, f"{path}, line {line_number}", names, has_keypoints)
            for line_number, row in enumerate(read_text(path).splitlines(), start=1)
            if row.strip()[:1] not in ("", "#")
        ]
        classes = [names[index] for index in sorted(names)]
        return ImageAnnotations(path, image_names, boxes, is_normalized=True, classes=classes)


def _find_dataset_yamls(files: Sequence[Path]) -> list[DatasetYaml]:
    """Return one dataset file per directory: data.yaml, or the others if they agree."""
    paths = [path for path in files if path.suffix.lower() in YAML_SUFFIXES]
    by_directory: dict[Path, DatasetYaml] = {}
    for path in sorted(paths, key=lambda path: path.stem.lower() != "data"):
        if re.search(rb"""\b(?:names|nc)["']?\s*:""", path.read_bytes().replace(b"\0", b"")):
            config = read_dataset_yaml(path)
            if not (config.names or config.entries) and path.parent in by_directory:
                continue  # a model's configuration, which has only `nc`
            first = by_directory.setdefault(path.parent, config)
            if not (first.names or first.entries):
                by_directory[path.parent] = config
            elif first != config and first.path.stem.lower() != "data":
                raise CastingError(f"{first.path} and {path} define different datasets: give the path of one of them.")
    return list(by_directory.values())


def _read_class_list(path: Path) -> Mapping[int, str]:
    return {index: name for index, name in enumerate(read_text(path).strip().splitlines()) if name.strip()}


def _parse_row(row: str, location: str, names: Mapping[int, str], has_keypoints: bool) -> BoxAnnotation:
    cells = row.replace(";", " ").split()
    values = parse_floats([cell.rstrip(",") for cell in cells] if len(cells) > 1 else row.split(","), location)
    index, coordinates = values[0], values[1:5] if has_keypoints else values[1:]
    if len(coordinates) == 5:
        if not 0 <= (extra := coordinates[4]) <= 1:
            raise CastingError(
                f"{location}: column 6 is {extra:g}, which is no score: give a rotated box as 4 corners."
            )
        coordinates = coordinates[:4]
    if len(coordinates) == 4:
        corners = np.concatenate([coordinates[:2] - coordinates[2:] / 2, coordinates[:2] + coordinates[2:] / 2])
    elif len(coordinates) >= 6 and len(coordinates) % 2 == 0:
        corners = polygon_to_box(coordinates)
    else:
        raise CastingError(f"{location}: expected a class and a box of four numbers, or a polygon, not {row[:60]!r}.")
    if (largest := np.abs(coordinates).max()) > MAX_COORDINATE:
        raise CastingError(f"{location}: {largest:g} looks like pixels, but YOLO has fractions of 0 to 1.")
    if index % 1 or index < 0 or (names and int(index) not in names):
        hint = f": the ids are {min(names)} to {max(names)}" if names else ""
        raise CastingError(f"{location}: there is no class {index:g}{hint}.")
    return BoxAnnotation(names.get(int(index), f"class {int(index)}"), corners, location)
