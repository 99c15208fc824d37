import numpy as np
import pytest

from casting_lib import load_detector
from casting_lib.data.simulation.radiographs import make_wheel_sample
from casting_lib.evaluation.metrics import compute_recall_at_fppi, match_centers
from casting_lib.evaluation.transfer import MAX_DETECTIONS, MIN_SCORE, TRANSFER_FILE, HitScores, score_hits
from casting_lib.files import hash_file, read_json
from casting_lib.inference.model_store import WEIGHTS_FILE, Measurement, ModelMetadata, resolve_model_directory


def test_recall_matches_center_matching():
    detector, samples = load_detector(), [make_wheel_sample(seed) for seed in range(320, 323)]
    detections = [detector.detect_top_k(sample.load(), MAX_DETECTIONS, MIN_SCORE) for sample in samples]
    hits, rates = score_hits(detector, samples), [0, 1, 10]
    expected = compute_recall_at_fppi(match_centers(samples, detections), rates)
    assert [hits.compute_recall(rate) for rate in rates] == pytest.approx(expected) and expected[-1] > 0


def test_counts_and_recall_on_known_scores():
    hits = HitScores(np.array([0.9, 0.3, 0, 0.6]), np.array([4, 5, 9, 40]), np.ones(4), np.array([0.7, 0.5, 0.1]), 2)
    assert [hits.compute_recall(rate) for rate in (0, 0.5, 1, 5)] == [0.25, 0.5, 0.75, 0.75]
    assert list(hits.count_by_size("pore", "data", (0, 4, 10, 20, np.inf), 0.5)) == [
        Measurement("pore", "up to 4 px", "data", 1, 1, 1.0),
        Measurement("pore", "4 to 10 px", "data", 0, 2, 1.0),
        Measurement("pore", "over 20 px", "data", 1, 1, 1.0),
    ]


@pytest.mark.parametrize("model", ["inspector", "simulated"])
def test_bundled_measurements_describe_bundled_weights(model):
    directory = resolve_model_directory(model)
    assert read_json(directory / TRANSFER_FILE)["weights"] == hash_file(directory / WEIGHTS_FILE, 16)
    kinds = {measurement.kind.split(",")[0] for measurement in ModelMetadata.read(directory).measurements}
    assert kinds == {"pore", "pore at an edge", "crack", "weld defect"}
