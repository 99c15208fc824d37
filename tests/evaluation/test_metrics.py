import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from casting_lib.data.samples import Sample
from casting_lib.evaluation.metrics import (
    ImageResult,
    compute_recall_at_fppi,
    compute_weighted_metrics,
    match_centers,
    match_detections,
    match_gt_indices,
    prune_detections,
    select_threshold_by_f1,
    summarize_metrics,
)
from casting_lib.inference.detections import Detections


def to_xywh(box):
    return [box[0], box[1], box[2] - box[0], box[3] - box[1]]


def generate_dataset(seed):
    """Return samples and detections. One image exceeds COCO's limit in every class, and one is defect-free."""
    rng, samples, predictions = np.random.default_rng(seed), [], []
    for index, count in enumerate([130, 0, *rng.integers(0, 9, 10)]):
        corners = rng.uniform(0, 300, (count + 3, 2))
        boxes = np.hstack([corners, corners + rng.uniform(20, 60, corners.shape)])
        labels = rng.integers(0, 1 + seed % 3, count + 3)
        # Of the three extra boxes, one is a crowd, one is difficult and one is unlabeled.
        ignored = {
            "ignored_boxes": boxes[-2:],
            "ignored_labels": labels[-2:],
            "ignored_is_crowd": np.array([True, False]),
        }
        samples.append(Sample(str(index), "part", (400, 400), boxes[:count], labels[:count], None, **ignored))
        indices = rng.integers(0, count + 3, 3 * count + 4)
        predicted_boxes = boxes[indices] + rng.normal(0, 2.5, (len(indices), 4))
        predictions.append(Detections(predicted_boxes, rng.random(len(indices)).round(2), labels[indices], ()))
    return samples, predictions


@pytest.mark.parametrize("seed", range(6))
def test_ap_equals_pycocotools(seed):
    samples, predictions = generate_dataset(seed)
    annotations, detections = [], []
    for image_id, (sample, predicted) in enumerate(zip(samples, predictions, strict=True)):
        flags = [{"area": 900, "iscrowd": 0}] * len(sample.boxes) + [
            {"area": 900, "iscrowd": 1},
            {"area": 1e11, "iscrowd": 0},
        ]
        for box, label, flag in zip(
            [*sample.boxes, *sample.ignored_boxes], [*sample.labels, *sample.ignored_labels], flags, strict=True
        ):
            annotations.append(
                {"id": len(annotations) + 1, "image_id": image_id, "category_id": label, "bbox": to_xywh(box), **flag}
            )
        for box, score, label in zip(predicted.boxes, predicted.scores, predicted.class_ids, strict=True):
            detections.append({"image_id": image_id, "category_id": label, "bbox": to_xywh(box), "score": score})

    ground_truth, ids = COCO(), [{"id": index} for index in range(12)]
    ground_truth.dataset = {"info": {}, "images": ids, "categories": ids[:3], "annotations": annotations}
    ground_truth.createIndex()
    reference = COCOeval(ground_truth, ground_truth.loadRes(detections), "bbox")
    reference.evaluate(), reference.accumulate(), reference.summarize()
    metrics = summarize_metrics(match_detections(samples, predictions, 3), 0.5)
    assert (metrics["ap50_95"], metrics["ap50"]) == pytest.approx(tuple(reference.stats[:2]), abs=1e-9)


def test_detection_limit_caps_ap_but_not_recall():
    boxes = np.arange(250)[:, None] * 20.0 + [0, 0, 10, 10]
    sample = Sample("a", "a", (5000, 5000), boxes, np.zeros(250, int), None)
    detections = Detections(boxes, np.linspace(0.9, 0.5, 250), sample.labels, ())
    metrics = summarize_metrics(match_detections([sample], [detections], 1), 0.3)
    assert (metrics["recall"], metrics["ap50"]) == (1, pytest.approx(41 / 101))


