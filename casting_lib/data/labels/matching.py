"""Match annotation files to images, and the 8-bit copies of `detect --labelme` to their originals."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from casting_lib.data.labels.formats import COPY_NAME
from casting_lib.errors import CastingError
from casting_lib.files import hash_file, normalize_name, read_json, write_json

ORIGINALS_FILE = "originals.json"
SUBSET_WORD = re.compile(r"(?:^|[^a-z])(train|val|test)(?:ing|id|idation)?(?:set)?(?:$|[^a-z])")
UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(?:-|__)")  # Label Studio's
IMAGE_DIRECTORIES = {"images", "jpegimages"}
ROLE_DIRECTORIES = {*IMAGE_DIRECTORIES, "labels", "annotations"}
MAX_SCANNED_PER_HINT = 32  # a directory name that more images share cannot tell them apart


class ImageIndex:
    """The images under `root`, indexed so that a lookup takes constant time even if they all have one name."""

    def __init__(self, root: Path, paths: Sequence[Path]) -> None:
        self.root, self.names = root, {normalize_name(path.name) for path in paths}
        self.by_stem: dict[str, list[Path]] = defaultdict(list)
        self.by_location: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        self.by_hint: dict[tuple[str, str], list[Path]] = defaultdict(list)
        for path in paths:
            stem = normalize_name(path.stem)
            self.by_stem[stem].append(path)
            self.by_location[self._get_location(path.parent, stem)].append(path)
            for hint in self._get_hints(path):
                self.by_hint[stem, hint].append(path)

    def find_image(self, file: Path, image_names: Sequence[str]) -> Path | None:
        """Return the image that the annotation `file` means. The directories in `image_names` are only hints."""
        names = list(map(PureWindowsPath, image_names))  # accepts either slash
        original_names = (PureWindowsPath(name.parent, UPLOAD_PREFIX.sub("", unquote(name.name))) for name in names)
        for name in (*names, *original_names) if names else ():
            if candidates := self.by_stem.get(normalize_name(name.stem)):
                return candidates[0] if len(candidates) == 1 else self._select_nearest(file, name, names)
        return None

    def get_parts(self, path: Path) -> list[str]:
        """Return the normalized components of `path` below the root."""
        return [normalize_name(part) for part in path.parts[len(self.root.parts) :]]

    def infer_subset(self, *paths: Path) -> str:
        """Return the first of "train", "val" and "test" that a component of `paths` is named after, or ""."""
        matches = (SUBSET_WORD.search(part) for path in paths for part in self.get_parts(path))
        return next((match[1] for match in matches if match), "")

    def _get_location(self, directory: Path, stem: str) -> tuple[str, ...]:
        return (*(part for part in self.get_parts(directory) if part not in ROLE_DIRECTORIES), stem)

    def _get_hints(self, image: Path) -> set[str]:
        return {*self.get_parts(image), self.infer_subset(image.parent)}

    def _select_nearest(self, file: Path, name: PureWindowsPath, names: list[PureWindowsPath]) -> Path:
        """Select, among the images with the stem of `name`, the one whose directories best match those of `file`."""
        stem, written = normalize_name(name.stem), [normalize_name(part) for part in name.parts]
        mirrored = self.by_location.get(self._get_location(file.parent, stem), [])
        if name.name == file.name and len(mirrored) == 1:
            return mirrored[0]
        hints = {*self.get_parts(file.parent), *written, self.infer_subset(file)}
        hints |= {normalize_name(other.name) for other in names}
        postings = sorted(filter(None, (self.by_hint.get((stem, hint)) for hint in hints)), key=len)
        selective = [paths for paths in postings if len(paths) <= MAX_SCANNED_PER_HINT]
        candidates = {path for paths in selective or postings[:1] or [self.by_stem[stem]] for path in paths}

        def compute_rank(path: Path) -> tuple[bool, int, bool, int]:
            parts, ends_as_written = self._get_hints(path), self.get_parts(path)[-len(written) :] == written
            in_image_directory = not IMAGE_DIRECTORIES.isdisjoint(parts)
            return ends_as_written and len(written) > 1, len(parts & hints), in_image_directory, -len(parts - hints)

        best, *others = sorted(sorted(candidates), key=compute_rank, reverse=True)
        if others and compute_rank(best) == compute_rank(others[0]):
            raise CastingError(f"{file} could mean {best} or {others[0]}: rename one.")
        return best


def write_originals(directory: Path, originals: Mapping[str, Path]) -> None:
    """Add to the directory's index. It stores two paths, so the copies may move alone or with the originals."""
    index = read_json(directory / ORIGINALS_FILE)["originals"] if (directory / ORIGINALS_FILE).exists() else {}
    for copy_name, original in originals.items():
        same_drive = original.resolve().drive == directory.resolve().drive
        relative = [Path(os.path.relpath(original.resolve(), directory.resolve())).as_posix()] if same_drive else []
        index[copy_name] = [*relative, original.resolve().as_posix()]
    write_json(directory / ORIGINALS_FILE, {"originals": index})


def read_originals(file: Path) -> dict[Path, list[Path]]:
    """Map each copy in the index `file` to the candidate paths of its original."""
    if not isinstance(index := read_json(file).get("originals"), dict):
        raise CastingError(f"{file} is damaged, or was not written by casting_lib.")
    return {file.parent / name: [file.parent / path for path in paths] for name, paths in index.items()}


def find_original(image: Path, originals: Mapping[Path, list[Path]], is_prelabeled: bool) -> Path:
    """Return the file that `image` is an enhanced 8-bit copy of, or `image` itself if it is no copy."""
    if not (name := COPY_NAME.fullmatch(image.name)) or (image not in originals and not is_prelabeled):
        return image
    existing = list(filter(Path.is_file, originals.get(image, [image])))
    for path in (path for path in existing if hash_file(path, 8) == name[1]):
        return path
    if image not in originals:
        raise CastingError(f"{image} is an enhanced copy, and no {ORIGINALS_FILE} beside it names its original.")
    problem = "has been replaced by another image" if existing else "is gone"
    raise CastingError(
        f"{image} is a copy of {originals[image][-1]}, which {problem}: restore it, or edit {ORIGINALS_FILE}."
    )
