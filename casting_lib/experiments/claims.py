"""The claims of the two papers, and the verdict on each."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from casting_lib.evaluation import statistics
from casting_lib.evaluation.statistics import NEEDS_PARTS, NEEDS_SEEDS, NOT_REPRODUCED, NOT_RUN
from casting_lib.experiments.catalog import PORE_AP, RIVALS, TABLES
from casting_lib.experiments.published import get_published_table
from casting_lib.experiments.result_store import BUNDLED_PROFILES, ResultStore, load_bundled_results
from casting_lib.experiments.table_spec import MODELS, Entry

FULL, GN = "frequency-guided", "yolov3-gn"
FOLDS_SUFFIX = " on unseen parts"
CONVERGENCE, SPEED = "It converges faster (training loss saved)", "It is faster than YOLOv3 (relative speed)"
TEXT_COLUMNS = ["notebook", "paper", "metric", "dataset", "split", "profile", "seeds", "comparison"]
GAIN_COLUMNS = ["paper_gain", "gain", "low", "high", "paper_error_reduction", "error_reduction"]
# A set of comparisons takes the first of these verdicts that one of its members has.
PRECEDENCE = (
    NOT_REPRODUCED,
    NEEDS_SEEDS,
    NEEDS_PARTS,
    statistics.INCONCLUSIVE,
    statistics.SMALLER,
    statistics.REPRODUCED,
)


class Comparison(NamedTuple):
    """The gain of line `second` over the mean of the lines `first`."""

    first: tuple[str, ...]
    second: str


@dataclass(frozen=True)
class Claim:
    """A statement that holds if every one of its comparisons shows a gain."""

    text: str
    notebook: str
    tables: tuple[str, ...]  # the first is its family for Holm's correction
    comparisons: tuple[Comparison, ...]
    metric: str = "ap50"
    is_bound: bool = False  # the claim is instead that no loss exceeds the largest published one


def _claim_gain(text: str, notebook: str, table: str, *labels: str, metric: str = "ap50") -> Claim:
    """Claim that the last of `labels` beats each of the others."""
    return Claim(text, notebook, (table,), tuple(Comparison((first,), labels[-1]) for first in labels[:-1]), metric)


def _claim_bounded_loss(corruption: str, table: str) -> Claim:
    labels = [f"{FULL} {corruption}={amount}" for amount in (0.5, 0.75, 1.25, 1.5)]
    comparisons = tuple(Comparison((f"{FULL} {corruption}=1",), label) for label in labels)
    return Claim(f"{corruption.capitalize()} costs no more than published", "09", (table,), comparisons, is_bound=True)


MODULE_GAINS = {
    "The three modules together beat YOLOv8": ("baseline", FULL),
    "Frequency attention helps": ("baseline", "fda"),
    "Progressive fusion helps": ("fda", "fda-pfrm"),
    "MPDIoU helps": ("fda", "fda-mpdiou"),
}
PREPROCESSING_GAINS = {"ACE helps": ("raw", "ace-only"), "Augmentation helps": ("ace-only", "baseline")}
CLAIMS = (
    *(_claim_gain(text, "02", "casting_figure8", *rows) for text, rows in PREPROCESSING_GAINS.items()),
    *(_claim_gain(text + FOLDS_SUFFIX, "02", "casting_folds", *rows) for text, rows in PREPROCESSING_GAINS.items()),
    *(_claim_gain(text, "07", "casting_table2", *rows) for text, rows in MODULE_GAINS.items()),
    *(_claim_gain(text + FOLDS_SUFFIX, "07", "casting_folds", *rows) for text, rows in MODULE_GAINS.items()),
    Claim("It beats six rivals on average", "08", ("casting_table3",), (Comparison(RIVALS, FULL),)),
    _claim_gain("It beats each of the six rivals", "08", "casting_table3", *RIVALS, FULL),
    _claim_bounded_loss("brightness", "casting_table4"),
    _claim_bounded_loss("contrast", "casting_table5"),
    # The factor 0.5 is the paper's worst case of both corruptions.
    Claim(
        "Halved brightness costs less than halved contrast",
        "09",
        ("casting_table4", "casting_table5"),
        (Comparison((f"{FULL} contrast=0.5",), f"{FULL} brightness=0.5"),),
    ),
    _claim_gain(
        "Attention is best in P2 to P4",
        "10",
        "casting_figure14",
        "attention-p2",
        "attention-p2-p3",
        "fda",
        "attention-p2-p4",
    ),
    _claim_gain("Fusing four levels beats two", "10", "casting_figure15", "fused-2", FULL),
    _claim_gain(
        "Grad-CAM points at the defect (share of peaks)",
        "11",
        "casting_figure11",
        f"{FULL} Grad-CAM, randomized",
        f"{FULL} Grad-CAM",
        metric="pointing_accuracy",
    ),
    _claim_gain("YOLOv3-GN beats YOLOv3", "13", "weld_table2", "yolov3", GN),
    _claim_gain("It beats YOLOv3 on pores", "13", "weld_table2", "yolov3", GN, metric=PORE_AP),
    _claim_gain("It beats SSD", "13", "weld_table2", "ssd", GN),
    _claim_gain("It beats Faster R-CNN", "13", "weld_table2", "faster-rcnn", GN),
    _claim_gain("Its four additions together help", "13", "weld_table3", "ghostnet", GN),
    _claim_gain("LeakSPPF helps", "13", "weld_table3", "ghostnet", "ghostnet-sppf"),
    _claim_gain("Squeeze and excitation helps", "13", "weld_table3", "ghostnet", "ghostnet-se"),
    _claim_gain("Focal loss helps", "13", "weld_table3", "ghostnet", "ghostnet-focal"),
    _claim_gain("Widening by 1x1 helps", "13", "weld_table3", "ghostnet", "ghostnet-1x1"),
)


def compute_verdicts(store: ResultStore, notebook: str | None = None) -> pd.DataFrame:
    """Return one line per claim of `notebook` (default: all): budget, gains, 95% interval and verdict.

    A claim with several comparisons shows the one that decides it, named in `comparison`.
    """
    claims = [claim for claim in CLAIMS if notebook in (None, claim.notebook)]
    families = {claim.tables[0] for claim in claims}
    comparisons = {claim: _evaluate_comparisons(claim, store) for claim in CLAIMS if claim.tables[0] in families}
    for family in families:
        members = [line for claim, lines in comparisons.items() if claim.tables[0] == family for line in lines]
        members = [line for line in members if line["verdict"] != NOT_RUN]
        verdicts, p_values = [line["verdict"] for line in members], [line["p_value"] for line in members]
        for line, verdict in zip(members, statistics.apply_holm_correction(verdicts, p_values), strict=True):
            line["verdict"] = verdict
    lines = {claim.text: min(comparisons[claim], key=_rank_comparison) for claim in claims}
    if notebook in (None, "07"):
        lines[CONVERGENCE] = _evaluate_convergence(store)
    if notebook in (None, "13"):
        lines[SPEED] = _evaluate_speed(store)
    table = pd.DataFrame(lines.values(), list(lines), [*TEXT_COLUMNS, *GAIN_COLUMNS, "verdict"]).rename_axis("claim")
    table[TEXT_COLUMNS] = table[TEXT_COLUMNS].astype(object).fillna("")
    return table.sort_values("notebook", kind="stable")


def compute_bundled_verdicts(notebook: str | None = None) -> pd.DataFrame:
    """Return `compute_verdicts` of the bundled `laptop` records, and of each claim that another profile has run."""
    tables = [compute_verdicts(load_bundled_results(), notebook)]
    for profile in BUNDLED_PROFILES[1:]:
        table = compute_verdicts(load_bundled_results(profile), notebook)
        tables.append(table[table["verdict"] != NOT_RUN].add_suffix(f" ({profile} profile)", axis=0))
    return pd.concat(tables).sort_values("notebook", kind="stable")


def _rank_comparison(line: dict[str, Any]) -> tuple[int, float]:
    return (NOT_RUN, *PRECEDENCE).index(line["verdict"]), line.get("gain", 0) - np.nan_to_num(line["paper_gain"])


def _evaluate_comparisons(claim: Claim, store: ResultStore) -> list[dict[str, Any]]:
    scores = {
        label: value for name in claim.tables for label, value in store.compute_scores(name, claim.metric).items()
    }
    published = pd.concat(map(get_published_table, claim.tables)).get(claim.metric, {})
    baselines = [np.mean([published.get(label, math.nan) for label in first]) for first, _ in claim.comparisons]
    gains = np.array([published.get(second, math.nan) for _, second in claim.comparisons]) - baselines
    gains = np.full_like(gains, gains.min()) if claim.is_bound else gains
    lines = []
    for (first, second), baseline, published_gain in zip(claim.comparisons, baselines, gains, strict=True):
        line = {
            "notebook": claim.notebook,
            "paper": claim.tables[0].partition("_")[0],
            "metric": claim.metric,
            "paper_gain": published_gain,
            "paper_error_reduction": statistics.compute_error_reduction(published_gain, baseline),
        }
        if not scores.keys() >= {*first, second}:
            lines.append(line | {"verdict": NOT_RUN})
            continue
        sides = [score for label in first for score in scores[label]], scores[second]
        gain = statistics.compute_paired_gain(*sides)
        verdict = statistics.classify_gain(gain, published_gain, claim.is_bound)
        if verdict == NOT_REPRODUCED:  # one comparison refutes the whole set, so it needs Bonferroni's correction
            alpha = statistics.ALPHA / len(claim.comparisons)
            verdict = statistics.classify_gain(gain, published_gain, claim.is_bound, alpha)
        line |= statistics.summarize_gain(*sides, published_gain) | _describe_budget(store, claim.tables[0], second)
        line |= {"verdict": verdict, "p_value": gain.compute_p_value(published_gain if claim.is_bound else 0)}
        if len(claim.comparisons) > 1:
            line["comparison"] = second if claim.is_bound else first[0]
        if claim.metric == "pointing_accuracy":
            del line["error_reduction"]
        lines.append(line)
    return lines


def _describe_budget(store: ResultStore, table: str, label: str) -> dict[str, Any]:
    entry = TABLES[table].lines[label][0]
    record = store.read_record(entry, store.list_seeds(entry)[0])
    split = "folds" if TABLES[table].averages_splits else record.split
    return {"dataset": record.dataset, "split": split, "profile": record.recipe.profile}


def _evaluate_convergence(store: ResultStore) -> dict[str, Any]:
    """Compare the mean over training of the loss terms that both rows share. It varies by seed only."""
    line: dict[str, Any] = {"notebook": "07", "paper": "casting", "metric": "loss", "verdict": NOT_RUN}
    histories = [
        [store.read_record(entry, seed).history for seed in store.list_seeds(entry)] for entry in map(Entry, MODELS)
    ]
    if not all(histories):
        return line
    savings = [[-float(np.mean(np.add(history["class"], history["dfl"]))) for history in row] for row in histories]
    variance = statistics.pool_seed_variance(savings)
    first, second = (
        [statistics.Score([statistics.Jackknife(value, {}) for value in row], variance)] for row in savings
    )
    line |= statistics.summarize_gain(first, second) | _describe_budget(store, "casting_table2", FULL)
    undefined = ["error_reduction"] if variance.degrees_of_freedom else ["error_reduction", "low", "high"]
    return line | dict.fromkeys(undefined, math.nan)


def _evaluate_speed(store: ResultStore) -> dict[str, Any]:
    """Compare the frame rates, which depend on neither seeds nor parts and so have no interval."""
    published_fps, costs = get_published_table("weld_table2")["fps"], store.load_costs("weld_table2").get("rows")
    published_gain = published_fps[GN] / published_fps["yolov3"] - 1
    line = {"notebook": "13", "paper": "weld", "metric": "fps", "paper_gain": published_gain, "verdict": NOT_RUN}
    if not costs or GN not in store.get_seeds("weld_table2"):
        return line
    gain = costs[GN]["fps"] / costs["yolov3"]["fps"] - 1
    verdict = statistics.classify_gain(statistics.Estimate(gain, 0, 1, has_seed_variance=True), published_gain)
    return line | _describe_budget(store, "weld_table2", GN) | {"gain": gain, "verdict": verdict}
