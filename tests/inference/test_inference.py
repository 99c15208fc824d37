import json
import os
import shutil
import subprocess
import sys
from functools import cache

import cv2
import numpy as np
import pytest
import torch
from torchvision.ops import batched_nms

import casting_lib
from casting_lib import CastingError, Recipe, load_detector, simulate
from casting_lib.data.ace import network_input
from casting_lib.inference.detector import Detector

MODELS = ["baseline", "frequency-guided", "inspector"]
load_cached_detector, simulate_cached = cache(load_detector), cache(simulate)


def test_nms_matches_torchvision_in_original_pixels():
    rng = np.random.default_rng(0)
    corners = rng.uniform(0, 60, (300, 2))
    boxes = np.hstack([corners, corners + rng.uniform(10, 40, (300, 2))]).astype(np.float32)
    scores, recipe = rng.random((300, 2), np.float32), Recipe(scale_limits=(0.5, 0.5))
    detections = Detector(lambda _: (boxes, scores), recipe, ("a", "b"), 0.3)(np.zeros((200, 300), np.uint8))
    cells, classes = np.nonzero(scores >= 0.3)
    indices = batched_nms(*map(torch.tensor, (boxes[cells], scores[cells, classes], classes)), recipe.nms_iou).numpy()
    np.testing.assert_allclose(detections.boxes, boxes[cells[indices]] * 2, rtol=1e-6)
    assert detections.labels == ["ab"[index] for index in classes[indices]]


@pytest.mark.parametrize("seed", range(20))
def test_top_k_keeps_a_prefix_of_each_class_and_all_above_the_threshold(seed):
    rng = np.random.default_rng(seed)
    cells, count = rng.integers(0, 600), rng.integers(1, 60)
    corners = rng.uniform(0, rng.uniform(5, 120), (cells, 2))
    boxes = np.hstack([corners, corners + rng.uniform(20, 40, (cells, 2))]).astype(np.float32)
    scores = rng.random((cells, 3), np.float32).round(2)  # with ties
    detector, image = Detector(lambda _: (boxes, scores), Recipe(), tuple("abc"), 0.9), np.zeros((200, 300), np.uint8)
    top_k, everything = detector.detect_top_k(image, count, 0.1), detector(image, threshold=0.1)
    for class_id in range(3):
        expected = everything[everything.class_ids == class_id]
        expected = expected[: max(count, (expected.scores >= 0.9).sum())]
        np.testing.assert_array_equal(top_k.boxes[top_k.class_ids == class_id], expected.boxes)


@pytest.mark.parametrize("model", MODELS)
def test_bundled_models_detect_simulated_defects(model):
    detector, hits, detection_count = load_cached_detector(model), [], 0
    for seed in range(100, 120):
        frame = simulate_cached(seed)
        detections = detector(frame.image)
        centers = (detections.boxes[:, :2] + detections.boxes[:, 2:]) / 2
        hits += [((centers >= box[:2]) & (centers <= box[2:])).all(axis=1).any() for box in frame.boxes]
        detection_count += len(detections)
    assert np.mean(hits) > 0.6 and sum(hits) > 0.6 * detection_count


@pytest.mark.parametrize("model", MODELS)
def test_openvino_matches_pytorch(model):
    fast, exact = load_cached_detector(model), load_detector(model, exact=True)
    pixels = network_input(casting_lib.read_image(simulate(0).image), fast.recipe)
    (boxes, scores), (exact_boxes, exact_scores) = fast.runtime(pixels), exact.runtime(pixels)
    confident = exact_scores[:, 0] > 0.1
    assert confident.any() and np.abs(boxes - exact_boxes)[confident].max() < 0.75
    assert np.abs(scores - exact_scores).max() < 0.08


def test_a_12_bit_copy_gives_the_same_detections(tmp_path):
    image, detector = simulate(0).image, load_detector(exact=True)
    cv2.imwrite(tmp_path / "deep.png", np.rint(image * (4095 / 255)).astype(np.uint16))
    assert len(detector(image))
    np.testing.assert_allclose(detector(tmp_path / "deep.png").boxes, detector(image).boxes, atol=0.5)


@pytest.mark.parametrize("model", MODELS)
def test_tiny_and_constant_images_give_no_detection(model):
    detector = load_cached_detector(model)
    for shape in [(1, 1), (20, 20), (3, 900), (572, 768)]:
        for level in (0, 128, 255):
            assert detector(np.full(shape, level, np.uint8)).boxes.shape == (0, 4)


def test_detections_render_as_png():
    png = load_cached_detector("inspector")(simulate(0).image)._repr_png_()
    canvas = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR)
    assert canvas.shape == (572, 768, 3) and (canvas[..., 0] != canvas[..., 2]).any()


def test_detection_imports_neither_torch_nor_telemetry():
    script = (
        "import sys, numpy, casting_lib, casting_lib.inference.batch; casting_lib.load_detector()(numpy.eye(9));"
        "assert not [name for name in ('torch', 'matplotlib', 'openvino_telemetry') if sys.modules.get(name)]"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0


def test_processor_without_bfloat16_computes_in_float32():
    script = (
        "import casting_lib, torch; from casting_lib.models.devices import get_autocast_dtype;"
        "assert get_autocast_dtype(torch.device('cpu')) == torch.float32;"
        "print(casting_lib.load_detector()(casting_lib.simulate(0).image).boxes.tolist())"
    )
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, timeout=120)
    np.testing.assert_allclose(json.loads(output), load_detector(exact=True)(simulate(0).image).boxes, atol=0.1)


def test_sigint_raises_after_detectors_are_garbage_collected():
    script = (
        "import casting_lib, gc, numpy, signal\n"
        "first, second = casting_lib.load_detector(), casting_lib.load_detector()\n"
        "first(numpy.eye(9)), second(numpy.eye(9))\n"
        "del first; gc.collect(); del second; gc.collect()\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler); signal.raise_signal(signal.SIGINT)"
    )
    process = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert b"KeyboardInterrupt" in process.stderr


def test_moved_run_loads_and_newer_format_is_rejected(smoke_run, tmp_path):
    moved = shutil.copytree(smoke_run, tmp_path / "moved")
    assert load_detector(moved, exact=True).threshold == load_detector(smoke_run, exact=True).threshold
    metadata = json.loads((moved / "model.json").read_text())
    (moved / "model.json").write_text(json.dumps(metadata | {"format": 99}))
    with pytest.raises(CastingError, match="newer casting_lib"):
        load_detector(moved)


def test_run_named_like_a_bundled_model_is_ambiguous(smoke_run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(smoke_run, "baseline")
    with pytest.raises(CastingError, match="both"):
        load_detector("baseline")
    assert load_detector("./baseline", exact=True).recipe.profile == "smoke"
