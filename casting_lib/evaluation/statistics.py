"""Confidence intervals and verdicts for differences between scores. docs/experiments.md describes the method.

The variance of a score has two terms. Test sampling is estimated by a jackknife over parts, because the images of one
part show the same defects. Training is the variance between seeds, pooled over replicated rows.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit

from casting_lib.evaluation.records import Record

ALPHA = 0.05
MAX_JACKKNIFE_GROUPS = 100  # more parts are left out in groups, which keeps the time linear in the test set
REPRODUCED, SMALLER, NOT_REPRODUCED = "reproduced", "smaller than published", "not reproduced"
INCONCLUSIVE, NEEDS_SEEDS, NEEDS_PARTS, NOT_RUN = "inconclusive", "needs more seeds", "needs more parts", "not run yet"


class SeedVariance(NamedTuple):
    """The variance of a metric between the seeds of one recipe. No degrees of freedom: nothing was replicated."""

    variance: float
    degrees_of_freedom: int


class Jackknife(NamedTuple):
    """A metric of one run, and its change when each part is left out of the test set."""

    value: float
    changes: Mapping[str, float]


class Score(NamedTuple):
    """A metric of one row on one test set: one `Jackknife` per seed, and the pooled variance between seeds."""

    runs: Sequence[Jackknife]
    seed_variance: SeedVariance


@dataclass(frozen=True)
class Estimate:
    """A value with a t-distributed error. The error is NaN for a single part."""

    value: float
    standard_error: float
    degrees_of_freedom: float
    has_seed_variance: bool  # if False, the error covers test sampling only

    def compute_interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        """Return the two-sided confidence interval of level `1 - alpha`."""
        margin = float(stdtrit(self.degrees_of_freedom, 1 - alpha / 2)) * self.standard_error
        return self.value - margin, self.value + margin

    def compute_p_value(self, null: float = 0) -> float:
        """Return the two-sided p-value of the hypothesis that the true value is `null`."""
        if self.standard_error == 0:
            return float(self.value == null)
        return float(2 * stdtr(self.degrees_of_freedom, -abs(self.value - null) / self.standard_error))


def compute_jackknife(record: Record, series: str = "") -> dict[str, Jackknife]:
    """Return each metric of `record`, on the test images whose names start with `series`."""
    images = record.pointing or record.select_images(series)
    parts, part_indices = np.unique([image.part for image in images], return_inverse=True)
    groups = parts[:MAX_JACKKNIFE_GROUPS].tolist()
    weights = (part_indices % len(groups) != np.arange(-1, len(groups))[:, None]).astype(float)  # row 0 keeps all
    return {
        metric: Jackknife(float(values[0]), dict(zip(groups, (values[1:] - values[0]).tolist(), strict=True)))
        for metric, values in record.compute_metrics(weights, series).items()
    }


def pool_seed_variance(rows: Iterable[Sequence[float]]) -> SeedVariance:
    """Pool the variance within `rows`, each of which holds one value per seed."""
    replicated = [values for values in rows if len(values) > 1 and np.isfinite(values).all()]
    degrees_of_freedom = sum(len(values) - 1 for values in replicated)
    sum_of_squares = sum(float(np.var(values)) * len(values) for values in replicated)
    return SeedVariance(sum_of_squares / max(degrees_of_freedom, 1), degrees_of_freedom)


def compute_paired_gain(first: Sequence[Score], second: Sequence[Score]) -> Estimate:
    """Estimate the mean of `second` minus the mean of `first`, paired by part. An empty `first` counts as zero."""
    value, changes, seed_terms = 0.0, defaultdict[str, float](float), defaultdict[SeedVariance, float](float)
    for sign, scores in ((-1, first), (1, second)):
        for runs, seed_variance in scores:
            weight = sign / len(scores)
            value += weight * float(np.mean([run.value for run in runs]))
            seed_terms[seed_variance] += weight**2 * seed_variance.variance / len(runs)
            for part in runs[0].changes:
                changes[part] += weight * sum(run.changes[part] for run in runs) / len(runs)

    terms = [(variance, pool.degrees_of_freedom) for pool, variance in seed_terms.items()]
    if changes:  # a training loss has no test set
        degrees = len(changes) - 1
        terms.append((degrees * float(np.var(list(changes.values()))) if degrees else math.nan, degrees))
    variance = sum(term for term, _ in terms)
    satterthwaite = sum((term / variance) ** 2 / degrees for term, degrees in terms if term > 0)
    has_seed_variance = all(pool.degrees_of_freedom for pool in seed_terms)
    return Estimate(value, math.sqrt(variance), 1 / satterthwaite if satterthwaite else 1, has_seed_variance)


def estimate_mean(scores: Sequence[Score]) -> Estimate:
    return compute_paired_gain([], scores)


def classify_gain(gain: Estimate, published: float = math.nan, is_bound: bool = False, alpha: float = ALPHA) -> str:
    """Return the verdict on a claimed gain. With `is_bound`, the claim is that the gain is at least `published`."""
    if not gain.has_seed_variance:
        return NEEDS_SEEDS
    low, high = gain.compute_interval(alpha)
    if math.isnan(low):
        return NEEDS_PARTS
    if is_bound:
        low, high, published = low - published, high - published, math.nan
    if published < 0:  # the claim is that `first` is better
        low, high, published = -high, -low, -published
    if low > 0:
        return SMALLER if high < published else REPRODUCED
    return NOT_REPRODUCED if high < 0 or high < published else INCONCLUSIVE


def apply_holm_correction(verdicts: Sequence[str], p_values: Sequence[float]) -> list[str]:
    """Return `verdicts`, with `INCONCLUSIVE` for each `REPRODUCED` whose p-value fails Holm's step-down test."""
    order = np.argsort(p_values)
    is_significant = np.empty(len(order), bool)
    is_significant[order] = np.logical_and.accumulate(np.take(p_values, order) < ALPHA / np.arange(len(order), 0, -1))
    pairs = zip(verdicts, is_significant, strict=True)
    return [INCONCLUSIVE if verdict == REPRODUCED and not significant else verdict for verdict, significant in pairs]


def compute_error_reduction(gain: float, baseline: float) -> float:
    """Return the fraction of the baseline's error, `1 - baseline`, that `gain` removes."""
    return gain / (1 - baseline) if baseline < 1 else math.nan


def summarize_gain(first: Sequence[Score], second: Sequence[Score], published: float = math.nan) -> dict[str, Any]:
    """Return both scores, the gain with its 95% interval, and the verdict before any correction."""
    gain, baseline = compute_paired_gain(first, second), estimate_mean(first).value
    low, high = gain.compute_interval()
    seed_counts = [min(len(score.runs) for score in scores) for scores in (second, first)]
    return {
        "first": baseline,
        "second": estimate_mean(second).value,
        "gain": gain.value,
        "low": low,
        "high": high,
        "error_reduction": compute_error_reduction(gain.value, baseline),
        "paper_gain": published,
        "seeds": " vs ".join(map(str, dict.fromkeys(seed_counts))),
        "verdict": classify_gain(gain, published),
    }


def compute_score_interval(scores: Sequence[Score], metric: str) -> tuple[float, float, float]:
    """Return the mean of `scores` and the ends of its 95% interval, clipped to the range of `metric`."""
    mean = estimate_mean(scores)
    low, high = np.clip(mean.compute_interval(), 0, math.inf if metric == "false_alarms_per_image" else 1).tolist()
    return mean.value, low, high
