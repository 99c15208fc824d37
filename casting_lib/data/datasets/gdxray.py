"""GDXray Castings and GDXray Welds: their reader and their splits."""

import csv
from collections.abc import Container
from functools import partial
from pathlib import Path

import numpy as np

from casting_lib.data.io.images import read_header, read_pixels
from casting_lib.data.samples import CASTING_SPLITS, Dataset, LabelIssues, Sample, Subsets
from casting_lib.errors import CastingError

TERMS = (
    "GDXray (Mery et al., J. Nondestructive Evaluation 34(4), 2015) is free for research and education only; "
    "redistribution and commercial use are prohibited."
)
CLASSES = ("defect",)
HOMEPAGE = "https://github.com/computervision-xray-testing/GDXray"
CASTINGS_URL = "https://www.dropbox.com/scl/fi/5e7m31ri5grvnl7kxt8mx/Castings.zip?rlkey=zetfg5g337d2ip265a16rcviw&dl=1"
WELDS_URL = "https://www.dropbox.com/scl/fi/im896nbhllnbnol585fsq/Welds.zip?rlkey=u584im2jtrdxzmhrg2lcqtavv&dl=1"
WELDS_NAME = "gdxray-welds"

# Series that show the same part, from the wheel ids in their readmes and model-judged appearance.
SAME_PART_SERIES = (
    *((1, 2, *range(44, 52)), (*range(3, 8), 43), (8, 9), (10, 34, 35, 36), (11, 31), (12, 13), (14, 15), (16, 17)),
    *((18, 19), (21, 22), (27, 30), (28, 29), (32, 33), range(37, 41), (41, 42), range(52, 57), range(57, 68)),
)
PARTS_TEST, PARTS_VALIDATION = (21, 24, 30, 31, 32, 33, 57, 60, 62, 65), (7, 8, 15, 43)
DEFECT_FREE_TEST, DEFECT_FREE_VALIDATION, DEFECT_FREE_TRAINING = (23, 27, 28), (9,), (12, 13, 18)
# The test parts of each fold, by their first series.
FOLDS = {"fold-a": (11, 21, 24, 27, 32, 57), "fold-b": (1, 3, 26, 37), "fold-c": (8, 10, 14, 18, 28, 41, 52)}


def split_castings(samples: list[Sample], split: str) -> Subsets:
    # A frame without boxes may still show defects, so only the defect-free series serve as negatives.
    labeled = [sample for sample in samples if len(sample.boxes)]
    if split == "parts":
        held_out = {get_part_name(series) for series in PARTS_TEST + PARTS_VALIDATION}
        train = [sample for sample in labeled if sample.part not in held_out]
        return train, _filter_by_series(labeled, PARTS_VALIDATION), _filter_by_series(labeled, PARTS_TEST)
    test_parts = set(map(get_part_name, FOLDS.get(split, ())))
    test_names = {sample.name for sample in labeled if sample.part in test_parts} if test_parts else _read_test_frames()
    remaining = [sample for sample in labeled if sample.name not in test_names]
    train = [sample for index, sample in enumerate(remaining) if index % 10]
    if split == "sound":
        return train, _filter_by_series(samples, DEFECT_FREE_VALIDATION), _filter_by_series(samples, DEFECT_FREE_TEST)
    return train, remaining[::10], [sample for sample in labeled if sample.name in test_names]


def read_castings(directory: Path) -> Dataset:
    """Read the series directories (C0001, C0002, ...) at or below `directory`."""
    samples, issues = _read_series(find_series(directory))
    training, validation = (_filter_by_series(samples, s) for s in (DEFECT_FREE_TRAINING, DEFECT_FREE_VALIDATION))
    get_subsets = partial(split_castings, samples)
    return Dataset("gdxray", CLASSES, TERMS, samples, CASTING_SPLITS, get_subsets, issues, training, validation)


def read_welds(directory: Path) -> Dataset:
    """Read series W0001 at or below `directory`. Odd films are for validation, even films for test, none trains."""
    samples, issues = _read_series(find_weld_series(directory))
    films = [sample for sample in samples if get_frame_number(sample.name)]  # frame 0 is a copy of film 1
    test, validation = ([film for film in films if get_frame_number(film.name) % 2 == parity] for parity in (0, 1))
    return Dataset(WELDS_NAME, CLASSES, TERMS, films, ("films",), lambda _: ([], validation, test), issues)


