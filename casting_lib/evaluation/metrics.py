"""COCO matching and detection metrics.

pycocotools does the matching. Matches are kept per image, so that any subset or reweighting of the test set can be
scored without the images or the model. Boxes are `xyxy` in pixels of the original image.
"""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_array

from casting_lib.data.samples import Sample
from casting_lib.inference.detections import Detections

IOU_THRESHOLD_COUNT = 10  # 0.50, 0.55, ..., 0.95
RECALL_POINTS = np.linspace(0, 1, 101)
COCO_MAX_DETECTIONS = 100  # per image and class; it limits AP only
DEFAULT_THRESHOLD = 0.25  # used if the validation set has no true positive
TARGET_FPPI = 0.1  # false positives per image
MIN_FPPI_THRESHOLD = 0.15  # a small validation set without false positives does not justify a lower threshold


@dataclass(frozen=True)
class ImageResult:
    """The detections of one image, matched to its ground-truth boxes."""

    name: str
    part: str
    gt_counts: list[int]  # ground-truth boxes per class
    scores: list[float]
    classes: list[int]
    matches: list[int]  # bit k: a true positive at the k-th IoU threshold; bit 10 + k: ignored at that threshold


def match_detections(
    samples: Sequence[Sample], predictions: Sequence[Detections], class_count: int
) -> list[ImageResult]:
    """Match the detections of each image to its ground-truth boxes by the COCO protocol.

    A detection that matches one of `Sample.ignored_boxes` is neither a true nor a false positive.
    """
    results = [
        ImageResult(sample.name, sample.part, np.bincount(sample.labels, minlength=class_count).tolist(), [], [], [])
        for sample in samples
    ]
    for entry in _run_coco_matcher(samples, predictions, class_count):
        result = results[entry["image_id"]]
        is_ignored = entry["dtIgnore"].astype(bool)
        bits = np.vstack([(entry["dtMatches"] > 0) & ~is_ignored, is_ignored])
        result.scores.extend(entry["dtScores"])
        result.classes.extend([int(entry["category_id"])] * len(entry["dtScores"]))
        result.matches.extend((2 ** np.arange(len(bits)) @ bits).tolist())
    return results


def match_centers(samples: Sequence[Sample], predictions: Sequence[Detections]) -> list[ImageResult]:
    """Match each ground-truth box to the highest-scoring detection whose center it contains, ignoring classes.

    A detection whose center is in no box is a false positive. Other unmatched detections are dropped.
    """
    results = []
    for sample, detections in zip(samples, predictions, strict=True):
        hit_scores = [score for score in get_best_hit_scores(sample, detections).tolist() if score > 0]
        is_inside = compute_center_hits(np.vstack([sample.boxes, sample.ignored_boxes]), detections).any(axis=1)
        false_scores = detections.scores[~is_inside].tolist()
        scores, matches = hit_scores + false_scores, [1] * len(hit_scores) + [0] * len(false_scores)
        results.append(ImageResult(sample.name, sample.part, [len(sample.boxes)], scores, [0] * len(scores), matches))
    return results


def compute_center_hits(boxes: np.ndarray, detections: Detections) -> np.ndarray:
    """Return a bool array (N, M): whether the center of each of N `detections` lies in each of `boxes` (M, 4)."""
    centers = (detections.boxes[:, None, :2] + detections.boxes[:, None, 2:]) / 2
    return ((centers >= boxes[:, :2]) & (centers <= boxes[:, 2:])).all(axis=2)


def get_best_hit_scores(sample: Sample, detections: Detections) -> np.ndarray:
    """Return, for each ground-truth box, the highest score of a detection whose center it contains, or 0."""
    return (compute_center_hits(sample.boxes, detections) * detections.scores[:, None]).max(axis=0, initial=0)


def match_gt_indices(sample: Sample, detections: Detections) -> np.ndarray:
    """Return, for each detection, the index of its ground-truth box at IoU 0.5, or -1 if it has none."""
    gt_indices = np.full(len(detections), -1)
    for entry in _run_coco_matcher([sample], [detections], len(detections.classes)):
        gt_indices[np.array(entry["dtIds"], int) - 1] = entry["dtMatches"][0] - 1
    return np.where(gt_indices < len(sample.boxes), gt_indices, -1)


