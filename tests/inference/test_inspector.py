import csv

import cv2
import numpy as np
import pytest

import casting_lib
from casting_lib import load_detector, simulate
from casting_lib.data.simulation.radiographs import make_wheel_sample
from casting_lib.data.transforms.photometric import apply_corruption
from casting_lib.evaluation.metrics import (
    compute_recall_at_fppi,
    match_centers,
)
from casting_lib.evaluation.scoring import detect_samples
from casting_lib.experiments.inspector_tables import RENDERINGS
from casting_lib.experiments.results import load_record
from casting_lib.inference.detections import segment_defect
from casting_lib.inference.model_store import ModelMetadata, resolve_model_directory


@pytest.mark.parametrize("side", [12, 40, 300])
@pytest.mark.parametrize("contrast", [0.05, -0.05])
def test_mask_of_disc_beside_edge_has_true_area(side, contrast):
    rows, columns = np.mgrid[: 4 * side, : 4 * side] + 0.5
    disc = np.hypot(rows - 2 * side, columns - 2 * side) < side / 2
    image = (0.4 + contrast * disc + 0.3 * (rows + columns > 5.1 * side)).astype(np.float32)
    mask = segment_defect(image, np.array([1.35, 1.35, 2.65, 2.65]) * side)
    assert np.sqrt(mask.sum() / disc.sum()) == pytest.approx(1, abs=0.13)


def test_csv_diameters_match_detections(tmp_path):
    cv2.imwrite(tmp_path / "a.png", simulate(0).image)
    casting_lib.detect(tmp_path / "a.png", tmp_path / "out", spacing=0.3, magnification=1.5)
    rows = list(csv.DictReader((tmp_path / "out/detections.csv").read_text(encoding="utf-8").splitlines()))
    expected = load_detector()(simulate(0).image).diameters
    assert len(rows) and [float(row["diameter_mm"]) for row in rows] == pytest.approx(expected * 0.2, abs=0.01)


@pytest.mark.parametrize("condition", list(RENDERINGS.values())[1:])
def test_default_model_recall_is_robust_to_rendering(condition):
    detector, samples = load_detector(), [make_wheel_sample(seed) for seed in range(320, 332)]

    def compute_recall(item):
        detections = [
            detections[detections.scores >= detector.threshold] for detections in detect_samples(detector, item)
        ]
        return compute_recall_at_fppi(match_centers(item, detections), [np.inf])[0]

    assert compute_recall([apply_corruption(sample, condition) for sample in samples]) >= max(
        compute_recall(samples) - 0.05, 0.7
    )


def test_simulated_model_is_independent_of_gdxray():
    metadata, record = ModelMetadata.read(resolve_model_directory("simulated")), load_record("simulated")
    assert (metadata.dataset, record.started_from) == ("simulated-sound", None) and "GDXray" not in str(metadata.terms)
