"""The output directory of `detect`: which of its files are ours, and how they are replaced."""

import csv
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from casting_lib.data.labels.formats import MODEL_LABELLED
from casting_lib.errors import CastingError
from casting_lib.files import hash_file, lock_directory, read_json, write_json

MANIFEST_FILE, STAGING_DIRECTORY = ".casting-outputs.json", ".casting-staging"
OVERLAY_DIRECTORY, LABELME_DIRECTORY = "overlays", "labelme"
RESULT_FILES = ("detections.json", "detections.csv", "images.csv", "report.html")
DIGEST_LENGTH = 16


@contextmanager
def publish_outputs(directory: Path, names: Sequence[str]) -> Iterator[Path]:
    """Lock `directory` and yield a staging directory, whose files replace the previous outputs if the block succeeds.

    `names` are the relative paths that the block may write, in the order in which they are published.
    Raises CastingError before the block if one of them would replace a file that is not an unmodified output.
    """
    with lock_directory(directory):
        _find_replaceable_files(directory, names)
        staging = directory / STAGING_DIRECTORY
        shutil.rmtree(staging, ignore_errors=True)  # left by a killed process
        try:
            staging.mkdir()
            yield staging
            previous = _find_replaceable_files(directory, names)
            staged = {name: [hash_file(staging / name, DIGEST_LENGTH)] for name in names if (staging / name).exists()}
            # Both sets stay ours if the process is killed below. The tables go first and return last.
            both = {name: previous.get(name, []) + staged.get(name, []) for name in previous | staged}
            write_json(directory / MANIFEST_FILE, {"files": both})
            for name in sorted(previous, key=lambda name: name not in RESULT_FILES):
                (directory / name).unlink()
            for name in staged:
                (directory / name).parent.mkdir(exist_ok=True)
                shutil.move(staging / name, directory / name)
            write_json(directory / MANIFEST_FILE, {"files": staged})
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def read_manifest(directory: Path) -> dict[str, list[str]]:
    """Return the digests of the files that `detect` wrote to `directory`, by relative path."""
    if (directory / MANIFEST_FILE).is_file():
        files = read_json(directory / MANIFEST_FILE)["files"]
    else:
        files = {name: [hash_file(directory / name, DIGEST_LENGTH)] for name in _list_unversioned_outputs(directory)}
    return {name: digests for name, digests in files.items() if not Path(name).anchor and ".." not in Path(name).parts}


def _list_unversioned_outputs(directory: Path) -> list[str]:
    """Earlier releases wrote no manifest: their COCO file names its author, and their table lists the overlays."""
    try:
        with (directory / "detections.json").open("rb") as file:
            if MODEL_LABELLED.encode() not in file.read(100):
                return []
        with (directory / "images.csv").open(encoding="utf-8", errors="replace", newline="") as file:
            rows = csv.DictReader(file)
            if rows.fieldnames != ["image", "status", "detections", "overlay", "problem"]:
                return []
            names = [*RESULT_FILES, *(row["overlay"] for row in rows if row["overlay"])]
    except OSError:
        return []
    return [name for name in names if (directory / name).is_file()]


def validate_subdirectory(path: Path) -> None:
    if os.path.lexists(path) and not (path.is_dir() and os.access(path, os.W_OK)):
        raise CastingError(f"Cannot write to {path}, which is not a writable directory: choose another --out.")


def _find_replaceable_files(directory: Path, names: Sequence[str]) -> dict[str, list[str]]:
    """Return the manifest's entries for the unmodified files. Raise if any other file has one of `names`."""
    unmodified = {
        name: digests
        for name, digests in read_manifest(directory).items()
        if (directory / name).is_file() and hash_file(directory / name, DIGEST_LENGTH) in digests
    }
    for parent in {(directory / name).parent for name in names}:
        validate_subdirectory(parent)
    for name in names:
        if name not in unmodified and os.path.lexists(directory / name):
            cause = "was not written by `casting detect`, or was edited since"
            raise CastingError(f"{directory / name} {cause}: move it, or choose another --out.")
    return unmodified
