import numpy as np
import pytest
import torch

from casting_lib import recipe_for
from casting_lib.data.datasets import open_split
from casting_lib.data.loader import BatchDataset
from casting_lib.data.samples import Sample
from casting_lib.inference.detections import Detections
from casting_lib.models.network import Network
from casting_lib.training import mining
from casting_lib.training.loop import iterate_steps
from casting_lib.training.trainer import Trainer


def test_hard_examples_are_misses_low_scores_and_false_positives():
    gt_boxes = np.array([[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10], [60, 0, 70, 10]], np.float32)
    sample = Sample("a", "a", (100, 50), gt_boxes, np.zeros(4, int), None)
    confident, low_score, too_small, false_positive, below_margin = (
        gt_boxes[0],
        gt_boxes[1],
        [44, 4, 46, 6],
        [0, 30, 10, 40],
        [20, 30, 30, 40],
    )
    boxes = np.array([confident, low_score, too_small, false_positive, below_margin], np.float32)
    detections = Detections(boxes, np.array([0.9, 0.4, 0.8, 0.65, 0.1]), np.zeros(5, int), ("a",))
    rows = mining.find_hard_examples(sample, detections)
    assert rows[:, 0] == pytest.approx([0.2, 0.6, 0.6, 0.5])
    np.testing.assert_allclose(rows[:, 1:] * (100, 50, 100, 50), [*gt_boxes[1:], false_positive], atol=1e-4)
    defect_free = Sample("b", "b", (100, 50), gt_boxes[:0], np.zeros(0, int), None)
    assert len(mining.find_hard_examples(defect_free, detections)) == 4 and not len(
        mining.find_hard_examples(defect_free, detections[:0])
    )


@pytest.mark.parametrize("scale", [0.2, 1])
def test_mined_crop_contains_its_hard_example(scale):
    image = np.zeros((1500, 2000), np.uint8)
    image[1100:1130, 300:330] = 255
    sample = Sample("a", "a", (2000, 1500), np.zeros((0, 4), np.float32), np.zeros(0, int), lambda: image)
    recipe = recipe_for("raw", "smoke", scale_limits=(scale, scale), finish_share=1, mined_share=1)
    batches = BatchDataset([sample], recipe, 0)
    batches.hard_examples = np.array([[0, 1, 300 / 2000, 1100 / 1500, 330 / 2000, 1130 / 1500]])
    bright = torch.cat([piece.images + 0.5 for piece in batches[0]]).sum(dim=(1, 2, 3))
    assert bright.tolist() == pytest.approx([(30 * scale) ** 2] * 8, rel=0.3)


def test_mining_respects_pixel_budget(castings, monkeypatch):
    scanned, original = [], mining.detect_samples
    monkeypatch.setattr(
        mining, "detect_samples", lambda detector, samples: scanned.extend(samples) or original(detector, samples)
    )
    recipe = recipe_for("inspector", "smoke")
    mining.mine_hard_examples(Network(recipe), open_split(castings).train * 100, recipe, np.random.default_rng(0))
    assert 0 < len(scanned) < 50


def test_run_with_mining_resumes_exactly(castings, monkeypatch):
    monkeypatch.setattr(mining, "POSITIVE_MARGIN", 1.1)  # every scanned defect is a hard example
    recipe, samples = recipe_for("inspector", "smoke", steps=16), open_split(castings).train

    def train_until(*stops):
        state = None
        for stop in stops:
            trainer = Trainer(recipe, 1, 0, torch.device("cpu"), torch.float32)
            if state:
                trainer.load_state(state)
            list(iterate_steps(trainer, samples, 0, range(trainer.step_count, stop)))
            state = trainer.get_state()
        return state

    uninterrupted, resumed = train_until(16), train_until(8, 11, 16)  # at a round, and within one
    assert mining.get_mining_steps(recipe) == [8, 10, 12, 14] and len(uninterrupted["mistakes"])
    assert all(torch.equal(tensor, resumed["network"][name]) for name, tensor in uninterrupted["network"].items())


def test_final_phase_inserts_fewer_defects(castings):
    recipe = recipe_for("inspector", "smoke", steps=40, frame_share=0, defect_share=0, planted=3, calming=0.6)
    batches = BatchDataset(open_split(castings).train, recipe, 0)
    boxes = [sum(len(piece.boxes) for piece in batches[step]) for step in range(40)]
    assert 0 < sum(boxes[20:]) < 0.75 * sum(boxes[:20])
