"""The types that specify a results table."""

from dataclasses import dataclass, replace

from casting_lib.data.samples import PLANTED_SPLIT
from casting_lib.evaluation.records import Variant
from casting_lib.experiments.published import COLUMNS
from casting_lib.presets import WELD_ROWS, get_default_dataset

MODELS = ("baseline", "frequency-guided")
SINGLE_PART_NOTE = "Series 23 is the only part never seen in training; one part gives no interval."


@dataclass(frozen=True)
class Entry:
    """One row on one test set."""

    row: str
    dataset: str = "gdxray"
    split: str = "frames"
    condition: str = ""  # the name of a Variant, without its split
    series: str = ""  # if given, only images of this series are scored

    @property
    def trained(self) -> "Entry":
        """The entry of the training run that this entry evaluates."""
        if self.row == "simulated":
            return Entry(self.row, get_default_dataset(self.row), PLANTED_SPLIT)
        return Entry(self.row, self.dataset, "frames" if self.split == "sound" else self.split)

    @property
    def variant(self) -> Variant:
        """The evaluation applied to the trained model; falsy for its own test set."""
        return replace(Variant.parse(self.condition), split=self.split if self.split != self.trained.split else "")


@dataclass(frozen=True)
class Table:
    title: str
    entries: dict[str, Entry]  # by label
    seeds: int = 1  # the default seed count of `--retrain`
    metrics: tuple[str, ...] = COLUMNS
    costs: bool = False  # whether parameters, FLOPs and latency are shown
    corruption: str = ""  # the corruption that the entries sweep, if any
    sweep: str = ""  # the axis label of that sweep
    headings: tuple[tuple[str, str], ...] = ()  # overrides, by metric
    note: str = ""
    averages_splits: bool = False  # whether each row is one line, the mean of its entries

    @property
    def lines(self) -> dict[str, list[Entry]]:
        """The entries that each line of the table averages, by label."""
        lines: dict[str, list[Entry]] = {}
        for label, entry in self.entries.items():
            lines.setdefault(entry.row if self.averages_splits else label, []).append(entry)
        return lines


def make_default_entry(row: str, dataset: str | None = None, split: str | None = None) -> Entry:
    """Return the entry of `row`, with the dataset and split of its paper unless they are given."""
    dataset = dataset or ("pipe-welds" if row in WELD_ROWS else "gdxray")
    return Entry(row, dataset, split or ("photographs" if dataset == "pipe-welds" else "frames"))


def make_split_entries(*splits: str, rows: tuple[str, ...] = MODELS) -> dict[str, Entry]:
    return {f"{row} on {split}": Entry(row, split=split) for row in rows for split in splits}


def make_defect_free_entries(*rows: str) -> dict[str, Entry]:
    return {
        f"{row} on sound{suffix}": Entry(row, split="sound", series=series)
        for row in rows
        for suffix, series in (("", ""), (" series 23", "C0023"))
    }
