"""The stored result of a run. Every table, curve and interval is computed from records."""

import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from casting_lib.data.samples import CASTING_SPLITS
from casting_lib.data.transforms.photometric import CORRUPTIONS
from casting_lib.errors import CastingError, validate_choice
from casting_lib.evaluation.metrics import (
    ImageResult,
    compute_recall_at_fppi,
    compute_weighted_metrics,
    prune_detections,
    summarize_metrics,
)
from casting_lib.files import read_json, write_json
from casting_lib.recipe import Recipe

RECORD_FILE, VARIANTS_DIRECTORY = "record.json", "trials"
FINE_TUNING_METHODS, SUBSETS = ("adapted", "mixed", "sound-trained"), ("new-part", "old-parts")
CAM_SCORINGS = [
    method + option for method in ("gradcam", "hirescam") for option in ("", "-weakest", "-neck", "-random")
]
SCORING_METHODS = ("centres", "pores", *CAM_SCORINGS)


@dataclass(frozen=True)
class Variant:
    """An additional evaluation of a trained model. Its name joins the nonempty fields: `parts+mixed+new-part`."""

    split: str = ""  # a GDXray split other than the training split
    fine_tuning: str = ""  # one of FINE_TUNING_METHODS
    subset: str = ""  # one of SUBSETS
    corruption: str = ""  # a key of photometric.CORRUPTIONS, written as `corruption=amount`
    amount: float | None = None
    scoring: str = ""  # one of SCORING_METHODS; by default, COCO matching

    @classmethod
    def parse(cls, name: str) -> "Variant":
        values: dict[str, Any] = {}
        choices = {"split": CASTING_SPLITS, "fine_tuning": FINE_TUNING_METHODS, "subset": SUBSETS}
        keys = {token: key for key, tokens in (choices | {"scoring": SCORING_METHODS}).items() for token in tokens}
        for token in filter(None, name.split("+")):
            value, separator, amount = token.partition("=")
            validate_choice("corruption" if separator else "variant", value, CORRUPTIONS if separator else keys)
            if (key := "corruption" if separator else keys[value]) in values:
                raise CastingError(f"Variant {name!r} has more than one {key.replace('_', '-')}.")
            if separator and not re.fullmatch(r"\d+\.?\d*|\.\d+", amount):
                raise CastingError(f"The amount of {value} must be a non-negative number, not {amount!r}.")
            values |= {key: value} | ({"amount": float(amount)} if separator else {})
        return cls(**values)

    def __str__(self) -> str:
        corruption = self.corruption and f"{self.corruption}={self.amount:g}"
        return "+".join(filter(None, [self.split, self.fine_tuning, self.subset, corruption, self.scoring]))

    def __bool__(self) -> bool:
        return bool(str(self))


class PointingResult(NamedTuple):
    """Whether the activation map of an image's best true positive peaks in its box. None: no true positive."""

    name: str
    part: str
    hit: bool | None


@dataclass(frozen=True)
class Record:
    """A training run and its test results. In the record of a variant, `recipe` to `validation` describe the run."""

    recipe: Recipe
    seed: int
    dataset: str
    split: str
    data_digest: str
    started_from: str | None  # a digest of the initial weights
    commit: str
    hardware: dict[str, Any]
    seconds: float  # of training steps, over all restarts
    fingerprint: list[float]  # see training.provenance
    history: dict[str, list[float]]  # "step", and the mean of each loss term since the previous entry
    threshold: float
    validation: dict[str, Any]
    test: list[ImageResult]
    condition: str = ""  # the name of the Variant, without its split
    classes: list[str] = field(default_factory=lambda: ["defect"])
    confusion: list[list[int]] = field(default_factory=list)  # on the test set; see evaluation.error_analysis
    pores: list[list[float]] = field(default_factory=list)  # diameter, contrast and score of each inserted pore
    pointing: list[PointingResult] = field(default_factory=list)  # replaces `test` in a CAM variant
    provenance: dict[str, Any] = field(default_factory=dict)  # of a variant: its commit, and its fine-tuning run

    def select_images(self, prefix: str = "") -> list[ImageResult]:
        """Return the test images whose names start with `prefix`."""
        return [image for image in self.test if image.name.startswith(prefix)]

    @property
    def metrics(self) -> dict[str, Any]:
        """The metrics on the test set."""
        if self.pointing:
            return {
                name: float(value) for name, (value,) in self.compute_metrics(np.ones((1, len(self.pointing)))).items()
            }
        return summarize_metrics(self.test, self.threshold)

    def compute_metrics(self, weights: np.ndarray, prefix: str = "") -> dict[str, np.ndarray]:
        """Return each metric, shape (R,), for `weights` (R, images) of the images whose names start with `prefix`."""
        with np.errstate(invalid="ignore"):
            if self.pointing:
                hits = np.array([result.hit for result in self.pointing], float)
                return {"pointing_accuracy": weights @ (hits == 1) / (weights @ np.isfinite(hits))}
            images = self.select_images(prefix)
            recall = {"recall_at_one_alarm": compute_recall_at_fppi(images, [1], weights)[:, 0]}
        return compute_weighted_metrics(images, self.threshold, weights, self.classes) | recall

    def __repr__(self) -> str:
        ap50 = self.metrics.get("ap50")
        return f"<Record of {self.recipe.name} on {self.dataset}/{self.split}: AP50 {ap50 and round(ap50, 3)}>"

    def write(self, path: Path) -> None:
        images = prune_detections(self.test, self.threshold)
        test = [vars(image) | {"scores": [round(score, 6) for score in image.scores]} for image in images]
        write_json(path, vars(self) | {"recipe": asdict(self.recipe), "test": test}, version=2)

    @classmethod
    def read(cls, path: Path) -> "Record":
        """Read a record file, or the record in a run directory."""
        file = path / RECORD_FILE if path.is_dir() else path
        if not file.is_file():
            raise CastingError(f"{path} is not a finished run or its record.")
        try:
            stored = read_json(file, [_migrate_from_version_1])
            stored["test"] = [ImageResult(**image) for image in stored["test"]]
            stored["pointing"] = [PointingResult(*result) for result in stored["pointing"]]
            stored["recipe"] = Recipe.from_dict(stored["recipe"])
            return cls(**stored)
        except (KeyError, TypeError) as error:
            raise CastingError(f"{file} is damaged, or is not a record: delete it and repeat the run.") from error


def _migrate_from_version_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 names `gt_counts` `truths`, and stores each Grad-CAM peak as a detection."""
    for image in stored["test"]:
        image["gt_counts"] = image.pop("truths")
    if not stored.get("condition", "").startswith("gradcam"):
        return stored | {"pointing": []}
    pointing = [(item["name"], item["part"], next(map(bool, item["matches"]), None)) for item in stored["test"]]
    return stored | {"test": [], "pointing": pointing}


def get_variant_path(run_directory: Path, variant: Variant | str) -> Path:
    return run_directory / VARIANTS_DIRECTORY / f"{variant}.json"
