"""The targets of the inspector, and whether its records meet them."""

from collections.abc import Callable, Sequence

import pandas as pd

from casting_lib.evaluation.transfer import TRANSFER_FILE
from casting_lib.experiments.catalog import TABLES
from casting_lib.experiments.published import get_published_table
from casting_lib.experiments.result_store import ResultStore
from casting_lib.files import read_json
from casting_lib.inference.model_store import BUNDLED_MODELS_DIRECTORY


def evaluate_targets(store: ResultStore) -> pd.DataFrame:
    """Return a row per target: the published value, if any, and those of `frequency-guided` and `inspector`."""
    published = get_published_table("casting_table2").loc["frequency-guided"]
    scores, hits = store.compute_table("inspector_table"), store.compute_table("inspector_hits")
    false_positives = pd.concat(map(store.compute_table, ("casting_sound", "inspector_sound")))[
        "false_alarms_per_image"
    ]
    sweeps = ("casting_table4", "casting_table5")
    losses = [
        _compute_worst_case_loss(get_published_table, sweeps, "frequency-guided"),
        _compute_worst_case_loss(store.compute_table, sweeps, "frequency-guided"),
        _compute_worst_case_loss(store.compute_table, ["inspector_exposure"], "inspector"),
    ]

    def get_pair(column: pd.Series, label: str = "") -> list[float]:
        return [column[row + label] for row in ("frequency-guided", "inspector")]

    transfer = read_json(BUNDLED_MODELS_DIRECTORY / "inspector" / TRANSFER_FILE)["recalls"]
    at_least = {
        "Weld defects hit, at 10 false positives a film": (None, None, transfer["welds"], 0.65),
        "Simulated edge pores hit, at one false positive a frame": (None, None, transfer["edge_pores"], 0.9),
        "Simulated cracks hit, at one false positive a frame": (None, None, transfer["cracks"], 0.9),
        "AP50 on frames": (published["ap50"], *get_pair(scores["ap50"], " on frames"), 0.96),
        "AP50:95 on frames": (published["ap50_95"], *get_pair(scores["ap50_95"], " on frames"), 0.65),
        "Recall on frames": (published["recall"], *get_pair(scores["recall"], " on frames"), 0.90),
        "AP50 on unseen parts": (None, *get_pair(scores["ap50"], " on parts"), 0.55),
        "Defects hit there, at one false positive a frame": (None, *get_pair(hits["recall_at_one_alarm"]), 0.80),
    }
    at_most = {
        "False positives a defect-free frame": (None, *get_pair(false_positives, " on sound"), 0.1),
        "AP50 lost at the worst brightness or contrast": (*losses, 0.02),
    }
    columns = ["published", "frequency-guided", "inspector", "target"]
    table = pd.DataFrame.from_dict(at_least | at_most, orient="index", columns=columns, dtype=float)
    margin = (table["inspector"] - table["target"]) * ([1] * len(at_least) + [-1] * len(at_most))
    return table.assign(met=margin.ge(0).map({True: "yes", False: "no"})).rename_axis("on GDXray")


def format_targets(table: pd.DataFrame) -> pd.DataFrame:
    numbers = table.drop(columns="met").map("{:.3f}".format, na_action="ignore").fillna("")
    return numbers.join(table["met"]).reset_index()


def _compute_worst_case_loss(load_table: Callable[[str], pd.DataFrame], names: Sequence[str], row: str) -> float:
    ap50 = pd.concat(map(load_table, names))["ap50"]
    entries = {label: entry for name in names for label, entry in TABLES[name].entries.items() if entry.row == row}
    return float(next(ap50[label] for label, entry in entries.items() if not entry.variant) - ap50[list(entries)].min())