def find_series(directory: Path, pattern: str = "C[0-9][0-9][0-9][0-9]") -> list[Path]:
    """Return the series directories that match `pattern` and contain frames, at most four levels down."""
    descendants = (path for depth in range(4) for path in directory.glob("*/" * depth + pattern))
    series = list(filter(_list_frames, [directory] if directory.match(pattern) else descendants))
    if len({path.name for path in series}) < len(series):
        raise CastingError(f"{directory} contains more than one copy of a series: give the directory of one copy.")
    return sorted(series, key=lambda path: path.name)


find_weld_series = partial(find_series, pattern="W0001")


def has_metadata(series: Path) -> bool:
    """Return whether `series` has GDXray's own labels or readme, and so is not just named like one of its series."""
    return (series / "ground_truth.txt").exists() or (series / f"{series.name}_readme.txt").exists()


def get_series_number(name: str) -> int:
    return int(name[1:5])


def get_frame_number(name: str) -> int:
    return int(name[6:10])


def get_part_name(series: int) -> str:
    """Return the name of the first series that shows the same casting as `series`."""
    return f"C{next((group[0] for group in SAME_PART_SERIES if series in group), series):04d}"


def _list_frames(directory: Path) -> list[Path]:
    return sorted(directory.glob(f"[CW]{'[0-9]' * 4}_{'[0-9]' * 4}.png", case_sensitive=False))


def _filter_by_series(samples: list[Sample], series: Container[int]) -> list[Sample]:
    return [sample for sample in samples if get_series_number(sample.name) in series]


def _read_test_frames() -> set[str]:
    """Return the names of the test frames of Ferguson et al. 2018."""
    rows = csv.DictReader(Path(__file__).with_name("gdxray_test_frames.csv").read_text(encoding="utf-8").splitlines())
    return {f"C{int(row['series']):04d}_{int(frame):04d}" for row in rows for frame in row["frames"].split()}


def _read_series(directories: list[Path]) -> tuple[list[Sample], LabelIssues]:
    samples, issues = [], LabelIssues()
    for directory in directories:
        frames = {get_frame_number(path.stem): path for path in _list_frames(directory)}
        sizes = {frame: read_header(path).size for frame, path in frames.items()}
        rows = _read_ground_truth(directory / "ground_truth.txt", sizes)
        for frame, path in frames.items():
            raw_boxes = rows[rows[:, 0] == frame][:, [1, 3, 2, 4]]  # the file has x1 x2 y1 y2
            boxes = np.sort(raw_boxes.reshape(-1, 2, 2), axis=1).clip(0, sizes[frame]).reshape(-1, 4).astype(np.float32)
            issues.repaired_box_count += int((boxes != raw_boxes).any(axis=1).sum())
            part = path.stem if directory.name == "W0001" else get_part_name(get_series_number(path.stem))
            labels = np.zeros(len(boxes), np.int64)
            samples.append(Sample(path.stem, part, sizes[frame], boxes, labels, partial(read_pixels, path)))
    return samples, issues


def _read_ground_truth(path: Path, sizes: dict[int, tuple[int, int]]) -> np.ndarray:
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines() if path.exists() else []
    rows = []
    for line_number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            row = np.asarray_chkfinite(line.split(), dtype=np.float32).reshape(5)
        except ValueError:
            raise CastingError(f"{path}, line {line_number}: expected five numbers, frame x1 x2 y1 y2.") from None
        if row[0] not in sizes:
            raise CastingError(f"{path}, line {line_number}: there is no image for frame {row[0]:g}.")
        width, height = sizes[int(row[0])]
        if min(np.ptp(row[1:3].clip(0, width)), np.ptp(row[3:].clip(0, height))) < 1:
            raise CastingError(f"{path}, line {line_number}: the box covers no pixel of its {width}x{height} image.")
        rows.append(row)
    return np.array(rows, np.float32).reshape(-1, 5)
