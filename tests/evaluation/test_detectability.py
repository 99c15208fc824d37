import cv2
import numpy as np
import pytest
from scipy.optimize import root
from scipy.special import expit, logit

from casting_lib.data.samples import Sample
from casting_lib.evaluation.detectability import DetectionProbabilityCurve, insert_edge_pores, insert_long_crack
from casting_lib.evaluation.metrics import (
    ImageResult,
    compute_recall_at_fppi,
    match_centers,
    select_threshold_by_fppi,
    summarize_metrics,
)
from casting_lib.inference.detections import Detections


def test_hit_is_detection_centered_in_box():
    sample = Sample("a", "a", (99, 99), np.array([[0, 0, 30, 30], [50, 50, 60, 60]]), np.zeros(2, int), None)
    boxes = np.array([[10, 10, 14, 14], [70, 0, 80, 9], [0, 0, 9, 9], [80, 20, 90, 29], [35, 35, 75, 75]])
    results = match_centers([sample], [Detections(boxes, np.array([0.9, 0.8, 0.7, 0.6, 0.5]), None, ("a",))])
    assert compute_recall_at_fppi(results, [0, 1, 2]).tolist() == [0.5, 0.5, 1]
    assert summarize_metrics(results, 0.1)["recall"] == 1


def test_fppi_threshold_leaves_one_false_positive_in_ten_images():
    results = [ImageResult(str(n), "a", [0], [0.3 + n / 100], [0], [0]) for n in range(30)]
    assert sum(result.scores[0] >= select_threshold_by_fppi(results) for result in results) == 3


def test_detection_curve_solves_score_equations_and_bound_covers():
    rng, covered = np.random.default_rng(0), []
    for _ in range(100):
        sizes = np.exp(rng.uniform(0.7, 3.4, 300))
        hits = rng.random(300) < expit(4 * np.log(sizes / 6))
        curve = DetectionProbabilityCurve.fit(sizes, hits)
        covered.append(curve.get_detectable_size(0.9, 0.95) >= 6 * np.exp(logit(0.9) / 4))
    design = np.column_stack([np.ones(300), np.log(sizes)])
    reference = root(lambda item: design.T @ (hits - expit(design @ item)), [0, 0]).x
    assert curve.coefficients == pytest.approx(reference, rel=1e-3)
    assert 0.88 <= np.mean(covered) < 1
    assert np.isnan(DetectionProbabilityCurve.fit(sizes, rng.random(300) < 0.3).get_detectable_size(0.9, 0.95))


def make_plate(seed):
    """A noisy plate with saturated air to the right of column 500."""
    image = np.random.default_rng(seed).normal(100, 1, (400, 640)).round().astype(np.uint8)
    image[:, 500:], image[:20] = 255, 0
    return Sample(str(seed), "plate", (640, 400), np.zeros((0, 4), np.float32), np.zeros(0, np.int64), lambda: image)


@pytest.mark.parametrize("seed", range(3))
def test_edge_pores_lie_near_air_with_stated_contrast(seed):
    sample, pores = insert_edge_pores(make_plate(seed))
    gain = sample.load() / make_plate(seed).load().clip(1)
    assert len(pores) == len(sample.boxes) > 0
    for (x1, y1, x2, y2), (diameter, contrast) in zip(sample.boxes.astype(int), pores, strict=True):
        assert 0 < 500 - (x1 + x2 + diameter) / 2 < 16
        assert gain[y1:y2, x1:x2].max() - 1 == pytest.approx(contrast, rel=0.3)


@pytest.mark.parametrize("seed", range(3))
def test_long_crack_spans_its_box(seed):
    sample, ((length, contrast),) = insert_long_crack(make_plate(seed))
    gain = sample.load() / make_plate(seed).load().clip(1)
    x, y, width, height = cv2.boundingRect((gain > 1.01).astype(np.uint8))
    np.testing.assert_allclose(sample.boxes[0], (x, y, x + width, y + height), atol=5 + 0.05 * length)
    assert np.hypot(width, height) == pytest.approx(length, rel=0.15)
    assert gain.max() - 1 == pytest.approx(contrast, rel=0.15)
