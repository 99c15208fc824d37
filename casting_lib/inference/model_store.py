"""Model directories and their metadata. This module does not import torch."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from casting_lib.data.samples import CUSTOM_SPLITS, PLANTED_SPLIT, Split
from casting_lib.errors import CastingError
from casting_lib.files import read_json, write_json
from casting_lib.recipe import Recipe

BUNDLED_MODELS_DIRECTORY = Path(__file__).parents[1] / "weights"
METADATA_FILE, WEIGHTS_FILE, GRAPH_FILE = "model.json", "weights.safetensors", "network.xml"
RUN_FILE = "run.json"
MODEL_REMEDY = "restore it from a copy, or train the model again in a new directory"


@contextmanager
def report_damage(path: Path, remedy: str, *errors: type[Exception]) -> Iterator[None]:
    """Turn an error in reading `path`, or one of `errors`, into a `CastingError` that ends with `remedy`."""
    errors += (CastingError, OSError, LookupError, TypeError, ValueError, AttributeError)
    try:
        yield
    except errors as error:
        if isinstance(error, PermissionError) or (isinstance(error, CastingError) and not error.__cause__):
            raise  # the file is intact, but unreadable or of a newer format
        raise CastingError(f"{path} is {'damaged' if path.exists() else 'missing'}: {remedy}.") from error


@dataclass(frozen=True)
class Measurement:
    """The measured recall of a model on one kind and size of defect."""

    kind: str
    size: str
    data: str
    detected: int
    total: int
    false_positives_per_image: float | None


@dataclass(frozen=True)
class ModelMetadata:
    recipe: Recipe
    classes: tuple[str, ...]
    threshold: float  # selected on validation
    dataset: str
    split: str
    terms: tuple[str, ...]  # of its data, and of any model that it started from
    seen: tuple[str, ...] = ()  # `Sample.key` of the images that it, or such a model, was trained on
    lineage: tuple[tuple[str, str], ...] = ()  # likewise, (dataset, split) of the named datasets, which have no keys
    measurements: tuple[Measurement, ...] = ()  # of this model only: fine-tuning does not inherit them

    def get_leaking_splits(self, split: Split) -> list[str]:
        """Return the other splits of `split.dataset` that it was trained on, which hold test images of `split`."""
        if split.name in (*CUSTOM_SPLITS, PLANTED_SPLIT, "sound"):
            return []
        return [name for dataset, name in self.lineage if dataset == split.dataset and name != split.name]

    def write(self, directory: Path) -> None:
        write_json(directory / METADATA_FILE, asdict(self), version=2)

    @classmethod
    def read(cls, directory: Path) -> "ModelMetadata":
        with report_damage(directory / METADATA_FILE, MODEL_REMEDY):
            stored = read_json(directory / METADATA_FILE, [_add_lineage])
            stored |= {name: tuple(stored[name]) for name in ("classes", "terms", "seen")}
            stored |= {"threshold": float(stored["threshold"]), "recipe": Recipe.from_dict(stored["recipe"])}
            stored["lineage"] = tuple((dataset, split) for dataset, split in stored["lineage"])
            stored["measurements"] = tuple(Measurement(**entry) for entry in stored["measurements"])
            return cls(**stored)


def _add_lineage(stored: dict[str, Any]) -> dict[str, Any]:
    """Migrate format 1, which names only the last dataset. GDXray's terms reveal an ancestor, taken to be bundled."""
    lineage = [] if stored.get("seen") else [(stored["dataset"], stored["split"])]
    if ("gdxray", stored["split"]) not in lineage and any(terms.startswith("GDXray") for terms in stored["terms"]):
        lineage.append(("gdxray", "frames"))
    return {"seen": [], "measurements": [], **stored, "lineage": lineage}


def read_tensors(directory: Path) -> dict[str, np.ndarray]:
    with report_damage(directory / WEIGHTS_FILE, MODEL_REMEDY, SafetensorError):
        return load_file(directory / WEIGHTS_FILE)


def list_bundled_models() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED_MODELS_DIRECTORY.glob(f"*/{METADATA_FILE}"))


def resolve_model_directory(model: str | Path) -> Path:
    """Return the directory of `model`: the name of a bundled model, or the path of a finished run."""
    directory = Path(model).expanduser()
    is_run = (directory / METADATA_FILE).is_file()
    if model in list_bundled_models():
        if is_run:
            raise CastingError(f"{model} names both a bundled model and a run here: write ./{model} for the run.")
        return BUNDLED_MODELS_DIRECTORY / model
    if is_run:
        return directory
    if (directory / RUN_FILE).is_file():
        raise CastingError(f"The run in {model} has not finished: repeat its `casting train` command to resume it.")
    raise CastingError(f"{model} is neither a finished run nor a bundled model ({', '.join(list_bundled_models())}).")
