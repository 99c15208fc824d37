"""Installing a public dataset from a zip archive, a directory or its URL. A failure leaves no files."""

import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import pooch

from casting_lib.data.datasets import PUBLIC_DATASETS, get_data_root, is_installed
from casting_lib.errors import CastingError


def install_dataset(name: str, source: Path | None = None) -> Path:
    """Install the dataset `name` into `get_data_root() / name` if it is missing, and return that directory."""
    target, public = get_data_root() / name, PUBLIC_DATASETS[name]
    if source is not None and not source.exists():
        raise CastingError(f"{source} does not exist.")
    if is_installed(name):
        return target
    if any(target.glob("*")):
        raise CastingError(f"{target} is not empty: move it away to install {name} there.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=f".{name}-") as temporary:
        staging = Path(temporary)
        origin = source or _download_archive(name, staging / public.archive_name)
        root = origin if origin.is_dir() else _extract_archive(name, origin, staging / "unzipped")
        if not (directories := public.find_directories(root)):
            raise _make_install_error(name, f"{source or 'The download'} does not contain {name}")
        for path in directories:
            (shutil.copytree if origin.is_dir() else shutil.move)(path, staging / name / path.name)
        public.read(staging / name).split()
        if target.exists():
            target.rmdir()
        (staging / name).rename(target)
    return target


def _download_archive(name: str, path: Path) -> Path:
    try:
        pooch.HTTPDownloader(progressbar=True, timeout=30)(PUBLIC_DATASETS[name].url, str(path), None)
    except OSError as error:
        raise _make_install_error(name, f"The download failed ({type(error).__name__})") from error
    return path


def _extract_archive(name: str, archive: Path, directory: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zip_file:
            if any(".." in PurePosixPath(entry).parts or entry.startswith("/") for entry in zip_file.namelist()):
                raise _make_install_error(name, f"{archive.name} has entries that point outside it")
            zip_file.extractall(directory)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise _make_install_error(name, f"{archive.name} is not a complete zip file") from error
    return directory


def _make_install_error(name: str, cause: str) -> CastingError:
    url, archive = PUBLIC_DATASETS[name].homepage, PUBLIC_DATASETS[name].archive_name
    return CastingError(f"{cause}: download its zip from {url} and run `casting data get {name} --from {archive}`.")
