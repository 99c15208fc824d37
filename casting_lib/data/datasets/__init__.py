"""The dataset registry: open a dataset by name or path."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from casting_lib.data.datasets import gdxray, pipe_welds
from casting_lib.data.datasets.defect_free import load_simulated_defect_free
from casting_lib.data.datasets.simulated import load_simulated_castings, load_simulated_welds
from casting_lib.data.labels.yolo import YAML_SUFFIXES
from casting_lib.data.samples import Dataset, Split
from casting_lib.errors import CastingError


@dataclass(frozen=True)
class PublicDataset:
    """A dataset that `casting data get` installs."""

    homepage: str
    url: str
    archive_name: str
    terms: str
    counts: tuple[int, int]  # of images and boxes, in the copy that the bundled records used
    find_directories: Callable[[Path], list[Path]]  # at or below a directory
    read: Callable[[Path], Dataset]


PUBLIC_DATASETS = {
    "gdxray": PublicDataset(
        *(gdxray.HOMEPAGE, gdxray.CASTINGS_URL, "Castings.zip", gdxray.TERMS, (2727, 2869)),
        *(gdxray.find_series, gdxray.read_castings),
    ),
    gdxray.WELDS_NAME: PublicDataset(
        *(gdxray.HOMEPAGE, gdxray.WELDS_URL, "Welds.zip", gdxray.TERMS, (10, 641)),
        *(gdxray.find_weld_series, gdxray.read_welds),
    ),
    "pipe-welds": PublicDataset(
        *(pipe_welds.HOMEPAGE, pipe_welds.ZIP_URL, "welds.zip", pipe_welds.TERMS, (2422, 7476)),
        *(pipe_welds.find_directories, pipe_welds.read_pipe_welds),
    ),
}
SIMULATED_DATASETS = {
    "simulated": load_simulated_castings,
    "simulated-welds": load_simulated_welds,
    "simulated-sound": load_simulated_defect_free,
}
SIMULATED_FALLBACKS = {"gdxray": "simulated", gdxray.WELDS_NAME: "simulated", "pipe-welds": "simulated-welds"}
DATASET_NAMES = (*PUBLIC_DATASETS, *SIMULATED_DATASETS)


def get_data_root() -> Path:
    return Path(os.environ.get("CASTING_DATA") or user_cache_path("casting_lib")).expanduser().resolve()


def is_installed(name: str) -> bool:
    return bool(PUBLIC_DATASETS[name].find_directories(get_data_root() / name))


def resolve_dataset_name(name: str, profile: str) -> str:
    """Return `name` or its simulated fallback. The long profiles never fall back."""
    if name in SIMULATED_FALLBACKS and (profile == "smoke" or (profile == "classroom" and not is_installed(name))):
        return SIMULATED_FALLBACKS[name]
    return name


def open_dataset(data: str | Path) -> Dataset:
    """Open a registered dataset by name (a `str`), or a directory of annotated images or its YAML file."""
    if isinstance(data, str) and data in SIMULATED_DATASETS:
        return SIMULATED_DATASETS[data]()
    if isinstance(data, str) and data in PUBLIC_DATASETS:
        if not is_installed(data):
            raise CastingError(f"{data} is not in {get_data_root()}: run `casting data get {data}`.")
        return PUBLIC_DATASETS[data].read(get_data_root() / data)
    path = Path(data).expanduser()
    if path.is_dir():
        for name in ("gdxray", gdxray.WELDS_NAME):
            if any(map(gdxray.has_metadata, PUBLIC_DATASETS[name].find_directories(path))):
                return PUBLIC_DATASETS[name].read(path)
    elif not (path.suffix.lower() in YAML_SUFFIXES and path.is_file()):
        raise CastingError(f"{data} is not a directory, a YAML file or a dataset's name ({', '.join(DATASET_NAMES)}).")
    from casting_lib.data.datasets.custom import load_custom_dataset  # importing SciPy is slow

    return load_custom_dataset(path)


def open_split(data: str | Path, split: str | None = None) -> Split:
    """Open the dataset `data` and return its split `split`, by default the first."""
    return validate_test_set(open_dataset(data).split(split))


def validate_test_set(split: Split) -> Split:
    if not split.test:
        raise CastingError(f"Split {split.name} of {split.dataset} has no test images: too few images have boxes.")
    return split
