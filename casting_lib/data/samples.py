"""Annotated images, datasets, and their splits into training, validation and test sets."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from casting_lib.errors import CastingError, validate_choice
from casting_lib.files import normalize_name

FOLD_SPLITS = ("fold-a", "fold-b", "fold-c")  # together they test every labeled part once
CASTING_SPLITS = ("frames", "parts", "sound", *FOLD_SPLITS)
CUSTOM_SPLITS = SUPPLIED_SPLIT, AUTOMATIC_SPLIT = "supplied", "automatic"  # the dataset defines subsets, or does not
PLANTED_SPLIT = "planted"  # of defect-free images; the test defects are simulated


@dataclass(frozen=True, eq=False)
class Sample:
    """One image and its ground truth. The pixels are loaded on demand."""

    name: str
    part: str  # frames of one physical part are correlated, so intervals leave out whole parts
    size: tuple[int, int]  # width, height
    boxes: np.ndarray  # float32 (N, 4), xyxy in pixels
    labels: np.ndarray  # int64 (N,), class indices
    load: Callable[[], np.ndarray]  # pixels as stored, grayscale (H, W) or RGB (H, W, 3)
    key: str = ""  # content hash of a custom image file, which identifies it under any name
    is_replay: bool = False  # from an earlier dataset, mixed in against catastrophic forgetting
    is_reviewed: bool = True  # False if the boxes are detections that nobody has checked
    # Crowd and difficult annotations. In evaluation they are neither required nor false positives.
    ignored_boxes: np.ndarray = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    ignored_labels: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))
    ignored_is_crowd: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))

    def include_ignored_boxes(self) -> "Sample":
        """Return a sample whose ignored boxes are ordinary ones, so that training never takes them for background."""
        if not len(self.ignored_boxes):
            return self
        boxes, labels = np.vstack([self.boxes, self.ignored_boxes]), np.append(self.labels, self.ignored_labels)
        return Sample(self.name, self.part, self.size, boxes, labels, self.load, self.key, self.is_replay)


Subsets = tuple[Sequence[Sample], Sequence[Sample], Sequence[Sample]]  # training, validation, test


@dataclass(frozen=True)
class Split:
    """The training, validation and test sets of a dataset."""

    dataset: str
    name: str
    classes: tuple[str, ...]
    terms: tuple[str, ...]  # inherited by every model trained on it
    train: Sequence[Sample]
    validation: Sequence[Sample]
    test: Sequence[Sample]
    defect_free: Sequence[Sample] = ()  # negatives that a recipe may add to the training set
    defect_free_validation: Sequence[Sample] = ()  # negatives for choosing the threshold
    replayed_splits: tuple[tuple[str, str], ...] = ()  # (dataset, split) of the replay samples

    def add_defect_free_samples(self) -> "Split":
        return replace(self, train=[*self.train, *self.defect_free])

    def digest(self) -> str:
        """Return a hash that changes when an image joins or leaves a subset, or a box is edited."""
        content = hashlib.sha256()
        for samples in (self.train, self.validation, self.test):
            content.update(b"|")
            for sample in samples:
                identity = (sample.name + sample.key).encode(errors="replace")
                content.update(identity + sample.boxes.tobytes() + sample.labels.tobytes())
                content.update(sample.ignored_boxes.tobytes() + sample.ignored_labels.tobytes())
        return content.hexdigest()[:16]


def partition_by_fold(samples: Sequence[Sample], folds: Sequence[int], validation_fold: int, test_fold: int) -> Subsets:
    """Assign each sample to a subset by its fold index. All other folds are for training."""
    subsets: tuple[list[Sample], list[Sample], list[Sample]] = ([], [], [])
    for sample, fold in zip(samples, folds, strict=True):
        subsets[{validation_fold: 1, test_fold: 2}.get(fold, 0)].append(sample)
    return subsets


def remap_labels(samples: Sequence[Sample], split: Split, classes: Sequence[str]) -> list[Sample]:
    """Return `samples` of `split` with labels that index `classes`: by name, or all 0 if there is one class."""
    indices = {normalize_name(name): index for index, name in enumerate(classes)}
    used = {split.classes[label] for sample in samples for label in (*sample.labels, *sample.ignored_labels)}
    if len(classes) > 1 and (unknown := sorted(name for name in used if normalize_name(name) not in indices)):
        raise CastingError(f"The model has no class {', '.join(unknown)}: its classes are {', '.join(classes)}.")
    mapping = np.array([indices.get(normalize_name(name), 0) for name in split.classes], np.int64)
    return [replace(s, labels=mapping[s.labels], ignored_labels=mapping[s.ignored_labels]) for s in samples]


@dataclass
class LabelIssues:
    """The problems found while parsing a dataset's annotations."""

    repaired_box_count: int = 0  # clipped, reordered, given a thickness, or with a class name in another case
    errors: list[str] = field(default_factory=list)  # one message each, with the file and line
    unlabeled_images: list[str] = field(default_factory=list)  # excluded from the dataset
    missing_images: list[str] = field(default_factory=list)  # annotations with no image file


@dataclass(frozen=True)
class Dataset:
    name: str
    classes: tuple[str, ...]
    terms: str
    samples: Sequence[Sample]
    splits: tuple[str, ...]  # the first is the default
    get_subsets: Callable[[str], Subsets]
    label_issues: LabelIssues = field(default_factory=LabelIssues)
    defect_free: Sequence[Sample] = ()  # negatives for training
    defect_free_validation: Sequence[Sample] = ()

    def split(self, name: str | None = None) -> Split:
        """Return the split `name`, by default the first. Raise `CastingError` if any annotation is invalid."""
        name = name or self.splits[0]
        validate_choice("split", name, self.splits)
        if errors := self.label_issues.errors:
            hint = f" `casting data check` lists {len(errors) - 1} more." if len(errors) > 1 else ""
            raise CastingError(errors[0] + hint)
        train, validation, test = self.get_subsets(name)
        test_parts = {sample.part for sample in test} if name in FOLD_SPLITS else set()
        negatives, validation_negatives = (
            [sample for sample in samples if sample.part not in test_parts]
            for samples in (self.defect_free, self.defect_free_validation)
        )
        subsets = train, validation, test, negatives, validation_negatives
        return Split(self.name, name, self.classes, (self.terms,), *subsets)
