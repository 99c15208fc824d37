import math
from dataclasses import replace

import numpy as np
import pytest
import scipy.stats

from casting_lib.evaluation import statistics
from casting_lib.evaluation.metrics import ImageResult, summarize_metrics
from casting_lib.evaluation.statistics import Estimate, Jackknife, Score, SeedVariance
from casting_lib.experiments.results import load_record

RECORD = load_record("baseline")


def make_jackknife(values, sizes=None):
    """The jackknife of the mean of the per-part `values`, weighted by `sizes`."""
    sizes = np.ones(len(values)) if sizes is None else sizes
    mean = values @ sizes / sizes.sum()
    return Jackknife(mean, dict(enumerate((values @ sizes - values * sizes) / (sizes.sum() - sizes) - mean)))


def simulate_gain(rng, part_count, seed_count, true_gain):
    """Two compared rows and five replicated ones, with unequal parts and noise of the size that Table 2 shows."""
    sizes, difficulty = rng.lognormal(0, 0.7, part_count), rng.normal(0.85, 0.08, part_count)
    rows = []
    for count, gain in [(seed_count, 0), (seed_count, true_gain), *[(3, 0)] * 5]:
        row = difficulty + gain + rng.normal(0, 0.015, part_count)
        seeds = row + rng.normal(0, 0.005, (count, 1)) + rng.normal(0, 0.01, (count, part_count))
        rows.append([make_jackknife(values, sizes) for values in seeds])
    variance = statistics.pool_seed_variance([run.value for run in runs] for runs in rows)
    return statistics.compute_paired_gain([Score(rows[0], variance)], [Score(rows[1], variance)])


@pytest.mark.parametrize("seed_count", [1, 3])
@pytest.mark.parametrize("part_count", [6, 20])
def test_intervals_are_calibrated(part_count, seed_count):
    rng, true_gains = np.random.default_rng(0), np.tile([0, 0.03], 800)
    gains = [simulate_gain(rng, part_count, seed_count, true_gain) for true_gain in true_gains]
    low, high = np.transpose([gain.compute_interval() for gain in gains])
    assert 0.93 <= np.mean((low <= true_gains) & (true_gains <= high)) <= 0.98
    assert np.mean([statistics.classify_gain(gain) != "inconclusive" for gain in gains[::2]]) <= 0.06


def simulate_detections(rng, box_counts, separations):
    """One image per part: a true positive for each box and as many false positives, with normal scores."""
    images = []
    for part, (count, separation) in enumerate(zip(box_counts, separations, strict=True)):
        scores = np.r_[rng.normal(separation, 1, count), rng.normal(0, 1, count)].tolist()
        images.append(ImageResult("", str(part), [count], scores, [0] * 2 * count, [1] * count + [0] * count))
    return statistics.compute_jackknife(replace(RECORD, test=images))["ap50"]


def test_equal_detectors_are_rarely_called_different_in_ap():
    rng, verdicts = np.random.default_rng(0), []
    for _ in range(300):
        counts, difficulty = rng.integers(10, 50, 6).tolist(), rng.normal(2, 0.5, 6)
        runs = [simulate_detections(rng, counts, difficulty + rng.normal(0, 0.3, 6)) for _ in range(2)]
        gain = statistics.compute_paired_gain(*([Score([run], SeedVariance(0, 10))] for run in runs))
        verdicts.append(statistics.classify_gain(gain))
    assert verdicts.count("inconclusive") >= 0.94 * len(verdicts)


def test_without_seed_variance_the_interval_is_the_paired_t_interval():
    first, second = np.random.default_rng(0).random((2, 7))
    gain = statistics.compute_paired_gain(
        *([Score([make_jackknife(row)], SeedVariance(0, 4))] for row in (first, second))
    )
    expected = scipy.stats.ttest_rel(second, first)
    assert gain.compute_interval() == pytest.approx(tuple(expected.confidence_interval()))
    assert gain.compute_p_value() == pytest.approx(expected.pvalue)