def compute_precision_curves(results: Sequence[ImageResult], weights: np.ndarray | None = None) -> np.ndarray:
    """Return COCO's interpolated precision, shape (..., classes, IoU thresholds, 101); NaN for a class without boxes.

    `weights` (..., images) gives how often each image counts; by default, once.
    """
    weights = np.ones(len(results)) if weights is None else weights
    _, classes, is_true, is_false, image_indices = sort_detections(results)
    rows = weights.reshape(-1, len(results))
    gt_counts = rows @ np.array([result.gt_counts for result in results])
    curves = np.zeros((*gt_counts.shape, IOU_THRESHOLD_COUNT, len(RECALL_POINTS)))
    for class_id, gt_count in enumerate(gt_counts.T):
        selected = np.flatnonzero(classes == class_id)
        selected = selected[_rank_within_groups(image_indices[selected]) < COCO_MAX_DETECTIONS]
        for iou_index, (true, false) in enumerate(zip(is_true[:, selected], is_false[:, selected], strict=True)):
            true_counts, false_counts = _accumulate_counts(rows, image_indices[selected], true, false)
            point_indices = np.searchsorted(RECALL_POINTS, true_counts / gt_count[:, None].clip(1), side="right") - 1
            indices = np.arange(len(rows))[:, None], point_indices
            np.maximum.at(curves[:, class_id, iou_index], indices, true_counts / (true_counts + false_counts).clip(1))
    curves[gt_counts == 0] = np.nan
    return np.maximum.accumulate(curves[..., ::-1], axis=-1)[..., ::-1].reshape(*weights.shape[:-1], *curves.shape[1:])


def compute_recall_at_fppi(
    results: Sequence[ImageResult], fppi: ArrayLike, weights: np.ndarray | None = None
) -> np.ndarray:
    """Return the recall at IoU 0.5 at each rate in `fppi`, shape (..., rates), for image `weights` (..., images)."""
    weights = np.ones(len(results)) if weights is None else weights
    _, _, (is_true, *_), (is_false, *_), image_indices = sort_detections(results)
    rows = weights.reshape(-1, len(results))
    true_counts, false_counts = _accumulate_counts(rows, image_indices, is_true, is_false)
    is_allowed = false_counts / rows.sum(axis=1, keepdims=True) <= np.reshape(fppi, (-1, 1, 1))
    recall = (true_counts * is_allowed).max(axis=2, initial=0) / (rows @ [sum(result.gt_counts) for result in results])
    return recall.T.reshape(*weights.shape[:-1], -1)


def compute_weighted_metrics(
    results: Sequence[ImageResult], threshold: float, weights: np.ndarray, class_names: Sequence[str] = ()
) -> dict[str, np.ndarray]:
    """Return each metric, shape (R,), for R sets of image `weights` (R, images). Undefined values are NaN.

    Precision and recall count scores from `threshold` up, at IoU 0.5. `AP <name>` is the AP50 of a class.
    """
    scores, _, (is_true, *_), (is_false, *_), image_indices = sort_detections(results)
    true_counts = weights[:, image_indices[(scores >= threshold) & is_true]].sum(axis=1)
    false_counts = weights[:, image_indices[(scores >= threshold) & is_false]].sum(axis=1)
    class_ap = compute_precision_curves(results, weights).mean(axis=-1)
    with np.errstate(invalid="ignore"):
        mean_ap = np.nansum(class_ap, axis=1) / np.isfinite(class_ap).sum(axis=1)
        return {
            "precision": true_counts / (true_counts + false_counts),
            "recall": true_counts / (weights @ [sum(result.gt_counts) for result in results]),
            "ap50": mean_ap[:, 0],
            "ap50_95": mean_ap.mean(axis=1),
            "false_alarms_per_image": false_counts / weights.sum(axis=1),
        } | {f"AP {name}": class_ap[:, index, 0] for index, name in enumerate(class_names)}


def summarize_metrics(results: Sequence[ImageResult], threshold: float) -> dict[str, Any]:
    """Return AP50 and AP50:95, and precision, recall and false positives at `threshold`. Undefined values are None."""
    metrics = compute_weighted_metrics(results, threshold, np.ones((1, len(results))))
    counts = {"threshold": threshold, "images": len(results), "boxes": sum(sum(result.gt_counts) for result in results)}
    return {name: None if np.isnan(value) else float(value) for name, (value,) in metrics.items()} | counts


def compute_class_curves(results: Sequence[ImageResult], classes: Sequence[str]) -> dict[str, np.ndarray]:
    """Return the interpolated precision at IoU 0.5, shape (101,), of each class that has ground-truth boxes."""
    curves = compute_precision_curves(results)[:, 0]
    return {name: curve for name, curve in zip(classes, curves, strict=True) if np.isfinite(curve[0])}


def compute_class_ap50(results: Sequence[ImageResult], classes: Sequence[str]) -> dict[str, float]:
    return {name: float(curve.mean()) for name, curve in compute_class_curves(results, classes).items()}


def select_threshold_by_f1(results: Sequence[ImageResult]) -> float:
    """Return the score threshold that maximizes F1 at IoU 0.5, midway between two consecutive scores."""
    scores, _, (is_true, *_), (is_false, *_), _ = sort_detections(results)
    if not is_true.any():
        return DEFAULT_THRESHOLD
    f1 = 2 * is_true.cumsum() / ((is_true | is_false).cumsum() + sum(sum(result.gt_counts) for result in results))
    return float(scores[f1.argmax() :][:2].mean())


def select_threshold_by_fppi(results: Sequence[ImageResult]) -> float:
    """Return the lowest threshold that leaves at most `TARGET_FPPI` detections per defect-free image."""
    excess_scores = sort_detections(results)[0][int(TARGET_FPPI * len(results)) :]
    return min(max(float(excess_scores.max(initial=0)) + 1e-3, MIN_FPPI_THRESHOLD), 1)


