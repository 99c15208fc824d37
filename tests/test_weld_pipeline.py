from itertools import chain

import cv2
import numpy as np
import pytest
import torch

import casting_lib
from casting_lib import recipe_for, simulate_weld
from casting_lib.data.cache import CachedImage
from casting_lib.data.checking import check_dataset
from casting_lib.data.datasets import open_dataset, open_split
from casting_lib.data.datasets.pipe_welds import get_photograph_number, split_photographs
from casting_lib.data.samples import Sample
from casting_lib.data.transforms.augment import sample_random_crop
from casting_lib.inference.model_store import GRAPH_FILE
from casting_lib.inference.openvino_runtime import OpenVinoRuntime
from casting_lib.losses.anchor_based import _compute_binary_loss
from casting_lib.training.optimizers import compute_learning_rate


def make_ellipse_sample():
    image = cv2.ellipse(np.zeros((400, 400, 3), np.uint8), (270, 150), (60, 30), 0, 0, 360, (255, 0, 0), -1)
    return Sample("a-0", "a", (400, 400), np.array([[210, 120, 331, 181]], np.float32), np.array([0]), lambda: image)


def compute_mask_box(mask):
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return [x, y, x + width, y + height]


def test_focal_loss_and_cosine_schedule_match_published_formulas():
    probabilities, recipe = torch.tensor([0.9, 0.3]), recipe_for("yolov3-gn", "paper", steps=1000)
    expected = -0.25 * 0.1**2 * np.log(0.9) - 0.75 * 0.3**2 * np.log(0.7)
    assert _compute_binary_loss(probabilities.logit(), torch.tensor([1.0, 0]), recipe).sum().item() == pytest.approx(
        expected
    )
    assert compute_learning_rate(257, recipe) == pytest.approx(0.01 * (1 + np.cos(np.pi * 247 / 990)) / 2)


@pytest.mark.parametrize("seed", range(8))
def test_rotation_preserves_box_alignment_and_color(seed):
    recipe = recipe_for("yolov3-gn", rotation=25, zoom=0)
    crop = sample_random_crop(
        CachedImage.load(make_ellipse_sample(), recipe), (224, 224), recipe, np.random.default_rng(seed)
    )
    redness = crop.pixels[..., 0] - crop.pixels[..., 2]
    np.testing.assert_allclose(crop.boxes[0], compute_mask_box(redness > 0.4), atol=1.2)


def test_augmented_first_split_leaks_photographs():
    for copy in chain(*split_photographs([make_ellipse_sample()], "augmented-first")):
        np.testing.assert_allclose(copy.boxes[0], compute_mask_box(copy.load()[..., 0] > 100), atol=1.2)
    for name, leaks in (("photographs", False), ("augmented-first", True)):
        split = open_split("simulated-welds", name)
        assert bool(set(map(get_photograph_number, split.train)) & set(map(get_photograph_number, split.test))) == leaks


def test_simulated_pores_are_dark_at_box_center():
    photographs = [simulate_weld(seed) for seed in range(8)]
    assert len({kind for photograph in photographs for kind in photograph.kinds}) == 5
    for photograph in photographs:
        for (x, y), kind in zip(photograph.boxes.reshape(-1, 2, 2).mean(axis=1), photograph.kinds, strict=True):
            assert kind != "pore" or photograph.image[int(y), int(x)].max() < 15


def test_color_model_trains_exports_and_detects(tmp_path):
    record = casting_lib.train("yolov3-gn", "simulated-welds", tmp_path, profile="smoke", steps=12, progress=False)
    assert len(record.classes) == 5 and record.history["box"][-1] < record.history["box"][0]
    pixels = casting_lib.read_image(simulate_weld().image, colour=True)[:96, :96]
    fast, exact = (casting_lib.load_detector(tmp_path, exact=exact).runtime for exact in (False, True))
    assert type(fast) is not type(exact)
    # A barely trained network amplifies bfloat16's rounding, so that comparison uses the bundled model.
    np.testing.assert_allclose(
        OpenVinoRuntime(tmp_path / GRAPH_FILE, exact=True)(pixels)[1], exact(pixels)[1], atol=1e-3
    )
    fast, exact = (casting_lib.load_detector("yolov3-gn", exact=exact).runtime for exact in (False, True))
    np.testing.assert_allclose(fast(pixels)[1], exact(pixels)[1], atol=0.02)


def test_pipe_welds_counts_and_disjoint_split(installed):
    dataset = open_dataset(installed("pipe-welds"))
    assert check_dataset(dataset).items() >= {"images": 2422, "mended_boxes": 1315, "refused": []}.items()
    split = dataset.split()
    photographs = [set(map(get_photograph_number, samples)) for samples in (split.train, split.validation, split.test)]
    assert sum(map(len, photographs)) == len(set().union(*photographs)) == 972


def test_bundled_model_detects_simulated_pores():
    detector, hits = casting_lib.load_detector("yolov3-gn"), []
    for photograph in map(simulate_weld, range(100, 120)):
        detections = detector(photograph.image)
        centers = detections.boxes[np.array(detections.labels) == "Surface_pores"].reshape(-1, 2, 2).mean(axis=1)
        pores = photograph.boxes[np.array(photograph.kinds) == "pore"]
        hits += [((centers >= box[:2]) & (centers <= box[2:])).all(axis=1).any() for box in pores]
    assert np.mean(hits) > 0.5