@pytest.mark.parametrize("pooled", [True, False])
def test_without_test_variance_the_interval_is_the_two_sample_t_interval(pooled):
    rows = [0.90, 0.91, 0.93], [0.92, 0.96, 0.95, 0.91]
    variances = [statistics.pool_seed_variance(rows if pooled else [row]) for row in rows]
    scores = [[Score([Jackknife(x, {}) for x in row], variance)] for row, variance in zip(rows, variances, strict=True)]
    expected = scipy.stats.ttest_ind(rows[1], rows[0], equal_var=pooled).confidence_interval()
    assert statistics.compute_paired_gain(*scores).compute_interval() == pytest.approx(tuple(expected))


def test_jackknife_equals_scoring_without_each_part():
    jackknife = statistics.compute_jackknife(RECORD)
    assert len(jackknife["ap50"].changes) == len({image.part for image in RECORD.test})
    for part in jackknife["ap50"].changes:
        expected = summarize_metrics([image for image in RECORD.test if image.part != part], RECORD.threshold)
        for metric in ("ap50", "ap50_95", "precision", "recall", "false_alarms_per_image"):
            assert jackknife[metric].value + jackknife[metric].changes[part] == pytest.approx(expected[metric])


def test_many_parts_are_left_out_in_groups():
    images = [ImageResult(str(index), str(index), [1], [0.9], [0], [index % 3 > 0]) for index in range(1500)]
    run = statistics.compute_jackknife(replace(RECORD, test=images))["recall"]
    assert len(run.changes) == statistics.MAX_JACKKNIFE_GROUPS and run.value == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("low", "high", "published", "is_bound", "expected"),
    [
        (0.01, 0.05, 0.04, False, "reproduced"),
        (0.05, 0.09, 0.04, False, "reproduced"),
        (0.01, 0.05, math.nan, False, "reproduced"),
        (0.01, 0.03, 0.04, False, "smaller than published"),
        (-0.01, 0.03, 0.04, False, "not reproduced"),
        (-0.03, -0.01, math.nan, False, "not reproduced"),
        (-0.01, 0.05, 0.04, False, "inconclusive"),
        (-0.01, 0.01, math.nan, False, "inconclusive"),
        (-0.05, -0.01, -0.04, False, "reproduced"),
        (-0.03, -0.01, -0.04, True, "reproduced"),
        (-0.05, -0.01, -0.04, True, "inconclusive"),
        (-0.09, -0.05, -0.04, True, "not reproduced"),
    ],
)
def test_verdict_table(low, high, published, is_bound, expected):
    gain = Estimate((low + high) / 2, (high - low) / 2 / scipy.stats.t.ppf(0.975, 9), 9, has_seed_variance=True)
    assert statistics.classify_gain(gain, published, is_bound) == expected


def test_no_verdict_without_replicates_or_with_one_part():
    run = make_jackknife(np.array([0.5, 0.6]))
    assert statistics.classify_gain(statistics.estimate_mean([Score([run], SeedVariance(0, 0))])) == "needs more seeds"
    single_part = Score([Jackknife(0.5, {"a": math.nan})], SeedVariance(0.01, 2))
    assert statistics.classify_gain(statistics.estimate_mean([single_part])) == "needs more parts"


def test_holm_correction_stops_at_the_first_failure():
    verdicts = ["reproduced", "reproduced", "not reproduced", "reproduced"]
    corrected = statistics.apply_holm_correction(verdicts, [0.024, 0.012, 0.9, 0.02])  # 0.02 > 0.05 / 3
    assert corrected == ["inconclusive", "reproduced", "not reproduced", "inconclusive"]


def test_published_error_reduction_is_56_percent():
    assert round(statistics.compute_error_reduction(0.940 - 0.863, 0.863), 2) == 0.56
