"""The train, val and test subsets that a dataset defines in list files or in a dataset YAML file."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from casting_lib.data.io.images import list_files
from casting_lib.data.labels.formats import read_text
from casting_lib.data.labels.matching import ImageIndex
from casting_lib.data.labels.yolo import DatasetYaml
from casting_lib.errors import CastingError

SUBSET_LIST = re.compile(r"(train|val|test)(?:ing|id|idation)?\.txt", re.IGNORECASE)
PRECEDENCE = ("test", "val", "train")  # the last wins: an image in two lists has been trained on


def list_yaml_files(config: DatasetYaml) -> tuple[Path, list[Path]]:
    """Return the root and the files of the dataset that `config` defines, which may lie outside its directory."""
    if config.unresolved:
        raise CastingError(f"{config.path} has `{config.unresolved[0]}`, which does not exist: correct that path.")
    bases = set()
    for _, entry in config.entries:
        if entry.is_relative_to(config.path.parent):
            bases.add(config.path.parent)
        else:  # the labels directory is a sibling of the images directory
            default = entry if entry.is_dir() else entry.parent
            bases.add(next((path.parent for path in (entry, *entry.parents) if path.name == "images"), default))
    bases = bases or {config.path.parent}
    return Path(os.path.commonpath(bases)), list(
        dict.fromkeys(path for base in sorted(bases) for path in list_files(base))
    )


def find_subset_lists(files: Sequence[Path], images: ImageIndex) -> list[tuple[str, Path]]:
    """Return (subset, path) for each list such as val.txt. Beside val.png, that name is a label file."""
    matches = ((SUBSET_LIST.fullmatch(path.name), path) for path in files)
    return [(match[1].lower(), path) for match, path in matches if match and path.stem.casefold() not in images.by_stem]


def assign_subsets(
    entries: Sequence[tuple[str, Path]], paths: Sequence[Path], images: ImageIndex, missing_images: list[str]
) -> dict[Path, str]:
    """Map each of `paths` that a directory or list file of `entries` covers to its subset.

    A list file overrides a directory, and a subdirectory its parent. A directory that is named for both training and
    evaluation decides nothing, and gives "". Listed images that do not exist are appended to `missing_images`.
    """
    directories: dict[Path, set[str]] = defaultdict(set)
    listed = {}
    for subset, entry in sorted(entries, key=lambda item: PRECEDENCE.index(item[0])):
        if entry.is_dir():
            directories[entry].add(subset)
            continue
        for name in filter(None, map(str.strip, read_text(entry).splitlines())):
            if image := images.find_image(entry, [f"{name}.jpg", name]):  # VOC's lists have no suffixes
                listed[image] = subset
            else:
                missing_images.append(f"{entry}: {name}")
    subsets = {}
    for path in paths:
        if names := next((directories[parent] for parent in path.parents if parent in directories), None):
            subsets[path] = "" if "train" in names and len(names) > 1 else min(names, key=PRECEDENCE.index)
    return subsets | listed