def test_detection_in_ignored_box_is_not_a_false_positive():
    boxes, labels = np.array([[0.0, 0, 10, 10], [50, 50, 60, 60]]), np.zeros(2, int)
    ignored = {
        "ignored_boxes": np.array([[30.0, 30, 90, 90]]),
        "ignored_labels": labels[:1],
        "ignored_is_crowd": np.array([True]),
    }
    sample = Sample("a", "a", (99, 99), boxes[:1], labels[:1], None, **ignored)
    detections = Detections(boxes[::-1], np.array([0.9, 0.8]), labels, ("defect",))
    for results in (match_detections([sample], [detections], 1), match_centers([sample], [detections])):
        metrics = summarize_metrics(results, 0.5)
        assert [metrics[name] for name in ("precision", "ap50", "false_alarms_per_image")] == [1, 1, 0]
    assert match_gt_indices(sample, detections).tolist() == [-1, 0]


def test_pruning_keeps_every_metric():
    results = match_detections(*generate_dataset(2), 3)
    results.append(ImageResult("b", "b", [0, 0, 0], np.linspace(-1, 0.3, 300).tolist(), [0, 1, 2] * 100, [0] * 300))
    pruned = prune_detections(results, 0.5)
    assert len(pruned[-1].scores) == 100
    assert summarize_metrics(pruned, 0.5) == summarize_metrics(results, 0.5)


def make_result(scores, hits, boxes, part="part"):
    return ImageResult(part, part, [boxes], scores, [0] * len(scores), [1023 * hit for hit in hits])


def test_f1_threshold_and_its_precision_and_recall():
    results = [make_result([0.9, 0.7, 0.6, 0.2, 0.1], [1, 0, 1, 0, 0], boxes=4)]
    assert select_threshold_by_f1(results) == pytest.approx(0.4)
    assert [summarize_metrics(results, 0.4)[name] for name in ("precision", "recall")] == [2 / 3, 0.5]


def test_detection_on_defect_free_image_is_false_positive():
    metrics = summarize_metrics([make_result([0.8], [1], 1), make_result([0.9], [0], 0)], 0.5)
    assert [metrics[name] for name in ("precision", "ap50", "ap50_95", "false_alarms_per_image")] == [0.5] * 4


def test_ap_without_detections_or_ground_truth():
    assert summarize_metrics([make_result([], [], 2)], 0.5)["ap50"] == 0
    assert summarize_metrics([make_result([0.9], [0], 0)], 0.5)["ap50"] is None


@pytest.mark.parametrize("seed", range(5))
def test_weighted_metrics_equal_metrics_of_repeated_images(seed):
    rng, results = np.random.default_rng(seed), []
    for part in "abcde":
        matches, classes = (2 ** rng.integers(0, 11, 12) - 1).tolist(), rng.integers(0, 2, 12).tolist()
        results.append(ImageResult(part, part, [13, 17], rng.random(12).tolist(), classes, matches))
    weights = rng.integers(0, 3, (6, 5)) + np.eye(6, 5, dtype=int)
    weighted = compute_weighted_metrics(results, 0.4, weights)
    weighted["recall_at_fppi"] = compute_recall_at_fppi(results, [1], weights)[:, 0]
    for index, counts in enumerate(weights):
        repeated = [result for result, count in zip(results, counts, strict=True) for _ in range(count)]
        expected = summarize_metrics(repeated, 0.4) | {"recall_at_fppi": compute_recall_at_fppi(repeated, [1])[0]}
        for name, values in weighted.items():
            assert values[index] == pytest.approx(expected[name], abs=1e-12)


def test_recall_at_fppi_counts_true_positives_before_the_limit():
    results = [make_result([0.9, 0.8, 0.7, 0.6, 0.5], [1, 0, 1, 0, 1], 4), make_result([], [], 0)]
    assert compute_recall_at_fppi(results, [0, 0.5, 0.9, 1]).tolist() == [0.25, 0.5, 0.5, 0.75]


def test_match_gt_indices_returns_matched_box():
    ground_truth = np.array([[0, 0, 10, 10], [20, 20, 30, 30], [50, 50, 60, 60]], np.float32)
    sample = Sample("a", "a", (99, 99), ground_truth, np.array([0, 0, 1]), None)
    predictions = Detections(ground_truth[[1, 1, 2, 0]], np.array([0.9, 0.8, 0.7, 0.6]), np.zeros(4, int), ("a", "b"))
    assert match_gt_indices(sample, predictions).tolist() == [1, -1, -1, 0]