def prune_detections(results: Sequence[ImageResult], threshold: float) -> list[ImageResult]:
    """Drop the detections that affect no metric, except the `COCO_MAX_DETECTIONS` highest-scoring of each image.

    These are the false positives that score below `threshold` and below every match of their class.
    """
    min_scores: dict[int, float] = {}
    for result in results:
        for score, class_id, match in zip(result.scores, result.classes, result.matches, strict=True):
            min_scores[class_id] = min(min_scores.get(class_id, threshold), score if match else threshold)
    pruned = []
    for result in results:
        cutoffs = [min_scores[class_id] for class_id in result.classes]
        ranks = np.argsort(np.argsort(np.negative(result.scores), kind="stable"))
        is_kept = (ranks < COCO_MAX_DETECTIONS) | np.greater_equal(result.scores, cutoffs)
        columns = {name: list(compress(getattr(result, name), is_kept)) for name in ("scores", "classes", "matches")}
        pruned.append(replace(result, **columns))  # type: ignore[arg-type]
    return pruned


def sort_detections(results: Sequence[ImageResult]) -> tuple[np.ndarray, ...]:
    """Return scores, classes, true and false positives (IoU thresholds, N) and image indices, by descending score."""
    scores = np.concatenate([result.scores for result in results])
    order = np.argsort(-scores, kind="stable")
    classes = np.concatenate([result.classes for result in results])
    matches = np.concatenate([result.matches for result in results]).astype(int)
    image_indices = np.repeat(np.arange(len(results)), [len(result.scores) for result in results])
    is_true, is_ignored = np.split((matches[order] >> np.arange(2 * IOU_THRESHOLD_COUNT)[:, None]) & 1 == 1, 2)
    return scores[order], classes[order], is_true, ~(is_true | is_ignored), image_indices[order]


def _accumulate_counts(
    weights: np.ndarray, image_indices: np.ndarray, is_true: np.ndarray, is_false: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the weighted counts of true and of false positives up to each true positive, each of shape (R, T)."""
    # False positives far outnumber true ones, so they are first counted per image and gap between true positives.
    indices, shape = (image_indices[is_false], is_true.cumsum()[is_false]), (weights.shape[1], is_true.sum() + 1)
    gap_counts = coo_array((np.ones(is_false.sum()), indices), shape)
    return weights[:, image_indices[is_true]].cumsum(axis=1), (weights @ gap_counts).cumsum(axis=1)[:, :-1]


def _rank_within_groups(groups: np.ndarray) -> np.ndarray:
    """Return, for each element of `groups`, the number of equal elements before it."""
    order = np.argsort(groups, kind="stable")
    return (np.arange(len(groups)) - np.searchsorted(groups[order], groups[order]))[np.argsort(order)]


def _run_coco_matcher(
    samples: Sequence[Sample], predictions: Sequence[Detections], class_count: int
) -> list[dict[str, Any]]:
    from pycocotools.cocoeval import COCOeval

    targets, detections = [], []
    for image_id, (sample, predicted) in enumerate(zip(samples, predictions, strict=True)):
        for box, label in zip(sample.boxes, sample.labels, strict=True):
            targets.append(_make_annotation(image_id, box, label))
        # pycocotools ignores a box whose area is outside `areaRng`.
        for box, label, is_crowd in zip(
            sample.ignored_boxes, sample.ignored_labels, sample.ignored_is_crowd, strict=True
        ):
            targets.append(_make_annotation(image_id, box, label) | {"area": -1, "iscrowd": int(is_crowd)})
        for box, label, score in zip(predicted.boxes, predicted.class_ids, predicted.scores.tolist(), strict=True):
            detections.append(_make_annotation(image_id, box, label) | {"score": score})
    with redirect_stdout(io.StringIO()):
        matcher = COCOeval(*(_build_coco(items, len(samples), class_count) for items in (targets, detections)), "bbox")
        matcher.params.areaRng, matcher.params.maxDets = [[0, np.inf]], [len(detections)]
        matcher.evaluate()
    return list(filter(None, matcher.evalImgs))


def _make_annotation(image_id: int, box: np.ndarray, label: int) -> dict[str, Any]:
    x1, y1, x2, y2 = box.tolist()
    return {
        "image_id": image_id,
        "category_id": int(label),
        "bbox": [x1, y1, x2 - x1, y2 - y1],
        "area": 1,
        "iscrowd": 0,
    }


def _build_coco(annotations: list[dict[str, Any]], image_count: int, class_count: int) -> Any:
    from pycocotools.coco import COCO

    coco = COCO()
    coco.dataset = {
        "images": [{"id": image_id} for image_id in range(image_count)],
        "categories": [{"id": label} for label in range(class_count)],
        "annotations": [annotation | {"id": index} for index, annotation in enumerate(annotations, 1)],
    }
    coco.createIndex()
    return coco
