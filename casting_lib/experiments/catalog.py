"""The results tables: the runs that each shows, and the conditions under which they are evaluated."""

from casting_lib.data.datasets import pipe_welds
from casting_lib.data.samples import FOLD_SPLITS
from casting_lib.experiments.inspector_tables import INSPECTOR_TABLES
from casting_lib.experiments.table_spec import (
    MODELS,
    SINGLE_PART_NOTE,
    Entry,
    Table,
    make_defect_free_entries,
    make_split_entries,
)
from casting_lib.presets import WELD_ROWS

ABLATION_ROWS = ("baseline", "fda", "fda-pfrm", "fda-mpdiou", "frequency-guided")
RIVALS = ("multi-scale-yolo", "padsfpn", "adsm", "coordinate-attention", "self-attention", "ds-cascade-rcnn")
IDENTITY_AMOUNTS = {"brightness": 1, "contrast": 1, "noise": 0, "blur": 0}
CAM_VARIANTS = {
    name + label: method + suffix
    for method, name in (("gradcam", "Grad-CAM"), ("hirescam", "HiResCAM"))
    for suffix, label in (("", ""), ("-weakest", ", weakest"), ("-neck", ", neck"), ("-random", ", randomized"))
}
PORE_AP = "AP Surface_pores"
MEAN_AP_HEADINGS = (("ap50", "mAP50"), ("ap50_95", "mAP50:95"))


def _make_entries(*rows: str) -> dict[str, Entry]:
    return {row: Entry(row) for row in rows}


def _make_weld_entries(*rows: str) -> dict[str, Entry]:
    return {row: Entry(row, "pipe-welds", "photographs") for row in rows}


def _make_sweep(title: str, kind: str, axis: str, *amounts: float) -> Table:
    entries = {
        f"{row} {kind}={amount}": Entry(row, condition="" if amount == IDENTITY_AMOUNTS[kind] else f"{kind}={amount}")
        for row in MODELS
        for amount in amounts
    }
    return Table(title, entries, corruption=kind, sweep=axis)


TABLES = {
    "casting_table2": Table("The three modules", _make_entries(*ABLATION_ROWS), seeds=3),
    "casting_folds": Table(
        "The three modules and the preprocessing on unseen parts",
        make_split_entries(*FOLD_SPLITS, rows=("raw", "ace-only", *ABLATION_ROWS)),
        seeds=2,
        note="Each score is the mean of three folds, which together test every labelled part once.",
        averages_splits=True,
    ),
    "casting_table2_controls": Table(
        "Fixed frequencies and plain IoU", _make_entries("fda-fixed", "fda", "fda-iou", "fda-mpdiou")
    ),
    "casting_figure8": Table("Preprocessing", _make_entries("raw", "ace-only", "baseline"), seeds=3),
    "casting_table3": Table(
        "Six rivals",
        _make_entries(*RIVALS, *MODELS),
        costs=True,
        note="Each rival is our re-implementation of its mechanism.",
    ),
    "casting_figure11": Table(
        "Where the activation maps peak",
        {f"{row} {label}": Entry(row, condition=name) for row in MODELS for label, name in CAM_VARIANTS.items()},
        metrics=("pointing_accuracy",),
        note="Of each test frame's highest-scoring true positive, at the last hidden layer. Weakest: its "
        "lowest-scoring one, if it has several. Neck: two layers earlier. Randomized: with shuffled weights.",
    ),
    "casting_table4": _make_sweep("Brightness", "brightness", "brightness factor", 0.5, 0.75, 1, 1.25, 1.5),
    "casting_table5": _make_sweep("Contrast", "contrast", "contrast factor", 0.5, 0.75, 1, 1.25, 1.5),
    "casting_noise": _make_sweep("Noise", "noise", "standard deviation of the noise (grey levels)", 0, 2, 5, 10),
    "casting_blur": _make_sweep("Blur", "blur", "standard deviation of the blur (pixels)", 0, 1, 2, 3),
    "casting_figure14": Table(
        "Attention by stage",
        _make_entries("baseline", "attention-p2", "attention-p2-p3", "attention-p2-p4", "fda"),
        costs=True,
        note="The baseline has no attention, and fda has it in P2 to P5.",
    ),
    "casting_figure15": Table(
        "Fused levels",
        _make_entries("fused-2", "fused-3", "frequency-guided"),
        costs=True,
        note="frequency-guided fuses four.",
    ),
    "casting_parts": Table("Parts seen and unseen", make_split_entries("frames", "parts")),
    "casting_sound": Table(
        "False alarms on sound parts",
        make_defect_free_entries(*MODELS),
        metrics=("false_alarms_per_image",),
        note=SINGLE_PART_NOTE,
    ),
    "weld_table2": Table(
        "YOLOv3-GN and three rivals",
        _make_weld_entries("yolov3", "ssd", "faster-rcnn", "yolov3-gn"),
        metrics=(*(f"AP {name}" for name in reversed(pipe_welds.CLASSES)), "ap50"),
        costs=True,
        headings=(*MEAN_AP_HEADINGS, (PORE_AP, "AP50 of pores")),
        note="The rivals are our re-implementations.",
    ),
    "weld_table3": Table(
        "What YOLOv3-GN adds to GhostNet",
        _make_weld_entries(*(row for row in WELD_ROWS if row.startswith("ghostnet")), "yolov3-gn"),
        metrics=("ap50", "ap50_95"),
        costs=True,
        headings=MEAN_AP_HEADINGS,
        note="The paper does not say which three additions its sixth row has: we take the first three.",
    ),
    "weld_leak": Table(
        "The order of splitting and augmenting",
        {
            "split first": Entry("yolov3-gn", "pipe-welds", "photographs"),
            "augmented first": Entry("yolov3-gn", "pipe-welds", "augmented-first"),
        },
        metrics=("ap50", "ap50_95"),
        headings=MEAN_AP_HEADINGS,
        note="Both are yolov3-gn, each on the test set of its own split.",
    ),
    "papers_meet": Table(
        "Each paper's detector on the other's data",
        {
            f"{row} on {dataset}": Entry(row, dataset, split)
            for dataset, split in (("gdxray", "frames"), ("pipe-welds", "photographs"))
            for row in ("frequency-guided", "yolov3-gn")
        },
        metrics=("ap50", "ap50_95"),
    ),
} | INSPECTOR_TABLES


def list_variants(trained: Entry) -> list[str]:
    """Return the names of the variants that the tables need of the training run `trained`."""
    entries = (entry for table in TABLES.values() for entry in table.entries.values())
    return list(dict.fromkeys(str(entry.variant) for entry in entries if entry.variant and entry.trained == trained))
